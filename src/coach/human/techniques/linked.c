/* What a clue rules out because some of its cells see each other; and the same for two small clues
 * that share a cell or a house, or three in a row. */
#include "coach/human/techniques/cluster.h"

enum {
    MOST_LINKED_CELLS = 7,
    MOST_CELLS_OF_THREE = 6
}; /* that are empty. More would be a search. */

typedef struct {
    const cluster *c;
    const uint32_t *kept;
} narrowing;

static bool still_narrows(finder *f, const void *about, const uint32_t *given)
{
    const narrowing *n = about;
    uint32_t marks[MOST_CELLS], surplus = 0;

    copy_cluster_marks(n->c, marks, given);
    nonet_cluster_narrow(f, n->c, marks, NULL);
    FOR_EACH_CELL (cell, n->c->set)
        surplus |= f->open[cell] ? marks[cell] & ~n->kept[cell] : 0;
    return !surplus;
}

/* Lets go of each pair of rivals that the step can do without, and names the rest in groups. */
static bool name_rivals(finder *f, cluster c, const uint32_t *kept)
{
    bool has_named = false;

    for (int i = 0; i < c.size; i++)
        FOR_EACH_BIT (j, c.rivals[i] & mask_up_to(i)) {
            cluster looser = c;
            looser.rivals[i] &= ~bit(j);
            looser.rivals[j] &= ~bit(i);
            if (!f->open[c.cells[i]] || !f->open[c.cells[j]] ||
                still_narrows(f, &(narrowing){&looser, kept}, f->p->marks))
                c = looser;
        }
    for (int i = 0; i < c.size; i++)
        while (c.rivals[i]) {
            cellset group = just(c.cells[i]);
            uint32_t members = bit(i);
            FOR_EACH_BIT (j, c.rivals[i])
                if (within(group, f->l->peers[c.cells[j]]))
                    include(&group, c.cells[j]), members |= bit(j);
            FOR_EACH_BIT (j, members)
                c.rivals[j] &= ~members;
            nonet_name(f, "rivals", group, 0, NONE);
            has_named = true;
        }
    return has_named;
}

typedef struct {
    const cluster *c;
    cellset cells;
    uint32_t digit;
} need;

static bool needs_digit(finder *f, const void *about, const uint32_t *given)
{
    const need *n = about;
    uint32_t marks[MOST_CELLS];

    copy_cluster_marks(n->c, marks, given);
    FOR_EACH_CELL (cell, n->cells)
        marks[cell] &= ~n->digit;
    return !nonet_cluster_can_fill(f, n->c, marks);
}

static void name_clues(finder *f, const cluster *c)
{
    for (int i = 0; i < MOST_CLUSTERED && c->conditions[i]; i++)
        name_rule(f, "rule", c->conditions[i], c->conditions[i]->set, 0);
}

/* Returns whether the clues need any digit at all, whatever lies outside them. */
static bool point(finder *f, const cluster *c, uint32_t common)
{
    static const wording words = {
        N_("Linked Clues"),
        N_("There is no way to complete {rule.rule} without {needed.digits} in {needed.any}.")};
    bool needs_any = false;

    FOR_EACH_BIT (digit, digits_of(f, c->set) & common) {
        need n = {c, both(c->set, f->with[digit]), bit(digit)};
        cellset inside = n.cells, outside = without(f->with[digit], c->set);
        if (!needs_digit(f, &n, f->p->marks))
            continue;
        needs_any = true;
        FOR_EACH_CELL (cell, outside) {
            n.cells = both(inside, f->l->peers[cell]);
            if (set_size(n.cells) < 2 || !needs_digit(f, &n, f->p->marks))
                continue;
            cellset zone = without(seeing_all(f, n.cells), c->set);
            nonet_begin(f, &words);
            name_clues(f, c);
            nonet_name(f, "needed", n.cells, n.digit, NONE);
            nonet_rest_on_least(f, c->set, needs_digit, &n);
            nonet_strike(f, zone, n.digit);
            nonet_finish(f);
            outside = without(outside, zone);
        }
    }
    return needs_any;
}

