/* Cycles and forcing chains: single lines of links through a position that does not change.
 *
 * A forcing chain leads from a node to its opposite, and only its length matters for its rank. So
 * all assumptions are followed at once, as bits, two links at a time. A cycle's removals depend on
 * its exact path, so cycles are looked for one start at a time; but whatever a cycle removes also
 * has a forcing chain through each of the cycle's nodes, which rules out most starts. */
#include "classic/rate/chains/engine.h"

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
    for (int number; next_assumption(r, &fresh, &number);)
        offer_chain(c, p, on_node(number), complexity);
    /* Off, a candidate turns its partner on. If that turns the candidate on, it cannot be off. */
    for (const edge *e = r->strong; e < r->strong + r->strong_count; e++)
        if (has_assumption(r, &r->on[e->from], e->to))
            offer_chain(c, p, off_node(e->from), complexity);
    return refuted;
}

/* Whether a cycle could remove this candidate. It would see an on-node and an off-node of its
 * digit that lead to each other. `back` tells what is off within the links left to return by. */
static bool cycle_could_remove(const chains *c, const vertex *victim, const assumptions *back)
{
    const reach *r = &c->reach;
    uint16_t seen[MOST_RIVALS] = {0};
    int count = 0;

    for (int i = victim->cell_rivals; i < victim->rival_count; i++) {
        seen[count] = victim->rivals[i];
        count += r->is_linked[victim->rivals[i]];
    }
    for (const uint16_t *off = seen; off < seen + count; off++) {
        for (int i = first_group(c->rules); i < end_of_groups(c->rules); i++) {
            int partner = partner_in(&c->graph, c->graph.vertices[*off].groups[i], *off);
            for (const uint16_t *on = seen; partner != NO_PARTNER && on < seen + count; on++)
                if (*on != partner && has_assumption(r, &r->on[*on], partner) &&
                    has_assumption(r, &back[*off], *on))
                    return true;
        }
    }
    return false;
}

/* A cycle no longer than the `shortest` forcing chain has at most three links outside that of its
 * victim. The test needs all assumptions in one block. */
static assumptions possible_victims(const chains *c, const pass *p, assumptions refuted,
                                    int shortest)
{
    const reach *r = &c->reach;
    bool tight = r->links >= NEAR_LINKS && longest_useful(c, p->cycle) <= shortest;
    assumptions victims = {{0}};

    if (c->graph.count > BLOCK)
        return refuted;
    for (int victim; next_assumption(r, &refuted, &victim);)
        if (cycle_could_remove(c, &c->graph.vertices[victim], tight ? r->near_off : r->off))
            victims.words[victim / 64] |= (uint64_t)1 << victim % 64;
    return victims;
}

typedef struct {
    bool refuted, any_start, starts[MOST_CANDIDATES];
} cycle_starts;

static void search_block(chains *c, const pass *p, int first, cycle_starts *found)
{
    reach *r = &c->reach;
    assumptions refuted = {{0}};
    int shortest = 0;

    nonet_reach_begin(r, first);
    while (r->links + 2 <= longest_useful(c, p->cycle) && nonet_reach_advance(r)) {
        refuted = offer_chains(c, p, r->links + 2, refuted);
        if (!shortest && any_assumption(refuted))
            shortest = r->links + 2;
    }
    found->refuted |= shortest > 0;
    assumptions victims = possible_victims(c, p, refuted, shortest);
    if (!any_assumption(victims))
        return;
    found->any_start = true;
    for (int n = 0; n < r->linked_count; n++) {
        int number = r->linked[n];
        found->starts[number] |= any_assumption(both(both(r->on[number], r->off[number]), victims));
    }
}

/* Tells whether any assumption was refuted. */
static bool search_pass(chains *c, const pass *p)
{
    cycle_starts found = {.refuted = false};

    c->rules = linear_rules(p->kind);
    nonet_reach_link(&c->reach, &c->graph, c->rules.cell_links, c->rules.house_links);
    for (int first = 0; first < c->graph.count; first += BLOCK)
        search_block(c, p, first, &found);
    if (found.any_start)
        nonet_search_cycles(c, p->kind, p->cycle, found.starts);
    return found.refuted;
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
