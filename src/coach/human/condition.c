/* What one condition rules out. Searches ask the same question of it again and again, so the latest
 * answers are remembered. */
#include "coach/human/layout.h"

/* Two cells that see each other cannot be 5 and 5 across an X. */
static bool prune_rival_pair(const layout *l, const fact *f, const uint32_t *marks,
                             digit_mask *kept)
{
    const cell_id *cells = fact_cells(&l->facts, f);

    kept[0] = kept[1] = 0;
    FOR_EACH_BIT (digit, marks[cells[0]]) {
        uint32_t fits = fact_relation(&l->facts, f)->fits[0][digit] & marks[cells[1]] & ~bit(digit);
        kept[0] |= fits ? bit(digit) : 0;
        kept[1] |= fits;
    }
    return kept[0] && kept[1];
}

/* Goes round the facts until each in turn has changed nothing. */
static bool prune_by_facts(const layout *l, const condition *c, uint32_t *marks)
{
    digit_mask kept[MOST_CELLS];

    for (int i = 0, idle = 0; idle++ < c->fact_count; i = i + 1 < c->fact_count ? i + 1 : 0) {
        const fact *f = fact_at(&l->facts, c->first_fact + i);
        const cell_id *cells = fact_cells(&l->facts, f);
        bool are_rivals = f->kind == FACT_PAIR && has(&l->peers[cells[0]], cells[1]);
        if (!(are_rivals ? prune_rival_pair(l, f, marks, kept)
                         : nonet_prune_fact(&l->facts, f, marks, kept)))
            return false;
        for (int j = 0; j < f->count; j++) {
            idle = marks[cells[j]] & ~kept[j] ? 0 : idle;
            if (!(marks[cells[j]] &= kept[j]))
                return false;
        }
    }
    return true;
}

/* A cell of a sum that has a choice. */
typedef struct {
    int cell, weight;
    uint32_t choices, tried;
    uint32_t kept;   /* the digits that are in some filling */
    uint32_t rivals; /* the terms before it that it sees */
    int least, most; /* of it and the terms after it */
} term;

/* Looks for one filling, and among each term's digits first at those that are in none so far. */
static bool fill_from(term *terms, int index, int count, int left)
{
    if (index == count)
        return left == 0;

    term *t = &terms[index];
    int low = left - t[1].most, high = left - t[1].least;
    uint32_t digits =
        t->choices & (t->weight > 0 ? mask_between(low / t->weight, high / t->weight)
                                    : mask_between(high / t->weight, low / t->weight));
    FOR_EACH_BIT (rival, t->rivals)
        digits &= ~terms[rival].tried;
    while (digits) {
        int digit = first_of(digits & ~t->kept ? digits & ~t->kept : digits);
        digits ^= t->tried = bit(digit);
        if (fill_from(terms, index + 1, count, left - (digit + 1) * t->weight))
            return t->kept |= t->tried, true;
    }
    return false;
}

static void bound_terms(term *terms, int count)
{
    for (term *t = terms + count; t-- > terms;) {
        int low = t->weight * mask_lowest(t->choices), high = t->weight * mask_highest(t->choices);
        t->least = t[1].least + (low < high ? low : high);
        t->most = t[1].most + (low < high ? high : low);
    }
}

/* Keeps the candidates that are in some way to make the sum with different digits in peers. */
static bool try_fillings(const layout *l, const fact *sum, uint32_t *marks)
{
    const cell_id *cells = fact_cells(&l->facts, sum);
    term terms[MOST_TRIED_CELLS + 1] = {0};
    int count = 0, left = sum->value;

    for (int i = 0; i < sum->count; i++) {
        term t = {cells[i], fact_weights(&l->facts, sum)[i], .choices = marks[cells[i]]};
        for (int j = 0; j < sum->count; j++)
            if (is_lone(marks[cells[j]]) && has(&l->peers[t.cell], cells[j]))
                t.choices &= ~marks[cells[j]];
        for (int j = 0; j < count; j++)
            t.rivals |= has(&l->peers[t.cell], terms[j].cell) ? bit(j) : 0;
        if (!t.choices)
            return false;
        if (is_lone(marks[t.cell]))
            left -= t.weight * mask_lowest(t.choices);
        else
            terms[count++] = t;
    }
    for (term *t = terms; t < terms + count; t++) {
        for (uint32_t open = t->choices; (open &= ~t->kept); open &= ~t->choices) {
            t->choices = bit(first_of(open));
            bound_terms(terms, count);
            fill_from(terms, 0, count, left);
        }
        if (!(t->choices = marks[t->cell] = t->kept))
            return false;
    }
    return count > 0 || left == 0;
}

static bool prune_afresh(const layout *l, const condition *c, uint32_t *marks, bool tries)
{
    const fact *sum = last_fact(l, c);

    return prune_by_facts(l, c, marks) &&
           (!tries || (sum->kind != FACT_SUM && sum->kind != FACT_CAGE) ||
            try_fillings(l, sum, marks));
}

bool nonet_condition_prune(const layout *l, const condition *c, uint32_t *marks, bool tries)
{
    int count = (int)(c->cells.end - c->cells.at);
    uint32_t question = 2 * (uint32_t)(c - l->conditions + 1) + tries, hash = question;

    if (c->fact_count == 1 && last_fact(l, c)->kind == FACT_PAIR &&
        has(&l->peers[c->cells.at[0]], c->cells.at[1]))
        return prune_by_facts(l, c, marks); /* quicker than to look it up */
    if (count > MOST_REMEMBERED_CELLS)
        return prune_afresh(l, c, marks, tries);
    for (int i = 0; i < count; i++)
        hash = (hash ^ hash >> 15 ^ marks[c->cells.at[i]]) * 2654435761u;

    pruning *known = &l->prunings[(hash >> 16) % PRUNING_SLOTS];
    uint32_t differences = known->question ^ question;
    for (int i = 0; i < count; i++)
        differences |= known->before[i] ^ marks[c->cells.at[i]];
    if (!differences) {
        for (int i = 0; i < count; i++)
            marks[c->cells.at[i]] = known->after[i];
        return known->fits;
    }
    known->question = question;
    for (int i = 0; i < count; i++)
        known->before[i] = marks[c->cells.at[i]];
    known->fits = prune_afresh(l, c, marks, tries);
    for (int i = 0; i < count; i++)
        known->after[i] = marks[c->cells.at[i]];
    return known->fits;
}
