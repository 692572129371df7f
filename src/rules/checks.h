/* What the rules' files share: checks on filled cells, and the pairs of cells that a rule covers.
 */
#ifndef NONET_CHECKS_H
#define NONET_CHECKS_H

#include "rules/facts.h"

/* Each of these is true if the filled cells break it, and names two cells that clash. */
bool nonet_repeats(const cell_id *cells, int count, const uint8_t *digits, breach *where);
bool nonet_misfits(int first, int second, pair_test *fits, int value, const uint8_t *digits,
                   breach *where);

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

/* A test on each of the constraint's cells with the next. */
bool nonet_steps_misfit(const nonet_puzzle *p, const constraint *c, pair_test *fits, int value,
                        const uint8_t *digits, breach *where);
void nonet_state_steps(const nonet_puzzle *p, const constraint *c, pair_test *fits, int value,
                       fact_list *facts);

/* A test on all cells that are a move apart, unless a constraint of an excusing rule joins them. */
typedef struct {
    int move_count;
    struct {
        int down, right;
    } moves[4];
    uint32_t excusing; /* a bit for each rule_id; only for SIDE_MOVES */
    pair_test *fits;   /* NULL if they must differ */
} neighbour_rule;

#define SIDE_MOVES .move_count = 2, .moves = {{0, 1}, {1, 0}}
#define DOT_RULES (1u << RULE_DIFFERENCE | 1u << RULE_RATIO)

bool nonet_neighbours_misfit(const nonet_puzzle *p, const neighbour_rule *rule, int value,
                             const uint8_t *digits, breach *where);
void nonet_state_neighbours(const nonet_puzzle *p, const neighbour_rule *rule, int value,
                            fact_list *facts);

static inline int value_or(const constraint *c, int usual)
{
    return c->value == NO_VALUE ? usual : c->value;
}

#endif
