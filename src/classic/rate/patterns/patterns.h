/* The finders of every technique that is not a chain. Each looks in the order that the scale lays
 * down, on which ratings depend, and returns whether the search is over. */
#ifndef NONET_PATTERNS_H
#define NONET_PATTERNS_H

#include "classic/rate/step.h"

/* `size` is that of the set, fish or wing; the other finders ignore it. */
typedef bool pattern_finder(const board *b, int size, step_search *search);

/* These can hand over all their steps, */
pattern_finder nonet_find_locked, nonet_find_naked_set, nonet_find_hidden_set, nonet_find_fish;

/* and these only their first. */
pattern_finder nonet_find_hidden_single, nonet_find_naked_single, nonet_find_direct_locked,
    nonet_find_direct_hidden_set, nonet_find_wing, nonet_find_unique_loop, nonet_find_bug,
    nonet_find_aligned_exclusion;

/* The `type` of a unique loop or a BUG. */
enum { TYPE_1 = 1, TYPE_2, TYPE_3, TYPE_4, TYPE_3_HIDDEN };

static inline int type_number(const step *s)
{
    return s->type == TYPE_3_HIDDEN ? TYPE_3 : s->type;
}

/* The candidates that keep a position from being a BUG, where nonet_find_bug has found one. */
void nonet_bug_surplus(const board *b, candidate_set *surplus);

/* What nonet_find_hidden_single finds, without the cost of a whole step: most steps are these. */
typedef struct {
    technique technique;
    int rating, house, cell, digit;
} single;
bool nonet_next_single(const board *b, single *found);

/* Finds the ways to choose `size` of the masks, out of those in `among`, that have exactly `bits`
 * bits between them and `start`. They come in the order of their `chosen`. */
typedef struct {
    uint16_t chosen, covered;
} subset;
enum { MOST_SUBSETS = 126 };
int nonet_subsets(const uint16_t masks[9], unsigned among, int size, int bits, unsigned start,
                  subset found[MOST_SUBSETS]);

/* Which of the masks have from 2 to `most` bits. */
static inline unsigned masks_up_to(const uint16_t masks[9], int most)
{
    unsigned which = 0;

    for (int i = 0; i < 9; i++)
        which |= (unsigned)((unsigned)bit_count(masks[i]) - 2 <= (unsigned)most - 2) << i;
    return which;
}

/* The ways that `size` masks, of two bits or more, have only `size` bits between them. */
static inline int tight_subsets(const uint16_t masks[9], int size, subset found[MOST_SUBSETS])
{
    unsigned among = masks_up_to(masks, size);
    return bit_count(among) < size ? 0 : nonet_subsets(masks, among, size, size, 0, found);
}

/* Lists, in the scale's order, the houses that have changed and have enough empty cells. */
static inline int houses_to_scan(const board *b, const step_search *search, int fewest_empty,
                                 uint8_t houses[HOUSES + 1])
{
    int count = 0;

    for (int i = 0; i < HOUSES; i++) {
        int house = houses[count] = nonet_scan_order[i];
        count += (b->empty[house] >= fewest_empty) & !has_bit(search->unchanged.houses, house);
    }
    return count;
}

static inline void house_candidates(const board *b, int house, uint16_t candidates[9])
{
    for (int place = 0; place < 9; place++)
        candidates[place] = b->candidates[cell_at(house, place)];
}

#endif
