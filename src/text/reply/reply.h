/* Finds the answer in a REPLY: free text from a person or a language model. The reader refuses what
 * it does not understand; this passes over it, since the size is known and one grid is wanted. */
#ifndef NONET_REPLY_H
#define NONET_REPLY_H

#include "puzzle/puzzle.h"

/* Stores the grid that a careful marker would take for the answer, and returns whether there is a
 * whole one. It never looks at whether a grid is right. `room` is workspace, and tells if memory
 * ran out. */
bool nonet_find_answer(slice reply, const nonet_puzzle *p, buffer *room, uint8_t *grid);

#endif
