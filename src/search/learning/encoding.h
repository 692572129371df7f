/* A puzzle as clauses. A solver can learn only what its variables can say, so there are more than
 * the rules need: that a cage holds a digit, that part of one does, and that part of a sum is at
 * least so much. */
#ifndef NONET_ENCODING_H
#define NONET_ENCODING_H

#include "search/learning/learner.h"

/* A literal for each digit, from 0. */
typedef struct {
    literal of[LARGEST_SIZE + 1];
} digit_literals;

enum { MOST_PIECES = 4 * MOST_CELLS, NO_CELL = UINT16_MAX };

/* What one formula, and all, may spend on clauses: about a variable for each. */
enum { MOST_FORMULA_COST = 8000, FORMULA_BUDGET = 20000 };

/* Some cells that differ, and whether they hold each digit. */
typedef struct {
    digit_mask members; /* a bit for each of its cage's cells */
    digit_literals holds;
} piece;

struct learner {
    sat *solver;
    const engine *e;
    const digit_mask *domains; /* the cells' at the start; only while the puzzle is stated */

    digit_literals holds[MOST_CELLS];
    digit_literals at_least[MOST_CELLS]; /* for the cells in `ordered` */
    cellset ordered;

    /* The piece that each cell is part of in each of its houses, or NULL. */
    const piece *piece_in[MOST_CELLS][MOST_HOUSES_OF_CELL];
    piece pieces[MOST_PIECES];
    int piece_count;
    cellset in_pieces;

    int formula_budget; /* what is left of it */

    /* The propagators that have no clauses. */
    buffer unstated;
    int cell_variables;             /* the variables below this are in `holds` */
    cell_id cell_of[MOST_BOOLEANS]; /* for each of those */

    literal assumed[MOST_CELLS * (LARGEST_SIZE + 1)];
};

/* ---- houses.c ---- */

/* The first gives each cell its literals. The second follows the cages, whose pieces it uses. */
void nonet_encode_cells(learner *l);
void nonet_encode_houses(learner *l);

void nonet_exactly_one(learner *l, const literal *literals, int count);

/* A literal that is true if one of these is. At most one can be. There must be room for another. */
literal nonet_one_of(learner *l, literal *literals, int count, float weight);

/* ---- cages.c and sums.c ---- */

void nonet_encode_choice(learner *l, const propagator *p);

/* False if it would take too many clauses. */
bool nonet_encode_sum(learner *l, const propagator *p);

/* ---- formulas.c ---- */

/* For a FACT_OWN. False if it would take too many clauses. */
bool nonet_encode_formula(learner *l, const fact *f);

/* ---- unstated.c ---- */

theory nonet_unstated_rules(learner *l);

static inline void add_pair(learner *l, literal first, literal second)
{
    if (first != ALWAYS && second != ALWAYS)
        nonet_sat_add(l->solver, (literal[]){first, second}, 2);
}

#endif
