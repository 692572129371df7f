#include "classic/rate/chains/graph.h"

#include <string.h>

static void add_vertex(graph *g, int cell, int digit)
{
    int number = g->count++;
    vertex *v = &g->vertices[number];

    v->cell = (uint8_t)cell;
    v->digit = (uint8_t)digit;
    v->groups[0] = (uint16_t)cell;
    for (int kind = 0; kind < KINDS; kind++)
        v->groups[1 + kind] = (uint16_t)(CELLS + nonet_cells[cell].houses[kind] * DIGITS + digit);
    g->numbers[cell][digit] = (uint16_t)number;
    for (int i = 0; i < OWN_GROUPS; i++) {
        int group = v->groups[i];
        g->members[group][group_size(g, group)] = (uint16_t)number;
        g->tallies[group] = (uint16_t)((g->tallies[group] + TALLY_ONE) ^ number);
    }
}

/* Lists a group's members, but for those at the places in `skipped`, which are all in one run.
 * `places` are those of all the members. */
static inline uint16_t *list_others(uint16_t *list, const uint16_t *members, unsigned places,
                                    unsigned skipped)
{
    int before = bit_count(places & ~skipped & (skipped - 1));

    memcpy(list, members, RUN * sizeof *list);
    memcpy(list + before, members + before + bit_count(places & skipped), RUN * sizeof *list);
    return list + bit_count(places & ~skipped);
}

/* A peer in the box comes with the box, and not again with its line. */
static void list_rivals(const graph *g, const board *b, vertex *v)
{
    static const uint16_t triad_at[9] = {07, 07, 07, 070, 070, 070, 0700, 0700, 0700};
    const cell_facts *at = &nonet_cells[v->cell];
    int digit = v->digit;
    uint16_t *end =
        list_others(v->rivals, g->members[v->cell], b->candidates[v->cell], 1u << digit);

    v->cell_rivals = (uint8_t)(end - v->rivals);
    for (int kind = 0; kind < KINDS; kind++)
        end = list_others(end, g->members[v->groups[1 + kind]], b->places[at->houses[kind]][digit],
                          kind == BOX ? 1u << at->places[kind] : triad_at[at->places[kind]]);
    v->rival_count = (uint8_t)(end - v->rivals);
}

void nonet_graph_build(graph *g, const board *b)
{
    g->count = 0;
    memset(g->tallies, 0, sizeof g->tallies);
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digits = b->candidates[cell];
        for (int digit; next_bit(&digits, &digit);)
            add_vertex(g, cell, digit);
    }
    for (int number = 0; number < g->count; number++)
        list_rivals(g, b, &g->vertices[number]);
}

int nonet_group_of_both(const graph *g, int candidate, int rival)
{
    const uint16_t *ours = g->vertices[candidate].groups, *theirs = g->vertices[rival].groups;
    int i = 0;

    while (i < OWN_GROUPS - 1 && ours[i] != theirs[i])
        i++;
    return ours[i];
}
