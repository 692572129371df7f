/* The escapes of a URL, such as %2B. */
#ifndef NONET_PERCENT_H
#define NONET_PERCENT_H

#include "base/slice.h"

/* `out` needs room for the text's length. */
static inline slice decode_percents(slice text, uint8_t *out)
{
    const uint8_t *start = out;

    while (!is_empty(text)) {
        bool is_escape = *text.at == '%' && length_of(text) >= 3 &&
                         digit_value(text.at[1], 16) >= 0 && digit_value(text.at[2], 16) >= 0;
        *out++ = is_escape
                     ? (uint8_t)(16 * digit_value(text.at[1], 16) + digit_value(text.at[2], 16))
                     : *text.at;
        text.at += is_escape ? 3 : 1;
    }
    return (slice){start, out};
}

#endif
