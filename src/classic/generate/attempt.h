/* Attempts at a recipe: starting them, digging them, and judging what comes out. */
#ifndef NONET_ATTEMPT_H
#define NONET_ATTEMPT_H

#include "classic/generate/generator.h"

/* The distance of a puzzle from which nothing is to be gained. */
enum { HOPELESS = 1000 };

/* Makes the draft a solved grid: attempt `number` at the puzzle that has this key. */
void nonet_start_attempt(puzzle_draft *d, uint64_t key, uint64_t number);

/* Digs the generator's first n drafts as its recipe asks. */
int nonet_dig_drafts(generator *g, size_t n);

/* Returns how far a dug puzzle is from the recipe, or an error. At 0 it meets the recipe, perhaps
 * through clues that were added to it. */
int nonet_judge(generator *g, puzzle_draft *d);

#endif
