/* A puzzle as clauses. A solver can learn only what its variables can say, so there are more than
 * the rules need: that a cage holds a digit, that part of one does, and that part of a sum is at
 * least so much. */
#ifndef NONET_ENCODING_H
#define NONET_ENCODING_H

#include "rules/formula/diagram.h"
#include "search/learning/learner.h"

/* A literal for each digit, from 0. */
typedef struct {
    literal of[LARGEST_SIZE + 1];
} digit_literals;

enum { MOST_PIECES = 4 * MOST_CELLS, NO_CELL = UINT16_MAX };

/* What one leaf of a formula, one within a choice, and all, may spend on clauses: about a variable
 * for each. */
enum { MOST_FORMULA_COST = 8000, MOST_GUARDED_COST = 2000, FORMULA_BUDGET = 20000 };

/* A fact, or a leaf of its formula, that has no clauses. It holds if the guard is true. */
typedef struct {
    cellset cells;
    digit_mask watched; /* the digits whose loss it may follow up */
    const fact *fact;
    const formula_node *leaf; /* or NULL */
    literal guard;
    bool is_due;
} unstated_rule;

/* Whether two cells hold the same digit. */
typedef struct {
    cell_id cells[2];
    literal same;
} likeness;

/* Some cells that differ, and whether they hold each digit. */
typedef struct {
    digit_mask members; /* a bit for each of its cage's cells */
    digit_literals holds;
} piece;

/* Whether two cells have each sum, with their digits counted from 0. */
typedef struct {
    int cells[2];
    literal is[2 * LARGEST_SIZE];
} pair_sum;

typedef struct {
    int next; /* 1 plus the index of the cell's next, or 0 */
    digit_mask digits;
    literal holds;
} digit_class;

struct learner {
    sat *solver;
    const engine *e;
    const digit_mask *domains; /* the cells' at the start; only while the puzzle is stated */
    const precedents *known;   /* likewise, or NULL */

    digit_literals holds[MOST_CELLS];
    digit_literals at_least[MOST_CELLS]; /* for the cells in `ordered` */
    cellset ordered;
    buffer classes;
    int first_class[MOST_CELLS]; /* as a class's `next` */

    /* The piece that each cell is part of in each of its houses, or NULL. */
    const piece *piece_in[MOST_CELLS][MOST_HOUSES_OF_CELL];
    piece pieces[MOST_PIECES];
    int piece_count;
    cellset in_pieces;

    int formula_budget; /* what is left of it */

    buffer likenesses, pair_sums;

    buffer unstated;
    int cell_variables; /* the variables below this are in `holds` */
    struct {
        cell_id cell;
        digit_mask digits;
    } meaning_of[MOST_BOOLEANS]; /* for each of those */

    literal assumed[MOST_CELLS * (LARGEST_SIZE + 1)];
};

/* ---- houses.c ---- */

/* The first gives each cell its literals. The second follows the cages, whose pieces it uses. */
void nonet_encode_cells(learner *l);
void nonet_encode_houses(learner *l);

/* ---- classes.c ---- */

void nonet_exactly_one(learner *l, const literal *literals, int count);

/* A literal that is true if one of these is. At most one can be. There must be room for another. */
literal nonet_one_of(learner *l, literal *literals, int count, float weight);

/* For each digit, from 0, whether the cell holds at least that. */
const literal *nonet_order_cell(learner *l, int cell);

literal nonet_holds_one_of(learner *l, int cell, digit_mask digits);

/* ---- cages.c, sandwiches.c, balance.c and sums.c ---- */

/* False if too many sets of digits make its sum. */
bool nonet_encode_sandwich(learner *l, const constraint *c);

void nonet_encode_choice(learner *l, const propagator *p);

/* False if the sum is not of that shape. */
bool nonet_encode_balance(learner *l, const propagator *p);

/* False if it would take too many clauses. */
bool nonet_encode_sum(learner *l, const propagator *p);

/* ---- formulas.c, diagrams.c and likeness.c ---- */

/* For a FACT_OWN. False if it gets no clauses. */
bool nonet_encode_formula(learner *l, const fact *f);

/* It holds if the guard is true. False if that would cost more than `most`. */
bool nonet_encode_diagram(learner *l, const formula_node *n, literal guard, int most);

/* Whether the diagram asks of the cells that it marks only if they equal its first. */
bool nonet_compares_with_first(const learner *l, const formula_node *n, bool *is_compared);

literal nonet_same_digit(learner *l, int a, int b);

/* Says what follows for those literals from each other, and from the facts. */
void nonet_link_likenesses(learner *l);

/* ---- unstated.c ---- */

void nonet_leave_unstated(learner *l, const fact *f, const formula_node *leaf, literal guard);

/* Ends the stating, with any of those rules as the theory. */
void nonet_start_solver(learner *l);

static inline void add_pair(learner *l, literal first, literal second)
{
    if (first != ALWAYS && second != ALWAYS)
        nonet_sat_add(l->solver, (literal[]){first, second}, 2);
}

#endif
