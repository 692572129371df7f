#include "classic/rate/chains/reach.h"

#include <string.h>

/* ---- Networks ----
 *
 * What passes these tests cannot be predicted, so each list is written without a jump. */

static void list_linked(network *net, int candidates)
{
    int count = 0;

    for (int number = 0; number < candidates; number++) {
        net->linked[count] = (uint16_t)number;
        count += net->is_linked[number];
    }
    net->linked_count = count;
}

/* Two that are alone in both a box and a line are joined once. */
static void list_strong_edges(reach *r)
{
    const graph *g = r->graph;
    uint16_t of_two[GROUPS + 1];
    int group_count = 0, count = 0;

    for (int group = 0; group < GROUPS; group++) {
        of_two[group_count] = (uint16_t)group;
        group_count += group_size(g, group) == 2;
    }
    memset(r->kinds_of, 0, (size_t)g->count);
    for (int i = 0; i < group_count; i++) {
        int group = of_two[i];
        edge e = {{g->members[group][0], g->members[group][1]}};
        int box = g->vertices[e.ends[0]].groups[1];
        uint8_t kind = is_cell_group(group) ? CELL_LINKS : HOUSE_LINKS;
        r->kinds_of[e.ends[0]] |= kind;
        r->kinds_of[e.ends[1]] |= kind;
        r->whole.strong[count] = e;
        count +=
            (box == group) | (box != g->vertices[e.ends[1]].groups[1]) | (group_size(g, box) != 2);
    }
    r->whole.strong_count = count;
}

static void list_weak_edges(network *net, const graph *g)
{
    int count = 0;

    for (int n = 0; n < net->linked_count; n++) {
        uint16_t from = net->linked[n];
        const vertex *v = &g->vertices[from];
        for (int i = 0, end = v->rival_count; i < end; i++) {
            uint16_t to = v->rivals[i];
            net->weak[count] = (edge){{from, to}};
            count += net->is_linked[to] & (to > from);
        }
    }
    net->weak_count = count;
}

bool nonet_reach_load(reach *r, const graph *g)
{
    r->graph = g;
    r->blocks = (g->count + BLOCK - 1) / BLOCK;
    memset(r->members, 0, (size_t)r->blocks * sizeof r->members[0]);
    list_strong_edges(r);
    for (int number = 0; number < g->count; number++) {
        r->whole.is_linked[number] = r->kinds_of[number];
        for (int i = 0; i < OWN_GROUPS; i++)
            add_assumption(&r->members[number / BLOCK][g->vertices[number].groups[i]], number);
    }
    list_linked(&r->whole, g->count);
    list_weak_edges(&r->whole, g);
    buffer_clear(&r->effects);
    return buffer_extend(&r->effects, (size_t)(r->blocks * g->count) * sizeof(effects));
}

/* Copies the edges between the part's candidates that are within cells, or those that are not. */
static inline int keep_edges(const reach *r, const edge *all, int total, bool within_cells,
                             edge *kept)
{
    const vertex *vertices = r->graph->vertices;
    int count = 0;

    for (const edge *e = all; e < all + total; e++) {
        int one = e->ends[0], other = e->ends[1];
        kept[count] = *e;
        count += r->part.is_linked[one] & r->part.is_linked[other] &
                 ((vertices[one].cell == vertices[other].cell) == within_cells);
    }
    return count;
}

static void list_part(reach *r, unsigned kind, const candidate_set *within)
{
    const graph *g = r->graph;
    const network *whole = &r->whole;
    network *part = &r->part;

    memset(part->is_linked, 0, (size_t)g->count);
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = within->of[digit];
        for (int cell; next_cell(&cells, &cell);)
            part->is_linked[g->numbers[cell][digit]] = r->kinds_of[g->numbers[cell][digit]] & kind;
    }
    list_linked(part, g->count);
    part->strong_count =
        keep_edges(r, whole->strong, whole->strong_count, kind == CELL_LINKS, part->strong);
    part->weak_count = keep_edges(r, whole->weak, whole->weak_count, false, part->weak);
}

