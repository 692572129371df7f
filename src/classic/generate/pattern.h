/* Puzzles whose clues lie where the user has drawn them. */
#ifndef NONET_PATTERN_H
#define NONET_PATTERN_H

#include "classic/generate/recipe.h"
#include "classic/rate/rating.h"
#include "classic/solve/solver.h"

/* All zeros are no pattern. */
typedef struct {
    int count;
    uint8_t cells[CELLS];
} clue_pattern;

extern const setting nonet_pattern_settings[];

typedef struct {
    const clue_pattern *pattern;
    const recipe *recipe;
    solver *solver;
    logic *logic; /* only needed for a graded recipe */
    int64_t *attempts;
} pattern_job;

/* Refuses a pattern that contradicts the recipe. */
int nonet_check_pattern(const clue_pattern *p, const recipe *r, message *why);

/* Makes one puzzle of a seed. The arrays are only written on success, and `solution` may be NULL.
 */
int nonet_fill_pattern(const pattern_job *job, uint64_t seed, uint64_t index, uint8_t *puzzle,
                       uint8_t *solution, message *why);

#endif
