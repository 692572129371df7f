#include "rules/clashes.h"

#include "rules/facts.h"

/* A rule's check names only its first two cells that clash. Its facts give all such pairs. */
static void mark_pairs(const fact_list *facts, const fact *f, const uint8_t *digits, bool *marked)
{
    const cell_id *cells = fact_cells(facts, f);

    if (f->kind != FACT_DISTINCT && f->kind != FACT_PAIR)
        return;
    for (int i = 0; i < f->count; i++)
        for (int j = i + 1; j < f->count && digits[cells[i]]; j++) {
            int first = digits[cells[i]], second = digits[cells[j]];
            digit_mask fitting = f->kind == FACT_PAIR ? fact_relation(facts, f)->fits[0][first - 1]
                                                      : ~mask_of(first);
            if (second && !(fitting & mask_of(second)))
                marked[cells[i]] = marked[cells[j]] = true;
        }
}

static void mark_breach(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                        bool *marked)
{
    breach where = {0};

    if (!nonet_is_broken(p, c, digits, &where))
        return;
    const cell_id *cells = where.count ? where.cells : constraint_cells(p, c);
    for (int i = 0; i < (where.count ? where.count : c->count); i++)
        marked[cells[i]] = true;
}

int nonet_list_clashes(const nonet_puzzle *p, const uint8_t *digits, uint16_t *cells)
{
    bool marked[MOST_CELLS] = {0};
    fact_list facts = {0};
    int status = nonet_list_facts(&facts, p), count = 0;

    for (int i = 0; status == NONET_OK && i < fact_count(&facts); i++)
        mark_pairs(&facts, fact_at(&facts, i), digits, marked);
    nonet_facts_release(&facts);
    if (status != NONET_OK)
        return status;
    for (int i = 0; i < constraint_count(p); i++)
        mark_breach(p, constraint_at(p, i), digits, marked);
    for (int cell = 0; cell < p->cell_count; cell++)
        if (digits[cell] && (marked[cell] || !(p->candidates[cell] & mask_of(digits[cell]))))
            cells[count++] = (uint16_t)cell;
    return count;
}
