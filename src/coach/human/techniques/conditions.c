/* What a cage, line or dot rules out, alone or together with a house; and the same for the sums
 * that innies and outies have. */
#include "coach/human/table.h"
#include "rules/sums.h"

enum { MOST_TOLD_COMBINATIONS = 6, MOST_SMALL_CELLS = 3 };

static bool prune(const finder *f, const condition *c, uint32_t *marks)
{
    return nonet_condition_prune(f->l, c, marks, open_cells_under(f, c) <= MOST_TRIED_CELLS);
}

static void name_derivation(finder *f, const condition *c)
{
#define TOTALS                                                                                   \
    N_("The digits of {area.houses} add up to {area.number}, and cages there make {cage.sums}.") \
    THEN
    static const char *const sentences[] = {
        TOTALS N_("So the rest, {innie}, must make {rule.number}."),
        TOTALS N_("So the cages' cells outside, {outie}, must make {rule.number}."),
        TOTALS N_(
            "The difference lies in the cells that only one of the two covers: {rule.equation}.")};
    int total = c->house_count * f->l->size * (f->l->size + 1) / 2;
    cellset area = NO_CELLS;

    for (int i = c->first_house; i < c->first_house + c->house_count; i++) {
        area = either(area, unit_at(f, i)->set);
        nonet_add_part(f, (part){"area", NO_CELLS, 0, i, NONE, total});
    }
    cellset innies = both(c->set, area), outies = without(c->set, area);
    int effort = f->draft.effort + 2 * c->house_count;
    FOR_EACH_CELL (index, c->cages) {
        const summed_cage *cage = ITEMS(&f->l->cages, summed_cage) + index;
        nonet_add_part(f, (part){"cage", cage->cells, 0, NONE, NONE, cage->total});
    }
    if (any(innies))
        nonet_name(f, "innie", innies, 0, NONE);
    if (any(outies))
        nonet_name(f, "outie", outies, 0, NONE);
    f->draft.effort = effort;
    f->draft.preface = sentences[!any(outies) ? 0 : !any(innies) ? 1 : 2];
}

/* What a step says of a condition: that it leaves only the `kept` marks, given that one of the
 * `places` has the digit, if there is one. With no `kept`, that it needs the digit in one of them.
 */
typedef struct {
    const condition *c;
    cellset places;
    uint32_t digit;
    const uint32_t *kept;
} argument;

static void copy_marks(const condition *c, uint32_t *to, const uint32_t *from)
{
    FOR_EACH_LISTED (cell, c->cells)
        to[*cell] = from[*cell];
}

/* Narrows the marks for each place of a digit, and keeps what any of them allows. */
static void prune_by_cases(const finder *f, const argument *a, uint32_t *marks)
{
    uint32_t before[MOST_CELLS], tried[MOST_CELLS];

    copy_marks(a->c, before, marks);
    FOR_EACH_LISTED (cell, a->c->cells)
        marks[*cell] = 0;
    FOR_EACH_CELL (place, a->places) {
        copy_marks(a->c, tried, before);
        tried[place] = a->digit;
        if (prune(f, a->c, tried))
            FOR_EACH_LISTED (cell, a->c->cells)
                marks[*cell] |= tried[*cell];
    }
}

static bool holds_for(finder *f, const void *about, const uint32_t *given)
{
    const argument *a = about;
    uint32_t marks[MOST_CELLS], surplus = 0;

    copy_marks(a->c, marks, given);
    if (!a->kept) {
        FOR_EACH_CELL (cell, a->places)
            if (!(marks[cell] &= ~a->digit))
                return true;
        return !nonet_condition_prune(f->l, a->c, marks, false);
    }
    if (a->digit)
        prune_by_cases(f, a, marks);
    else
        prune(f, a->c, marks);
    FOR_EACH_LISTED (cell, a->c->cells)
        surplus |= marks[*cell] & ~a->kept[*cell];
    return !surplus;
}

static void begin_condition(finder *f, const wording *words, const argument *a)
{
    const condition *c = a->c;

    nonet_begin(f, words);
    nonet_rest_on_least(f, c->set, holds_for, a);
    name_rule(f, "rule", c, c->set, total_of(f->l, c));
    if (c->constraint == NONE)
        name_derivation(f, c);
}

