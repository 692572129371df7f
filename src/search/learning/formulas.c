/* Clauses for a formula. Each node holds if its `guard` is true, so an Or is a choice of guards. */
#include "rules/formula/diagram.h"
#include "search/learning/encoding.h"

static const float way_weight = 1, state_weight = 0.3f;

/* What the clauses would take, roughly in variables. */
static int64_t cost_of(const learner *l, const formula_node *n)
{
    int64_t cost = 1;

    if (n->kind == NODE_ALL || n->kind == NODE_ANY)
        FOR_EACH_NODE (part, children_of(n))
            cost += cost_of(l, part);
    return n->kind == NODE_DIAGRAM     ? layer_of(n, 0).end - layer_of(n, n->count - 1).at
           : n->kind == NODE_PAIRS     ? l->e->size / 2
           : n->kind == NODE_COUPLES   ? n->count * l->e->size * l->e->size / 2
           : n->kind == NODE_CONNECTED ? MOST_BOOLEANS
                                       : cost;
}

static void confine(learner *l, literal guard, int cell, int digits)
{
    for (digit_mask left = l->domains[cell] & ~(digit_mask)digits; left; left &= left - 1)
        add_pair(l, negation(guard), negation(l->holds[cell].of[first_of(left)]));
}

static void encode_pair(learner *l, const formula_node *n, literal guard)
{
    for (int side = 0; side < 2; side++)
        FOR_EACH_BIT (own, l->domains[n->items[side]]) {
            literal ways[LARGEST_SIZE + 2] = {negation(guard),
                                              negation(l->holds[n->items[side]].of[own])};
            digit_mask theirs = l->domains[n->items[!side]];
            int count = 2, misfit = 0;
            FOR_EACH_BIT (other, theirs)
                if (arguments_of(n)[side ? other : own] >> (side ? own : other) & 1)
                    ways[count++] = l->holds[n->items[!side]].of[other];
                else
                    misfit = other;
            int misfits = mask_size(theirs) + 2 - count;
            if (misfits == 1) {
                ways[2] = negation(l->holds[n->items[!side]].of[misfit]);
                count = 3;
            }
            if (misfits > (side ? 1 : 0))
                nonet_sat_add(l->solver, ways, count);
        }
}

/* A variable for each couple of digits in each couple of cells. If there are as many of the one as
 * of the other, each must be somewhere. */
static void encode_couples(learner *l, const formula_node *n)
{
    int size = l->e->size;

    for (int a = 0; a < size; a++)
        for (int b = 0; b < size && !nonet_sat_is_full(l->solver); b++) {
            literal places[MOST_CELLS / 2];
            int count = 0;
            for (const int *two = n->items; two < n->items + n->count; two += 2) {
                literal x = l->holds[two[0]].of[a], y = l->holds[two[1]].of[b];
                if (x == NEVER || y == NEVER)
                    continue;
                literal here = nonet_sat_new_literal(l->solver, state_weight);
                add_pair(l, negation(here), x);
                add_pair(l, negation(here), y);
                nonet_sat_add(l->solver, (literal[]){negation(x), negation(y), here}, 3);
                for (int i = 0; i < count; i++)
                    add_pair(l, negation(here), negation(places[i]));
                places[count++] = here;
            }
            if (n->count == 2 * size * size)
                nonet_sat_add(l->solver, places, count);
        }
}

typedef struct {
    transition t;
    literal taken;
} edge;

typedef struct {
    uint8_t leads_out[MOST_FORMULA_COST + 2];
    literal visited[MOST_FORMULA_COST + 2], clause[MOST_FORMULA_COST + 2];
    edge edges[MOST_FORMULA_COST];
} diagram_room;

static int by_target(const void *a, const void *b)
{
    const transition *x = a, *y = b;

    return x->to != y->to ? x->to - y->to : x->from - y->from;
}

