/* Equations across the whole grid, as when setters balance some rows against some columns and boxes
 * and then cancel the arrows. There are too many to try, so a linear program presses each cell's
 * value against the sums, and says which of them hold it. That only suggests an equation, whose
 * bounds are then worked out in whole numbers. */
#include "coach/human/techniques/equation.h"
#include "coach/human/techniques/simplex.h"

enum { MOST_ROUNDS = 6, MOST_TIMES = 2, CANDIDATES_BETWEEN_TRIES = 8 };

typedef struct {
    finder *f;
    linear_program program;
    equation sums[MOST_SUMS];
    int sum_count;
    int unknown_of[MOST_CELLS];
    int first_crowd; /* the variables from here on are sums of some cells of a house */
    struct {
        int house;
        uint32_t seats;
    } crowds[MOST_LINEAR];
} balancing;

/* Each sum may be missed by the `slack`, so that an argument with fewer of them is the stronger. */
static void add_equation(balancing *b, const equation *e, double slack)
{
    int weights[MOST_UNKNOWNS] = {0};

    for (int i = 0; i < e->count; i++)
        weights[b->unknown_of[e->cells[i]]] = e->weights[i];
    nonet_add_linear_sum(&b->program, weights, e->total - slack, e->total + slack);
}

static void state_program(balancing *b, double slack)
{
    const finder *f = b->f;

    b->program.columns = b->program.rows = b->program.variable_count = 0;
    for (int cell = 0; cell < f->l->cell_count; cell++)
        if (f->open[cell]) {
            b->unknown_of[cell] = b->program.columns;
            nonet_add_unknown(&b->program, mask_lowest(f->open[cell]), mask_highest(f->open[cell]));
        }
    for (int i = 0; i < b->sum_count; i++)
        add_equation(b, &b->sums[i], slack);
    for (int house = 0; house < f->l->house_count; house++) {
        equation e = {0};
        nonet_add_house(f, &e, house, 1);
        add_equation(b, &e, slack);
    }
    b->first_crowd = b->program.variable_count;
}

/* States the bounds of the cells of a house whose values are furthest below, or with a `sign` of -1
 * above, what different digits can make. False if there are none. */
static bool bound_crowd(balancing *b, int index, int sign)
{
    const unit *house = unit_at(b->f, index);
    const double *values = b->program.value;
    cell_id cells[LARGEST_SIZE];
    int count = 0, worst = 0, weights[MOST_UNKNOWNS] = {0};
    double excess = 0, most = 0.2;
    uint64_t taken = 0; /* each cell takes the best digit that is left, counted from that end */

    for (const cell_id *cell = house->cells; cell < house->cells + house->size; cell++) {
        if (!b->f->open[*cell])
            continue;
        int at = count++;
        for (; at > 0 &&
               sign * values[b->unknown_of[cells[at - 1]]] > sign * values[b->unknown_of[*cell]];
             at--)
            cells[at] = cells[at - 1];
        cells[at] = *cell;
    }
    for (int size = 1; size < count; size++) {
        uint32_t marks = b->f->open[cells[size - 1]];
        int rank = sign > 0 ? mask_lowest(marks) : LARGEST_SIZE + 1 - mask_highest(marks);
        while (taken >> rank & 1)
            rank++;
        taken |= (uint64_t)1 << rank;
        excess += (sign > 0 ? rank : rank - LARGEST_SIZE - 1) -
                  sign * values[b->unknown_of[cells[size - 1]]];
        if (excess > most)
            most = excess, worst = size;
    }
    for (int i = 0; i < worst; i++)
        weights[b->unknown_of[cells[i]]] = 1;
    int made = worst ? nonet_add_linear_sum(&b->program, weights,
                                            nonet_bound_of(b->f, cells, worst, 1, b->f->p->marks),
                                            nonet_bound_of(b->f, cells, worst, -1, b->f->p->marks))
                     : -1;
    if (made < 0)
        return false;
    b->crowds[made].house = index;
    b->crowds[made].seats = 0;
    for (int i = 0; i < house->size; i++)
        if (b->f->open[house->cells[i]] && weights[b->unknown_of[house->cells[i]]])
            b->crowds[made].seats |= bit(i);
    return true;
}

static bool use_shares(balancing *b, const double *shares, int scale)
{
    const linear_program *p = &b->program;
    int times[MOST_ROWS] = {0}, count = 0;
    group groups[MOST_UNKNOWNS];
    equation e = {0};

    for (int i = 0; i < p->columns; i++) {
        int variable = p->of_column[i];
        int whole = (int)(shares[i] * scale + (shares[i] < 0 ? -0.45 : 0.45));
        if (variable < p->columns || !whole)
            continue;
        if (abs(whole) > MOST_TIMES)
            return false;
        if (variable < b->first_crowd) {
            times[variable - p->columns] = -whole;
            continue;
        }
        group *g = &groups[count++];
        *g = (group){.weight = whole, .house = b->crowds[variable].house};
        FOR_EACH_BIT (seat, b->crowds[variable].seats)
            g->cells[g->count++] = unit_at(b->f, g->house)->cells[seat];
    }
    for (int i = 0; i < b->first_crowd - p->columns; i++)
        if (times[i] && !(i < b->sum_count ? nonet_add_clue(b->f, &e, &b->sums[i], times[i])
                                           : nonet_add_house(b->f, &e, i - b->sum_count, times[i])))
            return false;
    return e.clue_count &&
           (nonet_use_equation(b->f, e) || nonet_use_groups(b->f, &e, groups, count));
}

static void press(balancing *b, int unknown, int sign)
{
    linear_program *p = &b->program;
    double shares[MOST_UNKNOWNS], end = sign > 0 ? p->least[unknown] : p->most[unknown];
    bool has_more = true;

    for (int round = 0; round < MOST_ROUNDS && has_more; round++) {
        if (!nonet_press_unknown(p, unknown, sign, shares))
            return;
        if (sign * (p->value[unknown] - end) > 0.01 &&
            (use_shares(b, shares, 1) || use_shares(b, shares, 2) || use_shares(b, shares, 3)))
            return;
        has_more = false;
        for (int i = 0; i < 2 * b->f->l->house_count && round + 1 < MOST_ROUNDS; i++)
            has_more |= bound_crowd(b, i / 2, i % 2 ? 1 : -1);
    }
}

void nonet_spot_far_sums(finder *f, int unused)
{
    static const double slacks[] = {0.25, 0.02};
    balancing *b = f->l->has_drawn_conditions && f->candidate_count <= f->next_balancing &&
                           f->p->open_count <= MOST_UNKNOWNS &&
                           f->l->house_count + MOST_SUMS < MOST_ROWS
                       ? nonet_finder_scratch(f, SCRATCH_BALANCING, sizeof *b)
                       : NULL;

    (void)unused;
    if (!b || (b->sum_count = nonet_list_equations(f, b->sums)) == 0)
        return;
    b->f = f;
    for (int i = 0; i < 2 && f->begun == 0; i++) {
        state_program(b, slacks[i]);
        for (int j = 0; j < 2 * b->program.columns && !nonet_finder_must_end(f); j++) {
            if (b->program.variable_count > MOST_LINEAR - MOST_ROWS)
                state_program(b, slacks[i]);
            nonet_drop_loose_sums(&b->program, b->first_crowd);
            press(b, j / 2, j % 2 ? 1 : -1);
        }
    }
    f->work += b->program.work / 30;
    if (f->begun == 0)
        f->next_balancing = f->candidate_count - CANDIDATES_BETWEEN_TRIES;
}
