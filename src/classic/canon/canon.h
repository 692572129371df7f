/* Equivalent grids: the smallest of a class, and a random member of it. */
#ifndef NONET_CANON_H
#define NONET_CANON_H

#include "base/random.h"
#include "classic/grid/grid.h"

/* The form may be stored over the grid. */
void nonet_minlex(const uint8_t *grid, uint8_t *form);

/* A way from a grid to an equivalent one. */
typedef struct {
    uint8_t sources[CELLS];     /* the cell that each is taken from */
    uint8_t digits[DIGITS + 1]; /* what each digit becomes; 0 stays 0 */
} rearrangement;

/* Users' seeds depend on the order in which this draws its numbers, so that never changes. */
rearrangement nonet_random_rearrangement(random_stream random);

/* A result may be stored over its source. */
void nonet_rearrange_grid(const rearrangement *r, const uint8_t *grid, uint8_t *result);
void nonet_rearrange_candidates(const rearrangement *r, const digit_set *candidates,
                                digit_set *result);

#endif
