/* Clauses for a formula. Each node holds if its `guard` is true, so an Or is a choice of guards. */
#include "search/learning/encoding.h"

static const float way_weight = 1, couple_weight = 0.3f;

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
                literal here = nonet_sat_new_literal(l->solver, couple_weight);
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

/* A literal that is true just if one of these is. There must be room for another. */
static literal any_of(learner *l, literal *literals, int count)
{
    literal any = nonet_sat_new_literal(l->solver, couple_weight);

    for (int i = 0; i < count; i++)
        add_pair(l, negation(literals[i]), any);
    literals[count] = negation(any);
    nonet_sat_add(l->solver, literals, count + 1);
    return any;
}

/* The node's first cell says how many of the literals are true. */
static void encode_tally(learner *l, const formula_node *n, literal guard, const literal *literals,
                         int count)
{
    literal reached[LARGEST_SIZE + 2] = {ALWAYS}; /* whether at least so many are, so far */

    for (int i = 0; i <= count; i++)
        reached[i + 1] = NEVER;
    for (int i = 0; i < count; i++)
        for (int least = i + 1; least > 0; least--) {
            literal already = reached[least], nearly = reached[least - 1];
            literal now = reached[least] = nonet_sat_new_literal(l->solver, couple_weight);
            add_pair(l, negation(already), now);
            add_pair(l, negation(now), nearly);
            nonet_sat_add(l->solver, (literal[]){negation(now), already, literals[i]}, 3);
            nonet_sat_add(l->solver, (literal[]){negation(nearly), negation(literals[i]), now}, 3);
        }
    for (int tally = 0; tally <= count + 1; tally++) {
        literal ways[2][LARGEST_SIZE + 2] = {{negation(guard), reached[tally]},
                                             {negation(guard), negation(reached[tally])}};
        int sizes[2] = {2, 2};
        FOR_EACH_BIT (digit, l->domains[*n->items]) {
            bool reaches = digit + 1 - arguments_of(n)[1] >= tally;
            literal holds = ways[reaches][sizes[reaches]++] = l->holds[*n->items].of[digit];
            nonet_sat_add(l->solver,
                          (literal[]){negation(guard), negation(holds), ways[!reaches][1]}, 3);
        }
        nonet_sat_add(l->solver, ways[0], sizes[0]);
        nonet_sat_add(l->solver, ways[1], sizes[1]);
    }
}

