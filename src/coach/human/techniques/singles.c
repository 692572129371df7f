/* Singles: a cell with one candidate, or a digit with one place in a house. */
#include "coach/human/table.h"

static void finish_placing(finder *f, int cell, int digit)
{
    f->draft.cell = cell;
    f->draft.digit = digit;
    nonet_finish(f);
}

static int open_cells_of(const finder *f, int house)
{
    int count = 0;

    for (int i = 0; i < f->l->size; i++)
        count += f->open[unit_at(f, house)->cells[i]] != 0;
    return count;
}

void nonet_spot_full_houses(finder *f, int unused)
{
    static const wording words = {N_("Full House"),
                                  N_("Only {house} is empty in {house.houses}, and only "
                                     "{house.digits} is missing.")};

    (void)unused;
    for (int house = 0; house < f->l->house_count; house++) {
        if (open_cells_of(f, house) != 1)
            continue;
        cellset last = without(unit_at(f, house)->set, f->p->filled);
        int cell = cell_from(&last, 0);
        nonet_begin(f, &words);
        nonet_rest_on(f, unit_at(f, house)->set, f->l->all);
        nonet_name(f, "house", last, f->open[cell], house);
        finish_placing(f, cell, first_of(f->open[cell]));
    }
}

/* Few placed copies of the digit that see all the cells, or none if a step had to clear one. */
static cellset blockers_of(const finder *f, cellset cells, int digit)
{
    cellset copies = NO_CELLS, chosen = NO_CELLS;

    FOR_EACH_CELL (cell, f->p->filled)
        if (is_true(f, cell, digit))
            include(&copies, cell);
    while (any(cells)) {
        int best = NONE, most = 0;
        FOR_EACH_CELL (copy, copies) {
            int blocked = set_size(both(cells, f->l->peers[copy]));
            if (blocked > most)
                best = copy, most = blocked;
        }
        if (best == NONE)
            return NO_CELLS;
        include(&chosen, best);
        cells = without(cells, f->l->peers[best]);
    }
    return chosen;
}

static void report_hidden(finder *f, int house, int digit)
{
    static const wording words[] = {
        {"{house.single}",
         N_("{house} is the only place left for {house.digits} in {house.houses}.")},
        {"{house.single}", N_("The {house.digits} in {blocker} blocks every empty cell of "
                              "{house.houses} but {house}.")},
        {"{house.single}", N_("The {house.digits}s in {blocker} block every empty cell of "
                              "{house.houses} but {house}.")}};
    int cell = unit_at(f, house)->cells[first_of(f->places[house][digit])];
    cellset others = without(unit_at(f, house)->set, either(f->p->filled, just(cell)));
    cellset blockers = blockers_of(f, others, digit);
    int count = set_size(blockers);

    nonet_begin(f, &words[count < 2 ? count : 2]);
    name_places(f, "house", house, bit(digit));
    nonet_rest_on(f, blockers, f->l->all);
    if (count)
        nonet_name(f, "blocker", blockers, bit(digit), NONE);
    finish_placing(f, cell, digit);
}

void nonet_spot_hidden_singles(finder *f, int in_boxes)
{
    for (int house = 0; house < f->l->house_count; house++)
        for (int digit = 0; is_box(f->l, house) == in_boxes && digit < f->l->size; digit++)
            if (is_lone(f->places[house][digit]))
                report_hidden(f, house, digit);
}

/* Players find a naked single soonest in a house that has at most `most_open` empty cells. */
void nonet_spot_naked_singles(finder *f, int most_open)
{
    static const wording words = {N_("Naked Single"),
                                  N_("{cell.digits} is the only candidate in {cell}.")};

    for (int cell = 0; cell < f->l->cell_count; cell++) {
        if (!is_lone(f->open[cell]))
            continue;
        bool is_plain = most_open >= f->l->size; /* even in no house */
        FOR_EACH_LISTED (house, f->l->house_lists[cell])
            is_plain |= open_cells_of(f, *house) <= most_open;
        if (!is_plain)
            continue;
        nonet_begin(f, &words);
        name_cells(f, "cell", just(cell), NONE);
        finish_placing(f, cell, first_of(f->open[cell]));
    }
}
