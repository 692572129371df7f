/* From a formula to the form that the facts hold. */
#include "rules/formula/diagram.h"

enum { WIDEST_UNROLLED_SUM = 2000 };

/* The ways on from one state at one place, and the state of the diagram that they make. */
typedef struct {
    int first, count, state;
} future;

typedef struct {
    formula f;
    int state_count, made;
    int *first_of, *next_of; /* each state's transitions, as linked lists */
    int *seen_at, *names[2]; /* a name is a state of the diagram, or -1 */
    buffer reached, futures;
    int starts[MOST_CELLS + 2]; /* of each place's states, in `reached` */
} unrolling;

static void reach_states(unrolling *u, const formula_node *n, const transition *t)
{
    formula list = {u->f.puzzle, &u->reached};

    nonet_put_int(list, 0);
    u->starts[1] = 1;
    for (int place = 0; place < n->count && !u->reached.failed; place++) {
        for (int i = u->starts[place]; i < u->starts[place + 1]; i++)
            for (int j = u->first_of[ITEMS(&u->reached, int)[i]]; j >= 0; j = u->next_of[j])
                if (u->seen_at[t[j].to] != place) {
                    u->seen_at[t[j].to] = place;
                    nonet_put_int(list, t[j].to);
                }
        u->starts[place + 2] = (int)COUNT(&u->reached, int);
    }
}

/* Writes a state's transitions in order of their targets, one for each, and returns how many. */
static int put_ways(unrolling *u, const transition *t, int state, const int *later, int readable)
{
    size_t start = COUNT(u->f.out, int);
    int count = 0;

    for (int j = u->first_of[state]; j >= 0; j = u->next_of[j]) {
        transition way = {0, later[t[j].to], t[j].digits & readable};
        if (way.to < 0 || !way.digits)
            continue;
        for (int i = 0; i < 3; i++)
            nonet_put_int(u->f, 0);
        if (u->f.out->failed)
            return 0;
        transition *ways = (transition *)(void *)(ITEMS(u->f.out, int) + start);
        int at = 0;
        while (at < count && ways[at].to < way.to)
            at++;
        if (at < count && ways[at].to == way.to) {
            ways[at].digits |= way.digits;
            u->f.out->size -= sizeof way;
        } else {
            memmove(ways + at + 1, ways + at, (size_t)(count++ - at) * sizeof way);
            ways[at] = way;
        }
    }
    return count;
}

/* Names the transitions just written, or takes them back if another state has the same. */
static int name_ways(unrolling *u, int count, future *table, size_t mask)
{
    int first = (int)COUNT(u->f.out, int) - 3 * count, *all = ITEMS(u->f.out, int);
    uint32_t hash = 0;

    for (int i = 0; i < 3 * count; i++)
        hash = (hash + (uint32_t)all[first + i]) * 0x9e3779b1;
    for (size_t slot = hash >> 12 & mask;; slot = (slot + 1) & mask) {
        future *known = &table[slot];
        if (!known->count) {
            *known = (future){first, count, u->made++};
            for (int i = 0; i < count; i++)
                all[first + 3 * i] = known->state;
            return known->state;
        }
        bool is_same = known->count == count;
        for (int i = 0; is_same && i < 3 * count; i++)
            is_same = i % 3 == 0 || all[known->first + i] == all[first + i];
        if (is_same) {
            u->f.out->size = (size_t)first * sizeof(int);
            return known->state;
        }
    }
}

