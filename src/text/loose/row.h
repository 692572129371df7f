/* One line of a grid. What its cells mean is settled only with the other rows: the first may be a
 * label, and an empty field may be a blank or a margin. */
#ifndef NONET_ROW_H
#define NONET_ROW_H

#include "text/loose/cells.h"

enum { WIDEST_ROW = 24 }; /* fields: nine cells, with a label and a sheet's empty margins */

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
    BLANK_ODD = 256,
    WRITTEN_BLANKS = (BLANK_SPACE - 1) | BLANK_ODD
};

/* What stands between a row and the one before. */
typedef struct {
    uint8_t empty_lines, rulers;
    bool has_divider;
} row_gap;

typedef struct {
    digit_set cells[WIDEST_ROW];
    int width; /* may be more than are kept */
    int bad_cells;
    uint32_t empty; /* a bit for each empty field */
    uint16_t blanks;
    odd_blank odd;
    uint8_t integers;  /* how many, if it has nothing else */
    uint8_t bars;      /* if those part its fields */
    uint8_t label;     /* 'A' to 'I', or the digit of "r1" or "1:"; 0 for none, or a bare number */
    bool is_cut_off;   /* its only dots are at its end */
    bool is_divider;   /* it may be the ruler under a Markdown header */
    bool first_is_bad; /* the fault is in the first cell, and no other has one */
    bool may_be_count; /* it is a digit from 1 to 9, alone on the first line */
    cell_fault fault;
    int64_t line;
    row_gap gap;
} grid_row;

void nonet_parse_row(slice glyphs, grid_row *row);

static inline bool is_faulty(const grid_row *row)
{
    return row->fault.text[0];
}

static inline uint32_t filled_fields(const grid_row *row)
{
    return ~row->empty & ((1u << (row->width < WIDEST_ROW ? row->width : WIDEST_ROW)) - 1);
}

/* Whether it is a whole row, perhaps with a label or margins. */
static inline bool is_whole_row(const grid_row *row)
{
    return !is_faulty(row) && row->width >= 9 && row->width <= WIDEST_ROW;
}

#endif
