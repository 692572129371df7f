/* Clauses for a diagram: a variable for each state and transition that is on some path. */
#include "search/learning/encoding.h"

static const float state_weight = 0.3f;

typedef struct {
    transition t;
    literal taken;
} edge;

typedef struct {
    digit_mask domains[MOST_CELLS]; /* by cell */
    digit_mask read[MOST_CELLS];    /* by place, as are the next two */
    bool is_compared[MOST_CELLS];
    literal same[MOST_CELLS];
    state_set live;
    literal visited[MOST_DIAGRAM_STATES], clause[MOST_FORMULA_COST + 2];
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

static literal reads(learner *l, const formula_node *n, const diagram_room *r, int place,
                     digit_mask digits)
{
    if (!r->is_compared[place])
        return nonet_holds_one_of(l, n->items[place], digits);
    return (literal[]){NEVER, r->same[place], negation(r->same[place]), ALWAYS}[digits & 3];
}

/* Splits the digits into classes that no transition tells apart, and returns how many. */
static int list_classes(const diagram_room *r, int count, digit_mask digits, digit_mask *classes)
{
    int found = 1;

    classes[0] = digits;
    for (int i = 0; i < count; i++)
        for (int j = found - 1; j >= 0; j--) {
            digit_mask inside = classes[j] & (digit_mask)r->edges[i].t.digits;
            if (inside && inside != classes[j]) {
                classes[found++] = inside;
                classes[j] ^= inside;
            }
        }
    return found;
}

/* A transition needs one of its digits, and a digit one of its transitions. */
static void encode_reading(learner *l, const formula_node *n, diagram_room *r, int place, int count,
                           literal guard)
{
    digit_mask classes[LARGEST_SIZE], open = r->domains[n->items[place]];
    int class_count = list_classes(r, count, open, classes);

    for (const edge *e = r->edges; e < r->edges + count; e++) {
        digit_mask digits = (digit_mask)e->t.digits, others = open & ~digits;
        bool has_name = digits < (others & -others) || others < (digits & -digits);
        for (int i = 0; i < class_count; i++)
            has_name |= classes[i] == digits;
        if (has_name)
            add_pair(l, negation(e->taken), reads(l, n, r, place, digits));
        for (int i = 0; i < class_count && !has_name; i++)
            if (classes[i] & others)
                add_pair(l, negation(e->taken), negation(reads(l, n, r, place, classes[i])));
    }
    for (int i = 0; i < class_count; i++) {
        int size = 0;
        for (const edge *e = r->edges; e < r->edges + count; e++)
            if ((digit_mask)e->t.digits & classes[i])
                r->clause[size++] = e->taken;
        if (size == count)
            continue;
        r->clause[size++] = negation(guard);
        r->clause[size++] = negation(reads(l, n, r, place, classes[i]));
        nonet_sat_add(l->solver, r->clause, size);
    }
}

/* A cell that is only compared with the first is read as holding one of two digits: the lowest, if
 * it is the same. The first is then taken to hold that. */
static void read_cells(learner *l, const formula_node *n, diagram_room *r)
{
    bool is_relative = r->is_compared[0] = nonet_compares_with_first(l, n, r->is_compared);

    for (int place = 0; place < n->count; place++) {
        int cell = n->items[place];
        r->is_compared[place] = is_relative && r->is_compared[place];
        if (r->is_compared[place]) {
            r->same[place] = nonet_same_digit(l, n->items[0], cell);
            r->domains[cell] =
                (r->same[place] == NEVER ? 0u : 1u) | (r->same[place] == ALWAYS ? 0u : 2u);
        } else if (cell != LINE_BREAK) {
            r->domains[cell] = l->domains[cell];
        }
    }
}

/* Lists the transitions at one place that are on some path, if there is room. Returns how many. */
static int list_edges(const formula_node *n, int place, diagram_room *r)
{
    int count = 0, digits = (int)r->read[place];

    for (layer on = layer_of(n, place); on.at < on.end; on.at++)
        if (has_state(&r->live, on.at->from) && has_state(&r->live, on.at->to) &&
            on.at->digits & digits && count++ < MOST_FORMULA_COST)
            r->edges[count - 1].t = (transition){on.at->from, on.at->to, on.at->digits & digits};
    return count;
}

static bool encode_paths(learner *l, const formula_node *n, literal guard, int most,
                         diagram_room *r)
{
    int cost = 0;

    read_cells(l, n, r);
    if (!nonet_find_paths(n, r->domains, &r->live, r->read)) {
        add_pair(l, negation(guard), NEVER);
        return true;
    }
    for (int place = 0; place < n->count; place++)
        cost += list_edges(n, place, r);
    if (cost > most)
        return false;
    l->formula_budget -= cost;
    r->visited[diagram_start(n)] = guard;
    for (int place = 0; place < n->count; place++) {
        int count = list_edges(n, place, r);
        encode_exits(l, r, count);
        if (n->items[place] != LINE_BREAK)
            encode_reading(l, n, r, place, count, guard);
        encode_entries(l, r, count, guard);
    }
    return true;
}

bool nonet_encode_diagram(learner *l, const formula_node *n, literal guard, int most)
{
    diagram_room *room = malloc(sizeof *room);
    bool is_done = room && encode_paths(l, n, guard, most, room);

    free(room);
    return is_done;
}
