/* Cells as they are written: one cell in its many spellings, and the words of a line. */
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

#define BLANKS ".0_-*xX"

static inline bool is_blank(int glyph)
{
    return is_one_of(glyph, BLANKS);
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

/* A RUN has a glyph for each of its cells. */
static inline bool is_run(slice glyphs)
{
    return has_only(glyphs, "123456789" BLANKS);
}

static inline bool has_digit(slice glyphs)
{
    return has_any_of(glyphs, "0123456789");
}

static inline bool is_several(unsigned digits)
{
    return digits & (digits - 1);
}

/* Takes the next WORD: the glyphs between spaces, quotes, brackets and other separators. It is
 * empty at the end. */
slice nonet_take_word(slice *glyphs);
int nonet_count_words(slice glyphs);

/* A SIGN is one cell as it is written. Which digit it is depends on the rest of its grid: "12" may
 * be a number or two candidates, and "B" a digit or a slip. */
typedef struct {
    uint8_t glyph;   /* its one character, or else one of the three below */
    uint8_t number;  /* from 0 to 99, or NO_NUMBER */
    digit_set marks; /* its digits, as candidates of a 9x9 */
} sign;

enum { SIGN_EMPTY, SIGN_WIDE = 2, SIGN_BAD, NO_NUMBER = 255 };

sign nonet_sign_of(slice word);

static inline sign sign_of_glyph(uint8_t glyph)
{
    return (sign){glyph, is_digit(glyph) ? (uint8_t)(glyph - '0') : NO_NUMBER,
                  glyph >= '1' && glyph <= '9' ? digit_bit(glyph - '0') : 0};
}

/* An empty field, or a space between evenly spaced bars. */
static inline bool is_unwritten(sign s)
{
    return s.glyph == SIGN_EMPTY || s.glyph == ' ';
}

/* A letter or a symbol: a digit of a large grid or a wordoku, a blank such as '?', or a slip. */
static inline bool is_unusual(sign s)
{
    return !is_unwritten(s) && !is_cell(s.glyph) && s.glyph != SIGN_WIDE && s.glyph != SIGN_BAD;
}

/* Whether it is a digit, a blank or candidates, whatever the rest of the grid is. */
static inline bool is_plain_sign(sign s)
{
    return s.glyph != SIGN_BAD && !is_unusual(s);
}

/* Why a word is no cell, in few enough bytes to keep one for each row. */
typedef struct {
    char text[64];
} cell_fault;

/* `column` places the word in its line, from 1; it is 0 to leave the place unsaid. */
void nonet_explain_word(slice word, size_t column, cell_fault *fault);

/* A number such as 4.3E+78, which is what a spreadsheet makes of 81 digits. */
bool nonet_is_rounded(slice word);

/* Zeros as blanks, and dots at the very end only. */
bool nonet_is_cut_off(slice run);

/* Nine places, of which place n holds n or a blank. Returns the first that does not, or 0. */
int nonet_read_places(const uint8_t *places, digit_set *digits);

#endif
