/* One line of a grid. What its cells mean is settled only with the other rows: the first may be a
 * label, an empty field may be a blank or a margin, and even the size may turn out another. */
#ifndef NONET_ROW_H
#define NONET_ROW_H

#include "text/loose/cells.h"
#include "text/loose/scope.h"

enum { WIDEST_ROW = 32 }; /* fields: the cells, with a label and a sheet's empty margins */

/* The kinds of blank that a row uses. */
enum {
    BLANK_ZERO = 1,
    BLANK_DOT = 2,
    BLANK_DASH = 4,
    BLANK_STAR = 8,
    BLANK_UNDERSCORE = 16,
    BLANK_OTHER = 32,
    BLANK_SPACE = 64, /* between evenly spaced bars */
    BLANK_FIELD = 128,
    WRITTEN_BLANKS = BLANK_SPACE - 1
};

/* Some of the text that a block keeps. */
typedef struct {
    uint32_t start, length;
} kept_text;

static inline slice kept(slice text, kept_text part)
{
    return part.start + part.length <= length_of(text)
               ? (slice){text.at + part.start, text.at + part.start + part.length}
               : slice_of("");
}

/* What stands between a row and the one before. */
typedef struct {
    uint8_t empty_lines, rulers;
    bool has_divider;
    kept_text ruler; /* the last */
} row_gap;

typedef struct {
    sign cells[WIDEST_ROW];
    uint8_t places[WIDEST_ROW]; /* of each in the line, as far as a byte goes */
    int size;                   /* that it was last read for */
    int own_width;              /* as it seemed by itself */
    int width;                  /* may be more than are kept */
    int unusual, bad_cells;
    uint32_t empty; /* a bit for each empty field */
    uint8_t blanks, blank_count;
    uint8_t integers;  /* how many, if it has nothing else */
    uint8_t bars;      /* if those part its fields */
    uint8_t label;     /* 1 + the number of one that cannot be a cell, such as "r1" or "1:"; or 0 */
    bool is_cut_off;   /* its only dots are at its end */
    bool is_divider;   /* it may be the ruler under a Markdown header */
    bool may_be_title; /* it may be a word, and not letters that are cells */
    bool may_be_count; /* it is a digit from 1 to 9, alone on the first line */
    cell_fault fault;
    int64_t line;
    kept_text text;
    row_gap gap;
} grid_row;

/* Reads a line as a row of this size, however badly it fits. */
void nonet_parse_row(slice glyphs, int size, grid_row *row);

/* The same for whichever size it is exactly a row of, trying `likely` first. */
void nonet_parse_any_row(const scope *s, slice glyphs, int likely, grid_row *row);

static inline bool is_faulty(const grid_row *row)
{
    return row->fault.text[0];
}

static inline uint32_t filled_fields(const grid_row *row)
{
    return ~row->empty & mask_up_to(row->width);
}

/* Whether it is a whole row, perhaps with a label or margins. */
static inline bool is_whole_row(const grid_row *row)
{
    return !is_faulty(row) && row->width >= row->size &&
           row->width < MANY_WORDS + (row->size > DIGITS) * (WIDEST_ROW - MANY_WORDS);
}

/* How many cells it seems to have, without its margins. */
int nonet_apparent_width(const grid_row *row);

/* Whether it has just as many cells as its size, and none that could not be of that size. */
bool nonet_is_exact(const grid_row *row);

/* The number that a sign counts as in a label or a header, with A for 1 or 10; or else -1. */
int nonet_counts_as(sign s, int previous);

#endif
