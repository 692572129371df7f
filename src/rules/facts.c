#include "rules/facts.h"
#include "rules/formula/diagram.h"
#include "rules/pairs.h"

#include "rules/sums.h"

static void state_houses(fact_list *list, const nonet_puzzle *p)
{
    cell_id regions[MOST_REGIONS][LARGEST_SIZE]; /* listed in one pass, since this is hot */
    uint8_t counts[MOST_REGIONS] = {0};
    house_list line;

    list->line_count = line_count(&p->board);
    list->house_count = house_count(p);
    for (int i = 0; i < list->line_count; i++) {
        nonet_list_house(p, i, &line);
        nonet_state_fact(list, FACT_DISTINCT, line.cells, NULL, line.count, 0);
    }
    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->regions[cell] != NO_REGION)
            regions[p->regions[cell]][counts[p->regions[cell]]++] = (cell_id)cell;
    for (int i = 0; i < list->house_count - list->line_count; i++)
        nonet_state_fact(list, FACT_DISTINCT, regions[i], NULL, counts[i], 0);
}

int nonet_list_facts(fact_list *list, const nonet_puzzle *p)
{
    buffer_clear(&list->facts);
    buffer_clear(&list->cells);
    buffer_clear(&list->weights);
    buffer_clear(&list->relations);
    buffer_clear(&list->formulas);
    list->puzzle = p;
    list->last_test = NULL;
    list->stating = -1;
    state_houses(list, p);
    for (list->stating = 0; list->stating < constraint_count(p); list->stating++)
        nonet_state_constraint(list, constraint_at(p, list->stating));
    list->stating = -1;
    return facts_failed(list) ? NONET_ERROR_MEMORY : NONET_OK;
}

static bool prune_distinct(digit_mask *masks, int count)
{
    digit_mask fixed = 0, all = 0;

    for (int i = 0; i < count; i++) {
        all |= masks[i];
        if (mask_has_several(masks[i]))
            continue;
        if (fixed & masks[i])
            return false;
        fixed |= masks[i];
    }
    for (int i = 0; i < count; i++)
        if (mask_has_several(masks[i]))
            masks[i] &= ~fixed;
    return mask_size(all) >= count;
}

/* One part's pruning may help another's, or its own where a cell comes twice. */
static bool prune_formula(const formula_node *n, const cell_id *cells, int count, digit_mask *masks)
{
    digit_mask domains[MOST_CELLS], changed;

    for (int i = 0; i < count; i++)
        domains[cells[i]] = masks[i];
    do {
        if (!nonet_prune_node(n, cells, count, domains))
            return false;
        changed = 0;
        for (int i = 0; i < count; i++) {
            changed |= masks[i] ^ domains[cells[i]];
            if (!(masks[i] = domains[cells[i]]))
                return false;
        }
    } while (changed && (n->kind != NODE_DIAGRAM || n->count != count));
    return true;
}

static bool prune_by_kind(const fact_list *list, const fact *f, digit_mask *masks)
{
    switch (f->kind) {
    case FACT_DISTINCT:
        return prune_distinct(masks, f->count);
    case FACT_DIGITS:
        masks[0] &= (digit_mask)f->value;
        return true;
    case FACT_PAIR:
        masks[1] &= fitting_digits(fact_relation(list, f)->fits[0], masks[0]);
        masks[0] &= fitting_digits(fact_relation(list, f)->fits[1], masks[1]);
        return true;
    case FACT_CAGE:
        return nonet_prune_cage(masks, f->count, f->value);
    case FACT_RUN:
        return nonet_prune_run(masks, f->count);
    case FACT_SUM:
        return nonet_prune_sum(masks, fact_weights(list, f), f->count, f->value);
    case FACT_OWN:
        break;
    }
    if (f->value)
        return prune_formula(fact_formula(list, f), fact_cells(list, f), f->count, masks);
    const constraint *c = constraint_at(list->puzzle, f->constraint);
    return nonet_rules[c->rule]->prune(list->puzzle, c, masks);
}

bool nonet_prune_fact(const fact_list *list, const fact *f, const digit_mask *candidates,
                      digit_mask *kept)
{
    const cell_id *cells = fact_cells(list, f);

    for (int i = 0; i < f->count; i++)
        kept[i] = candidates[cells[i]];
    if (!prune_by_kind(list, f, kept))
        return false;
    for (int i = 0; i < f->count; i++)
        if (!kept[i])
            return false;
    return true;
}
