/* What a picture shows of a puzzle besides its digits, and how its solutions are counted. */
#ifndef NONET_SCAN_LAYOUT_H
#define NONET_SCAN_LAYOUT_H

#include "scan/lattice.h"

typedef struct {
    int size;
    int8_t regions[GRID_CELLS];
    bool has_square_boxes;
    const char *rules; /* those that its markings stand for, with commas between; or NULL */
    int cage_count;
    uint8_t cages[GRID_CELLS]; /* by cell */
    int sums[GRID_CELLS];      /* by cage */
} layout;

static inline bool is_classic(const layout *l)
{
    return l->size == 9 && l->has_square_boxes && l->cage_count == 0 && !l->rules;
}

/* The engines are the caller's. `count` gives 0, 1, 2 for several, or an error. */
typedef struct {
    int64_t (*count)(void *user, const layout *l, const uint8_t *clues);
    void *user;
} solution_counter;

static inline int64_t count_solutions(const solution_counter *c, const layout *l,
                                      const uint8_t *clues)
{
    return c->count(c->user, l, clues);
}

#endif
