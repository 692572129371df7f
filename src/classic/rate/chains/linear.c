/* Cycles and forcing chains: single lines of links through a position that does not change.
 *
 * A forcing chain leads from a node to its opposite, and only its length matters for its rank. So
 * all assumptions are followed at once, as bits, two links at a time. A cycle's removals depend on
 * its exact path, so cycles are looked for one start at a time; but whatever a cycle removes also
 * has a forcing chain through each of the cycle's nodes, which rules out most starts. */
#include <limits.h>
#include <string.h>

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

/* Offers the chains of the assumptions that the last two links have refuted. */
static void offer_chains(chains *c, const pass *p, const assumptions before[MOST_BLOCKS])
{
    const reach *r = &c->reach;
    int complexity = r->links + 2;

    if (p->chain == NO_TECHNIQUE || complexity > longest_useful(c, p->chain))
        return;
    for (int block = 0; block < r->blocks; block++) {
        assumptions fresh = r->refuted[block] & ~before[block];
        for (int number; next_assumption(&fresh, block, &number);)
            offer_chain(c, p, on_node(number), complexity);
    }
    /* Off, a candidate turns its partner on. If that turns the candidate on, it cannot be off. */
    for (const edge *e = r->net->strong; e < r->net->strong + r->net->strong_count; e++)
        for (int i = 0; i < 2; i++)
            if (turns_on(r, e->ends[!i], e->ends[i]))
                offer_chain(c, p, off_node(e->ends[i]), complexity);
}

/* Returns the complexity of the shortest forcing chain, or 0 if there is no useful one. */
static int search_forcing_chains(chains *c, const pass *p, bool *exhausted)
{
    reach *r = &c->reach;
    assumptions before[MOST_BLOCKS] = {0};
    int shortest = 0, longest = longest_useful(c, p->cycle);

    *exhausted = false;
    while (r->links + 2 <= longest && !(*exhausted = !nonet_reach_advance(r))) {
        assumptions any = {0};
        for (int block = 0; block < r->blocks; block++)
            any |= r->refuted[block] & ~before[block];
        if (!shortest && !any_assumption(any))
            continue;
        offer_chains(c, p, before);
        memcpy(before, r->refuted, sizeof before);
        shortest = shortest ? shortest : r->links + 2;
        longest = longest_useful(c, p->cycle);
    }
    return shortest;
}

/* ---- Where cycles may start ---- */

enum { NO_CYCLE = INT_MAX };

/* No more than the length of a cycle that removes this candidate. It sees an off-node and an
 * on-node of its digit, which lead to each other. The way there is also a forcing chain against it,
 * so the `shortest` of those is a bound. */
static int least_cycle_against(const chains *c, const vertex *victim, int shortest)
{
    const reach *r = &c->reach;
    uint16_t seen[MOST_RIVALS] = {0};
    int count = 0, least = NO_CYCLE;

    for (int i = victim->cell_rivals; i < victim->rival_count; i++) {
        seen[count] = victim->rivals[i];
        count += r->net->is_linked[victim->rivals[i]];
    }
    for (const uint16_t *off = seen; off < seen + count; off++) {
        for (const uint16_t *on = seen; on < seen + count; on++) {
            if (!turns_off(r, *on, *off))
                continue;
            for (int i = first_group(c->rules); i < end_of_groups(c->rules); i++) {
                int partner = partner_in(&c->graph, c->graph.vertices[*off].groups[i], *off);
                if (partner == NO_PARTNER || partner == *on || !turns_on(r, partner, *on))
                    continue;
                int there = least_links_to_on(r, partner, *on);
                int length = 1 + (there > shortest - 4 ? there : shortest - 4) +
                             least_links_to_off(r, *on, *off);
                least = length < least ? length : least;
            }
        }
    }
    return least;
}

/* A victim turns each on-node of its cycle both on and off. */
static void add_starts(const reach *r, int block, assumptions victims, int length,
                       cycle_starts *starts)
{
    const effects *all = effects_in(r, block);

    if (!any_assumption(victims))
        return;
    starts->any = true;
    for (int n = 0; n < r->net->linked_count; n++) {
        int number = r->net->linked[n];
        uint16_t *least = &starts->least_length[number];
        if (any_assumption(all[number].on & all[number].off & victims) &&
            (!*least || length < *least))
            *least = (uint16_t)length;
    }
}

/* A cycle of the longest useful length wins only from an early start, so its victims go apart. */
static void search_cycles(chains *c, const pass *p, int shortest)
{
    const reach *r = &c->reach;
    int longest = longest_useful(c, p->cycle);
    cycle_starts starts = {.any = false};

    for (int block = 0; block < r->blocks; block++) {
        assumptions refuted = r->refuted[block], of_longest = {0}, of_shorter = {0};
        for (int victim; next_assumption(&refuted, block, &victim);) {
            int least = least_cycle_against(c, &c->graph.vertices[victim], shortest);
            if (least != NO_CYCLE && least <= longest)
                add_assumption(least == longest ? &of_longest : &of_shorter, victim);
        }
        add_starts(r, block, of_longest, longest, &starts);
        add_starts(r, block, of_shorter, shortest - 2, &starts);
    }
    if (starts.any)
        nonet_search_cycles(c, p->kind, p->cycle, &starts);
}

/* ---- The three passes ---- */

/* Searches on from the start of the reach. Returns whether it has shown that there is no chain. */
static bool search_pass(chains *c, const pass *p)
{
    bool exhausted;

    c->rules = linear_rules(p->kind);
    int shortest = search_forcing_chains(c, p, &exhausted);
    if (shortest)
        search_cycles(c, p, shortest);
    return exhausted && !shortest;
}

/* X links stay with one digit, and most steps leave most digits as they were. */
static void search_x(chains *c)
{
    const candidate_set *now = &c->board->cells;
    candidate_set changed = {0};

    for (int digit = 0; digit < DIGITS; digit++)
        if (any_cell(now->of[digit] ^ c->without_x_chains.of[digit]))
            changed.of[digit] = now->of[digit];
    nonet_reach_begin_within(&c->reach, HOUSE_LINKS, &changed);
    if (search_pass(c, &(pass){KIND_X, X_CYCLE, X_CHAIN}))
        c->without_x_chains = *now;
}

/* In a Y cycle, each cell shares each of its two digits with another. */
static void search_y(chains *c)
{
    const board *b = c->board;
    cell_set cells = nonet_cells_with_up_to(b, 2), before = {0};
    candidate_set within;

    while (any_cell(before ^ cells)) {
        cell_set rest = before = cells;
        for (int cell; next_cell(&rest, &cell);) {
            unsigned pair = b->candidates[cell];
            cell_set seen = cells & peers_of(cell);
            bool shares_one = any_cell(seen & b->cells.of[lowest_bit(pair)]);
            bool shares_other = any_cell(seen & b->cells.of[lowest_bit(pair & (pair - 1))]);
            cells &= ~only_cell(cell) | -(uint64_t)(shares_one & shares_other);
        }
    }
    if (!any_cell(cells))
        return;
    for (int digit = 0; digit < DIGITS; digit++)
        within.of[digit] = b->cells.of[digit] & cells;
    nonet_reach_begin_within(&c->reach, CELL_LINKS, &within);
    search_pass(c, &(pass){KIND_Y, Y_CYCLE, NO_TECHNIQUE});
}

void nonet_search_linear(chains *c)
{
    nonet_reach_begin(&c->reach);
    if (search_pass(c, &(pass){KIND_MIXED, MIXED_CYCLE, FORCING_CHAIN}))
        return; /* it has all the links of the other two */
    search_x(c);
    search_y(c);
}
