#include "logic/chains/graph.h"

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

static void list_rivals(graph *g, const board *b, vertex *v)
{
    unsigned digits = b->candidates[v->cell] ^ 1u << v->digit;
    uint8_t peers[20];
    int count = 0;

    for (int digit; next_bit(&digits, &digit);)
        v->rivals[count++] = g->numbers[v->cell][digit];
    v->cell_rivals = (uint8_t)count;
    for (int i = 0, n = nonet_in_peer_order(v->cell, b->cells.of[v->digit], peers); i < n; i++)
        v->rivals[count++] = g->numbers[peers[i]][v->digit];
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