static void narrow(finder *f, cluster c)
{
#define RIVALS N_("Cells that see each other differ: {rivals.each}.") THEN
    static const wording words[2][2] = {
        {{"{rule.name}", N_("Apply that to {rule.rule}.")},
         {"{rule.name}", RIVALS N_("Apply that to {rule.rule}.")}},
        {{N_("Linked Clues"), N_("Take {rule.rule} together.")},
         {N_("Linked Clues"), N_("Take {rule.rule} together.") THEN RIVALS}}};
    uint32_t kept[MOST_CELLS], lost = 0, common = 0;
    const condition *second = c.conditions[1];
    uint64_t clues = 0;

    if (!nonet_cluster_make(f, &c))
        return;
    for (int i = 0; i < MOST_CLUSTERED && c.conditions[i]; i++)
        clues = clues << 20 | (uint64_t)(c.conditions[i] - f->l->conditions + 1);
    uint64_t question = nonet_question(f, c.set, clues);
    if (is_fruitless(f, question))
        return;
    copy_cluster_marks(&c, kept, f->p->marks);
    nonet_cluster_narrow(f, &c, kept, &common);
    FOR_EACH_CELL (cell, c.set)
        lost |= f->open[cell] & ~kept[cell];
    if (!lost) {
        if (!second || !point(f, &c, common))
            note_fruitless(f, question);
        return;
    }
    nonet_begin(f, words[second != NULL]);
    name_clues(f, &c);
    f->draft.wording += !may_be_rough(f) && name_rivals(f, c, kept);
    f->draft.recalls_rule = !second;
    nonet_rest_on_least(f, c.set, still_narrows, &(narrowing){&c, kept});
    FOR_EACH_CELL (cell, c.set)
        nonet_strike(f, just(cell), f->open[cell] ? f->l->all & ~kept[cell] : 0);
    nonet_finish(f);
}

/* A clue that forbids repeats has used that already. */
static bool forbids_repeats(const layout *l, const condition *c)
{
    for (int i = 0; i < c->fact_count; i++)
        if (fact_at(&l->facts, c->first_fact + i)->kind == FACT_DISTINCT)
            return true;
    return false;
}

/* A long sum is told by its least and greatest, which shows more of the reason. */
void nonet_spot_by_rivals(finder *f, int unused)
{
    (void)unused;
    nonet_spot_sum_bounds(f, ONE_SUM);
    if (length_of_book(&f->found) && f->purpose != FOR_LIST)
        return;
    for (const condition *c = f->l->conditions; c < f->l->conditions + f->l->stated_count; c++)
        if (open_cells_under(f, c) > 2 && !forbids_repeats(f->l, c))
            narrow(f, (cluster){.conditions = {c}});
}

static bool are_linked(const finder *f, const condition *first, const condition *second)
{
    cellset one = without(first->set, f->p->filled), other = without(second->set, f->p->filled);

    if (!meet(first->seen, other) || set_size(either(one, other)) > MOST_LINKED_CELLS)
        return false;
    return meet(one, other) ||
           (first->is_drawn && second->is_drawn && set_size(both(one, second->seen)) > 1 &&
            set_size(both(other, first->seen)) > 1);
}

/* A middle clue, and two that each share an empty cell with it. */
static void link_three(finder *f)
{
    const condition *all = f->l->conditions, *end = all + f->l->stated_count;

    for (const condition *middle = all; middle < end && !nonet_finder_must_end(f); middle++) {
        cellset open = without(middle->set, f->p->filled);
        const condition *near[LARGEST_SIZE];
        int count = 0;
        for (const condition *c = all; c < end && any(open) && count < LARGEST_SIZE; c++)
            if (c != middle && meet(c->set, open))
                near[count++] = c;
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++) {
                cellset cells = either(open, either(near[i]->set, near[j]->set));
                if (set_size(without(cells, f->p->filled)) <= MOST_CELLS_OF_THREE)
                    narrow(f, (cluster){.conditions = {near[j], middle, near[i]}});
            }
    }
}

void nonet_spot_linked_rules(finder *f, int unused)
{
    const condition *end = f->l->conditions + f->l->stated_count;

    (void)unused;
    for (const condition *first = f->l->conditions; first < end; first++) {
        cellset open = without(first->set, f->p->filled);
        for (const condition *second = first + 1; any(open) && second < end; second++)
            if (are_linked(f, first, second))
                narrow(f, (cluster){.conditions = {first, second}});
        if (nonet_finder_must_end(f))
            return;
    }
    if (!length_of_book(&f->found))
        link_three(f);
}