/* Names the sets of digits that a cage can still hold. False if they are too many to tell. */
static bool name_combinations(finder *f, const condition *c, const uint32_t *marks)
{
    enum { ROOM = 256 };
    const fact *cage = last_fact(f->l, c);
    digit_mask sets[ROOM], masks[LARGEST_SIZE], kept[LARGEST_SIZE] = {0}, all = 0;
    int fitting = 0;

    if (!is_summed_cage(f->l, c))
        return false;
    for (int i = 0; i < cage->count; i++)
        all |= masks[i] = marks[fact_cells(&f->l->facts, cage)[i]];
    int count = nonet_list_sets(all, cage->count, cage->value, sets, ROOM);
    for (int i = 0; i < count && count <= ROOM; i++)
        if (fit_set(masks, cage->count, sets[i], kept))
            sets[fitting++] = sets[i];
    for (int i = 0; i < fitting && fitting <= MOST_TOLD_COMBINATIONS; i++)
        nonet_name(f, "combination", NO_CELLS, sets[i], NONE);
    return fitting > 0 && fitting <= MOST_TOLD_COMBINATIONS;
}

/* Strikes all but `marks`, and places a digit if that is all that the step is about. */
static void finish_narrowing(finder *f, const condition *c, const uint32_t *marks)
{
    FOR_EACH_CELL (cell, c->set)
        if (f->open[cell] && open_cells_under(f, c) == 1 && is_lone(marks[cell]))
            f->draft.cell = cell, f->draft.digit = first_of(marks[cell]);
        else
            nonet_strike(f, just(cell), f->open[cell] ? f->l->all & ~marks[cell] : 0);
    nonet_finish(f);
}

static bool narrows(const finder *f, const condition *c, const uint32_t *marks)
{
    FOR_EACH_CELL (cell, c->set)
        if (f->open[cell] & ~marks[cell])
            return true;
    return false;
}

/* The first wording is for any condition, the second lists a cage's combinations, and the third is
 * for innies and outies with one empty cell. */
static void narrow_by(finder *f, int index, const wording *words)
{
    const condition *c = &f->l->conditions[index];
    uint32_t marks[MOST_CELLS];

    copy_marks(c, marks, f->p->marks);
    if (!prune(f, c, marks) || !narrows(f, c, marks))
        return;
    begin_condition(f, words, &(argument){c, .kept = marks});
    f->draft.recalls_rule = c->constraint != NONE;
    if ((c->constraint != NONE || set_size(c->set) > 1) && name_combinations(f, c, marks))
        f->draft.wording++;
    else if (c->constraint == NONE && open_cells_under(f, c) == 1)
        f->draft.wording += 2;
    finish_narrowing(f, c, marks);
}

void nonet_spot_by_rules(finder *f, int variety)
{
    static const wording words[2][2] = {
        {{"{rule.name}", N_("Apply that to {rule.rule}.")}},
        {{N_("Cage Combination"),
          N_("For some candidates, the other cells of {rule.rule} cannot make up the sum.")},
         {N_("Cage Combination"), N_("Here {rule.rule} can only be {combination.sums}.")}}};

    for (int i = 0; i < f->l->stated_count; i++) {
        const condition *c = &f->l->conditions[i];
        bool is_cage = is_summed_cage(f->l, c);
        bool is_small = c->is_drawn && open_cells_under(f, c) <= MOST_SMALL_CELLS;
        if (variety == (is_cage ? BY_CAGES : 0) + (is_small ? BY_SMALL_ONES : 0))
            narrow_by(f, i, words[is_cage]);
    }
}

void nonet_spot_innies(finder *f, int most_open)
{
    static const wording words[] = {
        {N_("Innies and Outies"), N_("For some candidates, the other cells cannot make that up.")},
        {N_("Innies and Outies"), N_("That can only be {combination.sums}.")},
        {N_("Innies and Outies"), ""}};

    for (int i = f->l->stated_count; i < f->l->condition_count; i++) {
        int open = open_cells_under(f, &f->l->conditions[i]);
        if (open <= most_open && open > (most_open - 1) / 2 + (most_open > 3))
            narrow_by(f, i, words);
    }
}

