#include "coach/human/layout.h"

static void add_units(layout *l, int least, int most)
{
    for (int i = 0; i < fact_count(&l->facts); i++) {
        const fact *f = fact_at(&l->facts, i);
        if (f->kind != FACT_DISTINCT || f->count < least || f->count > most)
            continue;
        unit u = {cells_of_fact(l, f), .size = f->count, .fact = i};
        memcpy(u.cells, fact_cells(&l->facts, f), (size_t)f->count * sizeof *u.cells);
        buffer_add_item(&l->unit_memory, &u, sizeof u);
    }
    l->units = ITEMS(&l->unit_memory, unit);
    l->unit_count = (int)COUNT(&l->unit_memory, unit);
}

static void find_peers(layout *l)
{
    memset(l->peers, 0, (size_t)l->cell_count * sizeof *l->peers);
    for (int i = 0; i < fact_count(&l->facts); i++) {
        const fact *f = fact_at(&l->facts, i);
        cellset set = f->kind == FACT_DISTINCT ? cells_of_fact(l, f) : NO_CELLS;
        FOR_EACH_CELL (cell, set)
            l->peers[cell] = either(l->peers[cell], without(set, just(cell)));
        l->allows_swaps &= f->kind == FACT_DISTINCT && f->count == l->size;
    }
}

static listed take_list(cell_id **next, cellset cells)
{
    const cell_id *first = *next;

    FOR_EACH_CELL (cell, cells)
        *(*next)++ = (cell_id)cell;
    return (listed){first, *next};
}

static void make_lists(layout *l)
{
    condition *conditions = ITEMS(&l->condition_memory, condition);
    size_t total = 2 * (size_t)l->house_count * (size_t)l->size;

    for (int cell = 0; cell < l->cell_count; cell++)
        total += (size_t)set_size(l->peers[cell]);
    for (int i = 0; i < l->condition_count; i++)
        total += (size_t)set_size(conditions[i].set);
    cell_id *next = buffer_extend(&l->list_memory, total * sizeof *next);
    for (int i = 0; next && i < l->condition_count; i++) {
        conditions[i].cells = take_list(&next, conditions[i].seen = conditions[i].set);
        FOR_EACH_LISTED (cell, conditions[i].cells)
            conditions[i].seen = either(conditions[i].seen, l->peers[*cell]);
    }
    for (int cell = 0; next && cell < l->cell_count; cell++) {
        l->peer_lists[cell] = take_list(&next, l->peers[cell]);
        l->house_lists[cell].at = next;
        for (int house = 0; house < l->house_count; house++)
            if (has(&l->units[house].set, cell))
                *next++ = (cell_id)house;
        l->seats[cell] = l->house_lists[cell].end = next;
        FOR_EACH_LISTED (house, l->house_lists[cell]) {
            cell_id seat = 0;
            while (l->units[*house].cells[seat] != cell)
                seat++;
            *next++ = seat;
        }
    }
}

static void add_conditions(layout *l)
{
    for (int i = l->facts.house_count; i < fact_count(&l->facts);) {
        condition c = {.first_fact = i, .constraint = fact_at(&l->facts, i)->constraint};
        bool says_more = false;
        c.is_drawn = constraint_at(l->puzzle, c.constraint)->count > 0;
        do {
            const fact *f = fact_at(&l->facts, i++);
            c.set = either(c.set, cells_of_fact(l, f));
            c.fact_count++;
            says_more |= f->kind != FACT_DISTINCT;
        } while (c.is_drawn && i < fact_count(&l->facts) &&
                 fact_at(&l->facts, i)->constraint == c.constraint);
        l->has_drawn_conditions |= says_more && c.is_drawn;
        if (says_more)
            buffer_add_item(&l->condition_memory, &c, sizeof c);
    }
    l->stated_count = (int)COUNT(&l->condition_memory, condition);
}

static bool are_whole(const layout *l, int first_fact, int end)
{
    while (first_fact < end && fact_at(&l->facts, first_fact)->count == l->size)
        first_fact++;
    return first_fact == end;
}

void nonet_layout_take(layout *l, const nonet_puzzle *puzzle)
{
    l->puzzle = puzzle;
    l->board = &puzzle->board;
    l->size = puzzle->size;
    l->cell_count = puzzle->cell_count;
}

int nonet_layout_build(layout *l, const nonet_puzzle *puzzle, const uint8_t *solution,
                       bool marks_are_notes)
{
    int n = puzzle->size;

    nonet_layout_take(l, puzzle);
    l->all = mask_up_to(n);
    l->everywhere = l->clues = NO_CELLS;
    l->allows_swaps = true;
    l->has_drawn_conditions = false;
    for (int cell = 0; cell < l->cell_count; cell++) {
        include(&l->everywhere, cell);
        if (puzzle->clues[cell])
            include(&l->clues, cell);
        l->start[cell] = puzzle->candidates[cell];
        l->allowed[cell] = marks_are_notes ? l->all : l->start[cell];
        l->solution[cell] = (uint8_t)(solution[cell] - 1);
    }
    buffer_clear(&l->unit_memory);
    buffer_clear(&l->condition_memory);
    buffer_clear(&l->list_memory);
    buffer_clear(&l->pruning_memory);
    buffer_clear(&l->fruitless_memory);
    if (nonet_list_facts(&l->facts, puzzle) < 0)
        return NONET_ERROR_MEMORY;
    int lines = l->facts.line_count, houses = l->facts.house_count;
    l->line_count = are_whole(l, 0, lines) ? lines : 0;
    l->box_count = l->line_count && are_whole(l, lines, houses) ? houses - lines : 0;
    add_units(l, n, n);
    l->house_count = l->unit_count;
    add_units(l, 3, n - 1);
    if (l->unit_memory.failed)
        return NONET_ERROR_MEMORY;
    find_peers(l);
    add_conditions(l);
    if (tells_sums(l))
        nonet_add_innies(l);
    static condition no_conditions[1]; /* since loops add to the pointer, even if only 0 */
    l->condition_count = (int)COUNT(&l->condition_memory, condition);
    l->conditions = l->condition_count ? ITEMS(&l->condition_memory, condition) : no_conditions;
    make_lists(l);

    size_t remembered = l->condition_count ? PRUNING_SLOTS * sizeof *l->prunings : 0;
    l->prunings = buffer_extend(&l->pruning_memory, remembered);
    size_t hashes = l->condition_count ? FRUITLESS_SLOTS * sizeof *l->fruitless : 0;
    l->fruitless = buffer_extend(&l->fruitless_memory, hashes);
    if (!l->prunings || !l->fruitless || l->cages.failed || l->list_memory.failed ||
        l->condition_memory.failed)
        return NONET_ERROR_MEMORY;
    memset(l->prunings, 0, remembered);
    memset(l->fruitless, 0, hashes);
    return NONET_OK;
}

void nonet_layout_release(layout *l)
{
    nonet_facts_release(&l->facts);
    free(l->unit_memory.bytes);
    free(l->condition_memory.bytes);
    free(l->cages.bytes);
    free(l->list_memory.bytes);
    free(l->pruning_memory.bytes);
    free(l->fruitless_memory.bytes);
}
