/* The fast path for the commonest form: 81 characters, each a digit or a dot. */
#ifndef NONET_PLAIN_LINE_H
#define NONET_PLAIN_LINE_H

#include <string.h>

#include "grid/grid.h"

/* Returns false, leaving the grid unspecified, if some character is neither. */
static inline bool read_plain_cells(const uint8_t *text, uint8_t *grid)
{
    typedef uint8_t sixteen __attribute__((vector_size(16)));
    typedef uint64_t halves __attribute__((vector_size(16)));
    sixteen strays = {0};

#pragma GCC unroll 6
    for (int group = 0; group < 6; group++) {
        int first = group < 5 ? 16 * group : CELLS - 16; /* the last overlaps */
        sixteen characters;
        memcpy(&characters, text + first, 16);
        sixteen cells = (characters - '0') & ~(sixteen)(characters == '.');
        strays |= (sixteen)(cells > DIGITS);
        memcpy(grid + first, &cells, 16);
    }
    return !(((halves)strays)[0] | ((halves)strays)[1]);
}

#endif
