/* Least and greatest sums. Cells of a house differ, so three of them make at least 6. If one side
 * of an equation has its least near the other's greatest, no cell can be far from its own. */
#include "coach/human/techniques/equation.h"
#include "rules/sums.h"

enum { MOST_EXACT_TERMS = 2 };

/* False if there is no room. */
static bool add_term(const finder *f, equation *e, int cell, int weight)
{
    int i = 0;

    if (!f->open[cell])
        return e->total -= weight * mask_lowest(f->p->marks[cell]), true;
    while (i < e->count && e->cells[i] != cell)
        i++;
    if (i == MOST_TERMS)
        return false;
    if (i == e->count)
        e->cells[e->count] = (cell_id)cell, e->weights[e->count++] = 0;
    if (!(e->weights[i] += weight))
        e->count--, e->cells[i] = e->cells[e->count], e->weights[i] = e->weights[e->count];
    return true;
}

bool nonet_add_clue(const finder *f, equation *e, const equation *clue, int times)
{
    if (e->clue_count == MOST_ADDED)
        return false;
    e->clues[e->clue_count++] = (addend){clue->clues[0].index, times};
    e->total += times * clue->total;
    e->says_more |= clue->says_more;
    for (int i = 0; i < clue->count; i++)
        if (!add_term(f, e, clue->cells[i], times * clue->weights[i]))
            return false;
    return true;
}

bool nonet_add_house(const finder *f, equation *e, int house, int times)
{
    if (e->house_count == MOST_ADDED)
        return false;
    e->houses[e->house_count++] = (addend){house, times};
    e->total += times * f->l->size * (f->l->size + 1) / 2;
    for (int i = 0; i < f->l->size; i++)
        if (!add_term(f, e, unit_at(f, house)->cells[i], times))
            return false;
    return true;
}

/* The sum that a pair's two digits always have, or 0. */
static int sum_of_pair(const layout *l, const fact *pair)
{
    int sum = 0;

    for (int digit = 0; digit < l->size; digit++)
        FOR_EACH_BIT (other, fact_relation(&l->facts, pair)->fits[0][digit]) {
            if (sum && sum != digit + other + 2)
                return 0;
            sum = digit + other + 2;
        }
    return sum;
}

int nonet_list_equations(const finder *f, equation *sums)
{
    const layout *l = f->l;
    int count = 0;

    for (int index = 0; index < l->stated_count && tells_sums(l); index++)
        for (int i = 0; i < l->conditions[index].fact_count && count < MOST_SUMS; i++) {
            const fact *said = fact_at(&l->facts, l->conditions[index].first_fact + i);
            bool is_sum = said->kind == FACT_SUM || said->kind == FACT_CAGE;
            int total = is_sum ? said->value : said->kind == FACT_PAIR ? sum_of_pair(l, said) : 0;
            if ((!is_sum && !total) || said->count > MOST_TERMS)
                continue;
            equation *e = &sums[count];
            *e = (equation){.total = total,
                            .clue_count = 1,
                            .clues = {{index, 1}},
                            .says_more = said->kind != FACT_CAGE};
            for (int j = 0; j < said->count; j++)
                add_term(f, e, fact_cells(&l->facts, said)[j],
                         is_sum ? fact_weights(&l->facts, said)[j] : 1);
            count += e->count > 0;
        }
    return count;
}

/* ---- What an equation rules out ---- */

static bool seat_digit(listed cells, const uint32_t *marks, int digit, int *held, uint32_t *tried)
{
    for (int i = 0; i < cells.end - cells.at; i++)
        if (marks[cells.at[i]] & bit(digit) && !(*tried & bit(i))) {
            *tried |= bit(i);
            if (held[i] == NONE || seat_digit(cells, marks, held[i], held, tried))
                return held[i] = digit, true;
        }
    return false;
}

/* The sets of digits that can be seated form a matroid, so taking the best first is exact. */
int nonet_bound_of(finder *f, const cell_id *cells, int count, int sign, const uint32_t *marks)
{
    int held[LARGEST_SIZE], sum = 0, seated = 0;

    f->work += 4 * (int64_t)count;
    for (int i = 0; i < count; i++)
        held[i] = NONE;
    for (int i = 0; i < f->l->size && seated < count; i++) {
        int digit = sign > 0 ? i : f->l->size - 1 - i;
        if (seat_digit((listed){cells, cells + count}, marks, digit, held, &(uint32_t){0}))
            sum += digit + 1, seated++;
    }
    return seated == count ? sum : NONE;
}

static int bound_of(finder *f, const group *g, const uint32_t *marks)
{
    return nonet_bound_of(f, g->cells, g->count, g->weight, marks);
}

