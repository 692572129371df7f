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

static inline bool is_one_of(int c, const char *set)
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

/* These three ignore the case of ASCII letters. */
static inline bool starts_with(slice text, const char *start)
{
    for (; *start; start++, text.at++)
        if (is_empty(text) || lower_case(*text.at) != lower_case((uint8_t)*start))
            return false;
    return true;
}

static inline bool spells(slice text, const char *word)
{
    return length_of(text) == strlen(word) && starts_with(text, word);
}

static inline bool contains(slice text, const char *part)
{
    while (!is_empty(text) && !starts_with(text, part))
        text.at++;
    return !is_empty(text);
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

/* What comes before an item of an enumeration: nothing, a comma, or `last_joint`. */
static inline const char *joint(bool first, bool last, const char *last_joint)
{
    return first ? "" : last ? last_joint : ", ";
}

#endif
