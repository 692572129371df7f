/* Writes a puzzle as text. */
#ifndef NONET_WRITER_H
#define NONET_WRITER_H

#include "nonet.h"

/* Into NONET_TEXT_SIZE bytes, without a NUL. Returns the length, or 0 if there is no such form or
 * it cannot hold the puzzle. */
size_t nonet_write_form(const char *form, const uint8_t *grid, const uint16_t *candidates,
                        char *text);

#endif
