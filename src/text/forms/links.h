/* The links of f-puzzles and SudokuPad, and those of their kin that hold nothing readable. */
#ifndef NONET_LINKS_H
#define NONET_LINKS_H

#include "text/loose/scope.h"

enum { LONGEST_UNPACKED = 1 << 20 };

/* Returns false if the text holds none. Otherwise it fills in the puzzle, or its problem. */
bool nonet_read_link(scope *s, slice text, reading *r);

#endif
