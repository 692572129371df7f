#include "text/loose/fold.h"

#include "base/utf8.h"
#include "text/syntax/plain_line.h"

/* The first range that holds a character decides. */
static const struct {
    uint32_t first, last;
    uint8_t glyph;
} ranges[] = {
    {0x00a0, 0x00a0, ' '},
    {0x00a6, 0x00a6, '|'},
    {0x00ad, 0x00ad, GLYPH_INVISIBLE},
    {0x00b7, 0x00b7, '.'},
    {0x0080, 0x00bf, GLYPH_SYMBOL},
    {0x2000, 0x200a, ' '},
    {0x200b, 0x200f, GLYPH_INVISIBLE},
    {0x2010, 0x2011, '-'},
    {0x2012, 0x2015, '='}, /* autocorrect makes one long dash of two or three, so it is no blank */
    {0x2018, 0x2019, '\''},
    {0x201c, 0x201e, '"'},
    {0x2026, 0x2026, GLYPH_ELLIPSIS},
    {0x202a, 0x202e, GLYPH_INVISIBLE},
    {0x202f, 0x202f, ' '},
    {0x2060, 0x2069, GLYPH_INVISIBLE},
    {0x2212, 0x2212, '-'},
    {0x2500, 0x2500, '~'}, /* heavy lines stay apart from light ones, since they may be walls */
    {0x2501, 0x2501, '='},
    {0x2502, 0x2502, '|'},
    {0x2503, 0x2503, '!'},
    {0x2506, 0x2507, '|'},
    {0x250a, 0x250b, '|'},
    {0x254e, 0x254f, '|'},
    {0x2550, 0x2550, '='},
    {0x2551, 0x2551, '!'},
    {0x2504, 0x257f, '+'},
    {0x25a1, 0x25a1, '.'},
    {0x2000, 0x2bff, GLYPH_SYMBOL},
    {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},
    {0x3002, 0x3002, ';'}, /* a full stop that cannot be a blank */
    {0x3003, 0x303f, GLYPH_SYMBOL},
    {0x30fb, 0x30fb, '.'},
    {0xfeff, 0xfeff, GLYPH_INVISIBLE},
    {0xfffd, 0xfffd, GLYPH_SYMBOL},
    {0x1f000, 0x1ffff, GLYPH_SYMBOL},
};

static uint8_t glyph_of(uint32_t code)
{
    enum { FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };

    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH)
        return (uint8_t)(code - FIRST_FULL_WIDTH + '!');
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].glyph;
    return (uint8_t)(FIRST_FOREIGN_LETTER + code % FOREIGN_LETTERS);
}

uint8_t nonet_take_unusual_glyph(slice *text)
{
    enum { END_OF_DOS_FILE = 0x1a };
    uint8_t lead = *text->at;
    int32_t code = nonet_take_character(text);

    if (lead == '\f' || lead == END_OF_DOS_FILE)
        return GLYPH_INVISIBLE;
    if (lead < 0x80)
        return is_one_of(lead, "\t\r\n") ? lead : GLYPH_SYMBOL;
    return code == NOT_UTF8 ? lead : glyph_of((uint32_t)code);
}

enum { LONGEST_DECORATION = 32 };

/* The length of the tag that the text starts with, such as [code], [color=red] or </pre>, or 0. */
static size_t tag_length(slice text)
{
    static const char *const names[] = {"code", "pre",  "tt",    "b",    "i",     "u",     "p",
                                        "br",   "font", "color", "size", "quote", "strong"};
    const uint8_t *end = find_byte(text, *text.at == '[' ? ']' : '>');
    slice inside = strip((slice){text.at + 1, end}, "/ ");
    slice name = take_until(&inside, '=');

    for (size_t i = 0; end != text.end && i < sizeof names / sizeof names[0]; i++)
        if (spells(name, names[i]))
            return (size_t)(end + 1 - text.at);
    return 0;
}

static size_t decoration_length(slice text)
{
    if (length_of(text) > LONGEST_DECORATION)
        text.end = text.at + LONGEST_DECORATION;
    if (*text.at != '\033')
        return tag_length(text);
    const uint8_t *end = find_byte(text, 'm');
    return end != text.end && has_only((slice){text.at + 1, end}, "[0123456789;")
               ? (size_t)(end + 1 - text.at)
               : 0;
}

/* Copies text for as long as sixteen characters at a time need no change. */
static uint8_t *copy_ordinary(slice *text, uint8_t *out)
{
    for (; length_of(*text) >= 16; text->at += 16, out += 16) {
        sixteen c = load_sixteen(text->at);
        if (any_set((sixteen)((c - ' ' > '~' - ' ') | (c == '[') | (c == '<'))))
            break;
        memcpy(out, &c, 16);
    }
    return out;
}

slice nonet_fold(slice text, uint8_t *out)
{
    const uint8_t *start = out;

    for (out = copy_ordinary(&text, out); !is_empty(text);) {
        size_t skipped = is_one_of(*text.at, "[<\033") ? decoration_length(text) : 0;
        uint8_t glyph = skipped ? GLYPH_INVISIBLE : take_glyph(&text);
        text.at += skipped;
        if (glyph == GLYPH_ELLIPSIS)
            out = (uint8_t *)memset(out, '.', 3) + 3;
        else if (glyph != GLYPH_INVISIBLE)
            *out++ = glyph;
    }
    return (slice){start, out};
}
