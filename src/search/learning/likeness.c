/* Variables that say that two cells hold the same digit. Where digits only name regions, that is
 * all that clues ask, and what is learnt in those terms holds however the regions are named. */
#include "search/learning/encoding.h"

enum { DEAD = -1, UNKNOWN = -2, SEVERAL = -3, MOST_COMPARING_STATES = 1 << 14 };

static const float same_weight = 1;

static int follow(const formula_node *n, int state, int digit)
{
    int to = DEAD;

    for (layer l = ways_from(n, state); l.at < l.end; l.at++)
        if (l.at->digits >> digit & 1)
            to = to == DEAD ? l.at->to : SEVERAL;
    return to;
}

/* `twins` has, for each state that follows the lowest digit, its like after the `first` one. Pairs
 * up the states of the next place, if those at this place do alike. */
static bool pair_up(const formula_node *n, int place, int size, int first, bool is_compared,
                    int *twins)
{
    layer on = layer_of(n, place);
    layer next = place + 1 < n->count ? layer_of(n, place + 1) : (layer){0};

    for (twins[0] = UNKNOWN; next.at < next.end; next.at++)
        twins[next.at->from] = UNKNOWN;
    for (int state = on.at->from; state <= on.end[-1].from; state++)
        for (int digit = 0; digit <= size && twins[state] != UNKNOWN; digit++) {
            int own = follow(n, state, is_compared && digit < size ? digit != first : digit);
            int other = follow(n, twins[state], digit);
            if (own == DEAD && other == DEAD)
                continue;
            if (own < 0 || other < 0 || (twins[own] != UNKNOWN && twins[own] != other))
                return false;
            twins[own] = other;
        }
    return true;
}

static bool pair_up_all(const formula_node *n, int place, int size, bool is_compared, int *twins)
{
    for (int first = 0; first < size; first++, twins += diagram_states(n))
        if (!pair_up(n, place, size, first, is_compared, twins))
            return false;
    return true;
}

static bool starts_alike(const formula_node *n, int size, int *twins)
{
    cell_id cells[MOST_CELLS];
    int lowest = follow(n, diagram_start(n), 0), states = diagram_states(n);

    if (lowest < 0 || nonet_formula_cells(alone(n), cells) != n->count)
        return false;
    for (int i = 0; i < size * states; i++)
        twins[i] = UNKNOWN;
    for (int first = 0; first < size; first++)
        if ((twins[first * states + lowest] = follow(n, diagram_start(n), first)) < 0 ||
            (first > 0 && twins[first * states + lowest] == lowest))
            return false;
    return true;
}

bool nonet_compares_with_first(const learner *l, const formula_node *n, bool *is_compared)
{
    int size = l->e->size;
    int *twins = diagram_states(n) <= MOST_COMPARING_STATES && n->count > 1
                     ? malloc((size_t)(size * diagram_states(n)) * sizeof *twins)
                     : NULL;
    bool does = twins && starts_alike(n, size, twins);

    for (int place = 1; place < n->count && does; place++) {
        is_compared[place] = !pair_up_all(n, place, size, false, twins);
        does = !is_compared[place] || pair_up_all(n, place, size, true, twins);
    }
    free(twins);
    return does;
}

/* NULL if there is none. */
static const likeness *find_likeness(const learner *l, int a, int b)
{
    const likeness *all = ITEMS(&l->likenesses, likeness);

    for (size_t i = 0; i < COUNT(&l->likenesses, likeness); i++)
        if (all[i].cells[a > b] == a && all[i].cells[a < b] == b)
            return &all[i];
    return NULL;
}

literal nonet_same_digit(learner *l, int a, int b)
{
    const likeness *known = find_likeness(l, a, b);

    if (a == b || known)
        return a == b ? ALWAYS : known->same;
    if (must_differ(l->e, a, b) || !(l->domains[a] & l->domains[b]))
        return NEVER;
    likeness made = {{(cell_id)(a < b ? a : b), (cell_id)(a < b ? b : a)},
                     nonet_sat_new_literal(l->solver, same_weight)};
    buffer_add_item(&l->likenesses, &made, sizeof made);
    FOR_EACH_BIT (digit, l->domains[a] | l->domains[b]) {
        literal x = l->holds[a].of[digit], y = l->holds[b].of[digit];
        nonet_sat_add(l->solver, (literal[]){negation(made.same), negation(x), y}, 3);
        nonet_sat_add(l->solver, (literal[]){negation(made.same), x, negation(y)}, 3);
        nonet_sat_add(l->solver, (literal[]){made.same, negation(x), negation(y)}, 3);
    }
    return made.same;
}

/* Couples that are alike on one side differ on the other. */
static void link_couples(learner *l, const formula_node *n)
{
    int partners[MOST_CELLS], sides[MOST_CELLS] = {0};

    for (int i = 0; i < n->count; i++) {
        partners[n->items[i]] = n->items[i ^ 1];
        sides[n->items[i]] = 1 + i % 2;
    }
    for (size_t i = 0; i < COUNT(&l->likenesses, likeness); i++) {
        likeness it = ITEMS(&l->likenesses, likeness)[i];
        if (!sides[it.cells[0]] || sides[it.cells[0]] != sides[it.cells[1]])
            continue;
        int a = partners[it.cells[0]], b = partners[it.cells[1]];
        FOR_EACH_BIT (digit, must_differ(l->e, a, b) ? 0 : l->domains[a] & l->domains[b])
            nonet_sat_add(l->solver,
                          (literal[]){negation(it.same), negation(l->holds[a].of[digit]),
                                      negation(l->holds[b].of[digit])},
                          3);
    }
}

/* Of three cells, no two pairs are alike without the third. */
static void link_triangles(learner *l)
{
    const likeness *all = ITEMS(&l->likenesses, likeness);
    size_t count = COUNT(&l->likenesses, likeness);

    for (size_t i = 0; i < count && !nonet_sat_is_full(l->solver); i++)
        for (size_t j = 0; j < count; j++) {
            const likeness *third = all[i].cells[1] == all[j].cells[0]
                                        ? find_likeness(l, all[i].cells[0], all[j].cells[1])
                                        : NULL;
            for (int lone = 0; third && lone < 3; lone++) {
                literal clause[] = {negation(all[i].same), negation(all[j].same),
                                    negation(third->same)};
                clause[lone] = negation(clause[lone]);
                nonet_sat_add(l->solver, clause, 3);
            }
        }
}

void nonet_link_likenesses(learner *l)
{
    const fact_list *facts = &l->e->facts;

    for (int i = 0; i < fact_count(facts) && l->likenesses.size; i++) {
        const fact *f = fact_at(facts, i);
        if (f->kind == FACT_OWN && f->value && fact_formula(facts, f)->kind == NODE_COUPLES)
            link_couples(l, fact_formula(facts, f));
    }
    link_triangles(l);
}
