/* What kind of puzzle is wanted. Ratings are in tenths. */
#ifndef NONET_RECIPE_H
#define NONET_RECIPE_H

#include "classic/generate/wishes.h"

typedef struct {
    uint64_t salt; /* mixed into seeds, so that no two recipes share their solved grids */
    bool full;
    int symmetry;
    range clues;
    bool graded; /* if not, the next two play no part */
    range rating;
    technique hardest; /* NO_TECHNIQUE for any */
} recipe;

/* Combines the wishes, or fails with the reason why no puzzle can meet them. */
int nonet_recipe_of(const wishes *s, recipe *r, message *why);

static inline bool in_range(range r, int value)
{
    return value >= r.least && value <= r.most;
}

static inline range overlap(range a, range b)
{
    return (range){a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most};
}

#endif
