/* Cycles and forcing chains: single lines of links through a position that does not change.
 *
 * A forcing chain leads from a node to its opposite, and only its length matters for its rank. So
 * all assumptions are followed at once, as bits, two links at a time. A cycle's removals depend on
 * its exact path, so cycles are looked for one start at a time; but whatever a cycle removes also
 * has a forcing chain through each of the cycle's nodes, which rules out nearly every start. */
#include <stdlib.h>
#include <string.h>

#include "logic/chains/engine.h"

/* A bit for each candidate of one block, standing for the assumption that it is on. */
enum { BLOCK = 256, BLOCK_WORDS = BLOCK / 64 };
typedef uint64_t assumptions __attribute__((vector_size(BLOCK / 8), aligned(8)));

typedef struct {
    uint16_t from, to;
} edge;

/* Only "linked" candidates, which are in a group of two, can lie within a chain. */
struct reach {
    assumptions groups[GROUPS];
    assumptions rivals[MOST_CANDIDATES], on[MOST_CANDIDATES], off[MOST_CANDIDATES];
    int linked_count, strong_count, weak_count;
    uint16_t linked[MOST_CANDIDATES];
    edge strong[2 * GROUPS + 2], weak[MOST_CANDIDATES * MOST_RIVALS + 1];
    bool is_linked[MOST_CANDIDATES], may_start_cycle[MOST_CANDIDATES];
};

typedef struct {
    chain_kind kind;
    technique cycle, chain;
} pass;

/* Among equals, the scale takes the first start; and for each, these in order. */
enum { FOUND_AS_CYCLE, FOUND_FROM_ON, FOUND_FROM_OFF };

static uint32_t discovery(int start, int found_as, int count)
{
    return (uint32_t)((3 * start + found_as) << 16 | count);
}

static int longest_useful(const chains *c, technique t)
{
    return t == NO_TECHNIQUE ? 0 : nonet_longest_useful(c, nonet_techniques[t].lowest);
}

static void list_edges(const chains *c, reach *r)
{
    const graph *g = &c->graph;
    int strong = 0, linked = 0, weak = 0, end = c->rules.house_links ? GROUPS : CELLS;

    for (int group = c->rules.cell_links ? 0 : CELLS; group < end; group++) {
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
        const vertex *v = &g->vertices[r->linked[n]];
        for (int i = c->rules.cell_links ? 0 : v->cell_rivals; i < v->rival_count; i++) {
            r->weak[weak] = (edge){r->linked[n], v->rivals[i]};
            weak += r->is_linked[v->rivals[i]];
        }
    }
    r->strong_count = strong;
    r->linked_count = linked;
    r->weak_count = weak;
}

static bool any_assumption(const assumptions *set)
{
    return (*set)[0] | (*set)[1] | (*set)[2] | (*set)[3];
}

static bool has_assumption(const assumptions *set, int first, int candidate)
{
    unsigned bit = (unsigned)(candidate - first);
    return bit < BLOCK && (*set)[bit / 64] >> bit % 64 & 1;
}

static void flip_assumption(assumptions *set, int first, int candidate)
{
    unsigned bit = (unsigned)(candidate - first);
    if (bit < BLOCK)
        (*set)[bit / 64] ^= (uint64_t)1 << bit % 64;
}

/* Takes each assumption of the block one link, to its rivals. */
static void begin_block(const chains *c, reach *r, int first)
{
    const graph *g = &c->graph;

    memset(r->groups, 0, sizeof r->groups);
    for (int number = first; number < g->count && number < first + BLOCK; number++)
        for (int i = !c->rules.cell_links; i < OWN_GROUPS; i++)
            flip_assumption(&r->groups[g->vertices[number].groups[i]], first, number);
    for (int n = 0; n < r->linked_count; n++) {
        int number = r->linked[n];
        const uint16_t *own = g->vertices[number].groups;
        r->rivals[number] =
            r->groups[own[0]] | r->groups[own[1]] | r->groups[own[2]] | r->groups[own[3]];
        flip_assumption(&r->rivals[number], first, number);
        r->on[number] = (assumptions){0};
    }
    for (int n = 0; n < r->linked_count; n++)
        r->off[r->linked[n]] = r->rivals[r->linked[n]];
}

/* Takes two more links, and tells whether they led anywhere new. */
static bool advance(reach *r)
{
    assumptions fresh = {0};

    for (const edge *e = r->strong; e < r->strong + r->strong_count; e++) {
        fresh |= r->off[e->from] & ~r->on[e->to];
        r->on[e->to] |= r->off[e->from];
    }
    if (!any_assumption(&fresh))
        return false;
    for (const edge *e = r->weak; e < r->weak + r->weak_count; e++)
        r->off[e->to] |= r->on[e->from];
    return true;
}

static void offer_chain(chains *c, const pass *p, int assumption, int complexity)
{
    int found_as = is_on(assumption) ? FOUND_FROM_ON : FOUND_FROM_OFF;
    finding f = {.complexity = complexity,
                 .kind = p->kind,
                 .discovery = discovery(candidate_of(assumption), found_as, 0),
                 .technique = p->chain,
                 .subject = assumption,
                 .conclusion = opposite(assumption),
                 .closer = NO_NODE};

    nonet_rate_finding(&f, nonet_techniques[p->chain].lowest);
    nonet_offer(c, &f);
}

