/* Least and greatest sums. A clue's sum is an equation, and so is any sum of clues and houses.
 * Cells of a house differ, so three of them make at least 6. If one side's least is near the
 * other's greatest, no cell can be far from its own. */
#include "coach/human/table.h"
#include "rules/sums.h"

enum {
    MOST_TERMS = 48,
    MOST_SUMS = 64,    /* of the puzzle's that are looked at */
    MOST_ADDED = 8,    /* clues in an equation, and likewise houses */
    MOST_COMBINED = 6, /* clues of a house, of which every choice is tried */
    MOST_EXACT_TERMS = 2
};

/* The empty cells, each times its weight, add up to the total. */
typedef struct {
    int count, total;
    cell_id cells[MOST_TERMS];
    int weights[MOST_TERMS];
    int clue_count, house_count;
    int clues[MOST_ADDED], houses[MOST_ADDED];
    bool says_more; /* than cages do, whose sums are the innies and outies */
} equation;

/* Terms of one weight in one house, or one term alone. */
typedef struct {
    int count, weight, house;
    cell_id cells[LARGEST_SIZE];
    int bound; /* their least sum, or with a negative weight their greatest */
} group;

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

static bool add_clue(const finder *f, equation *e, const equation *clue, int sign)
{
    if (e->clue_count == MOST_ADDED)
        return false;
    e->clues[e->clue_count++] = clue->clues[0];
    e->total += sign * clue->total;
    e->says_more |= clue->says_more;
    for (int i = 0; i < clue->count; i++)
        if (!add_term(f, e, clue->cells[i], sign * clue->weights[i]))
            return false;
    return true;
}

/* ---- What an equation rules out ---- */

static bool seat_digit(const group *g, const uint32_t *marks, int digit, int *held, uint32_t *tried)
{
    for (int i = 0; i < g->count; i++)
        if (marks[g->cells[i]] & bit(digit) && !(*tried & bit(i))) {
            *tried |= bit(i);
            if (held[i] == NONE || seat_digit(g, marks, held[i], held, tried))
                return held[i] = digit, true;
        }
    return false;
}

/* The sets of digits that can be seated form a matroid, so taking the best first is exact. NONE if
 * the cells cannot differ. */
static int bound_of(finder *f, const group *g, const uint32_t *marks)
{
    int held[LARGEST_SIZE], sum = 0, seated = 0;

    f->work += 4 * (int64_t)g->count;
    for (int i = 0; i < g->count; i++)
        held[i] = NONE;
    for (int i = 0; i < f->l->size && seated < g->count; i++) {
        int digit = g->weight > 0 ? i : f->l->size - 1 - i;
        if (seat_digit(g, marks, digit, held, &(uint32_t){0}))
            sum += digit + 1, seated++;
    }
    return seated == g->count ? sum : NONE;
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
    group groups[MOST_TERMS];
    int group_count, spare;
    uint32_t kept[MOST_CELLS];
} estimate;

static void narrow_group(finder *f, const estimate *s, const group *g, uint32_t *marks)
{
    for (int i = 0; i < g->count && s->spare < abs(g->weight) * (f->l->size - 1); i++) {
        uint32_t *own = &marks[g->cells[i]], kept = 0;
        FOR_EACH_BIT (digit, *own) {
            *own = bit(digit);
            int bound = bound_of(f, g, marks);
            kept |= bound != NONE && g->weight * (bound - g->bound) <= s->spare ? *own : 0;
        }
        *own = kept;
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
        narrow_group(f, s, g, marks);
        for (int i = 0; i < g->count; i++)
            surplus |= marks[g->cells[i]] & f->open[g->cells[i]] & ~s->kept[g->cells[i]];
    }
    return !surplus;
}