/* A state that is visited is left by some transition. */
static void encode_exits(learner *l, diagram_room *r, int count)
{
    for (int i = 0, end = 0; i < count; i = end) {
        literal from = r->visited[r->edges[i].t.from];
        while (end < count && r->edges[end].t.from == r->edges[i].t.from)
            end++;
        r->edges[i].taken = from;
        if (end - i == 1)
            continue;
        for (int j = i; j < end; j++) {
            r->clause[j - i] = r->edges[j].taken = nonet_sat_new_literal(l->solver, state_weight);
            add_pair(l, negation(r->edges[j].taken), from);
        }
        r->clause[end - i] = negation(from);
        nonet_sat_add(l->solver, r->clause, end - i + 1);
    }
}

/* A state is visited just if some transition enters it. */
static void encode_entries(learner *l, diagram_room *r, int count, literal guard)
{
    qsort(r->edges, (size_t)count, sizeof *r->edges, by_target);
    for (int i = 0, end = 0; i < count; i = end) {
        while (end < count && r->edges[end].t.to == r->edges[i].t.to)
            end++;
        literal to = r->visited[r->edges[i].t.to] =
            end - i == count ? guard
            : end - i == 1   ? r->edges[i].taken
                             : nonet_sat_new_literal(l->solver, state_weight);
        if (end - i == count || end - i == 1)
            continue;
        for (int j = i; j < end; j++)
            add_pair(l, negation(r->clause[j - i] = r->edges[j].taken), to);
        r->clause[end - i] = negation(to);
        nonet_sat_add(l->solver, r->clause, end - i + 1);
    }
}

/* A transition needs one of its digits, and a digit one of its transitions. */
static void encode_reading(learner *l, diagram_room *r, int count, int cell, literal guard)
{
    digit_mask always = UINT32_MAX;

    for (int i = 0; i < count; i++) {
        digit_mask digits = (digit_mask)r->edges[i].t.digits;
        always &= digits;
        if (is_lone(digits))
            add_pair(l, negation(r->edges[i].taken), l->holds[cell].of[first_of(digits)]);
        else
            confine(l, r->edges[i].taken, cell, (int)digits);
    }
    FOR_EACH_BIT (digit, l->domains[cell] & ~always) {
        int size = 0;
        r->clause[size++] = negation(guard);
        r->clause[size++] = negation(l->holds[cell].of[digit]);
        for (int i = 0; i < count; i++)
            if (r->edges[i].t.digits >> digit & 1)
                r->clause[size++] = r->edges[i].taken;
        nonet_sat_add(l->solver, r->clause, size);
    }
}

static void encode_diagram(learner *l, const formula_node *n, literal guard, diagram_room *r)
{
    if (!nonet_mark_ways_out(n, l->domains, r->leads_out)) {
        add_pair(l, negation(guard), NEVER);
        return;
    }
    for (int state = 0; state < diagram_states(n); state++)
        r->visited[state] = state == diagram_start(n) ? guard : NEVER;
    for (int place = 0; place < n->count; place++) {
        int count = 0, digits = (int)digits_at(n, place, l->domains);
        for (layer on = layer_of(n, place); on.at < on.end; on.at++)
            if (r->visited[on.at->from] != NEVER && r->leads_out[on.at->to] &&
                on.at->digits & digits)
                r->edges[count++].t = (transition){on.at->from, on.at->to, on.at->digits & digits};
        encode_exits(l, r, count);
        if (n->items[place] != LINE_BREAK)
            encode_reading(l, r, count, n->items[place], guard);
        encode_entries(l, r, count, guard);
    }
}

