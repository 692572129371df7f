/* Makes puzzles to a recipe. docs/generating.md states the method.
 *
 * Users' seeds depend on every random choice in this directory and on their order, and on every
 * constant that is not said to be free. A choice may rest on facts, such as a verdict or a rating,
 * but never on which solution an engine finds first, nor on how the work is cut into batches. */
#ifndef NONET_GENERATOR_H
#define NONET_GENERATOR_H

#include "classic/generate/dig.h"
#include "classic/generate/recipe.h"
#include "classic/rate/rating.h"

typedef struct {
    /* The caller fills in this group before each call. */
    recipe recipe;
    solver *solver;
    logic *logic;      /* only needed for a graded recipe */
    int64_t *attempts; /* counts the puzzles that are judged */
    orbit_list orbits; /* of the recipe's symmetry */

    puzzle_draft drafts[DRAFTS];
    dig_workspace digging;
    struct walk *walk; /* made on first use */
} generator;

/* Frees what a generator, which starts out zeroed, has come to point to. */
void nonet_generator_release(void *memory);

/* As nonet_generate. The arrays must start out zeroed. */
int nonet_generator_make(generator *g, uint64_t seed, uint64_t first, size_t n, uint8_t *puzzles,
                         uint8_t *solutions);

/* As nonet_minimize, in place, for the puzzles whose verdict is NONET_UNIQUE. Once `status`
 * is an error, it only marks them with it. */
int nonet_generator_minimize(generator *g, uint64_t seed, uint64_t first, size_t n, uint8_t *grids,
                             int64_t *verdicts, int status);

#endif
