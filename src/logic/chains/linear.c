/* Cycles and forcing chains: single lines of links through a position that does not change.
 *
 * A forcing chain leads from a node to its opposite, and only its length matters for its rank. So
 * all assumptions are followed at once, as bits, two links at a time. A cycle's removals depend on
 * its exact path, so cycles are looked for one start at a time; but whatever a cycle removes also
 * has a forcing chain through each of the cycle's nodes, which rules out most starts. */
#include "logic/chains/engine.h"

typedef struct {
    chain_kind kind;
    technique cycle, chain;
} pass;

static int longest_useful(const chains *c, technique t)
{
    return nonet_longest_useful(c, nonet_techniques[t].lowest);
}

static void offer_chain(chains *c, const pass *p, int assumption, int complexity)
{
    int found_as = is_on(assumption) ? FOUND_FROM_ON : FOUND_FROM_OFF;
    finding f = {.complexity = complexity,
                 .kind = p->kind,
                 .discovery = linear_discovery(candidate_of(assumption), found_as),
                 .technique = p->chain,
                 .subject = assumption,
                 .conclusion = opposite(assumption),
                 .closer = NO_NODE};

    nonet_rate_finding(&f, nonet_techniques[p->chain].lowest);
    nonet_offer(c, &f);
}

/* An assumption is refuted once it turns on one of its rivals. Returns all that are so far. */
static assumptions offer_chains(chains *c, const pass *p, int complexity, assumptions before)
{
    const reach *r = &c->reach;
    assumptions refuted = before;

    for (int n = 0; n < r->linked_count; n++)
        refuted = either(refuted, both(r->on[r->linked[n]], r->rivals[r->linked[n]]));
    if (!any_assumption(refuted) || p->chain == NO_TECHNIQUE ||
        complexity > longest_useful(c, p->chain))
        return refuted;

    assumptions fresh = without(refuted, before);
    for (int word = 0; word < BLOCK_WORDS; word++)
        for (uint64_t bits = fresh.words[word]; bits; bits &= bits - 1)
            offer_chain(c, p, on_node(r->first + 64 * word + __builtin_ctzll(bits)), complexity);
    /* Off, a candidate turns its partner on. If that turns the candidate on, it cannot be off. */
    for (const edge *e = r->strong; e < r->strong + r->strong_count; e++)
        if (has_assumption(r, &r->on[e->from], e->to))
            offer_chain(c, p, off_node(e->from), complexity);
    return refuted;
}

/* Marks the candidates where a cycle may start, and tells whether any assumption was refuted. */
static bool search_block(chains *c, const pass *p, int first, bool *starts)
{
    reach *r = &c->reach;
    assumptions refuted = {{0}};

    nonet_reach_begin(r, first);
    while (r->links + 2 <= longest_useful(c, p->cycle) && nonet_reach_advance(r))
        refuted = offer_chains(c, p, r->links + 2, refuted);
    if (!any_assumption(refuted))
        return false;
    for (int n = 0; n < r->linked_count; n++) {
        int number = r->linked[n];
        starts[number] |= any_assumption(both(both(r->on[number], r->off[number]), refuted));
    }
    return true;
}

/* Tells whether any assumption was refuted. */
static bool search_pass(chains *c, const pass *p)
{
    bool starts[MOST_CANDIDATES] = {false}, refuted = false;

    c->rules = linear_rules(p->kind);
    nonet_reach_link(&c->reach, &c->graph, c->rules.cell_links, c->rules.house_links);
    for (int first = 0; first < c->graph.count; first += BLOCK)
        refuted |= search_block(c, p, first, starts);
    if (refuted)
        nonet_search_cycles(c, p->kind, p->cycle, starts);
    return refuted;
}

void nonet_search_linear(chains *c)
{
    static const pass mixed = {KIND_MIXED, MIXED_CYCLE, FORCING_CHAIN},
                      x = {KIND_X, X_CYCLE, X_CHAIN}, y = {KIND_Y, Y_CYCLE, NO_TECHNIQUE};

    if (search_pass(c, &mixed)) { /* it has all the links of the other two */
        search_pass(c, &x);
        search_pass(c, &y);
    }
}
