/* Writes a puzzle as one line of f-puzzles' JSON. */
#ifndef NONET_FPUZZLES_WRITER_H
#define NONET_FPUZZLES_WRITER_H

#include "puzzle/puzzle.h"

/* `solution` may be NULL. With `is_for_display` it adds all that a player in SudokuPad would not
 * see otherwise: the rules in words, candidates as centre marks, and some lines as drawings. */
void nonet_write_fpuzzles(const nonet_puzzle *p, const uint8_t *solution, bool is_for_display,
                          buffer *out);

/* Adds those words, which a plain puzzle has none of. */
void nonet_tell_rules_for_app(const nonet_puzzle *p, buffer *out);

#endif
