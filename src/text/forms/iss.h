/* The notation of the Interactive Sudoku Solver (ISS): ".Type~argument~cell", one after another. */
#ifndef NONET_ISS_H
#define NONET_ISS_H

#include "text/loose/scope.h"

/* Whether the text starts as the notation does, or is a link to it. */
bool nonet_is_iss(slice text);

/* Fills in the puzzle, or its problem. */
void nonet_read_iss(scope *s, slice text, reading *r);

/* False if the notation cannot hold the puzzle, as with a samurai. */
bool nonet_write_iss(const nonet_puzzle *p, buffer *out);

#endif
