/* Borrowed text, and memory that grows. */
#ifndef NONET_SLICE_H
#define NONET_SLICE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_RECORD = 1 << 20 };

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

/* A zeroed store is empty. One that could not grow drops what is added, and says so for good. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} store;

/* Adds `size` bytes for the caller to fill, or returns NULL. */
static inline void *store_extend(store *s, size_t size)
{
    if (s->capacity - s->size <= size) {
        size_t capacity = 2 * (s->size + size) + 64;
        uint8_t *bytes = realloc(s->bytes, capacity);
        s->failed |= !bytes;
        if (!bytes)
            return NULL;
        s->bytes = bytes;
        s->capacity = capacity;
    }
    s->size += size;
    return s->bytes + s->size - size;
}

static inline void store_add(store *s, slice text)
{
    void *room = is_empty(text) ? NULL : store_extend(s, length_of(text));
    if (room)
        memcpy(room, text.at, length_of(text));
}

static inline void store_add_byte(store *s, uint8_t byte)
{
    store_add(s, (slice){&byte, &byte + 1});
}

static inline slice stored(const store *s)
{
    return s->bytes ? (slice){s->bytes, s->bytes + s->size} : slice_of("");
}

#endif
