/* Pointing through a rule. A candidate goes if it rules out all a house's places for a digit, or
 * all a cell's candidates: each at sight, or directly by one rule. */
#include "coach/human/techniques/graph.h"

typedef struct {
    int nodes[LARGEST_SIZE], count;
    int house; /* or NONE for a cell */
} options;

/* More than two kinds of rule would make it an argument by cases. */
static void report(finder *f, const chain_graph *g, const options *o, const chain_node *victim)
{
#define WOULD N_("But {victim.digits} in {victim} would {clash.each}.")
    static const wording words[] = {
        {N_("Rule Claiming"),
         N_("The {base.digits} of {base.houses} must be in {base.any}.") THEN WOULD},
        {N_("Rule Claiming"), N_("The cell {base} is {base.either}.") THEN WOULD}};
    const chain_node *first = &g->nodes[o->nodes[0]];
    int by[LARGEST_SIZE], kinds[2] = {NONE, NONE};

    for (int i = 0; i < o->count; i++) {
        const chain_node *node = &g->nodes[o->nodes[i]];
        by[i] =
            nonet_clash_at_sight(f, victim, node) ? NONE : nonet_condition_between(f, victim, node);
        if (by[i] == NONE)
            continue;
        int kind = constraint_at(f->l->puzzle, f->l->conditions[by[i]].constraint)->rule;
        int *known = &kinds[kinds[0] != NONE && kinds[0] != kind];
        if (*known != NONE && *known != kind)
            return;
        *known = kind;
    }
    if (kinds[0] == NONE)
        return;
    nonet_begin(f, &words[o->house == NONE]);
    if (o->house == NONE)
        name_cells(f, "base", first->cells, NONE);
    else
        name_places(f, "base", o->house, bit(first->digit));
    nonet_name(f, "victim", victim->cells, bit(victim->digit), NONE);
    for (uint32_t left = mask_up_to(o->count); left;) {
        part clash = {"clash", .unit = NONE, .condition = by[first_of(left)]};
        FOR_EACH_BIT (i, left) {
            const chain_node *node = &g->nodes[o->nodes[i]];
            if (by[i] != clash.condition)
                continue;
            clash.cells = either(clash.cells, node->cells);
            clash.digits |= bit(node->digit);
            left &= ~bit(i);
            if (by[i] != NONE)
                nonet_rest_on_clash(f, by[i], victim, node);
        }
        nonet_add_part(f, clash);
    }
    nonet_strike(f, victim->cells, bit(victim->digit));
    nonet_finish(f);
}

static void strike_common(finder *f, const chain_graph *g, const options *o)
{
    for (int word = 0; o->count > 1 && word < g->candidate_words; word++) {
        uint64_t common = UINT64_MAX;
        for (int i = 0; i < o->count; i++)
            common &= kill_row(g, o->nodes[i])[word];
        for (; common; common &= common - 1)
            report(f, g, o, &g->nodes[64 * word + __builtin_ctzll(common)]);
    }
}

void nonet_spot_rule_reach(finder *f)
{
    int first_node[MOST_CELLS];
    chain_graph g;

    if (!f->l->stated_count || !nonet_chain_graph_build(f, PLAIN_CHAINS, &g))
        return;
    for (int cell = 0, node = 0; cell < f->l->cell_count; cell++) {
        options o = {.house = NONE};
        for (first_node[cell] = node; o.count < mask_size(f->open[cell]);)
            o.nodes[o.count++] = node++;
        strike_common(f, &g, &o);
    }
    for (int house = 0; house < f->l->house_count; house++)
        for (int digit = 0; digit < f->l->size; digit++) {
            options o = {.house = house};
            cellset places = holders(f, house, digit);
            FOR_EACH_CELL (cell, places)
                o.nodes[o.count++] = first_node[cell] + mask_size(f->open[cell] & (bit(digit) - 1));
            strike_common(f, &g, &o);
        }
}