static void put_layers(unrolling *u, const formula_node *n, const transition *t)
{
    buffer *out = u->f.out;
    size_t start = nonet_open_node(u->f, NODE_DIAGRAM, n->items, n->count);
    size_t head = COUNT(out, int), body = head + 2 + (size_t)n->count;
    int size = u->f.puzzle->size;

    for (size_t i = head; i < body; i++)
        nonet_put_int(u->f, 0);
    for (int i = 1; i <= arguments_of(n)[0]; i++)
        u->names[n->count & 1][arguments_of(n)[i]] = 0;
    for (int place = n->count - 1; place >= 0 && !out->failed; place--) {
        size_t slots = 4;
        while (slots < 2 * (size_t)(u->starts[place + 1] - u->starts[place]))
            slots *= 2;
        buffer_clear(&u->futures);
        future *table = buffer_extend(&u->futures, slots * sizeof *table);
        if (!table)
            break;
        memset(table, 0, slots * sizeof *table);
        int readable = n->items[place] == LINE_BREAK ? 1 << size : (1 << size) - 1;
        for (int i = u->starts[place]; i < u->starts[place + 1]; i++) {
            int state = ITEMS(&u->reached, int)[i];
            int count = put_ways(u, t, state, u->names[!(place & 1)], readable);
            u->names[place & 1][state] = count ? name_ways(u, count, table, slots - 1) : -1;
        }
        ITEMS(out, int)[body - 1 - (size_t)place] = (int)(COUNT(out, int) - body) / 3;
    }
    if ((out->failed |= u->futures.failed || u->made >= MOST_DIAGRAM_STATES))
        return;
    /* If nothing is accepted, the start is a state with no way on. */
    ITEMS(out, int)[head] = u->made + 1;
    ITEMS(out, int)[head + 1] = u->names[0][0] < 0 ? u->made : u->names[0][0];
    for (int state = 0, at = 0, end = ITEMS(out, int)[body - 1]; state <= u->made + 1; state++) {
        while (at < end && ITEMS(out, int)[body + 3 * (size_t)at] < state)
            at++;
        nonet_put_int(u->f, at);
    }
    nonet_close_node(u->f, start);
}

static void unroll(formula f, const formula_node *n)
{
    unrolling u = {.f = f, .made = 1};
    int count, top = 0;
    const transition *t = transitions_of(n, &count);

    for (int i = 1; i <= arguments_of(n)[0]; i++)
        top = arguments_of(n)[i] > top ? arguments_of(n)[i] : top;
    for (int i = 0; i < count; i++)
        top |= t[i].from | t[i].to;
    size_t states = (size_t)top + 1, bytes = (4 * states + (size_t)count) * sizeof(int);
    int *room = malloc(bytes);
    if (room) {
        u.first_of = memset(room, UINT8_MAX, bytes);
        u.seen_at = room + states;
        u.names[0] = room + 2 * states;
        u.names[1] = room + 3 * states;
        u.next_of = room + 4 * states;
        for (int i = 0; i < count; i++) {
            u.next_of[i] = u.first_of[t[i].from];
            u.first_of[t[i].from] = i;
        }
        reach_states(&u, n, t);
    }
    if (room && !u.reached.failed)
        put_layers(&u, n, t);
    else
        f.out->failed = true;
    free(room);
    free(u.reached.bytes);
    free(u.futures.bytes);
}

/* The state is the sum so far, moved up so as never to be negative. */
static int64_t step_sum(const machine *m, int64_t state, int place, int value)
{
    const int64_t zero = INT32_MAX;
    int64_t sum = (place ? state - zero : 0) + (int64_t)m->list[1 + place] * value;
    int64_t least = sum, most = sum;

    for (int i = place + 1; i <= m->last; i++) {
        int64_t weight = m->list[1 + i];
        least += weight * (weight > 0 ? m->lowest : m->a);
        most += weight * (weight > 0 ? m->a : m->lowest);
    }
    return least > m->list[0] || most < m->list[0] ? REJECT : sum + zero;
}

static void unroll_sum(formula f, const formula_node *n)
{
    buffer automaton = {0};

    nonet_put_machine((formula){f.puzzle, &automaton}, n->items, n->count,
                      (machine){step_sum, .a = f.puzzle->board.highest, .list = arguments_of(n)});
    if (!(f.out->failed |= automaton.failed))
        unroll(f, node_at(ITEMS(&automaton, int)));
    free(automaton.bytes);
}