/* The largest groups first. Returns how many. */
static int group_terms(finder *f, const equation *e, group *groups)
{
    bool is_taken[MOST_TERMS] = {0};
    int count = 0;

    for (int left = e->count; left > 0; left -= groups[count++].count) {
        group *g = &groups[count];
        int most = 0;
        for (int i = 0; i < e->count; i++)
            FOR_EACH_LISTED (house, f->l->house_lists[e->cells[i]]) {
                int size = 0;
                for (int j = i; !is_taken[i] && j < e->count; j++)
                    size += !is_taken[j] && e->weights[j] == e->weights[i] &&
                            has(&unit_at(f, *house)->set, e->cells[j]);
                if (size > most)
                    most = size, g->house = *house, g->weight = e->weights[i];
            }
        if (!most)
            return 0;
        f->work += (int64_t)left * e->count / 2;
        g->count = 0;
        for (int j = 0; j < e->count; j++)
            if (!is_taken[j] && e->weights[j] == g->weight &&
                has(&unit_at(f, g->house)->set, e->cells[j]))
                is_taken[j] = true, g->cells[g->count++] = e->cells[j];
    }
    return count;
}

typedef struct {
    const equation *e;
    group groups[2 * MOST_TERMS];
    int group_count, spare;
    uint32_t kept[MOST_CELLS];
} estimate;

/* Keeps the digits that use up no more than is to spare. */
static void narrow_terms(finder *f, const estimate *s, uint32_t *marks)
{
    for (const cell_id *cell = s->e->cells; cell < s->e->cells + s->e->count; cell++) {
        const group *own[2 * MOST_TERMS];
        int count = 0, weight = 0;
        uint32_t kept = 0;
        for (const group *g = s->groups; g < s->groups + s->group_count; g++)
            for (int i = 0; i < g->count; i++)
                if (g->cells[i] == *cell)
                    own[count++] = g, weight += abs(g->weight);
        if (s->spare >= weight * (f->l->size - 1))
            continue;
        FOR_EACH_BIT (digit, marks[*cell]) {
            int left = s->spare;
            marks[*cell] = bit(digit);
            for (int i = 0; i < count && left >= 0; i++) {
                int bound = bound_of(f, own[i], marks);
                left = bound == NONE ? -1 : left - own[i]->weight * (bound - own[i]->bound);
            }
            kept |= left >= 0 ? bit(digit) : 0;
        }
        marks[*cell] = kept;
    }
}

/* The bounds that are told stay true, and leave no more than was kept. */
static bool still_bounds(finder *f, const void *about, const uint32_t *given)
{
    const estimate *s = about;
    uint32_t marks[MOST_CELLS], surplus = 0;

    for (const group *g = s->groups; g < s->groups + s->group_count; g++) {
        if (bound_of(f, g, given) != g->bound)
            return false;
        for (int i = 0; i < g->count; i++)
            marks[g->cells[i]] = given[g->cells[i]];
    }
    narrow_terms(f, s, marks);
    for (const cell_id *cell = s->e->cells; cell < s->e->cells + s->e->count; cell++)
        surplus |= marks[*cell] & f->open[*cell] & ~s->kept[*cell];
    return !surplus;
}

static void begin_equation(finder *f, const equation *e, const wording *words)
{
    cellset named = NO_CELLS;

    nonet_begin(f, &words[e->house_count ? 2 : e->clue_count > 1]);
    for (int i = 0; i < e->clue_count; i++) {
        const condition *c = &f->l->conditions[e->clues[i].index];
        if (!within(c->set, named))
            name_rule(f, "rule", c, c->set, 0);
        named = either(named, c->set);
    }
    for (const addend *clue = e->clues; clue < e->clues + e->clue_count; clue++)
        if (abs(clue->times) > 1)
            name_rule(f, "doubled", &f->l->conditions[clue->index], NO_CELLS, 0);
    for (const addend *house = e->houses; house < e->houses + e->house_count; house++) {
        part told = {house->times * e->houses->times > 0 ? "area" : "against",
                     NO_CELLS,
                     0,
                     house->index,
                     NONE,
                     f->l->size * (f->l->size + 1) / 2};
        nonet_add_part(f, told);
        told.role = "twice";
        if (abs(house->times) > 1)
            nonet_add_part(f, told);
        named = either(named, unit_at(f, house->index)->set);
    }
    nonet_rest_on(f, both(named, f->p->filled), f->l->all);
    cellset terms = set_of_cells(e->cells, e->count);
    FOR_EACH_CELL (cell, terms)
        for (int i = 0; i < e->count; i++)
            if (e->cells[i] == cell)
                nonet_add_part(f, (part){"term", just(cell), 0, NONE, NONE, e->weights[i]});
    nonet_add_part(f, (part){"total", NO_CELLS, 0, NONE, NONE, e->total});
    f->draft.recalls_rule = true;
}

/* Terms that are alone in their group are told together. */
static void name_bounds(finder *f, const estimate *s)
{
    bool is_told[2 * MOST_TERMS] = {0};

    for (int i = 0; i < s->group_count; i++) {
        const group *g = &s->groups[i];
        part told = {g->weight > 0 ? "least" : "greatest", set_of_cells(g->cells, g->count),
                     .unit = g->count > 1 ? g->house : NONE, NONE, g->bound};
        for (int j = i + 1; g->count == 1 && !is_told[i] && j < s->group_count; j++)
            if (s->groups[j].weight == g->weight && s->groups[j].count == 1) {
                include(&told.cells, s->groups[j].cells[0]);
                told.number += s->groups[j].bound;
                is_told[j] = true;
            }
        told.digits = digits_of(f, told.cells);
        if (!is_told[i])
            nonet_add_part(f, told);
    }
    nonet_add_part(f, (part){"spare", NO_CELLS, 0, NONE, NONE, s->spare});
}

