/* Signs gathered one by one or row by row, whatever form they come from, and the puzzle that they
 * spell. Every size takes this path. */
#ifndef NONET_CELL_LIST_H
#define NONET_CELL_LIST_H

#include "text/loose/cells.h"
#include "text/loose/scope.h"

typedef struct {
    int64_t line; /* 0 for none */
    cell_fault cause;
} placed_fault;

typedef struct {
    int count; /* may be more than are kept */
    placed_fault fault;
    size_t column; /* of the first sign, if they are one run; or else 0 */
    int64_t first_line;

    /* For cells that come one by one, and may or may not be laid out in rows. */
    int count_at_break, nines;
    placed_fault odd_row;

    sign signs[MOST_CELLS];
    uint16_t lines[MOST_CELLS]; /* from the first */
} cell_list;

static inline void clear_list(cell_list *list)
{
    memset(list, 0, offsetof(cell_list, signs));
}

void nonet_add_sign(cell_list *list, sign s, int64_t line);

/* A word that is no cell takes a cell's place all the same. */
sign nonet_add_word(cell_list *list, slice word, int64_t line);
void nonet_add_run(cell_list *list, slice run, int64_t line);
void nonet_add_cells(cell_list *list, const cell_list *more);

/* Notes that a row has not the size's width, unless there is an earlier fault. */
void nonet_note_row_width(placed_fault *fault, int width, int size, int64_t line);

/* Notes a line end or the like after the latest cell. */
void nonet_break_row(cell_list *list, int64_t line);

/* The size that has so many cells, or 0. */
int nonet_size_with(size_t cells);

/* These fill in the puzzle, or its problem. The first is for cells whose rows have shown the size,
 * and the second for those that only their count speaks for. */
void nonet_read_grid(scope *s, const cell_list *list, int size, reading *r);
void nonet_read_list(scope *s, const cell_list *list, reading *r);

enum { SAMURAI_CELLS = 369 };
#define SAMURAI_BLANKS ".0*_-xX?"

void nonet_hand_in_samurai(scope *s, const uint8_t *clues, reading *r);

/* Returns false, doing nothing, unless the list is a 21x21 with some digits, all in its five grids.
 */
bool nonet_read_padded_samurai(scope *s, const cell_list *list, reading *r);

void nonet_refuse_cell_count(const scope *s, reading *r, int count, const char *hint);

/* A MAP is a full grid in which each symbol forms one connected area, as a jigsaw's regions or a
 * killer's cages do. Returns how many areas, or 0 if the list is none. */
int nonet_read_map(const cell_list *list, cell_map *map);

#endif
