/* Folds text into GLYPHS: one byte for each character, and ASCII wherever a character means what an
 * ASCII one does. A byte that is not UTF-8 stays as it is. */
#ifndef NONET_FOLD_H
#define NONET_FOLD_H

#include "base/buffer.h"

enum {
    GLYPH_SYMBOL = 1, /* or a control character */
    GLYPH_ELLIPSIS,   /* these two never come out of nonet_fold */
    GLYPH_INVISIBLE,
    /* Letters of other scripts share a few glyphs: enough to tell a word from a repeated sign. */
    FIRST_FOREIGN_LETTER = 0x0e,
    FOREIGN_LETTERS = 13
};

static inline bool is_foreign_letter(int glyph)
{
    return glyph >= FIRST_FOREIGN_LETTER && glyph < FIRST_FOREIGN_LETTER + FOREIGN_LETTERS;
}

/* Takes one character from a text that is not empty. */
uint8_t nonet_take_unusual_glyph(slice *text);

static inline uint8_t take_glyph(slice *text)
{
    return *text->at >= ' ' && *text->at < 0x7f ? *text->at++ : nonet_take_unusual_glyph(text);
}

/* Also drops terminal colours and forum tags. `out` needs room for the text's length. */
slice nonet_fold(slice text, uint8_t *out);

#endif