/* They are counted twice: as the digits that appear, and as the cells unlike all before them. */
static void encode_variety(learner *l, const formula_node *n, literal guard)
{
    literal counted[LARGEST_SIZE], ways[LARGEST_SIZE + 1];

    for (int digit = 0; digit < l->e->size; digit++) {
        for (int i = 1; i < n->count; i++)
            ways[i - 1] = l->holds[n->items[i]].of[digit];
        counted[digit] = any_of(l, ways, n->count - 1);
    }
    encode_tally(l, n, guard, counted, l->e->size);
    for (int i = 1; i < n->count; i++) {
        for (int j = 1; j < i; j++)
            ways[j - 1] = nonet_same_digit(l, n->items[i], n->items[j]);
        counted[i - 1] = negation(any_of(l, ways, i - 1));
    }
    encode_tally(l, n, guard, counted, n->count - 1);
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

/* False if the leaf is left without clauses, or with too few. */
static bool encode_leaf(learner *l, const formula_node *n, literal guard)
{
    int most = guard == ALWAYS ? MOST_FORMULA_COST : MOST_GUARDED_COST;
    int couples = n->count / 2 * l->e->size * l->e->size;

    most = most < l->formula_budget ? most : l->formula_budget;
    switch (n->kind) {
    case NODE_DIGITS:
        for (int i = 0; i < n->count; i++)
            add_pair(l, negation(guard),
                     nonet_holds_one_of(l, n->items[i], (digit_mask)arguments_of(n)[0]));
        return true;
    case NODE_PAIRS:
        encode_pair(l, n, guard);
        return true;
    case NODE_DIAGRAM:
        return nonet_encode_diagram(l, n, guard, most);
    case NODE_COUPLES:
        if (guard != ALWAYS || couples > most)
            return false;
        l->formula_budget -= couples;
        encode_couples(l, n);
        return true;
    case NODE_VARIETY:
        if (n->count > LARGEST_SIZE + 1)
            return false;
        encode_variety(l, n, guard);
        return true;
    case NODE_CONNECTED:
        if (guard == ALWAYS)
            encode_company(l, n);
        return false;
    default:
        return false;
    }
}

typedef struct {
    const fact *fact;
    const formula_node *whole;
    buffer shared; /* of shared_leaf */
} encoding;

/* A leaf that several choices have is stated once, with a guard of its own. */
typedef struct {
    const formula_node *leaf;
    literal guard;
} shared_leaf;

static bool are_equal(const formula_node *a, const formula_node *b)
{
    return a->argument_count == b->argument_count && a->count == b->count &&
           memcmp(a, b, (size_t)(alone(a).end - alone(a).at) * sizeof(int)) == 0;
}

static bool has_twin(const formula_node *n, const formula_node *leaf)
{
    if (n->kind != NODE_ALL && n->kind != NODE_ANY)
        return n != leaf && are_equal(n, leaf);
    FOR_EACH_NODE (part, children_of(n))
        if (has_twin(part, leaf))
            return true;
    return false;
}

static void state_leaf(learner *l, encoding *e, const formula_node *n, literal guard)
{
    enum { LONGEST_SEARCHED = 1 << 18 };
    bool is_costly = guard != ALWAYS && (n->kind == NODE_DIAGRAM || n->kind == NODE_SUM);

    for (size_t i = 0; is_costly && i < COUNT(&e->shared, shared_leaf); i++)
        if (are_equal(ITEMS(&e->shared, shared_leaf)[i].leaf, n)) {
            add_pair(l, negation(guard), ITEMS(&e->shared, shared_leaf)[i].guard);
            return;
        }
    if (is_costly && e->whole->argument_count < LONGEST_SEARCHED && has_twin(e->whole, n)) {
        shared_leaf made = {n, nonet_sat_new_literal(l->solver, way_weight)};
        buffer_add_item(&e->shared, &made, sizeof made);
        add_pair(l, negation(guard), made.guard);
        guard = made.guard;
    }
    /* What has been unrolled only for now cannot be pointed at later. */
    if (!encode_leaf(l, n, guard))
        nonet_leave_unstated(l, e->fact, e->fact->value ? n : NULL,
                             e->fact->value ? guard : ALWAYS);
}

static void encode_node(learner *l, encoding *e, const formula_node *n, literal guard)
{
    buffer ways = {0};

    if (n->kind == NODE_ALL) {
        FOR_EACH_NODE (part, children_of(n))
            encode_node(l, e, part, guard);
    } else if (n->kind == NODE_ANY) {
        buffer_add_item(&ways, &(literal){negation(guard)}, sizeof guard);
        FOR_EACH_NODE (part, children_of(n)) {
            literal way = nonet_sat_new_literal(l->solver, way_weight);
            add_pair(l, negation(way), guard);
            encode_node(l, e, part, way);
            buffer_add_item(&ways, &way, sizeof way);
        }
        nonet_sat_add(l->solver, ITEMS(&ways, literal), (int)COUNT(&ways, literal));
        l->unstated.failed |= ways.failed;
        free(ways.bytes);
    } else if (!nonet_sat_is_full(l->solver)) {
        state_leaf(l, e, n, guard);
    }
}

static void encode_whole(learner *l, const fact *f, const formula_node *n)
{
    encoding e = {.fact = f, .whole = n};

    encode_node(l, &e, n, ALWAYS);
    free(e.shared.bytes);
}

bool nonet_encode_formula(learner *l, const fact *f)
{
    const nonet_puzzle *p = l->e->facts.puzzle;
    buffer written = {0}, compiled = {0};

    if (f->value) {
        encode_whole(l, f, fact_formula(&l->e->facts, f));
        return true;
    }
    if (constraint_at(p, f->constraint)->rule == RULE_SANDWICH)
        return nonet_encode_sandwich(l, constraint_at(p, f->constraint));
    /* A rule with pruning of its own is unrolled only now, since few puzzles come this far. */
    size_t start = nonet_open_node((formula){p, &written}, NODE_ALL, NULL, 0);
    nonet_formulate((formula){p, &written}, constraint_at(p, f->constraint));
    nonet_close_node((formula){p, &written}, start);
    if (!written.failed)
        nonet_compile_node((formula){p, &compiled}, node_at(ITEMS(&written, int)));
    bool is_done = !written.failed && !compiled.failed;
    if (is_done)
        encode_whole(l, f, node_at(ITEMS(&compiled, int)));
    free(written.bytes);
    free(compiled.bytes);
    return is_done;
}
