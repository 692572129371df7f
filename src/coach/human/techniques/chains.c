/* Alternating inference chains. Strong and weak links take turns, and the chain starts and ends
 * with a strong one, so one of its ends is true. If its ends are also weakly linked it is a loop,
 * and the same holds across each weak link. */
#include "coach/human/techniques/almost.h"
#include "coach/human/techniques/graph.h"

enum { MOST_LINKS = 20, MEMO_SLOTS = 2048 };

typedef struct {
    int reached_by; /* the strong link by which it is true */
    int denied_by;  /* the true node by which it is false */
    int length;     /* the strong links before it is false */
    int queued;     /* not its own: the queue of false nodes */
} visit;

/* The shortest chain so far that removes what has this hash. A clash only costs time. */
typedef struct {
    uint64_t effect;
    int length;
} memo;

typedef struct {
    finder *f;
    chain_graph g;
    int variety;
    memo *memos;
    uint64_t *true_nodes, *spent_nodes, *dead_ends;
    visit *visits;
} walk;

typedef struct {
    const strong_link *links[MOST_LINKS];
    int length;
    bool is_loop;
} chain;

static bool test_bit(const uint64_t *row, int index)
{
    return row[index >> 6] >> (index & 63) & 1;
}

static bool is_one_cell(const chain_node *node)
{
    return cell_from(&node->cells, cell_from(&node->cells, 0) + 1) < 0;
}

static bool share_cell(const chain_node *a, const chain_node *b)
{
    return is_one_cell(a) && is_one_cell(b) && meet(a->cells, b->cells);
}

/* What goes if one of two nodes is true. */
static void strike_between(finder *f, const chain_node *a, const chain_node *b)
{
    if (a->digit == b->digit) {
        nonet_strike(f, seeing_all(f, either(a->cells, b->cells)), bit(a->digit));
    } else if (share_cell(a, b)) {
        nonet_strike(f, a->cells, f->l->all & ~bit(a->digit) & ~bit(b->digit));
    } else {
        if (is_one_cell(a))
            nonet_strike(f, both(a->cells, seeing_all(f, b->cells)), bit(b->digit));
        if (is_one_cell(b))
            nonet_strike(f, both(b->cells, seeing_all(f, a->cells)), bit(a->digit));
    }
}

/* In a loop a set loses exactly one of its two linked digits, so it holds all its others. */
static void strike_by_set(const walk *w, const strong_link *link)
{
    const almost_set *set = set_at(w->f, link->via);
    uint32_t linked = bit(w->g.nodes[link->from].digit) | bit(w->g.nodes[link->to].digit);

    FOR_EACH_BIT (digit, set->digits & ~linked)
        nonet_strike(w->f, digit_in(w->f, set, digit)->seeing, bit(digit));
}

static int name_node(finder *f, const char *role, const chain_node *node)
{
    return nonet_name(f, role, node->cells, bit(node->digit), NONE);
}

/* Returns whether the next sentence can leave it unsaid. */
static bool add_weak(finder *f, const chain_node *a, const chain_node *b, int from, int to)
{
    inference made = {from, to,    NONE,
                      true, false, .cause = a->digit == b->digit ? CAUSE_PEER : CAUSE_CELL};

    if (f->l->stated_count && !nonet_clash_at_sight(f, a, b)) {
        int index = nonet_condition_between(f, a, b);
        cellset cells = f->l->conditions[index].set;
        made.cause = CAUSE_RULE;
        bool is_inside = meet(cells, b->cells);
        cellset needing = both(both(cells, f->with[b->digit]), seeing_all(f, b->cells));
        made.via = nonet_add_part(f, (part){"via", is_inside ? cells : needing, 0, NONE, index, 0});
        made.sentence =
            is_inside
                ? N_("Then {via.rule} keeps {to.digits} out of {to}.")
                : N_("Then {via.rule} needs {to.digits} in {via.any}, which keeps it out of {to}.");
        nonet_rest_on_clash(f, index, a, b);
        nonet_rest_on(f, is_inside ? NO_CELLS : cells, bit(b->digit));
        f->work += 40;
    }
    nonet_infer(f, made);
    return !made.sentence;
}