#define DOUBLED IF("doubled") N_("Count {doubled.rule} twice.") THEN
#define WORDINGS(title, rest)                                                                     \
    {                                                                                             \
        {title, N_("By {rule.rule}, the empty cells have {term.balance}.") THEN rest},            \
            {title,                                                                               \
             DOUBLED N_("Combine the sums of {rule.rule}: the empty cells have {term.balance}.")  \
                 THEN rest},                                                                      \
        {                                                                                         \
            title,                                                                                \
                N_("Add up {area.houses}, at {area.number} a house.") THEN IF("against")          \
                    N_("Take away {against.houses}.") THEN IF("twice")                            \
                        N_("Count {twice.houses} twice.") THEN DOUBLED N_(                        \
                            "Set that against {rule.rule}: the empty cells have {term.balance}.") \
                            THEN rest                                                             \
        }                                                                                         \
    }

static bool strikes_by_bounds(finder *f, estimate *s)
{
    static const wording words[] =
        WORDINGS(N_("Least and Greatest Sums"),
                 N_("But {bound.each}.") THEN N_("So there is {spare.number} to spare."));
    cellset cells = set_of_cells(s->e->cells, s->e->count);
    uint32_t lost = 0;

    s->spare = s->e->total;
    for (group *g = s->groups; g < s->groups + s->group_count; g++) {
        s->spare -= g->weight * (g->bound = bound_of(f, g, f->p->marks));
        cells = either(cells, set_of_cells(g->cells, g->count));
    }
    FOR_EACH_CELL (cell, cells)
        s->kept[cell] = f->open[cell];
    narrow_terms(f, s, s->kept);
    FOR_EACH_CELL (cell, cells)
        lost |= f->open[cell] & ~s->kept[cell];
    if (!lost)
        return false;
    begin_equation(f, s->e, words);
    name_bounds(f, s);
    nonet_rest_on_least(f, cells, still_bounds, s);
    FOR_EACH_CELL (cell, cells)
        nonet_strike(f, just(cell), f->open[cell] & ~s->kept[cell]);
    nonet_finish(f);
    return true;
}

static bool strikes_exactly(finder *f, const equation *e)
{
    static const wording words[] = WORDINGS(N_("Combined Sums"), "");
    uint32_t kept[MOST_EXACT_TERMS], lost = 0;

    for (int i = 0; i < e->count; i++)
        kept[i] = f->open[e->cells[i]];
    nonet_prune_sum(kept, e->weights, e->count, e->total);
    for (int i = 0; i < e->count; i++)
        lost |= f->open[e->cells[i]] & ~kept[i];
    if (!lost)
        return false;
    begin_equation(f, e, words);
    for (int i = 0; i < e->count; i++) {
        name_cells(f, "cell", just(e->cells[i]), NONE);
        nonet_strike(f, just(e->cells[i]), f->l->all & ~kept[i]);
    }
    nonet_finish(f);
    return true;
}

bool nonet_use_equation(finder *f, equation e)
{
    uint64_t salt = (uint64_t)e.total;
    estimate s;

    for (int i = 0; i < e.count; i++)
        salt += (uint64_t)e.weights[i] * (e.cells[i] + 1u) * (e.cells[i] + 77u) << 12;
    uint64_t question = nonet_question(f, set_of_cells(e.cells, e.count), salt);
    if (!e.count || is_fruitless(f, question))
        return false;
    if (e.count <= MOST_EXACT_TERMS && strikes_exactly(f, &e))
        return true;
    s.e = &e;
    s.group_count = group_terms(f, &e, s.groups);
    bool strikes = s.group_count && strikes_by_bounds(f, &s);
    e.total = -e.total;
    for (int i = 0; i < e.count; i++)
        e.weights[i] = -e.weights[i];
    for (int i = 0; i < s.group_count; i++)
        s.groups[i].weight = -s.groups[i].weight;
    if ((s.group_count && strikes_by_bounds(f, &s)) || strikes)
        return true;
    note_fruitless(f, question);
    return false;
}

bool nonet_use_groups(finder *f, const equation *e, const group *groups, int count)
{
    equation rest = *e;
    estimate s;

    s.e = e;
    for (s.group_count = 0; s.group_count < count; s.group_count++) {
        const group *g = &groups[s.group_count];
        s.groups[s.group_count] = *g;
        for (int i = 0; i < g->count; i++)
            if (!add_term(f, &rest, g->cells[i], -g->weight))
                return false;
    }
    for (int i = 0; i < rest.count; i++)
        s.groups[s.group_count++] = (group){1, rest.weights[i], NONE, .cells = {rest.cells[i]}};
    return e->count && strikes_by_bounds(f, &s);
}
