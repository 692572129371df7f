#include "coach/diagnose.h"

#include <string.h>

#include "classic/solve/answers.h"

/* The two smallest solutions are the same on every CPU, and tend to differ in few cells. */
static int two_smallest(solver *s, const puzzle *p, uint8_t *first, uint8_t *second)
{
    int verdict = (int)nonet_answer(s, p->grid, p->allowed, NONET_MULTIPLE, true, first);
    puzzle rest = *p;

    memcpy(rest.grid, first, CELLS);
    if (verdict < 0)
        return verdict;
    verdict = NONET_UNSOLVABLE;
    for (int cell = CELLS - 1; cell >= 0 && verdict == NONET_UNSOLVABLE; cell--) {
        if (p->grid[cell])
            continue;
        rest.grid[cell] = 0;
        rest.allowed[cell] &= (uint16_t)~digit_bit(first[cell]);
        verdict = (int)nonet_answer(s, rest.grid, rest.allowed, NONET_MULTIPLE, true, second);
        rest.allowed[cell] = p->allowed[cell];
    }
    return verdict;
}

int nonet_diagnose_multiple(solver *s, const puzzle *p, voice v, cell_set *cells)
{
    uint8_t first[CELLS], second[CELLS] = {0};
    int status = two_smallest(s, p, first, second);

    if (status < 0)
        return status;
    for (int cell = 0; cell < CELLS; cell++)
        if (first[cell] != second[cell])
            *cells |= only_cell(cell);
    int example = first_cell(*cells);
    TELL(v,
         "The puzzle has more than one solution, so a clue may be missing or wrong. Two of its "
         "solutions differ in {cells}: for example, {cell} can be {digits}.",
         "cells", CELLS_AND(v, *cells), "cell", CELL(example), "digits",
         DIGITS_OR(v, digit_bit(first[example]) | digit_bit(second[example])));
    return NONET_OK;
}

typedef struct {
    solver *solver;
    const puzzle *puzzle;
    cell_set clues;
    int error;
} inquiry;

static bool solvable_without(inquiry *q, cell_set cells)
{
    puzzle changed = *q->puzzle;

    if (!q->error && stop_requested(&q->solver->stop))
        q->error = NONET_ERROR_STOPPED;
    if (q->error)
        return false;
    for (int cell; next_cell(&cells, &cell);) {
        changed.grid[cell] = 0;
        changed.allowed[cell] = ALL_DIGITS;
    }
    int found = (int)nonet_solver_count(q->solver, changed.grid, changed.allowed, 1, NULL);
    if (found < 0)
        q->error = found;
    return found > 0;
}

/* The clues whose removal, each alone or with those `also`, leaves a solution. */
static cell_set culprits(inquiry *q, cell_set among, cell_set also)
{
    cell_set found = {0};

    for (int cell; next_cell(&among, &cell);)
        if (solvable_without(q, also | only_cell(cell)))
            found |= only_cell(cell);
    return found;
}

/* Two clues to remove together, or else some of which none can stay. */
static cell_set accomplices(inquiry *q)
{
    cell_set later = q->clues, removed = q->clues;

    for (int cell; next_cell(&later, &cell);) {
        cell_set partners = culprits(q, later, only_cell(cell));
        if (any_cell(partners))
            return only_cell(cell) | only_cell(first_cell(partners));
    }
    later = q->clues;
    for (int cell; next_cell(&later, &cell);)
        if (solvable_without(q, removed ^ only_cell(cell)))
            removed ^= only_cell(cell);
    return removed;
}

int nonet_diagnose_unsolvable(solver *s, const puzzle *p, voice v, cell_set *cells)
{
    inquiry q = {.solver = s, .puzzle = p};

    for (int cell = 0; cell < CELLS; cell++)
        if (p->grid[cell])
            q.clues |= only_cell(cell);
    if (!solvable_without(&q, q.clues)) {
        TELL(v, "The puzzle has no solution: its pencil marks rule out every grid, "
                "whatever the clues.");
        return q.error;
    }
    TELL(v, "The puzzle has no solution, so a clue may have been copied wrongly.");
    tell_space(v);
    if (nonet_tell_clash(v, p->grid,
                         N_("The clues {first} and {second} are both {digit} in {house}.")))
        tell_space(v);
    *cells = culprits(&q, q.clues, (cell_set){0});
    if (any_cell(*cells)) {
        TELL(v,
             several_cells(*cells)
                 ? N_("Removing any one of the clues {cells} would make it solvable.")
                 : N_("Removing the clue {cells} would make it solvable."),
             "cells", CELLS_OR(v, *cells));
    } else {
        *cells = accomplices(&q);
        TELL(v, "No single clue is to blame, but removing {cells} together would make it solvable.",
             "cells", CELLS_AND(v, *cells));
    }
    return q.error;
}

void nonet_name_suspects(const puzzle *p, const suspect_list *suspects, voice v)
{
    enum { MOST_RUNNERS_UP = 2 };
    cell_set runners_up = {0};
    unsigned digits = 0;

    if (suspects->count == 0)
        return;
    int first = suspects->clues[0].cell;
    for (int i = 0, named = 0; i < suspects->count && named < MOST_RUNNERS_UP; i++) {
        nonet_candidate clue = suspects->clues[i];
        if (clue.cell == first) {
            digits |= digit_bit(clue.digit);
        } else if (clue.cell != suspects->clues[i - 1].cell) {
            runners_up |= only_cell(clue.cell);
            named++;
        }
    }
    tell_space(v);
    TELL(v,
         p->grid[first]
             ? N_("Check {cell} first: {digits} in place of its {clue} would give exactly one "
                  "solution.")
             : N_("Check {cell} first: a clue of {digits} there would give exactly one solution."),
         "cell", CELL(first), "digits", DIGITS_OR(v, digits), "clue", NUMBER(p->grid[first]));
    if (any_cell(runners_up)) {
        tell_space(v);
        TELL(v, "Then check {cells}.", "cells", CELLS_AND(v, runners_up));
    }
}