static int name_fish(finder *f, int line, int other, int digit)
{
    cellset lines = either(unit_at(f, line)->set, unit_at(f, other)->set);

    nonet_rest_on(f, lines, bit(digit));
    return nonet_name(f, "fish", both(lines, f->with[digit]), bit(digit), NONE);
}

static int name_condition(finder *f, const condition *c)
{
    nonet_rest_on(f, c->set, f->l->all);
    return name_rule(f, "via", c, c->set, 0);
}

static void add_strong(const walk *w, const strong_link *link, int from, int to, bool follows)
{
    static const char *const sentences[][2] = {
        [CAUSE_CELL] = {N_("If {from} is not {from.digits}, it is {to.digits}."),
                        N_("Then {from} is not {from.digits}, so it is {to.digits}.")},
        [CAUSE_HOUSE] =
            {N_("If the {to.digits} of {via.houses} is not in {from.any}, it is in "
                "{to.any}."),
             N_("Then the {to.digits} of {via.houses} is not in {from.any}, so it is in "
                "{to.any}.")},
        [CAUSE_SET] =
            {N_("If there is no {from.digits} in {from.any}, then {via} hold {rest.digits}, "
                "with the {to.digits} in {to.any}."),
             N_("Then there is no {from.digits} in {from.any}, so {via} hold {rest.digits}, "
                "with the {to.digits} in {to.any}.")},
        [CAUSE_RULE] =
            {N_("If {from} is not {from.digits}, {via.rule} puts {to.digits} in {to}."),
             N_("Then {from} is not {from.digits}, so {via.rule} puts {to.digits} in {to}.")},
        [CAUSE_FISH] = {N_("If there is no {from.digits} in {from.any}, the almost X-Wing on {via} "
                           "puts one in {to.any}."),
                        N_("Then there is no {from.digits} in {from.any}, so the almost X-Wing on "
                           "{via} puts one in {to.any}.")}};
    finder *f = w->f;
    const chain_node *node = &w->g.nodes[link->from];
    int via = NONE;

    if (link->cause == CAUSE_CELL)
        nonet_rest_on(f, node->cells, f->l->all);
    else if (link->cause == CAUSE_HOUSE)
        via = name_places(f, "via", link->via, bit(node->digit));
    else if (link->cause == CAUSE_RULE)
        via = name_condition(f, &f->l->conditions[link->via]);
    else if (link->cause == CAUSE_FISH)
        via = name_fish(f, link->via / FISH_BASE, link->via % FISH_BASE, node->digit);
    else
        via = name_cells(f, "set", set_at(f, link->via)->cells, set_at(f, link->via)->unit);
    nonet_infer(f, (inference){from, to, via, false, true, link->cause,
                               .sentence = sentences[link->cause][follows]});
}

static const wording *wording_for(const walk *w, const chain *c)
{
#define ENDS                                                                    \
    N_("So {start.digits} is in {start.any}, or {end.digits} is in {end.any}.") \
    THEN "{victim."                                                             \
         "why}"
#define LOOP N_("The chain closes on itself, so one side of each weak link (-) is true.")
#define BACK N_("So {start.digits} is in {start.any} even if we suppose that it is not.")
    static const wording words[][3] = {
        [X_CHAINS] = {{N_("X-Chain"), ENDS}, {N_("X-Cycle"), LOOP}, {N_("X-Chain"), BACK}},
        [XY_CHAINS] = {{N_("XY-Chain"), ENDS}, {N_("XY-Loop"), LOOP}, {N_("XY-Chain"), BACK}},
        [PLAIN_CHAINS] = {{N_("AIC"), ENDS}, {N_("AIC Loop"), LOOP}, {N_("AIC"), BACK}},
        [GROUPED_CHAINS] = {{N_("Grouped AIC"), ENDS},
                            {N_("Grouped AIC Loop"), LOOP},
                            {N_("Grouped AIC"), BACK}},
        [SET_CHAINS] = {{N_("AIC with Sets"), ENDS},
                        {N_("AIC Loop with Sets"),
                         LOOP THEN N_("Each set on it holds all its other digits.")},
                        {N_("AIC with Sets"), BACK}},
        [FISH_CHAINS] = {
            {N_("AIC with a Fish"), ENDS},
            {N_("AIC Loop with a Fish"), LOOP THEN N_("Any set on it holds all its other digits.")},
            {N_("AIC with a Fish"), BACK}}};
    bool returns = c->links[0]->from == c->links[c->length - 1]->to;

    return &words[w->variety][returns ? 2 : c->is_loop];
}