/* ---- Following ---- */

static inline assumptions rivals_of(const reach *r, int block, int number)
{
    const uint16_t *own = r->graph->vertices[number].groups;
    const assumptions *members = r->members[block];
    assumptions in_houses = members[own[1]] | members[own[2]] | members[own[3]];

    return r->net == &r->whole ? in_houses ^ members[own[0]] : in_houses & ~members[own[0]];
}

static inline void begin(reach *r, const network *net)
{
    r->net = net;
    r->links = 0;
    for (int block = 0; block < r->blocks; block++) {
        effects *all = effects_in(r, block);
        r->refuted[block] = (assumptions){0};
        for (const uint16_t *n = net->linked, *end = n + net->linked_count; n < end; n++) {
            all[*n].off = all[*n].rivals = rivals_of(r, block, *n);
            all[*n].on = all[*n].on_after[0] = (assumptions){0};
        }
    }
}

void nonet_reach_begin(reach *r)
{
    begin(r, &r->whole);
}

void nonet_reach_begin_within(reach *r, unsigned kind, const candidate_set *within)
{
    list_part(r, kind, within);
    begin(r, &r->part);
}

static bool advance_block(reach *r, int block)
{
    const network *net = r->net;
    effects *all = effects_in(r, block);
    int before = r->links / 2 % HISTORY, now = (before + 1) % HISTORY;
    assumptions fresh = {0}, refuted = {0};

    for (const edge *e = net->weak, *end = e + (r->links ? net->weak_count : 0); e < end; e++) {
        effects *one = &all[e->ends[0]], *other = &all[e->ends[1]];
        one->off |= other->on;
        other->off |= one->on;
    }
    for (const edge *e = net->strong, *end = e + net->strong_count; e < end; e++) {
        effects *one = &all[e->ends[0]], *other = &all[e->ends[1]];
        one->on |= other->off;
        other->on |= one->off;
    }
    for (const uint16_t *n = net->linked, *end = n + net->linked_count; n < end; n++) {
        effects *at = &all[*n];
        fresh |= at->on ^ at->on_after[before];
        refuted |= at->on & at->rivals;
        at->on_after[now] = at->on;
    }
    for (int n = 0; r->links + 2 == NEAR_LINKS && n < net->linked_count; n++)
        all[net->linked[n]].near_off = all[net->linked[n]].off;
    r->refuted[block] = refuted;
    return any_assumption(fresh);
}

bool nonet_reach_advance(reach *r)
{
    bool fresh = false;

    for (int block = 0; block < r->blocks; block++)
        fresh |= advance_block(r, block);
    r->links += 2;
    return fresh;
}

/* A chain holds backwards too, so the assumptions that turn a candidate off are just the candidates
 * that it turns off. */
void nonet_reach_agreeing_groups(reach *r, bool agreeing[GROUPS])
{
    const graph *g = r->graph;

    memset(agreeing, 0, GROUPS);
    nonet_reach_begin(r);
    while (nonet_reach_advance(r))
        continue;
    for (int block = 0; block < r->blocks; block++) {
        effects *all = effects_in(r, block);
        for (int number = 0; number < g->count; number++)
            if (!r->net->is_linked[number])
                all[number].off = rivals_of(r, block, number);
        for (int n = 0; n < r->net->linked_count; n++) {
            const vertex *v = &g->vertices[r->net->linked[n]];
            for (int i = 0; i < v->rival_count; i++)
                all[v->rivals[i]].off |= all[r->net->linked[n]].on;
        }
        for (int group = 0; group < GROUPS; group++) {
            if (group_size(g, group) < 2)
                continue;
            assumptions common = all[g->members[group][0]].off;
            for (int i = 1; i < group_size(g, group); i++)
                common &= all[g->members[group][i]].off;
            agreeing[group] |= any_assumption(common);
        }
    }
}
