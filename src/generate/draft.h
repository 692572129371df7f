/* One attempt at a puzzle, and the stages that it goes through. */
#ifndef NONET_DRAFT_H
#define NONET_DRAFT_H

#include "generate/grader.h"
#include "rules/invent.h"
#include "rules/workload.h"

typedef struct {
    order order;
    random_stream random;

    nonet_puzzle puzzle; /* its cages are in the marking's frame, until it is finished */
    nonet_puzzle lesser; /* the same, without one of its rules */
    invention invention;
    marking marking;
    int ways[LARGEST_CAGE + 1][LARGEST_CAGE * LARGEST_SIZE + 1]; /* by a cage's size and sum */
} draft;

static inline bool is_solved(draft *d, tier level, reach how)
{
    return nonet_solves(&d->marking, d->puzzle.clues, level, how);
}

/* Whether no easier level than the order's solves it. Among cages, lines or other marks, one
 * harder step at the very end is not enough: a quarter of the grid must still be to do. */
static inline bool is_hard_enough(draft *d)
{
    tier level = d->order.level;

    if (level == EASY || level == ANY_LEVEL)
        return true;
    if (level == MEDIUM && nonet_has_rule(&d->puzzle, RULE_GREATER_THAN) &&
        is_much_work(&d->puzzle) && !nonet_genres_of_kind(&d->order, OF_CAGES))
        return true;
    return !is_solved(d, level - 1, AT_BEST) &&
           (d->order.size != 9 || !nonet_is_marked(&d->order) ||
            4 * d->marking.now.open_count >= d->order.size * d->order.size);
}

/* ---- Givens, which come and go with their images under the order's symmetry ---- */

/* Chooses givens of which none can be spared at this level, unless it gets down to `enough`. */
void nonet_choose_givens(draft *d, tier level, int enough);

/* Takes away those that can be spared at a higher one. A diabolical puzzle loses no more than make
 * it so, since each further one takes long to try and makes it only more of a slog. */
void nonet_thin_givens(draft *d, tier level);

/* Adds givens, as far as that is possible without passing the count. */
void nonet_add_givens(draft *d, int count);

/* ---- Cages, which have that symmetry too ---- */

/* Covers the grid with cages, with no regard to solving it. */
void nonet_tile(draft *d);

/* Reshapes them until this level solves the puzzle without givens, and says if it does. */
bool nonet_mend_cages(draft *d, tier level);

/* Joins them while the order's level solves the puzzle, until it is hard enough. */
void nonet_harden_cages(draft *d);

#endif