/* If the ends rule out nothing at sight, takes a candidate that each rules out at sight or by a
 * rule. */
static void strike_by_rules(const walk *w, int start, int end)
{
    finder *f = w->f;
    const chain_node *ends[2] = {&w->g.nodes[start], &w->g.nodes[end]}, *victim = NULL;

    for (int word = 0; word < w->g.candidate_words; word++)
        for (uint64_t common = kill_row(&w->g, start)[word] & kill_row(&w->g, end)[word]; common;
             common &= common - 1) {
            victim = &w->g.nodes[64 * word + __builtin_ctzll(common)];
            if (nonet_clash_at_sight(f, victim, ends[0]) &&
                nonet_clash_at_sight(f, victim, ends[1]))
                return;
        }
    if (!victim)
        return;
    nonet_name(f, "victim", victim->cells, bit(victim->digit), NONE);
    for (int i = 0; i < 2; i++) {
        int by = nonet_clash_at_sight(f, victim, ends[i])
                     ? NONE
                     : nonet_condition_between(f, victim, ends[i]);
        nonet_add_part(f, (part){"clash", ends[i]->cells, bit(ends[i]->digit), NONE, by, 0});
        if (by != NONE)
            nonet_rest_on_clash(f, by, victim, ends[i]);
    }
    nonet_strike(f, victim->cells, bit(victim->digit));
}

static void report(const walk *w, const chain *c)
{
    finder *f = w->f;
    const chain_node *nodes = w->g.nodes, *start = &nodes[c->links[0]->from], *last = start;
    int last_part = NONE;

    nonet_begin(f, wording_for(w, c));
    for (int i = 0; i < c->length; i++) {
        const chain_node *denied = &nodes[c->links[i]->from], *proved = &nodes[c->links[i]->to];
        int from = name_node(f, i ? "node" : "start", denied);
        int to = name_node(f, i + 1 < c->length ? "node" : "end", proved);
        add_strong(w, c->links[i], from, to, i && add_weak(f, last, denied, last_part, from));
        if (i && c->is_loop)
            strike_between(f, last, denied);
        if (c->is_loop && c->links[i]->cause == CAUSE_SET)
            strike_by_set(w, c->links[i]);
        last = proved;
        last_part = to;
    }
    if (c->is_loop)
        add_weak(f, last, start, last_part, 0);
    if (last == start && is_one_cell(start))
        f->draft.cell = cell_from(&start->cells, 0), f->draft.digit = start->digit;
    else
        strike_between(f, last, start);
    if (f->l->stated_count && !c->is_loop && last != start)
        strike_by_rules(w, c->links[0]->from, c->links[c->length - 1]->to);
    f->draft.weight +=
        c->length > 2 * MOST_ADDED_WEIGHT + 1 ? MOST_ADDED_WEIGHT : (c->length - 2) / 2;
    nonet_finish(f);
}

/* False if it passes a node twice, or belongs to a plainer variety. */
static bool trace(const walk *w, int end, chain *c)
{
    int variety = w->variety < PLAIN_CHAINS ? w->variety : PLAIN_CHAINS;

    for (int i = c->length, node = end; i-- > 0; node = w->visits[c->links[i]->from].denied_by) {
        const strong_link *link = c->links[i] = &w->g.links[w->visits[node].reached_by];
        bool is_grouped = link->from >= w->g.candidate_count || link->to >= w->g.candidate_count;
        int needed = link->cause == CAUSE_FISH  ? FISH_CHAINS
                     : link->cause == CAUSE_SET ? SET_CHAINS
                     : is_grouped               ? GROUPED_CHAINS
                                                : X_CHAINS;
        variety = needed > variety ? needed : variety;
    }
    for (int i = 0; i < c->length; i++)
        for (int j = 0; j < c->length; j++)
            if (c->links[i]->from == c->links[j]->to && (i > 0 || j < c->length - 1))
                return false;
    return variety == w->variety;
}