/* Roughly how many transitions it would unroll to. */
static int64_t size_unrolled(formula f, const formula_node *n)
{
    int64_t width = 0;

    for (int i = 0; i < n->count; i++)
        width += (int64_t)abs(arguments_of(n)[1 + i]) * (f.puzzle->size - 1);
    return width / 4 * (n->count - 1) * f.puzzle->size;
}

static void keep_sum(formula f, const formula_node *n)
{
    int cells[MOST_CELLS], weights[MOST_CELLS], count = 0, total = arguments_of(n)[0];

    for (int i = 0; i < n->count; i++) {
        cells[count] = n->items[i];
        weights[count] = arguments_of(n)[1 + i];
        total += weights[count] * digit_for(f.puzzle, 0);
        count += weights[count] != 0;
    }
    nonet_put_sum(f, cells, weights, count, total);
}

static void compile_sum(formula f, const formula_node *n)
{
    buffer shorter = {0};

    if (2 * n->count > f.puzzle->board.columns) {
        nonet_put_shorter_sum((formula){f.puzzle, &shorter}, n);
        n = (f.out->failed |= shorter.failed) ? n : node_at(ITEMS(&shorter, int));
    }
    (size_unrolled(f, n) > WIDEST_UNROLLED_SUM ? keep_sum : unroll_sum)(f, n);
    free(shorter.bytes);
}

static bool differ(int first, int second, int unused)
{
    (void)unused;
    return first != second;
}

/* Whether two automata differ only in their cells, and so unroll alike. */
static bool are_alike(const formula_node *a, const formula_node *b)
{
    bool alike = a->kind == NODE_AUTOMATON && !memcmp(a, b, sizeof *a) &&
                 !memcmp(arguments_of(a), arguments_of(b), (size_t)a->argument_count * sizeof(int));

    for (int i = 0; i < a->count && alike; i++)
        alike = (a->items[i] == LINE_BREAK) == (b->items[i] == LINE_BREAK);
    return alike;
}

static void compile_children(formula f, const formula_node *n)
{
    const formula_node *previous = n;
    size_t written = 0;

    FOR_EACH_NODE (child, children_of(n)) {
        size_t start = COUNT(f.out, int);
        if (are_alike(previous, child))
            nonet_put_again(f, written, child->items);
        else
            nonet_compile_node(f, child);
        previous = child;
        written = start;
    }
}

static void compile_parts(formula f, const formula_node *n)
{
    size_t start = nonet_open_node(f, n->kind == NODE_ANY ? NODE_ANY : NODE_ALL, NULL, 0);

    if (n->kind == NODE_ALL || n->kind == NODE_ANY)
        compile_children(f, n);
    for (int i = 1; i < n->count && !f.out->failed; i++) {
        if (n->kind == NODE_PAIRS)
            nonet_put_node(f, NODE_PAIRS, n->items + i - 1, 2, arguments_of(n), f.puzzle->size);
        for (int j = 0; n->kind == NODE_DISTINCT && j < i; j++)
            if (n->items[j] != n->items[i])
                nonet_put_pair(f, n->items[j], n->items[i], differ, 0);
    }
    nonet_close_node(f, start);
}

void nonet_compile_node(formula f, const formula_node *n)
{
    if (f.out->failed)
        return;
    if (n->kind == NODE_AUTOMATON)
        unroll(f, n);
    else if (n->kind == NODE_SUM)
        compile_sum(f, n);
    else if (n->kind == NODE_COUPLES || n->kind == NODE_VARIETY)
        nonet_put_node(f, (node_kind)n->kind, n->items, n->count,
                       (int[]){f.puzzle->size, digit_for(f.puzzle, 0)}, 2);
    else if (n->kind == NODE_DIGITS || n->kind == NODE_CONNECTED)
        nonet_put_node(f, (node_kind)n->kind, n->items, n->count, arguments_of(n),
                       n->argument_count);
    else
        compile_parts(f, n);
}
