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

/* A peer in the box comes with the box, and not again with its line. */
static void list_rivals(graph *g, int number)
{
    vertex *v = &g->vertices[number];
    int count = 0;

    for (int i = 0; i < OWN_GROUPS; i++) {
        const uint16_t *members = g->members[v->groups[i]];
        for (int m = 0, size = group_size(g, v->groups[i]); m < size; m++) {
            v->rivals[count] = members[m];
            count +=
                i <= 1 ? members[m] != number : g->vertices[members[m]].groups[1] != v->groups[1];
        }
    }
    v->cell_rivals = (uint8_t)(group_size(g, v->cell) - 1);
    v->rival_count = (uint8_t)count;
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
        list_rivals(g, number);
}

int nonet_group_of_both(const graph *g, int candidate, int rival)
{
    const uint16_t *ours = g->vertices[candidate].groups, *theirs = g->vertices[rival].groups;
    int i = 0;

    while (i < OWN_GROUPS - 1 && ours[i] != theirs[i])
        i++;
    return ours[i];
}
