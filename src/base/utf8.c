#include "base/utf8.h"

#include <assert.h>

static bool is_character(uint32_t code)
{
    return code <= 0x10ffff && !is_high_surrogate(code) && !is_low_surrogate(code);
}

static size_t trailing_bytes(uint32_t code)
{
    return (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

int32_t nonet_take_character(slice *text)
{
    assert(!is_empty(*text));
    uint8_t lead = *text->at++;
    size_t more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    uint32_t code = lead & (0x3fu >> more);

    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8 || length_of(*text) < more)
        return NOT_UTF8;
    for (size_t i = 0; i < more; i++) {
        if ((text->at[i] & 0xc0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (text->at[i] & 0x3f);
    }
    if (trailing_bytes(code) != more || !is_character(code))
        return NOT_UTF8;
    text->at += more;
    return (int32_t)code;
}

uint8_t *nonet_put_character(uint8_t *out, uint32_t code)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};

    code = is_character(code) ? code : REPLACEMENT;
    size_t more = trailing_bytes(code);
    *out++ = (uint8_t)(leads[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (uint8_t)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

void nonet_add_printable(buffer *out, slice text)
{
    while (!is_empty(text)) {
        const uint8_t *start = text.at;
        int32_t character = nonet_take_character(&text);
        buffer_add(out, character == NOT_UTF8 || is_unprintable(character)
                            ? slice_of(" ")
                            : (slice){start, text.at});
    }
}