static uint64_t common_kills(const chain_graph *g, int a, int b)
{
    uint64_t effect = 0;

    for (int i = 0; i < g->candidate_words; i++) {
        uint64_t killed = kill_row(g, a)[i] & kill_row(g, b)[i];
        effect = (effect ^ effect >> 29 ^ killed) * UINT64_C(0xbf58476d1ce4e5b9);
    }
    return effect;
}

static void consider(const walk *w, int start, int end, int length)
{
    const chain_graph *g = &w->g;
    uint64_t effect = common_kills(g, start, end);
    bool is_loop = test_bit(weak_row(g, end), start);

    if (!effect && !is_loop)
        return;
    memo *known = &w->memos[(effect >> 40) % MEMO_SLOTS];
    if (!is_loop && known->effect == effect && known->length <= length)
        return;

    chain c = {.length = length, .is_loop = is_loop};
    if (!trace(w, end, &c))
        return;
    if (!is_loop)
        *known = (memo){effect, length};
    for (int i = 1; !effect && i < length; i++)
        effect = common_kills(g, c.links[i - 1]->to, c.links[i]->from);
    if (effect || w->variety >= SET_CHAINS)
        report(w, &c);
}

/* Breadth first, so that each end is reached by a shortest chain. */
static void walk_from(const walk *w, int start)
{
    const chain_graph *g = &w->g;
    visit *v = w->visits;
    int queued = 1;

    memset(w->true_nodes, 0, (size_t)g->words * sizeof(uint64_t));
    memcpy(w->spent_nodes, w->dead_ends, (size_t)g->words * sizeof(uint64_t));
    w->spent_nodes[start >> 6] |= UINT64_C(1) << (start & 63);
    v[0].queued = start;
    v[start].length = 0;
    for (int next = 0; next < queued && v[v[next].queued].length < MOST_LINKS; next++) {
        int denied = v[next].queued, length = v[denied].length + 1;
        for (int link = g->nodes[denied].first_link; link != NONE; link = g->links[link].next) {
            int proved = g->links[link].to;
            if (test_bit(w->true_nodes, proved))
                continue;
            w->true_nodes[proved >> 6] |= UINT64_C(1) << (proved & 63);
            v[proved].reached_by = link;
            if (length > 1)
                consider(w, start, proved, length);
            for (int i = 0; i < g->words; i++) {
                uint64_t fresh = weak_row(g, proved)[i] & ~w->spent_nodes[i];
                for (w->spent_nodes[i] |= fresh; fresh; fresh &= fresh - 1) {
                    int node = v[queued++].queued = 64 * i + __builtin_ctzll(fresh);
                    v[node].denied_by = proved;
                    v[node].length = length;
                }
            }
        }
    }
}

void nonet_spot_chains(finder *f, int variety)
{
    walk w = {f, .variety = variety};

    if (!nonet_chain_graph_build(f, variety, &w.g))
        return;
    size_t words = (size_t)w.g.words;
    w.memos = nonet_finder_scratch(f, SCRATCH_CHAIN_WALK,
                                   MEMO_SLOTS * sizeof(memo) + 3 * words * sizeof(uint64_t) +
                                       (size_t)w.g.node_count * sizeof(visit));
    if (!w.memos)
        return;
    w.true_nodes = (uint64_t *)(w.memos + MEMO_SLOTS);
    w.spent_nodes = w.true_nodes + words;
    w.dead_ends = w.spent_nodes + words;
    w.visits = (visit *)(w.dead_ends + words);
    for (int node = 0; node < w.g.node_count; node++)
        w.dead_ends[node >> 6] |= (uint64_t)(w.g.nodes[node].first_link == NONE) << (node & 63);

    /* One end of every chain is true, and a chain reads the same from either end. */
    for (int node = 0; node < w.g.node_count && (node % 64 || !nonet_finder_must_end(f)); node++)
        if (w.g.nodes[node].is_true && w.g.nodes[node].first_link != NONE)
            walk_from(&w, node);
}
