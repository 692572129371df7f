/* Finds a grid in a REPLY: free text from a person or a language model. The reader refuses what it
 * does not understand; this passes over it, since the size is known and only one grid is wanted. */
#ifndef NONET_REPLY_H
#define NONET_REPLY_H

#include "puzzle/puzzle.h"

/* Stores the last whole grid of the puzzle's size, and returns whether there was one. It may be in
 * the puzzle's symbols, or else in the usual ones or in numbers. `room` is workspace, and tells if
 * memory ran out. */
bool nonet_find_grid(slice reply, const nonet_puzzle *p, buffer *room, uint8_t *grid);

#endif
