/* Clauses for a sandwich, in a solver's own terms: where the crusts are, which cells lie between
 * them, and which digits do. An automaton would not know that those digits differ. */
#include "rules/sums.h"
#include "search/learning/encoding.h"

enum { MOST_FILLINGS = 160, MOST_SPANS = LARGEST_SIZE * (LARGEST_SIZE - 1) / 2 };

static const float inside_weight = 1, choice_weight = 0.5f;

/* Some sets, of places or of digits, of which one is chosen. */
typedef struct {
    int count;
    digit_mask sets[MOST_SPANS + 1];
    literal chosen[MOST_SPANS + 1];
} choice;

/* Makes `is` true just if the chosen set is one of those that are marked. */
static void define(learner *l, const choice *c, const bool *is_marked, literal is)
{
    for (int side = 0; side < 2; side++) {
        literal holds = side ? is : negation(is), ways[MOST_SPANS + 1] = {negation(holds)};
        int count = 1;
        for (int i = 0; i < c->count; i++)
            if (is_marked[i] == side)
                add_pair(l, negation(ways[count++] = c->chosen[i]), holds);
        nonet_sat_add(l->solver, ways, count);
    }
}

static literal has_member(learner *l, const choice *c, int member)
{
    bool is_marked[MOST_SPANS];
    literal is = nonet_sat_new_literal(l->solver, inside_weight);

    for (int i = 0; i < c->count; i++)
        is_marked[i] = c->sets[i] >> member & 1;
    define(l, c, is_marked, is);
    return is;
}

/* Lists the sets of digits that make the sum. False if there are too many. */
static bool list_fillings(const learner *l, int value, choice *fillings)
{
    const nonet_puzzle *p = l->e->facts.puzzle;
    digit_mask others = l->e->all_digits & ~(mask_of(1) | mask_of(p->size));

    fillings->count = value == 0;
    fillings->sets[0] = 0;
    for (int size = 1; size <= p->size - 2 && fillings->count <= MOST_FILLINGS; size++)
        fillings->count +=
            nonet_list_sets(others, size, value + size * digit_for(p, 0),
                            fillings->sets + fillings->count, MOST_FILLINGS - fillings->count);
    return fillings->count <= MOST_FILLINGS;
}

/* A span's set has its crusts too, so that one with no filling still has a place. */
static void list_spans(const choice *fillings, digit_mask crust_places, choice *spans)
{
    digit_mask lengths = 0;

    for (int i = 0; i < fillings->count; i++)
        lengths |= 1u << mask_size(fillings->sets[i]);
    spans->count = 0;
    FOR_EACH_BIT (left, crust_places)
        FOR_EACH_BIT (right, crust_places & ~mask_up_to(left + 1))
            if (lengths >> (right - left - 1) & 1)
                spans->sets[spans->count++] = mask_up_to(right + 1) & ~mask_up_to(left);
}

static digit_mask ends_of(digit_mask span)
{
    return (span & -span) | mask_of(mask_highest(span));
}

static void match_lengths(learner *l, const choice *fillings, const choice *spans)
{
    for (int length = 0; length <= l->e->size - 2; length++) {
        bool is_marked[2][MOST_SPANS], is_used = false;
        for (int i = 0; i < fillings->count; i++)
            is_used |= is_marked[0][i] = mask_size(fillings->sets[i]) == length;
        for (int i = 0; i < spans->count; i++)
            is_marked[1][i] = mask_size(spans->sets[i]) == length + 2;
        if (!is_used)
            continue;
        literal is = nonet_sat_new_literal(l->solver, choice_weight);
        define(l, fillings, is_marked[0], is);
        define(l, spans, is_marked[1], is);
    }
}

bool nonet_encode_sandwich(learner *l, const constraint *c)
{
    const cell_id *cells = constraint_cells(l->e->facts.puzzle, c);
    digit_mask crusts = mask_of(1) | mask_of(l->e->size), crust_places = 0;
    literal is_filling[LARGEST_SIZE] = {0};
    choice fillings, spans;

    if (!list_fillings(l, c->value, &fillings))
        return false;
    for (int place = 0; place < c->count; place++)
        crust_places |= (digit_mask)((l->domains[cells[place]] & crusts) != 0) << place;
    list_spans(&fillings, crust_places, &spans);
    for (int i = 0; i < fillings.count; i++)
        fillings.chosen[i] = nonet_sat_new_literal(l->solver, choice_weight);
    for (int i = 0; i < spans.count; i++)
        spans.chosen[i] = nonet_sat_new_literal(l->solver, choice_weight);
    match_lengths(l, &fillings, &spans);
    FOR_EACH_BIT (digit, l->e->all_digits & ~crusts)
        is_filling[digit] = has_member(l, &fillings, digit);

    for (int place = 0; place < c->count; place++) {
        bool is_end[MOST_SPANS], is_within[MOST_SPANS];
        literal is_inside = nonet_sat_new_literal(l->solver, inside_weight);
        literal is_crust = nonet_holds_one_of(l, cells[place], crusts);
        for (int i = 0; i < spans.count; i++) {
            is_end[i] = ends_of(spans.sets[i]) >> place & 1;
            is_within[i] = !is_end[i] && spans.sets[i] >> place & 1;
        }
        define(l, &spans, is_end, is_crust);
        define(l, &spans, is_within, is_inside);
        add_pair(l, negation(is_inside), negation(is_crust));
        FOR_EACH_BIT (digit, l->domains[cells[place]] & ~crusts) {
            literal lacks = negation(l->holds[cells[place]].of[digit]), fills = is_filling[digit];
            nonet_sat_add(l->solver, (literal[]){lacks, negation(is_inside), fills}, 3);
            nonet_sat_add(l->solver, (literal[]){lacks, is_inside, negation(fills)}, 3);
        }
    }
    return true;
}
