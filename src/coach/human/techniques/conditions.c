/* What a cage, line or dot rules out, alone or together with a house; and the same for the sums
 * that innies and outies have. */
#include "coach/human/table.h"
#include "rules/sums.h"

enum { MOST_TOLD_COMBINATIONS = 6, MOST_SMALL_CELLS = 3 };

/* Said before a step by the rule alone. */
static const char *const meanings[RULE_COUNT] = {
    [RULE_NONCONSECUTIVE] = N_("Cells that share a side never hold consecutive digits."),
    [RULE_NEGATIVE_RATIO] =
        N_("Neighbours without a dot are not in the ratio that a black dot marks."),
    [RULE_NEGATIVE_XV] = N_("Neighbours without an X or a V add up to neither 10 nor 5."),
    [RULE_ODD] = N_("An odd cell holds an odd digit."),
    [RULE_EVEN] = N_("An even cell holds an even digit."),
    [RULE_DIFFERENCE] = N_("The digits beside a white dot differ by its number, or else by 1."),
    [RULE_RATIO] =
        N_("Beside a black dot, one digit is the other times its number, or else times 2."),
    [RULE_XV] = N_("The digits beside an X add up to 10, and those beside a V to 5."),
    [RULE_QUADRUPLE] = N_("The digits in a circle all appear in the cells around it."),
    [RULE_LITTLE_KILLER] = N_("The digits along a little killer's diagonal add up to its clue."),
    [RULE_SANDWICH] =
        N_("The digits between the lowest and the highest of a line add up to its clue."),
    [RULE_ARROW] = N_("The digits along an arrow add up to its bulb."),
    [RULE_THERMOMETER] = N_("Digits rise along a thermometer from its bulb."),
    [RULE_RENBAN] = N_("A renban line holds consecutive digits, in any order."),
    [RULE_WHISPERS] =
        N_("Neighbours on a whispers line differ by at least its number, or half the size."),
    [RULE_PALINDROME] = N_("A palindrome reads the same from both ends."),
    [RULE_BETWEEN] = N_("The digits on a between line lie strictly between those at its ends."),
    [RULE_REGION_SUM] =
        N_("A region sum line has the same sum in each region that it passes through."),
};

static void load(const finder *f, const condition *c, uint32_t *marks)
{
    FOR_EACH_LISTED (cell, c->cells)
        marks[*cell] = f->p->marks[*cell];
}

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
        TOTALS N_("So what they have outside, {outie}, must make {rule.number}."),
        TOTALS N_("So the rest, {innie}, less what they have outside, {outie}, must make "
                  "{rule.number}.")};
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

static void begin_condition(finder *f, const wording *words, int index)
{
    const condition *c = &f->l->conditions[index];
    const fact *sum = last_fact(f->l, c);
    int total = sum->kind == FACT_CAGE || c->constraint == NONE ? sum->value : 0;

    nonet_begin(f, words);
    nonet_rest_on(f, c->set, f->l->all);
    nonet_add_part(f, (part){"rule", c->set, digits_of(f, c->set), NONE, index, total});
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

    if (cage->kind != FACT_CAGE)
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
            nonet_strike(f, just(cell), f->open[cell] & ~marks[cell]);
    nonet_finish(f);
}

static bool narrows(const finder *f, const condition *c, const uint32_t *marks)
{
    FOR_EACH_CELL (cell, c->set)
        if (f->open[cell] & ~marks[cell])
            return true;
    return false;
}

/* The first wording is for any condition, and the second lists a cage's combinations. */
static void narrow_by(finder *f, int index, const wording words[2])
{
    const condition *c = &f->l->conditions[index];
    uint32_t marks[MOST_CELLS];

    load(f, c, marks);
    if (!prune(f, c, marks) || !narrows(f, c, marks))
        return;
    begin_condition(f, words, index);
    if (c->constraint != NONE)
        f->draft.preface = meanings[constraint_at(f->l->puzzle, c->constraint)->rule];
    if (cells_in(c->set) > 1 && name_combinations(f, c, marks))
        f->draft.wording++;
    finish_narrowing(f, c, marks);
}

void nonet_spot_by_rules(finder *f, int variety)
{
    static const wording words[2][2] = {
        {{"{rule.name}", N_("Apply that to {rule.rule}.")}},
        {{N_("Cage Combination"),
          N_("Try the ways to fill {rule.rule}: some candidates are in none.")},
         {N_("Cage Combination"), N_("Here {rule.rule} can only be {combination.sums}.")}}};

    for (int i = 0; i < f->l->stated_count; i++) {
        const condition *c = &f->l->conditions[i];
        bool is_cage = last_fact(f->l, c)->kind == FACT_CAGE;
        bool is_small = c->is_drawn && open_cells_under(f, c) <= MOST_SMALL_CELLS;
        if (variety == (is_cage ? OF_CAGES : 0) + (is_small ? OF_SMALL : 0))
            narrow_by(f, i, words[is_cage]);
    }
}

void nonet_spot_innies(finder *f, int most_open)
{
    static const wording words[] = {
        {N_("Innies and Outies"), ""},
        {N_("Innies and Outies"), N_("That can only be {combination.sums}.")}};

    for (int i = f->l->stated_count; i < f->l->condition_count; i++) {
        int open = open_cells_under(f, &f->l->conditions[i]);
        if (open <= most_open && open > (most_open - 1) / 2 + (most_open > 3))
            narrow_by(f, i, words);
    }
}

static bool fails_without(const finder *f, const condition *c, cellset cells, int digit)
{
    uint32_t marks[MOST_CELLS];

    load(f, c, marks);
    FOR_EACH_CELL (cell, cells)
        if (!(marks[cell] &= ~bit(digit)))
            return true;
    return !nonet_condition_prune(f->l, c, marks, false);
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
        begin_condition(f, &words, index);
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

/* All a house's places for a digit are under one condition, which must then take the digit. */
static void claim_from(finder *f, int index, int house, int digit)
{
    static const wording words = {
        N_("Rule Claiming"),
        N_("The {base.digits} of {base.houses} must be in {base.any}, so {rule.rule} "
           "has to be completed with it there.")};
    const condition *c = &f->l->conditions[index];
    cellset places = holders(f, house, digit);
    uint32_t marks[MOST_CELLS], kept[MOST_CELLS];

    if (!within(places, c->set))
        return;
    FOR_EACH_CELL (cell, c->set)
        kept[cell] = 0;
    FOR_EACH_CELL (place, places) {
        load(f, c, marks);
        marks[place] = bit(digit);
        if (prune(f, c, marks))
            FOR_EACH_CELL (cell, c->set)
                kept[cell] |= marks[cell];
    }
    if (!narrows(f, c, kept))
        return;
    begin_condition(f, &words, index);
    name_places(f, "base", house, bit(digit));
    finish_narrowing(f, c, kept);
}

void nonet_spot_rule_claiming(finder *f, int derived)
{
    for (int i = derived ? f->l->stated_count : 0;
         i < (derived ? f->l->condition_count : f->l->stated_count); i++)
        for (int house = 0; house < f->l->house_count; house++) {
            cellset shared = both(unit_at(f, house)->set, f->l->conditions[i].set);
            FOR_EACH_BIT (digit, cells_in(shared) > 1 ? digits_of(f, shared) : 0)
                claim_from(f, i, house, digit);
        }
}
