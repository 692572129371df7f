/* A board in JSON: f-puzzles' `size`, or nonet's own `nonet_board` (docs/variants.md). */
#ifndef NONET_FPUZZLES_BOARD_H
#define NONET_FPUZZLES_BOARD_H

#include "text/forms/fpuzzles_parts.h"

/* The object has a list `grid`. */
bool nonet_read_board(const fpuzzles *f, const json_node *object, nonet_board *b);

/* Adds the key and its value. */
void nonet_write_board_key(const nonet_board *b, buffer *out);

#endif
