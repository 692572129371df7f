/* Cells, from glyphs: one cell in its many spellings, and a RUN, which has a glyph for each. */
#ifndef NONET_CELLS_H
#define NONET_CELLS_H

#include "text/records.h"

enum {
    SUKAKU_PLACES = CELLS * DIGITS,
    LONG_RUN = 20,   /* so many cells together are a puzzle, whole or damaged, and never a title */
    MANY_WORDS = 27, /* so many cells on a line, each a word, are more than a row with margins */
    MANY_CELLS = 40, /* and so are so many glyphs of cells */
    NEAR_MISS = 60   /* a word this long is a damaged puzzle rather than a number or an id */
};

static inline bool is_blank(int glyph)
{
    return is_one_of(glyph, ".0_-*xX");
}

static inline bool is_cell(int glyph)
{
    return is_digit(glyph) || is_blank(glyph);
}

static inline int count_cells(slice glyphs)
{
    int count = 0;
    for (; !is_empty(glyphs); glyphs.at++)
        count += is_cell(*glyphs.at);
    return count;
}

static inline bool is_run(slice glyphs)
{
    while (!is_empty(glyphs) && is_cell(*glyphs.at))
        glyphs.at++;
    return is_empty(glyphs);
}

static inline bool has_digit(slice glyphs)
{
    while (!is_empty(glyphs) && !is_digit(*glyphs.at))
        glyphs.at++;
    return !is_empty(glyphs);
}

/* An ODD BLANK is any other symbol, such as '?' or 'e'. It is proved to be the blank of a record
 * that has nothing else but the digits 1 to 9, and too many of it to be slips. */
typedef struct {
    uint8_t symbol;
    bool is_mixed; /* with another symbol, a usual blank, or a fault */
    int count;
} odd_blank;

enum { FEWEST_ODD_BLANKS = 17 };

static inline bool may_be_odd_blank(int glyph)
{
    return glyph && glyph < 0x7f && !is_cell(glyph) && !is_one_of(glyph, " \t\r\n,;|\"'`()[]{}");
}

static inline void add_odd_blanks(odd_blank *odd, odd_blank more)
{
    odd->is_mixed |= more.is_mixed || (odd->count && more.count && odd->symbol != more.symbol);
    odd->symbol = odd->count ? odd->symbol : more.symbol;
    odd->count += odd->count < CELLS ? more.count : 0;
}

static inline bool is_proved(odd_blank odd)
{
    return odd.count >= FEWEST_ODD_BLANKS && !odd.is_mixed;
}

/* Those of a text, apart from the glyphs of `layout`. */
odd_blank nonet_find_odd_blanks(slice glyphs, const char *layout);

/* Returns false unless the glyphs are 81 cells with an odd blank. */
bool nonet_read_odd_run(slice glyphs, reading *r);

/* Takes the next WORD: the glyphs between spaces, quotes, brackets and other separators. It is
 * empty at the end. */
slice nonet_take_word(slice *glyphs);

/* Reads a word as a blank (no digits), a clue (one) or candidates. An empty word is a blank. */
bool nonet_read_cell(slice word, digit_set *digits);

static inline bool is_several(unsigned digits)
{
    return digits & (digits - 1);
}

/* Why a word is no cell, in few enough bytes to keep one for each row. */
typedef struct {
    char text[56];
} cell_fault;

/* `column` places the word in its line, from 1; it is 0 to leave the place unsaid. */
void nonet_explain_word(slice word, size_t column, cell_fault *fault);

/* A number such as 4.3E+78, which is what a spreadsheet makes of 81 digits. */
bool nonet_is_rounded(slice word);

/* Zeros as blanks, and dots at the very end only. */
bool nonet_is_cut_off(slice run);

/* These fill in the puzzle, or its problem. A cell with one candidate is a clue. */
void nonet_read_run(slice word, size_t column, reading *r);
void nonet_set_cells(const digit_set *cells, reading *r);

#define ONLY_9X9 "only 9x9 is supported"
#define SEPARATORS_ARE_A_ROW " (a line of separators is an empty row)"

/* Whether a square grid of this side is some other kind of Sudoku, and not a damaged 9x9 one. */
static inline bool is_other_side(size_t side)
{
    return side >= 4 && side != 9 && side != 10;
}

void nonet_refuse_cell_count(reading *r, int count, const char *hint);

#endif
