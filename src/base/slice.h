/* Borrowed text. */
#ifndef NONET_SLICE_H
#define NONET_SLICE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *at, *end;
} slice;

static inline slice slice_of(const char *text)
{
    return (slice){(const uint8_t *)text, (const uint8_t *)text + strlen(text)};
}

static inline size_t length_of(slice text)
{
    return (size_t)(text.end - text.at);
}

static inline bool is_empty(slice text)
{
    return text.at == text.end;
}

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* The value of a digit in a base of up to 36, or -1. */
static inline int digit_value(int c, int base)
{
    int value = is_digit(c) ? c - '0' : is_letter(c) ? (c | 0x20) - 'a' + 10 : base;
    return value < base ? value : -1;
}

static inline bool is_space(int c)
{
    return c == ' ' || c == '\t';
}

/* Left to itself, clang calls this, which took a seventh of counting killers in WebAssembly. */
__attribute__((always_inline)) static inline bool is_one_of(int c, const char *set)
{
    bool found = false;

    /* With a literal set, this becomes a few comparisons. */
#pragma GCC unroll 16
    for (size_t i = 0; i < strlen(set); i++)
        found |= c == set[i];
    return found;
}

static inline int lower_case(int c)
{
    return is_letter(c) ? c | 0x20 : c;
}

/* Without the characters of the set at either end. */
static inline slice strip(slice text, const char *set)
{
    while (text.at < text.end && is_one_of(*text.at, set))
        text.at++;
    while (text.at < text.end && is_one_of(text.end[-1], set))
        text.end--;
    return text;
}

static inline slice trim(slice text)
{
    return strip(text, " \t");
}

/* Without spaces, and a pair of quotes within those. */
static inline slice unquote(slice text)
{
    text = trim(text);
    bool is_quoted =
        length_of(text) >= 2 && is_one_of(*text.at, "\"'`") && *text.at == text.end[-1];
    return is_quoted ? trim((slice){text.at + 1, text.end - 1}) : text;
}

/* The comparisons of texts here ignore the case of ASCII letters. */
static inline bool begins_alike(slice text, slice start)
{
    for (; !is_empty(start); start.at++, text.at++)
        if (is_empty(text) || lower_case(*text.at) != lower_case(*start.at))
            return false;
    return true;
}

static inline bool starts_with(slice text, const char *start)
{
    return begins_alike(text, slice_of(start));
}

static inline bool spells(slice text, const char *word)
{
    return length_of(text) == strlen(word) && starts_with(text, word);
}

static inline bool has_part(slice text, slice part)
{
    for (; length_of(text) >= length_of(part); text.at++)
        if (begins_alike(text, part))
            return true;
    return false;
}

static inline bool contains(slice text, const char *part)
{
    return has_part(text, slice_of(part));
}

/* The first such byte, or the end. */
static inline const uint8_t *find_byte(slice text, int byte)
{
    const uint8_t *found = is_empty(text) ? NULL : memchr(text.at, byte, length_of(text));
    return found ? found : text.end;
}

static inline bool has_byte(slice text, int byte)
{
    return find_byte(text, byte) != text.end;
}

static inline int count_bytes(slice text, int byte)
{
    int count = 0;
    for (; !is_empty(text); text.at++)
        count += *text.at == byte;
    return count;
}

static inline bool has_any_of(slice text, const char *set)
{
    while (*set && !has_byte(text, *set))
        set++;
    return *set;
}

static inline bool has_only(slice text, const char *set)
{
    while (!is_empty(text) && is_one_of(*text.at, set))
        text.at++;
    return is_empty(text);
}

/* Takes the text up to the next separator, and steps over that. */
static inline slice take_until(slice *text, int separator)
{
    slice taken = {text->at, find_byte(*text, separator)};
    text->at = taken.end + (taken.end < text->end);
    return taken;
}

/* Takes the characters of the set that the text starts with. */
static inline slice take_all(slice *text, const char *set)
{
    slice taken = {text->at, text->at};

    while (!is_empty(*text) && is_one_of(*text->at, set))
        taken.end = ++text->at;
    return taken;
}

/* The value of one to eight decimal digits, or else -1. */
static inline int number_of(slice figures)
{
    int number = 0;

    if (is_empty(figures) || length_of(figures) > 8 || !has_only(figures, "0123456789"))
        return -1;
    for (; !is_empty(figures); figures.at++)
        number = 10 * number + *figures.at - '0';
    return number;
}

static inline bool ends_with(slice text, const char *end)
{
    return length_of(text) >= strlen(end) && spells((slice){text.end - strlen(end), text.end}, end);
}

/* Whether the text spells one of the words, which have spaces between them. */
static inline bool is_among(slice text, const char *words)
{
    for (slice rest = slice_of(words); !is_empty(rest);) {
        slice word = take_until(&rest, ' ');
        if (length_of(word) == length_of(text) && begins_alike(text, word))
            return true;
    }
    return false;
}

/* What comes before an item of an enumeration: nothing, a comma, or `last_joint`. */
static inline const char *joint(bool first, bool last, const char *last_joint)
{
    return first ? "" : last ? last_joint : ", ";
}

#endif