static void encode_node(learner *l, const formula_node *n, literal guard, diagram_room *room)
{
    buffer ways = {0};

    if (n->kind == NODE_DIAGRAM) {
        encode_diagram(l, n, guard, room);
    } else if (n->kind == NODE_PAIRS) {
        encode_pair(l, n, guard);
    } else if (n->kind == NODE_DIGITS) {
        for (int i = 0; i < n->count; i++)
            confine(l, guard, n->items[i], arguments_of(n)[0]);
    } else if (n->kind == NODE_ALL) {
        FOR_EACH_NODE (part, children_of(n))
            encode_node(l, part, guard, room);
    } else {
        buffer_add_item(&ways, &(literal){negation(guard)}, sizeof guard);
        FOR_EACH_NODE (part, children_of(n)) {
            literal way = nonet_sat_new_literal(l->solver, way_weight);
            add_pair(l, negation(way), guard);
            encode_node(l, part, way, room);
            buffer_add_item(&ways, &way, sizeof way);
        }
        nonet_sat_add(l->solver, ITEMS(&ways, literal), (int)COUNT(&ways, literal));
        l->unstated.failed |= ways.failed;
        free(ways.bytes);
    }
}

/* In a piece of several cells, each has another at its side. That is not all that the node says. */
static void encode_company(learner *l, const formula_node *n)
{
    digit_mask inside = (digit_mask)arguments_of(n)[0];
    int columns = arguments_of(n)[1];

    for (int at = 0; at < n->count && arguments_of(n)[2] > 1 && is_lone(inside); at++) {
        int sides[] = {at - columns, at + columns, at % columns ? at - 1 : -1,
                       (at + 1) % columns ? at + 1 : -1};
        literal ways[5] = {negation(l->holds[n->items[at]].of[first_of(inside)])};
        for (int i = 0; i < 4; i++)
            ways[i + 1] = sides[i] < 0 || sides[i] >= n->count
                              ? NEVER
                              : l->holds[n->items[sides[i]]].of[first_of(inside)];
        nonet_sat_add(l->solver, ways, 5);
    }
}

static bool has_couples(const formula_node *n)
{
    if (n->kind == NODE_ALL || n->kind == NODE_ANY)
        FOR_EACH_NODE (part, children_of(n))
            if (has_couples(part))
                return true;
    return n->kind == NODE_COUPLES;
}

static bool encode_within_budget(learner *l, const formula_node *n)
{
    int64_t cost = cost_of(l, n);

    if (cost > MOST_FORMULA_COST || cost > l->formula_budget ||
        (n->kind != NODE_COUPLES && has_couples(n)))
        return false;
    diagram_room *room = malloc(sizeof *room);
    l->formula_budget -= (int)cost;
    if (!room)
        return false;
    if (n->kind == NODE_COUPLES)
        encode_couples(l, n);
    else
        encode_node(l, n, ALWAYS, room);
    free(room);
    return true;
}

bool nonet_encode_formula(learner *l, const fact *f)
{
    const nonet_puzzle *p = l->e->facts.puzzle;
    buffer written = {0}, compiled = {0};

    if (f->value && fact_formula(&l->e->facts, f)->kind == NODE_CONNECTED)
        encode_company(l, fact_formula(&l->e->facts, f));
    if (f->value)
        return encode_within_budget(l, fact_formula(&l->e->facts, f));
    /* A sandwich's diagram does not know that its digits differ, and its pruning does. With
     * clauses, five published sandwich puzzles took 27 times as long. */
    if (constraint_at(p, f->constraint)->rule == RULE_SANDWICH)
        return false;
    /* A rule with pruning of its own is unrolled only now, since few puzzles come this far. */
    size_t start = nonet_open_node((formula){p, &written}, NODE_ALL, NULL, 0);
    nonet_formulate((formula){p, &written}, constraint_at(p, f->constraint));
    nonet_close_node((formula){p, &written}, start);
    if (!written.failed)
        nonet_compile_node((formula){p, &compiled}, node_at(ITEMS(&written, int)));
    bool is_done = !written.failed && !compiled.failed &&
                   encode_within_budget(l, node_at(ITEMS(&compiled, int)));
    free(written.bytes);
    free(compiled.bytes);
    return is_done;
}
