/* A puzzle as the techniques need it: its units, who sees whom, and its other conditions. */
#ifndef NONET_LAYOUT_H
#define NONET_LAYOUT_H

#include <stddef.h>

#include "puzzle/cellset.h"
#include "puzzle/voice.h"
#include "rules/facts.h"

enum { NONE = -1 };

/* Three or more cells that all differ. A house is a unit that holds every digit. */
typedef struct {
    cellset set;
    cell_id cells[LARGEST_SIZE];
    int size;
    int fact; /* for one of the puzzle's own houses, its number */
} unit;

typedef struct {
    const cell_id *at, *end;
} listed;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable */
#define FOR_EACH_LISTED(item, list) \
    for (const cell_id *item = (list).at; (item) < (list).end; (item)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A cage, line or dot; one pair of cells under a rule of the whole grid; or a sum that is left when
 * cages are taken from houses. */
typedef struct {
    cellset set;
    cellset seen; /* its cells and their peers */
    listed cells;
    int first_fact, fact_count;
    bool is_drawn;  /* on its cells, unlike a rule of the whole grid */
    int constraint; /* or NONE for such a sum, which has the fields below */
    int first_house, house_count;
    cellset cages, caged; /* by their numbers in the layout, and their cells */
    int caged_total;
} condition;

typedef struct {
    cellset cells;
    int total;
} summed_cage;

enum { MOST_TRIED_CELLS = 4, MOST_REMEMBERED_CELLS = 9, PRUNING_SLOTS = 32768 };
enum { FRUITLESS_SLOTS = 32768 };

/* An answer of nonet_condition_prune. */
typedef struct {
    uint32_t question; /* the condition, and whether fillings were tried; 0 for none */
    bool fits;
    uint32_t before[MOST_REMEMBERED_CELLS], after[MOST_REMEMBERED_CELLS];
} pruning;

/* It starts out zeroed. */
typedef struct {
    const language *language; /* of its steps' words */
    const nonet_puzzle *puzzle;
    const nonet_board *board;
    int size, cell_count;
    uint32_t all; /* the digits */
    cellset everywhere, clues;
    uint32_t start[MOST_CELLS];   /* the candidates that the puzzle came with */
    uint32_t allowed[MOST_CELLS]; /* those, unless they are only a solver's marks */
    bool allows_swaps;            /* houses are its only rules, so arguments from uniqueness hold */

    /* Known to the coach, to skip suppositions that are true. No argument rests on it. */
    uint8_t solution[MOST_CELLS];

    /* The houses, and then the other units. If all rows and columns are whole, they come first as
     * the lines: `size` rows and `size` columns for each grid. Boxes follow if those are whole too.
     */
    const unit *units;
    int line_count, box_count, house_count, unit_count;

    /* Those that the puzzle states come first. */
    const condition *conditions;
    int stated_count, condition_count;
    bool has_drawn_conditions;
    pruning *prunings;
    uint64_t *fruitless; /* hashes of costly searches that found nothing */

    cellset peers[MOST_CELLS];
    listed peer_lists[MOST_CELLS], house_lists[MOST_CELLS];
    const cell_id *seats[MOST_CELLS]; /* which cell of each of those houses it is */

    fact_list facts;
    buffer cages; /* of summed_cage; at most MOST_CELLS */
    buffer unit_memory, condition_memory, list_memory, pruning_memory, fruitless_memory;
} layout;

/* Enough for words about the puzzle. */
void nonet_layout_take(layout *l, const nonet_puzzle *puzzle);

/* The layout refers to the puzzle. `solution` has digits from 1. With `marks_are_notes`, the clues
 * alone have only that solution. Fails only for want of memory. */
int nonet_layout_build(layout *l, const nonet_puzzle *puzzle, const uint8_t *solution,
                       bool marks_are_notes);
void nonet_layout_release(layout *l);

/* The coach adds digits up from 1, so where they start at 0 a sum is told as any other rule. */
static inline bool tells_sums(const layout *l)
{
    return l->board->lowest == 1;
}

/* Adds the sums that are left when cages are taken from runs of houses. */
void nonet_add_innies(layout *l);

/* Narrows the marks of a condition's cells as far as it alone can. False if nothing fits. With
 * `tries`, at most MOST_TRIED_CELLS have a choice, and every way to fill a sum is tried. */
bool nonet_condition_prune(const layout *l, const condition *c, uint32_t *marks, bool tries);

static inline const fact *last_fact(const layout *l, const condition *c)
{
    return fact_at(&l->facts, c->first_fact + c->fact_count - 1);
}

static inline bool is_summed_cage(const layout *l, const condition *c)
{
    return last_fact(l, c)->kind == FACT_CAGE && tells_sums(l);
}

/* The sum of a cage, or of innies and outies; or else 0. */
static inline int total_of(const layout *l, const condition *c)
{
    return is_summed_cage(l, c) || c->constraint == NONE ? last_fact(l, c)->value : 0;
}

static inline bool is_line(const layout *l, int house)
{
    return house < l->line_count;
}

static inline bool is_box(const layout *l, int house)
{
    return !is_line(l, house) && house < l->line_count + l->box_count;
}

/* The first of the lines of its grid that run beside it, and of those that cross it. */
static inline int first_parallel(const layout *l, int line)
{
    return line - line % l->size;
}

static inline int first_crossing(const layout *l, int line)
{
    return (line / l->size ^ 1) * l->size;
}

/* Of the parallel lines from `first`, the one through the cell; NONE if it is in another grid. */
static inline int line_through(const layout *l, int first, int cell)
{
    FOR_EACH_LISTED (house, l->house_lists[cell])
        if (*house >= first && *house < first + l->size)
            return *house;
    return NONE;
}

static inline cellset cells_of_fact(const layout *l, const fact *f)
{
    return set_of_cells(fact_cells(&l->facts, f), f->count);
}

#endif