static bool fails_without(finder *f, const condition *c, cellset cells, int digit)
{
    return holds_for(f, &(argument){c, cells, .digit = bit(digit)}, f->p->marks);
}

/* A condition needs a digit in some of its cells, so no cell that sees all of those has it. */
static void point_from(finder *f, int index, int digit)
{
    static const wording words = {
        N_("Rule Pointing"),
        N_("There is no way to complete {rule.rule} without {needed.digits} in "
           "{needed.any}.")};
    const condition *c = &f->l->conditions[index];
    cellset inside = both(c->set, f->with[digit]), outside = without(f->with[digit], c->set);

    if (!any(inside) || !fails_without(f, c, inside, digit))
        return;
    FOR_EACH_CELL (cell, outside) {
        cellset seen = both(inside, f->l->peers[cell]);
        if (!any(seen) || (!within(inside, seen) && !fails_without(f, c, seen, digit)))
            continue;
        cellset zone = without(seeing_all(f, seen), c->set);
        begin_condition(f, &words, &(argument){c, seen, .digit = bit(digit)});
        nonet_name(f, "needed", seen, bit(digit), NONE);
        nonet_strike(f, zone, bit(digit));
        nonet_finish(f);
        outside = without(outside, zone);
    }
}

void nonet_spot_rule_pointing(finder *f, int derived)
{
    for (int i = derived ? f->l->stated_count : 0;
         i < (derived ? f->l->condition_count : f->l->stated_count); i++)
        FOR_EACH_BIT (digit, digits_of(f, f->l->conditions[i].set))
            point_from(f, i, digit);
}

/* Names what each case leaves for the first cell that loses something. False if others lose too. */
static bool name_cases(finder *f, const argument *a)
{
    uint32_t marks[MOST_CELLS];
    cellset losers = NO_CELLS;

    FOR_EACH_LISTED (cell, a->c->cells)
        if (f->open[*cell] & ~a->kept[*cell])
            include(&losers, *cell);
    int loser = cell_from(&losers, 0), effort = f->draft.effort;
    FOR_EACH_CELL (place, a->places) {
        copy_marks(a->c, marks, f->p->marks);
        marks[place] = a->digit;
        bool fits = prune(f, a->c, marks);
        nonet_name(f, fits ? "case" : "misfit", just(place), a->digit, NONE);
        if (fits)
            nonet_name(f, "outcome", just(loser), marks[loser], NONE);
    }
    f->draft.effort = effort;
    return set_size(losers) == 1;
}

/* All a house's places for a digit are under one condition, which must then take the digit. */
static void claim_from(finder *f, int index, int house, int digit)
{
#define CASES                                                       \
    N_("The {base.digits} of {base.houses} must be in {base.any}.") \
    THEN N_("Try it with {rule.rule}: {case.each}.")
    static const wording words[] = {
        {N_("Rule Claiming"), CASES},
        {N_("Rule Claiming"), CASES THEN N_("Its other cells go likewise.")}};
    const condition *c = &f->l->conditions[index];
    uint32_t kept[MOST_CELLS];
    argument a = {c, holders(f, house, digit), bit(digit), kept};

    if (!within(a.places, c->set))
        return;
    copy_marks(c, kept, f->p->marks);
    prune_by_cases(f, &a, kept);
    if (!narrows(f, c, kept))
        return;
    begin_condition(f, words, &a);
    name_places(f, "base", house, bit(digit));
    f->draft.wording += !name_cases(f, &a);
    finish_narrowing(f, c, kept);
}

void nonet_spot_rule_claiming(finder *f, int derived)
{
    for (int i = derived ? f->l->stated_count : 0;
         i < (derived ? f->l->condition_count : f->l->stated_count); i++)
        for (int house = 0; house < f->l->house_count; house++) {
            cellset shared = both(unit_at(f, house)->set, f->l->conditions[i].set);
            FOR_EACH_BIT (digit, set_size(shared) > 1 ? digits_of(f, shared) : 0)
                claim_from(f, i, house, digit);
        }
    if (derived)
        nonet_spot_rule_reach(f);
}
