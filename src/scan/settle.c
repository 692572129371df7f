/* A READING gives each cell a digit or none, and costs the sum of their costs. It is SOUND if it
 * has one solution. The cheapest sound reading is taken if it corrects nothing that is clear, and
 * no other sound reading is nearly as cheap.
 *
 * Strange ink may be a player's writing, so it counts for an empty cell. A player's digit is never
 * needed for one solution: if the puzzle does need it, it is a clue. Otherwise it stays in doubt,
 * since it may as well be a smudged clue. */
#include "scan/settle.h"

#include <limits.h>
#include <string.h>

#include "nonet.h"

enum {
    LEAD = 5 * ONE / 2,  /* odds of 12 to 1: what a reading needs over its rivals */
    CLEAR = 9 * ONE / 2, /* 90 to 1: what is this clear is never corrected */
    /* 3,000 to 1. A puzzle is not called broken while a sound reading is cheaper than this. */
    UNTHINKABLE = 8 * ONE,
    /* Handwriting is rare, so it takes less than LEAD to rule it out. */
    STRANGE_LEAD = ONE,
    MOST_STRANGE = 4,
    MOST_READINGS = 3000,
    MOST_VARIANT_READINGS = 100 /* the general engine is slower */
};

typedef struct {
    const solution_counter *counter;
    const layout *layout;
    int cells, most_readings;
    int costs[GRID_CELLS][LARGEST_GRID + 1];
    uint8_t grid[GRID_CELLS], cheapest[GRID_CELLS];
    int least, bound, readings;
    int sound_costs[GRID_CELLS]
                   [LARGEST_GRID + 1]; /* of the cheapest sound reading with that digit there */
} search;

static bool is_strange(const cell_odds *odds)
{
    return odds->costs[STRANGE_INK] < STRANGE_LEAD;
}

/* Returns the digit that costs nothing. */
static uint8_t price(const cell_odds *odds, int costs[LARGEST_GRID + 1])
{
    int best = 0;

    for (int digit = 1; digit <= LARGEST_GRID; digit++)
        best = odds->costs[digit] < odds->costs[best] ? digit : best;
    for (int digit = 0; digit <= LARGEST_GRID; digit++)
        costs[digit] = odds->costs[digit] - odds->costs[best];
    if (!is_strange(odds))
        return (uint8_t)best;
    costs[0] = 0;
    return odds->best == STRANGE_INK ? 0 : (uint8_t)best;
}

/* The least of the costs, but for one digit's. */
static int least_other(const int costs[LARGEST_GRID + 1], int digit)
{
    int least = INT_MAX;

    for (int other = 0; other <= LARGEST_GRID; other++)
        if (other != digit && costs[other] < least)
            least = costs[other];
    return least;
}

static void note_sound(search *s, int cost)
{
    for (int cell = 0; cell < s->cells; cell++)
        if (cost < s->sound_costs[cell][s->grid[cell]])
            s->sound_costs[cell][s->grid[cell]] = cost;
    if (cost >= s->least)
        return;
    s->least = cost;
    s->bound = cost + LEAD < UNTHINKABLE ? cost + LEAD : UNTHINKABLE;
    memcpy(s->cheapest, s->grid, GRID_CELLS);
}

/* Tries the present reading, and all under the bound that differ from it at `first` or later. */
static int explore(search *s, int first, int cost)
{
    int64_t solutions = count_solutions(s->counter, s->layout, s->grid);
    int status = solutions < 0 ? (int)solutions : NONET_OK;

    s->readings++;
    if (solutions == 1)
        note_sound(s, cost);
    for (int cell = first; cell < s->cells; cell++) {
        uint8_t own = s->grid[cell];
        for (int digit = 0; digit <= s->layout->size && status == NONET_OK; digit++) {
            int dearer = cost + s->costs[cell][digit];
            s->grid[cell] = (uint8_t)digit;
            if (digit != own && dearer < s->bound && s->readings < s->most_readings)
                status = explore(s, cell + 1, dearer);
        }
        s->grid[cell] = own;
    }
    return status;
}

static bool may_take_cheapest(const search *s)
{
    for (int cell = 0; cell < s->cells; cell++)
        if (s->costs[cell][s->cheapest[cell]] >= CLEAR)
            return false;
    return s->least <= UNTHINKABLE - LEAD && s->readings < s->most_readings;
}

static certainty when_sound(const search *s, int cell, bool strange)
{
    int digit = s->cheapest[cell];

    if (least_other(s->sound_costs[cell], digit) < s->least + LEAD || (strange && digit == 0))
        return CELL_DOUBTFUL;
    return least_other(s->costs[cell], digit) < LEAD ? CELL_SETTLED : CELL_CLEAR;
}

static certainty when_broken(const search *s, int cell, bool strange)
{
    int digit = s->grid[cell];
    bool may_mend = least_other(s->sound_costs[cell], digit) < UNTHINKABLE;

    return strange || may_mend || least_other(s->costs[cell], digit) < CLEAR ? CELL_DOUBTFUL
                                                                             : CELL_CLEAR;
}

int nonet_settle(const solution_counter *counter, const layout *l, const cell_odds *odds,
                 decision *d)
{
    search s = {.counter = counter,
                .layout = l,
                .cells = l->size * l->size,
                .most_readings = is_classic(l) ? MOST_READINGS : MOST_VARIANT_READINGS,
                .least = INT_MAX,
                .bound = UNTHINKABLE};
    int strange = 0, status = NONET_OK;

    for (int cell = 0; cell < s.cells; cell++) {
        s.grid[cell] = price(&odds[cell], s.costs[cell]);
        strange += is_strange(&odds[cell]);
        for (int digit = 0; digit <= LARGEST_GRID; digit++)
            s.sound_costs[cell][digit] = INT_MAX;
    }
    if (strange <= MOST_STRANGE)
        status = explore(&s, 0, 0);
    d->has_one_solution = may_take_cheapest(&s);
    memcpy(d->grid, d->has_one_solution ? s.cheapest : s.grid, GRID_CELLS);
    for (int cell = 0; cell < s.cells; cell++)
        d->cells[cell] =
            (d->has_one_solution ? when_sound : when_broken)(&s, cell, is_strange(&odds[cell]));
    return status;
}
