/* This waits until a path is final, since it is dear, and since a step removes more once the steps
 * before it have been dropped. */
#include "coach/human/observations.h"

enum { MOST_OBSERVATIONS = 6 }; /* more would be harder to read than the grid */

typedef struct {
    const layout *l;
    const condition *c;
    uint32_t removed[MOST_CELLS];
    uint32_t marks[MOST_CELLS]; /* as loose as they can be so far */
} inquiry;

static bool follows(const inquiry *q)
{
    uint32_t marks[MOST_CELLS], surplus = 0;
    int choices = 0;

    FOR_EACH_CELL (cell, q->c->set)
        choices += !is_lone(marks[cell] = q->marks[cell]);
    nonet_condition_prune(q->l, q->c, marks, choices <= MOST_TRIED_CELLS);
    FOR_EACH_CELL (cell, q->c->set)
        surplus |= marks[cell] & q->removed[cell];
    return !surplus;
}

static void try_to_loosen(inquiry *q, int cell, uint32_t digits)
{
    uint32_t before = q->marks[cell];

    if ((q->marks[cell] |= digits) != before && !follows(q))
        q->marks[cell] = before;
}

/* Filled cells are the easiest to see, so they are the last to be let go. */
static void loosen(inquiry *q, const position *p)
{
    cellset open = without(q->c->set, p->filled), filled = both(q->c->set, p->filled);

    FOR_EACH_CELL (cell, open)
        try_to_loosen(q, cell, q->l->all);
    FOR_EACH_CELL (cell, open)
        FOR_EACH_BIT (digit, q->l->all)
            try_to_loosen(q, cell, bit(digit));
    FOR_EACH_CELL (cell, filled)
        try_to_loosen(q, cell, q->l->all);
}

/* NULL if the step is of another kind, or shows its reason by a cage's combinations. */
static const condition *condition_of(const notebook *book, const deduction *d, const layout *l)
{
    technique_search *find = nonet_rows[d->technique].find;
    const part *last = part_of(book, d, LIST_LENGTH(d, PARTS, part) - 1);

    if ((find != nonet_spot_by_rules && find != nonet_spot_innies) ||
        !strcmp(last->role, "combination"))
        return NULL;
    return &l->conditions[part_of(book, d, 0)->condition];
}

void nonet_add_observations(notebook *book, const layout *l, const position *p)
{
    deduction *d = entry(book, length_of_book(book) - 1);
    const condition *c = condition_of(book, d, l);
    cellset needed = NO_CELLS;

    if (!c)
        return;
    inquiry q = {l, .c = c};
    nonet_deduction_removals(book, d, l, p, q.removed);
    if (d->cell != NONE)
        q.removed[d->cell] = l->all & ~bit(d->digit);
    memcpy(q.marks, p->marks, (size_t)l->cell_count * sizeof *q.marks);

    loosen(&q, p);
    FOR_EACH_CELL (cell, c->set)
        if (q.marks[cell] != l->all)
            include(&needed, cell);
    if (set_size(needed) > MOST_OBSERVATIONS)
        return;
    FOR_EACH_CELL (cell, needed) {
        uint32_t lacked = l->all & ~q.marks[cell];
        bool is_known = mask_size(p->marks[cell]) <= mask_size(lacked) + 1;
        buffer_add_item(&book->lists[PARTS],
                        &(part){is_known ? "known" : "lacking", just(cell),
                                is_known ? p->marks[cell] : lacked, NONE, NONE, 0},
                        sizeof(part));
    }
    d->end[PARTS] = book->lists[PARTS].size;
}
