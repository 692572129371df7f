/* Finds a grid in a REPLY: free text from a person or a language model. The reader refuses what it
 * does not understand; this passes over it, since the size is known and only one grid is wanted. */
#ifndef NONET_REPLY_H
#define NONET_REPLY_H

#include "base/buffer.h"

/* Stores the last whole grid of `size` rows, and returns whether there was one. `symbols` spells
 * the digits from 1, in upper case. `room` is workspace, and tells if memory ran out. */
bool nonet_find_grid(slice reply, int size, const char *symbols, buffer *room, uint8_t *grid);

#endif
