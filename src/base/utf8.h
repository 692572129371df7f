/* Characters to and from UTF-8. */
#ifndef NONET_UTF8_H
#define NONET_UTF8_H

#include "base/buffer.h"

enum { NOT_UTF8 = -1, REPLACEMENT = 0xfffd, LONGEST_CHARACTER = 4 };

/* Takes a character from a text that is not empty, or takes one byte and gives NOT_UTF8. */
int32_t nonet_take_character(slice *text);

/* Returns the end of what it wrote. A number that is no character becomes REPLACEMENT. */
uint8_t *nonet_put_character(uint8_t *out, uint32_t code);

/* It does not check them. */
static inline int count_characters(slice text)
{
    int count = 0;

    for (; !is_empty(text); text.at++)
        count += (*text.at & 0xc0) != 0x80;
    return count;
}

/* UTF-16 and JSON's escapes write a character above U+FFFF as a high and a low surrogate. */
static inline bool is_high_surrogate(uint32_t unit)
{
    return unit >> 10 == 0xd800 >> 10;
}

static inline bool is_low_surrogate(uint32_t unit)
{
    return unit >> 10 == 0xdc00 >> 10;
}

static inline uint32_t join_surrogates(uint32_t high, uint32_t low)
{
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

/* Control characters, line breaks, and the two that XML forbids. */
static inline bool is_unprintable(int32_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 || c == 0xfffe ||
           c == 0xffff;
}

/* Adds a user's text as one line, with a space for whatever is not UTF-8 or is unprintable. */
void nonet_add_printable(buffer *out, slice text);

#endif
