/* Writes a puzzle as one line of f-puzzles' JSON. */
#ifndef NONET_FPUZZLES_WRITER_H
#define NONET_FPUZZLES_WRITER_H

#include "puzzle/puzzle.h"

/* `solution` may be NULL. With `is_for_display`, the lines that f-puzzles does not draw by itself
 * are also written as drawings. */
void nonet_write_fpuzzles(const nonet_puzzle *p, const uint8_t *solution, bool is_for_display,
                          buffer *out);

#endif
