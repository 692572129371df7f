#include "draw/font.h"

enum { FIRST_CODE = 32, UNKNOWN_WIDTH = 1000 };

/* Helvetica and Helvetica-Bold by WinAnsi code, from Adobe's metrics for the standard PDF fonts.
 * A code with no glyph of its own has 0. */
static const uint16_t widths[2][256 - FIRST_CODE] = {
    {278,  278, 355, 556, 556,  889, 667, 191, 333, 333, 389, 584,  278, 333,  278,  278,  556, 556,
     556,  556, 556, 556, 556,  556, 556, 556, 278, 278, 584, 584,  584, 556,  1015, 667,  667, 722,
     722,  667, 611, 778, 722,  278, 500, 667, 556, 833, 722, 778,  667, 778,  722,  667,  611, 722,
     667,  944, 667, 667, 611,  278, 278, 278, 469, 556, 333, 556,  556, 500,  556,  556,  278, 556,
     556,  222, 222, 500, 222,  833, 556, 556, 556, 556, 333, 500,  278, 556,  500,  722,  500, 500,
     500,  334, 260, 334, 584,  0,   556, 0,   222, 556, 333, 1000, 556, 556,  333,  1000, 667, 333,
     1000, 0,   611, 0,   0,    222, 222, 333, 333, 350, 556, 1000, 333, 1000, 500,  333,  944, 0,
     500,  667, 278, 333, 556,  556, 556, 556, 260, 556, 333, 737,  370, 556,  584,  0,    737, 333,
     400,  584, 333, 333, 333,  556, 537, 278, 333, 333, 365, 556,  834, 834,  834,  611,  667, 667,
     667,  667, 667, 667, 1000, 722, 667, 667, 667, 667, 278, 278,  278, 278,  722,  722,  778, 778,
     778,  778, 778, 584, 778,  722, 722, 722, 722, 667, 667, 611,  556, 556,  556,  556,  556, 556,
     889,  500, 556, 556, 556,  556, 278, 278, 278, 278, 556, 556,  556, 556,  556,  556,  556, 584,
     611,  556, 556, 556, 556,  500, 556, 500},
    {278,  333, 474, 556, 556,  889, 722, 238, 333, 333, 389, 584,  278, 333,  278, 278,  556, 556,
     556,  556, 556, 556, 556,  556, 556, 556, 333, 333, 584, 584,  584, 611,  975, 722,  722, 722,
     722,  667, 611, 778, 722,  278, 556, 722, 611, 833, 722, 778,  667, 778,  722, 667,  611, 722,
     667,  944, 667, 667, 611,  333, 278, 333, 584, 556, 333, 556,  611, 556,  611, 556,  333, 611,
     611,  278, 278, 556, 278,  889, 611, 611, 611, 611, 389, 556,  333, 611,  556, 778,  556, 556,
     500,  389, 280, 389, 584,  0,   556, 0,   278, 556, 500, 1000, 556, 556,  333, 1000, 667, 333,
     1000, 0,   611, 0,   0,    278, 278, 500, 500, 350, 556, 1000, 333, 1000, 556, 333,  944, 0,
     500,  667, 278, 333, 556,  556, 556, 556, 280, 556, 333, 737,  370, 556,  584, 0,    737, 333,
     400,  584, 333, 333, 333,  611, 556, 278, 333, 333, 365, 556,  834, 834,  834, 611,  722, 722,
     722,  722, 722, 722, 1000, 722, 667, 667, 667, 667, 278, 278,  278, 278,  722, 722,  778, 778,
     778,  778, 778, 584, 778,  722, 722, 722, 722, 667, 667, 611,  556, 556,  556, 556,  556, 556,
     889,  556, 556, 556, 556,  556, 278, 278, 278, 278, 611, 611,  611, 611,  611, 611,  611, 584,
     611,  611, 611, 611, 611,  556, 611, 556},
};

/* WinAnsi is Latin-1, but for codes 128 to 159. */
static const uint16_t characters_from_128[32] = {
    0x20ac, 0x0000, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x0000, 0x017d, 0x0000, 0x0000, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x0000, 0x017e, 0x0178};

int nonet_winansi_code(int32_t character)
{
    if ((character >= FIRST_CODE && character < 128) || (character >= 160 && character < 256))
        return widths[0][character - FIRST_CODE] ? character : 0;
    for (int i = 0; character && i < 32; i++)
        if (characters_from_128[i] == character)
            return 128 + i;
    return 0;
}

/* Chinese and Japanese have no spaces. Their lines break before any letter, but no punctuation. */
static bool is_ideograph(int32_t character)
{
    return character >= 0x3040 && character < 0xa000;
}

void nonet_measure_helvetica(void *user, const nonet_text *text, nonet_extent *extent)
{
    const uint8_t *start = (const uint8_t *)text->bytes;
    nonet_extent at_break = {0};
    int64_t thousandths = 0;

    (void)user;
    *extent = at_break;
    for (slice rest = {start, start + text->length}; !is_empty(rest);) {
        int32_t character = nonet_take_character(&rest);
        int code = nonet_winansi_code(character);
        if (character == ' ' || is_ideograph(character))
            at_break = *extent;
        thousandths += code ? widths[text->bold != 0][code - FIRST_CODE] : UNKNOWN_WIDTH;
        int width = (int)(thousandths * text->size / 1000);
        if (text->room && width > text->room && extent->length) {
            *extent = at_break.length ? at_break : *extent;
            return;
        }
        extent->width = width;
        extent->length = (size_t)(rest.at - start);
    }
}
