/* Writes a puzzle of any size and rules. */
#ifndef NONET_PUZZLE_WRITER_H
#define NONET_PUZZLE_WRITER_H

#include "puzzle/puzzle.h"

/* As nonet_puzzle_write. Returns false, adding nothing, if the form cannot hold it. */
bool nonet_write_puzzle(const char *form, const nonet_puzzle *p, const uint8_t *digits,
                        buffer *out);

#endif
