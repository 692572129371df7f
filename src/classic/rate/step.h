/* One deduction, as the finders report it. */
#ifndef NONET_STEP_H
#define NONET_STEP_H

#include "classic/rate/board.h"
#include "classic/rate/technique.h"

typedef struct {
    technique technique;
    int type; /* of a unique loop or a BUG */
    int rating;
    int complexity; /* of a chain */

    /* What follows: a placement, or else removals. */
    int cell, digit;
    candidate_set removed;

    /* The step holds in any position that lacks these. */
    candidate_set absent;

    /* The pattern and, where it has one, its second part. Each finder says what they are. */
    cell_set cells, other_cells;
    unsigned digits, other_digits;
    house_set houses, other_houses;
} step;

/* Some of a position's cells, houses and digits. */
typedef struct {
    cell_set cells;
    house_set houses;
    unsigned digits;
} board_parts;

/* A search ends with its first step, unless it has an `each` to hand them all to. */
typedef struct step_search {
    step found;
    void (*each)(struct step_search *search);

    /* These have the candidates that they had when the finder last found nothing. So it may pass
     * over a pattern that rests on them alone. */
    board_parts unchanged;
} step_search;

/* Whether the search is over, now that `found` is complete. */
static inline bool report(step_search *search)
{
    if (search->each)
        search->each(search);
    return !search->each;
}

/* Clears a step, and gives it the technique's lowest rating. */
step *nonet_step_begin(step *s, technique t);

/* Removes whichever of these digits the cells have, and tells whether there was one. */
bool nonet_step_remove(step *s, const board *b, cell_set cells, unsigned digits);

/* Notes that the step needs these cells to lack these digits. */
void nonet_step_rely(step *s, cell_set cells, unsigned digits);

/* Notes that the step needs these cells to have no more candidates than they have now. */
void nonet_step_rely_on_cells(step *s, const board *b, cell_set cells);

void nonet_step_apply(const step *s, board *b);

/* The digits that a set has in any of the cells, and the cells in which it has any of the digits.
 */
unsigned nonet_digits_in(const candidate_set *set, cell_set cells);
cell_set nonet_cells_with(const candidate_set *set, unsigned digits);

#endif
