/* Cycles: chains that lead from a candidate back to itself. The nodes are then either all as the
 * chain has them or all the opposite, so a digit is false wherever it sees itself in both states.
 *
 * The search is breadth first, by hops of two links, and an on-node keeps its first path. */
#include <string.h>

#include "classic/rate/chains/engine.h"

typedef struct {
    hop last;
    uint16_t parent, first_off;
} visit;

enum { NO_PARENT = UINT16_MAX };

/* The hops from a candidate, in the order of its links. They are listed on first use. */
static hop_range hops_from(chains *c, int from)
{
    const vertex *v = &c->graph.vertices[from];
    hop_range *range = &c->hop_ranges[from];
    uint16_t offs[MOST_RIVALS + 1] = {0};
    int off_count = 0, count = c->hop_count;

    if (range->end)
        return *range;
    for (int i = c->rules.cell_links ? 0 : v->cell_rivals; i < v->rival_count; i++) {
        offs[off_count] = v->rivals[i];
        off_count += c->reach.net->is_linked[v->rivals[i]];
    }
    for (const uint16_t *off = offs; off < offs + off_count; off++) {
        const uint16_t *groups = c->graph.vertices[*off].groups;
        int in_box = c->rules.house_links ? partner_in(&c->graph, groups[1], *off) : NO_PARTNER;
        for (int i = first_group(c->rules); i < end_of_groups(c->rules); i++) {
            int partner = partner_in(&c->graph, groups[i], *off);
            c->hops[count] = (hop){*off, (uint16_t)partner};
            count += (partner != NO_PARTNER) & (partner != from) & ((i <= 1) | (partner != in_box));
        }
    }
    *range = (hop_range){c->hop_count, count};
    c->hop_count = count;
    return *range;
}

/* Gives what a cycle removes, and tells whether that is anything. */
static bool find_removals(const chains *c, const visit *visits, visit v, candidate_set *removed)
{
    candidate_set seeing_on = {0}, seeing_off = {0};
    cell_set cells = {0}, any = {0};

    for (; v.parent != NO_PARENT; v = visits[v.parent]) {
        const vertex *on = &c->graph.vertices[v.last.on], *off = &c->graph.vertices[v.last.off];
        seeing_on.of[on->digit] |= peers_of(on->cell);
        seeing_off.of[off->digit] |= peers_of(off->cell);
        cells |= only_cell(on->cell) | only_cell(off->cell);
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        removed->of[digit] =
            c->board->cells.of[digit] & seeing_on.of[digit] & seeing_off.of[digit] & ~cells;
        any |= removed->of[digit];
    }
    return any_cell(any);
}

static void offer_cycle(chains *c, finding *f, const visit *visits, visit closing)
{
    candidate_set removed;

    if (!find_removals(c, visits, closing, &removed))
        return;
    f->conclusion = on_node(visits[closing.parent].last.on);
    f->closer = off_node(closing.last.off);
    f->discovery++;
    nonet_rate_finding(f, nonet_techniques[f->technique].lowest);
    nonet_offer_cycle(c, f, &removed);
}

static void search_from(chains *c, finding f, int start, int longest)
{
    visit visits[MOST_CANDIDATES];
    bool seen[MOST_CANDIDATES];
    int count = 1;

    memset(seen, 0, (size_t)c->graph.count);
    seen[start] = true;
    visits[0] = (visit){.last.on = (uint16_t)start, .parent = NO_PARENT};
    for (int n = 0, end_of_level = 0; n < count; n++) {
        const visit from = visits[n];
        if (n == end_of_level) {
            end_of_level = count;
            if ((f.complexity += 2) > longest)
                return;
        }
        hop_range range = hops_from(c, from.last.on);
        for (int i = range.first; i < range.end; i++) {
            hop h = c->hops[i];
            visit next = {h, (uint16_t)n, n ? from.first_off : h.off};
            /* A partner of the start can be on the path only as its first node. */
            if ((h.on == start) & (h.off != from.first_off))
                offer_cycle(c, &f, visits, next);
            if (!seen[h.on]) {
                seen[h.on] = true;
                visits[count++] = next;
            }
        }
    }
}

void nonet_search_cycles(chains *c, chain_kind kind, technique t, const cycle_starts *starts)
{
    c->hop_count = 0;
    memset(c->hop_ranges, 0, (size_t)c->graph.count * sizeof(hop_range));
    for (int start = 0; start < c->graph.count; start++) {
        if (!starts->least_length[start])
            continue;
        finding f = {.kind = kind,
                     .discovery = linear_discovery(start, FOUND_AS_CYCLE),
                     .technique = t,
                     .subject = on_node(start)};
        int longest = nonet_longest_winning(c, f);
        if (longest < starts->least_length[start])
            continue;
        search_from(c, f, start, longest);
    }
}
