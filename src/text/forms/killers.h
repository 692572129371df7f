/* Two layouts that killer Sudoku is kept in, beside the map of maps.h. */
#ifndef NONET_KILLERS_H
#define NONET_KILLERS_H

#include "text/loose/loose.h"

/* `cage_of` numbers the cages from 0, and `sums` has theirs, or 0. It may refuse the record. */
void nonet_add_cages(nonet_puzzle *p, const cell_id *cage_of, const int *sums, int count,
                     reading *r);

/* SumoCue's: "3x3::k:", and for each cell 256 times its cage's sum plus that cage's number. Returns
 * false if the word is none. Otherwise it fills in the puzzle, or its problem. */
bool nonet_read_sumocue(scope *s, slice word, reading *r);

/* A cage on each line: its sum, first or last, and a row and a column for each cell, from 0 or 1.
 * It is the reading that tiles a grid. A zeroed list is empty. */
typedef struct {
    loose_reader *loose;
    buffer numbers; /* for each line, how many it has and then those */
    int cells;
    int64_t first_line;
    bool is_sure; /* a line has shown cells as pairs, so it is no row */
} cage_list;

/* Returns whether it took the line. It only watches those that could be rows too. */
bool nonet_follow_cage_list(cage_list *c, slice glyphs, int64_t line);

/* Refuses a list that has tiled no grid. */
void nonet_end_cage_list(cage_list *c);

#endif
