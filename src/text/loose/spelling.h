/* The cells of a grid of any size as they are written, and what digits they turn out to be. */
#ifndef NONET_SPELLING_H
#define NONET_SPELLING_H

#include "text/loose/scope.h"

/* A SIGN is a number from 0, a letter from FIRST_LETTER_SIGN, or one of the other two. */
enum { FIRST_LETTER_SIGN = 100, BLANK_SIGN = 254, BAD_SIGN = 255 };

typedef struct {
    uint8_t signs[MOST_CELLS];
    int count;      /* may be more than are kept */
    int bad;        /* how many are BAD_SIGN */
    bool may_trail; /* the last is the only empty field, so perhaps just a separator too many */
} sign_list;

/* Of a word that should be one cell. */
uint8_t nonet_sign_of(slice word);

/* Takes the glyphs as fields, as words, or else one by one. Returns false if they are in uneven
 * groups of many, as pencil marks are. */
bool nonet_list_signs(slice glyphs, sign_list *list);

/* The least size that has such a digit, in any spelling that the scope allows. */
int nonet_least_size(const scope *s, uint8_t sign);

/* Settles the spelling of size x size signs, and fills in the puzzle or its problem. */
void nonet_read_signs(scope *s, const uint8_t *signs, int size, reading *r);

/* Returns false unless the glyphs are meant as a whole puzzle that the 9x9 stages would not read,
 * perhaps among remarks. Otherwise it fills in the puzzle, or its problem. */
bool nonet_read_sized_line(scope *s, slice glyphs, reading *r);

/* The size of the puzzle that an array's items are, or 0 if it is none or is for the 9x9 stages.
 * `rows` is how many rows of equal width they came in, or 0. */
int nonet_size_of_array(const scope *s, const uint8_t *signs, int count, int rows);

#endif
