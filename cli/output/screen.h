/* Grids drawn for a person at a terminal. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "base/buffer.h"

/* The cells that `clues` fills (it may be NULL) are set apart: in bold among coloured digits, or in
 * brackets when there is no colour. */
void put_screen_grid(buffer *out, const uint8_t *grid, const uint8_t *clues);

/* Whether the locale says that the terminal shows UTF-8. */
bool screen_has_unicode(void);

#endif