static void begin_equation(finder *f, const equation *e, const wording *words)
{
    cellset named = NO_CELLS;

    nonet_begin(f, &words[e->house_count ? 2 : e->clue_count > 1]);
    for (int i = 0; i < e->clue_count; i++) {
        const condition *c = &f->l->conditions[e->clues[i]];
        if (!within(c->set, named))
            name_rule(f, "rule", c, c->set, 0);
        named = either(named, c->set);
    }
    for (int i = 0; i < e->house_count; i++) {
        nonet_add_part(
            f, (part){"area", NO_CELLS, 0, e->houses[i], NONE, f->l->size * (f->l->size + 1) / 2});
        named = either(named, unit_at(f, e->houses[i])->set);
    }
    nonet_rest_on(f, both(named, f->p->filled), f->l->all);
    for (int i = 0; i < e->count; i++)
        nonet_add_part(f, (part){"term", just(e->cells[i]), 0, NONE, NONE, e->weights[i]});
    nonet_add_part(f, (part){"total", NO_CELLS, 0, NONE, NONE, e->total});
    f->draft.recalls_rule = true;
}

/* Terms that are alone in their group are told together. */
static void name_bounds(finder *f, const estimate *s)
{
    bool is_told[MOST_TERMS] = {0};

    for (int i = 0; i < s->group_count; i++) {
        const group *g = &s->groups[i];
        part told = {g->weight > 0 ? "least" : "greatest", set_of_cells(g->cells, g->count),
                     .unit = g->count > 1 ? g->house : NONE, NONE, g->bound};
        for (int j = i + 1; g->count == 1 && !is_told[i] && j < s->group_count; j++)
            if (s->groups[j].weight == g->weight) {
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

#define WORDINGS(title, rest)                                                                   \
    {                                                                                           \
        {title, N_("By {rule.rule}, the empty cells have {term.balance}.") THEN rest},          \
            {title, N_("Combine the sums of {rule.rule}: the empty cells have {term.balance}.") \
                        THEN rest},                                                             \
        {                                                                                       \
            title, N_("Set {rule.rule} against {area.houses}, as a house adds up to "           \
                      "{area.number}: the empty cells have {term.balance}.") THEN rest          \
        }                                                                                       \
    }

static bool strikes_by_bounds(finder *f, estimate *s)
{
    static const wording words[] =
        WORDINGS(N_("Least and Greatest Sums"),
                 N_("But {bound.each}.") THEN N_("So there is {spare.number} to spare."));
    cellset cells = set_of_cells(s->e->cells, s->e->count);
    uint32_t lost = 0;

    s->spare = s->e->total;
    for (group *g = s->groups; g < s->groups + s->group_count; g++)
        s->spare -= g->weight * (g->bound = bound_of(f, g, f->p->marks));
    FOR_EACH_CELL (cell, cells)
        s->kept[cell] = f->open[cell];
    for (int i = 0; i < s->group_count; i++)
        narrow_group(f, s, &s->groups[i], s->kept);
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

static bool use_equation(finder *f, equation e)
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

/* ---- Which equations are tried ---- */

/* Takes away the house that cancels most terms, if it adds few more than that. */
static bool cancel_house(finder *f, equation *e)
{
    int best = NONE, sign = 0, most = -2;

    f->work += (int64_t)f->l->house_count * e->count / 4;
    for (int house = 0; house < f->l->house_count && e->house_count < MOST_ADDED; house++) {
        const unit *u = unit_at(f, house);
        int by_sign[2] = {0}, open = 0;
        for (int i = 0; i < e->count; i++)
            by_sign[e->weights[i] > 0] += has(&u->set, e->cells[i]);
        int cancelled = by_sign[by_sign[1] > by_sign[0]];
        for (int i = 0; cancelled > 1 && i < u->size; i++)
            open += f->open[u->cells[i]] != 0;
        for (int i = 0; i < e->house_count; i++)
            cancelled = e->houses[i] == house ? 0 : cancelled;
        if (cancelled > 1 && 2 * cancelled - open > most)
            best = house, most = 2 * cancelled - open, sign = by_sign[1] > by_sign[0] ? -1 : 1;
    }
    if (best == NONE)
        return false;
    e->houses[e->house_count++] = best;
    e->total += sign * f->l->size * (f->l->size + 1) / 2;
    for (int i = 0; i < f->l->size; i++)
        if (!add_term(f, e, unit_at(f, best)->cells[i], sign))
            return false;
    return true;
}

static void use_with_houses(finder *f, equation e)
{
    while (e.says_more && !use_equation(f, e) && cancel_house(f, &e))
        continue;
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

static int list_sums(const finder *f, equation *sums)
{
    const layout *l = f->l;
    int count = 0;

    for (int index = 0; index < l->stated_count; index++)
        for (int i = 0; i < l->conditions[index].fact_count && count < MOST_SUMS; i++) {
            const fact *said = fact_at(&l->facts, l->conditions[index].first_fact + i);
            bool is_sum = said->kind == FACT_SUM || said->kind == FACT_CAGE;
            int total = is_sum                                        ? said->value
                        : said->kind == FACT_PAIR && l->board->lowest ? sum_of_pair(l, said)
                                                                      : 0;
            if ((!is_sum && !total) || said->count > MOST_TERMS)
                continue;
            equation *e = &sums[count];
            *e = (equation){.total = total,
                            .clue_count = 1,
                            .clues = {index},
                            .says_more = said->kind != FACT_CAGE};
            for (int j = 0; j < said->count; j++)
                add_term(f, e, fact_cells(&l->facts, said)[j],
                         is_sum ? fact_weights(&l->facts, said)[j] : 1);
            count += e->count > 0;
        }
    return count;
}

static int weight_within(const equation *e, const cellset *area)
{
    int weight = 0;

    for (int i = 0; i < e->count; i++)
        weight += has(area, e->cells[i]) ? e->weights[i] : 0;
    return weight;
}

/* Adds up clues that reach into an area: any of them, or else all, or all but one. */
static void combine_in(finder *f, const equation *sums, int count, cellset area, bool is_house)
{
    const equation *chosen[MOST_ADDED];
    int found = 0;

    for (int depth = 4; depth >= (is_house ? 1 : 2); depth--)
        for (int i = 0; i < count && found < (is_house ? MOST_COMBINED : MOST_ADDED); i++) {
            int weight = abs(weight_within(&sums[i], &area));
            if ((weight < 4 ? weight : 4) == depth)
                chosen[found++] = &sums[i];
        }
    for (uint32_t choice = 1; choice <= mask_up_to(found); choice++) {
        equation e = {0};
        bool fits = mask_has_several(choice) && (is_house || mask_size(choice) >= found - 1);
        FOR_EACH_BIT (i, choice)
            fits = fits && add_clue(f, &e, chosen[i], weight_within(chosen[i], &area) > 0 ? 1 : -1);
        if (fits)
            use_with_houses(f, e);
    }
}

/* Two clues that cross are set against each other, so that the shared cells cancel. */
static void subtract_crossing(finder *f, const equation *first, const equation *second)
{
    cellset shared =
        both(set_of_cells(first->cells, first->count), set_of_cells(second->cells, second->count));
    int agreement = weight_within(first, &shared) * weight_within(second, &shared);
    equation e = *first;

    if (agreement && add_clue(f, &e, second, agreement > 0 ? -1 : 1))
        use_with_houses(f, e);
}

void nonet_spot_sum_bounds(finder *f, int variety)
{
    equation sums[MOST_SUMS];
    int count = list_sums(f, sums), n = f->l->size;
    bool says_more = false;

    for (int i = 0; i < count; i++) {
        says_more |= sums[i].says_more;
        if (variety != ONE_SUM)
            use_with_houses(f, sums[i]);
        else if (sums[i].says_more)
            use_equation(f, sums[i]);
        for (int j = 0; variety != ONE_SUM && j < i; j++)
            subtract_crossing(f, &sums[j], &sums[i]);
    }
    if (variety == ONE_SUM || !says_more)
        return;
    for (int house = 0; house < f->l->house_count && !nonet_finder_must_end(f); house++) {
        cellset area = unit_at(f, house)->set;
        combine_in(f, sums, count, area, true);
        for (int more = 1; more < 3 && house % n + more < n && house + more < f->l->house_count;
             more++)
            combine_in(f, sums, count, area = either(area, unit_at(f, house + more)->set), false);
    }
    combine_in(f, sums, count, f->l->everywhere, false);
}
