/* Rules that are one test on pairs of cells: on each of the constraint's cells with the next, or,
 * if there are moves, on all cells that are a move apart. */
#ifndef NONET_PAIRS_H
#define NONET_PAIRS_H

#include "rules/checks.h"

typedef struct pair_rule {
    pair_test *fits; /* NULL if they must differ */

    /* What `fits` is given if the constraint has no value: the first, unless there is a second. */
    int usual_value;
    int (*usual_value_in)(const nonet_puzzle *p);

    int move_count;
    struct {
        int down, right;
    } moves[4];
    rule_set excusing; /* with SIDE_MOVES, the rules whose pairs are left out */
} pair_rule;

#define SIDE_MOVES .move_count = 2, .moves = {{0, 1}, {1, 0}}
#define DOT_RULES                                         \
    {                                                     \
        {                                                 \
            [RULE_DIFFERENCE] = true, [RULE_RATIO] = true \
        }                                                 \
    }

bool nonet_pairs_misfit(const nonet_puzzle *p, const constraint *c, const pair_rule *rule,
                        const uint8_t *digits, breach *where);
void nonet_state_pairs(const nonet_puzzle *p, const constraint *c, const pair_rule *rule,
                       fact_list *facts);

#endif
