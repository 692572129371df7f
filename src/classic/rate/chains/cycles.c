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

/* Lists the hops from each linked candidate, in the order of its links. */
static void list_hops(chains *c)
{
    const reach *r = &c->reach;
    const edge *weak = r->weak;
    int count = 0;

    for (int n = 0; n < r->linked_count; n++) {
        int from = r->linked[n];
        c->hop_ranges[from].first = count;
        for (; weak < r->weak + r->weak_count && weak->from == from; weak++) {
            const uint16_t *groups = c->graph.vertices[weak->to].groups;
            for (int i = first_group(c->rules); i < end_of_groups(c->rules); i++) {
                int partner = partner_in(&c->graph, groups[i], weak->to);
                c->hops[count] = (hop){weak->to, (uint16_t)partner};
                count += (partner != NO_PARTNER) & (partner != from);
            }
        }
        c->hop_ranges[from].end = count;
    }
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

static void search_from(chains *c, finding f, int start)
{
    int longest = nonet_longest_useful(c, nonet_techniques[f.technique].lowest), count = 1;
    visit visits[MOST_CANDIDATES];
    bool seen[MOST_CANDIDATES];

    f.subject = on_node(start);
    f.discovery = linear_discovery(start, FOUND_AS_CYCLE);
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
        for (int i = c->hop_ranges[from.last.on].first, end = c->hop_ranges[from.last.on].end;
             i < end; i++) {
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

void nonet_search_cycles(chains *c, chain_kind kind, technique t, const bool *starts)
{
    list_hops(c);
    for (int number = 0; number < c->graph.count; number++)
        if (starts[number])
            search_from(c, (finding){.kind = kind, .technique = t}, number);
}
