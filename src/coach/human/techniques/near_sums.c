/* The equations that are easy to see: of one clue, or of those that cross or share an area. */
#include "coach/human/techniques/equation.h"

enum {
    MOST_NEAR = 9,    /* clues in such an equation, and likewise houses */
    MOST_COMBINED = 6 /* clues of a house, of which every choice is tried */
};

/* Takes away the house that cancels most terms, if it adds few more than that. */
static bool cancel_house(finder *f, equation *e)
{
    int best = NONE, sign = 0, most = -2;

    f->work += (int64_t)f->l->house_count * e->count / 4;
    for (int house = 0; house < f->l->house_count && e->house_count < MOST_NEAR; house++) {
        const unit *u = unit_at(f, house);
        int by_sign[2] = {0}, open = 0;
        for (int i = 0; i < e->count; i++)
            by_sign[e->weights[i] > 0] += has(&u->set, e->cells[i]);
        int cancelled = by_sign[by_sign[1] > by_sign[0]];
        for (int i = 0; cancelled > 1 && i < u->size; i++)
            open += f->open[u->cells[i]] != 0;
        for (int i = 0; i < e->house_count; i++)
            cancelled = e->houses[i].index == house ? 0 : cancelled;
        if (cancelled > 1 && 2 * cancelled - open > most)
            best = house, most = 2 * cancelled - open, sign = by_sign[1] > by_sign[0] ? -1 : 1;
    }
    return best != NONE && nonet_add_house(f, e, best, sign);
}

static void use_with_houses(finder *f, equation e)
{
    while (e.says_more && !nonet_use_equation(f, e) && cancel_house(f, &e))
        continue;
}

static int weight_within(const equation *e, const cellset *area)
{
    int weight = 0;

    for (int i = 0; i < e->count; i++)
        weight += has(area, e->cells[i]) ? e->weights[i] : 0;
    return weight;
}

/* Adds up clues that reach into an area: any of them, or else all, or all but one. */
static void combine_in(finder *f, const equation *sums, int count, cellset area, bool is_house)
{
    const equation *chosen[MOST_NEAR];
    int found = 0;

    for (int depth = 4; depth >= (is_house ? 1 : 2); depth--)
        for (int i = 0; i < count && found < (is_house ? MOST_COMBINED : MOST_NEAR); i++) {
            int weight = abs(weight_within(&sums[i], &area));
            if ((weight < 4 ? weight : 4) == depth)
                chosen[found++] = &sums[i];
        }
    for (uint32_t choice = 1; choice <= mask_up_to(found); choice++) {
        equation e = {0};
        bool fits = mask_has_several(choice) && (is_house || mask_size(choice) >= found - 1);
        FOR_EACH_BIT (i, choice)
            fits = fits &&
                   nonet_add_clue(f, &e, chosen[i], weight_within(chosen[i], &area) > 0 ? 1 : -1);
        if (fits)
            use_with_houses(f, e);
    }
}

/* Two clues that cross are set against each other, so that the shared cells cancel. */
static void subtract_crossing(finder *f, const equation *first, const equation *second)
{
    cellset shared =
        both(set_of_cells(first->cells, first->count), set_of_cells(second->cells, second->count));
    int agreement = weight_within(first, &shared) * weight_within(second, &shared);
    equation e = *first;

    if (agreement && nonet_add_clue(f, &e, second, agreement > 0 ? -1 : 1))
        use_with_houses(f, e);
}

void nonet_spot_sum_bounds(finder *f, int variety)
{
    equation sums[MOST_SUMS];
    int count = nonet_list_equations(f, sums), n = f->l->size;
    bool says_more = false;

    for (int i = 0; i < count; i++) {
        says_more |= sums[i].says_more;
        if (variety != ONE_SUM)
            use_with_houses(f, sums[i]);
        else if (sums[i].says_more)
            nonet_use_equation(f, sums[i]);
        for (int j = 0; variety != ONE_SUM && j < i; j++)
            subtract_crossing(f, &sums[j], &sums[i]);
    }
    if (variety == ONE_SUM || !says_more)
        return;
    for (int house = 0; house < f->l->house_count && !nonet_finder_must_end(f); house++) {
        cellset area = unit_at(f, house)->set;
        combine_in(f, sums, count, area, true);
        for (int more = 1; more < 3 && house % n + more < n && house + more < f->l->house_count;
             more++)
            combine_in(f, sums, count, area = either(area, unit_at(f, house + more)->set), false);
    }
    combine_in(f, sums, count, f->l->everywhere, false);
}
