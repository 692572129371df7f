/* What the rules' files share: checks on filled cells. */
#ifndef NONET_CHECKS_H
#define NONET_CHECKS_H

#include "rules/facts.h"

/* Each of these is true if the filled cells break it, and names two cells that clash. */
bool nonet_repeats(const cell_id *cells, int count, const uint8_t *digits, breach *where);
bool nonet_misfits(const nonet_puzzle *p, int first, int second, pair_test *fits, int value,
                   const uint8_t *digits, breach *where);

/* nonet_repeats on the constraint's cells, fit to be a rule's `is_broken`. */
bool nonet_has_repeats(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                       breach *where);

/* The least and most that cells can sum to, with any digit in each empty one. */
typedef struct {
    int least, most;
} sum_range;

sum_range nonet_sum_range(const nonet_puzzle *p, const cell_id *cells, int count,
                          const uint8_t *digits);

/* Whether the constraint's cells can no longer sum to its value. */
bool nonet_misses_total(const nonet_puzzle *p, const constraint *c, const uint8_t *digits);

static inline int value_or(const constraint *c, int usual)
{
    return c->value == NO_VALUE ? usual : c->value;
}

#endif
