#include "classic/rate/chains/reach.h"

#include <string.h>

/* What passes these tests cannot be predicted, so each list is written without a jump. */
void nonet_reach_link(reach *r, const graph *g, bool cell_links, bool house_links)
{
    int strong = 0, linked = 0, weak = 0;

    for (int group = cell_links ? 0 : CELLS; group < (house_links ? GROUPS : CELLS); group++) {
        const uint16_t *pair = g->members[group];
        r->strong[strong] = (edge){pair[0], pair[1]};
        r->strong[strong + 1] = (edge){pair[1], pair[0]};
        strong += 2 * (group_size(g, group) == 2);
    }
    memset(r->is_linked, 0, (size_t)g->count);
    for (int i = 0; i < strong; i++)
        r->is_linked[r->strong[i].from] = true;
    for (int number = 0; number < g->count; number++) {
        r->linked[linked] = (uint16_t)number;
        linked += r->is_linked[number];
    }
    for (int n = 0; n < linked; n++) {
        uint16_t from = r->linked[n];
        const vertex *v = &g->vertices[from];
        for (int i = cell_links ? 0 : v->cell_rivals, end = v->rival_count; i < end; i++) {
            r->weak[weak] = (edge){from, v->rivals[i]};
            weak += r->is_linked[v->rivals[i]];
        }
    }
    r->graph = g;
    r->cell_links = cell_links;
    r->strong_count = strong;
    r->linked_count = linked;
    r->weak_count = weak;
}

static assumptions rivals_of(const reach *r, int number)
{
    const uint16_t *own = r->graph->vertices[number].groups;
    assumptions rivals = either(r->members[own[1]], either(r->members[own[2]], r->members[own[3]]));
    assumptions self = both(r->members[own[0]], rivals);

    return without(r->cell_links ? either(rivals, r->members[own[0]]) : rivals, self);
}

void nonet_reach_begin(reach *r, int first)
{
    const graph *g = r->graph;

    r->first = first;
    memset(r->members, 0, sizeof r->members);
    for (int bit = 0; bit < BLOCK && first + bit < g->count; bit++)
        for (int i = 0; i < OWN_GROUPS; i++)
            r->members[g->vertices[first + bit].groups[i]].words[bit / 64] |= (uint64_t)1
                                                                              << bit % 64;
    r->links = 0;
    for (int n = 0; n < r->linked_count; n++) {
        int number = r->linked[n];
        r->off[number] = r->rivals[number] = rivals_of(r, number);
        r->on[number] = (assumptions){{0}};
    }
}

bool nonet_reach_advance(reach *r)
{
    assumptions fresh = {{0}};

    for (const edge *e = r->weak, *end = e + (r->links ? r->weak_count : 0); e < end; e++)
        r->off[e->from] = either(r->off[e->from], r->on[e->to]);
    for (const edge *e = r->strong, *end = e + r->strong_count; e < end; e++) {
        fresh = either(fresh, without(r->off[e->from], r->on[e->to]));
        r->on[e->to] = either(r->on[e->to], r->off[e->from]);
    }
    r->links += 2;
    for (int n = 0; r->links == NEAR_LINKS && n < r->linked_count; n++)
        r->near_off[r->linked[n]] = r->off[r->linked[n]];
    return any_assumption(fresh);
}

/* A chain holds backwards too, so the assumptions that turn a candidate off are just the candidates
 * that it turns off. */
void nonet_reach_agreeing_groups(reach *r, const graph *g, bool agreeing[GROUPS])
{
    memset(agreeing, 0, GROUPS);
    nonet_reach_link(r, g, true, true);
    for (int first = 0; first < g->count; first += BLOCK) {
        nonet_reach_begin(r, first);
        while (nonet_reach_advance(r))
            continue;
        for (int number = 0; number < g->count; number++)
            if (!r->is_linked[number])
                r->off[number] = rivals_of(r, number);
        for (int n = 0; n < r->linked_count; n++) {
            const vertex *v = &g->vertices[r->linked[n]];
            for (int i = 0; i < v->rival_count; i++)
                r->off[v->rivals[i]] = either(r->off[v->rivals[i]], r->on[r->linked[n]]);
        }
        for (int group = 0; group < GROUPS; group++) {
            if (group_size(g, group) < 2)
                continue;
            assumptions common = r->off[g->members[group][0]];
            for (int i = 1; i < group_size(g, group); i++)
                common = both(common, r->off[g->members[group][i]]);
            agreeing[group] |= any_assumption(common);
        }
    }
}