/* An assumption is refuted once it turns on one of its rivals. */
static void offer_chains(chains *c, const pass *p, int first, int complexity, assumptions *refuted)
{
    const reach *r = c->reach;
    assumptions now = {0};

    for (int n = 0; n < r->linked_count; n++)
        now |= r->on[r->linked[n]] & r->rivals[r->linked[n]];
    assumptions fresh = now & ~*refuted;
    *refuted = now;
    if (!any_assumption(&now) || complexity > longest_useful(c, p->chain))
        return;
    for (int word = 0; word < BLOCK_WORDS; word++)
        for (uint64_t bits = fresh[word]; bits; bits &= bits - 1)
            offer_chain(c, p, on_node(first + 64 * word + __builtin_ctzll(bits)), complexity);
    /* Off, a candidate turns its partner on. If that turns the candidate on, it cannot be off. */
    for (const edge *e = r->strong; e < r->strong + r->strong_count; e++)
        if (has_assumption(&r->on[e->from], first, e->to))
            offer_chain(c, p, off_node(e->from), complexity);
}

/* Tells whether any assumption was refuted. */
static bool search_block(chains *c, const pass *p, int first)
{
    reach *r = c->reach;
    assumptions refuted = {0};

    begin_block(c, r, first);
    for (int links = 2;
         links + 2 <= longest_useful(c, p->chain) || links <= longest_useful(c, p->cycle);
         links += 2) {
        if (!advance(r))
            break;
        offer_chains(c, p, first, links + 2, &refuted);
    }
    if (!any_assumption(&refuted))
        return false;
    for (int n = 0; n < r->linked_count; n++) {
        int number = r->linked[n];
        assumptions through = r->on[number] & r->off[number] & refuted;
        r->may_start_cycle[number] |= any_assumption(&through);
    }
    return true;
}

/* The off-node before an on-node of a linear branch. */
static int partner_before(const chains *c, const branch *b, int node)
{
    return off_node((c->graph.tallies[b->causes[node]] ^ candidate_of(node)) % TALLY_ONE);
}

bool nonet_cycle_removals(const chains *c, const branch *b, const finding *f,
                          candidate_set *removed)
{
    candidate_set seeing_on = {0}, seeing_off = {0};
    cell_set cells = {0}, any = {0};

    for (int on = f->conclusion, off = f->closer;; on = b->causes[off]) {
        const vertex *is = vertex_of(&c->graph, on), *is_not = vertex_of(&c->graph, off);
        seeing_on.of[is->digit] |= peers_of(is->cell);
        seeing_off.of[is_not->digit] |= peers_of(is_not->cell);
        cells |= only_cell(is->cell) | only_cell(is_not->cell);
        if (on == f->subject)
            break;
        if ((off = partner_before(c, b, on)) == f->closer)
            return false; /* the path has been there before */
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        removed->of[digit] =
            c->board->cells.of[digit] & seeing_on.of[digit] & seeing_off.of[digit] & ~cells;
        any |= removed->of[digit];
    }
    return any_cell(any);
}

static void search_cycles(chains *c, const pass *p, int start)
{
    const graph *g = &c->graph;
    bool closes[MOST_CANDIDATES];
    int longest = longest_useful(c, p->cycle), count = 0;
    const branch *b = nonet_follow(c, on_node(start), longest - 1, true);
    finding f = {.kind = p->kind, .technique = p->cycle, .subject = on_node(start)};
    candidate_set removed;

    memset(closes, 0, (size_t)g->count);
    for (int i = !c->rules.cell_links; i < (c->rules.house_links ? OWN_GROUPS : 1); i++) {
        int group = g->vertices[start].groups[i];
        if (group_size(g, group) == 2)
            closes[(g->tallies[group] ^ start) % TALLY_ONE] = true;
    }
    for (int n = 1; n < b->on_count; n++) {
        const vertex *v = vertex_of(g, b->ons[n]);
        for (int i = c->rules.cell_links ? 0 : v->cell_rivals; i < v->rival_count; i++) {
            if (!closes[v->rivals[i]])
                continue;
            f.conclusion = b->ons[n];
            f.closer = off_node(v->rivals[i]);
            if (!nonet_cycle_removals(c, b, &f, &removed))
                continue;
            f.complexity = b->sizes[f.conclusion] + 1;
            f.discovery = discovery(start, FOUND_AS_CYCLE, count++);
            nonet_rate_finding(&f, nonet_techniques[p->cycle].lowest);
            nonet_offer_cycle(c, &f, &removed);
        }
    }
}

/* Tells whether any assumption was refuted. */
static bool search_pass(chains *c, const pass *p)
{
    reach *r = c->reach;
    bool refuted = false;

    c->rules = linear_rules(p->kind);
    list_edges(c, r);
    memset(r->may_start_cycle, 0, (size_t)c->graph.count);
    for (int first = 0; first < c->graph.count; first += BLOCK)
        refuted |= search_block(c, p, first);
    for (int n = 0; refuted && n < r->linked_count; n++)
        if (r->may_start_cycle[r->linked[n]])
            search_cycles(c, p, r->linked[n]);
    return refuted;
}

void nonet_search_linear(chains *c)
{
    static const pass mixed = {KIND_MIXED, MIXED_CYCLE, FORCING_CHAIN},
                      x = {KIND_X, X_CYCLE, X_CHAIN}, y = {KIND_Y, Y_CYCLE, NO_TECHNIQUE};

    if (!c->reach && !(c->reach = malloc(sizeof *c->reach))) {
        c->status->error = NONET_ERROR_MEMORY;
    } else if (search_pass(c, &mixed)) { /* it has all the links of the other two */
        search_pass(c, &x);
        search_pass(c, &y);
    }
}
