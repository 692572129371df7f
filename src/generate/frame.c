#include "generate/frame.h"

static void add_distinct(frame *f, const cell_id *cells, int count)
{
    uint64_t set[CELL_WORDS] = {0};

    for (int i = 0; i < count; i++)
        set[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
    for (int i = 0; i < count; i++)
        for (int word = 0; word < f->word_count; word++)
            f->sees[cells[i]][word] |= set[word];
    if (count < f->size)
        return;

    int house = f->house_count++;
    assert(house < MOST_HOUSES);
    for (int i = 0; i < count; i++) {
        f->houses[house][i] = cells[i];
        f->houses_of[cells[i]].words[house / 64] |= UINT64_C(1) << house % 64;
    }
}

static void add_pair(frame *f, const cell_id *cells, const pair_relation *relation)
{
    for (int side = 0; side < 2; side++) {
        assert(f->arc_counts[cells[side]] < MOST_ARCS);
        f->arcs[cells[side]][f->arc_counts[cells[side]]++] =
            (arc){cells[!side], relation->fits[side]};
    }
    f->has_arcs = true;
}

/* Its first cell is the bulb. */
static void add_arrow(frame *f, const cell_id *cells, int count)
{
    cell_sum *arrow = &f->arrows[f->arrow_count];

    *arrow = (cell_sum){.count = count, .subtracted = 1};
    for (int i = 0; i < count; i++) {
        arrow->cells[i] = cells[i];
        f->arrow_of[cells[i]] = (int16_t)f->arrow_count;
    }
    f->arrow_count++;
}

static void list_peers(frame *f)
{
    int count = 0;

    for (int cell = 0; cell < f->cell_count; cell++) {
        f->sees[cell][cell / 64] &= ~(UINT64_C(1) << cell % 64);
        for (int word = 0; word < f->word_count; word++)
            for (uint64_t rest = f->sees[cell][word]; rest;)
                f->peers[count++] = (cell_id)(64 * word + take_lowest(&rest));
        f->first_peer[cell + 1] = count;
    }
}

int nonet_frame_build(frame *f, const nonet_puzzle *p)
{
    size_t cells = (size_t)p->cell_count;

    if (nonet_list_facts(&f->facts, p) < 0)
        return NONET_ERROR_MEMORY;
    f->size = p->size;
    f->cell_count = p->cell_count;
    f->word_count = (p->cell_count + 63) / 64;
    f->house_count = f->arrow_count = 0;
    f->has_arcs = false;
    memset(f->houses_of, 0, cells * sizeof *f->houses_of);
    memset(f->sees, 0, cells * sizeof *f->sees);
    memset(f->arc_counts, 0, cells);
    memset(f->arrow_of, NO_ARROW, cells * sizeof *f->arrow_of);
    for (int i = 0; i < fact_count(&f->facts); i++) {
        const fact *stated = fact_at(&f->facts, i);
        const cell_id *its_cells = fact_cells(&f->facts, stated);
        assert(stated->kind == FACT_DISTINCT || stated->kind == FACT_PAIR ||
               stated->kind == FACT_SUM);
        if (stated->kind == FACT_DISTINCT)
            add_distinct(f, its_cells, stated->count);
        else if (stated->kind == FACT_PAIR)
            add_pair(f, its_cells, fact_relation(&f->facts, stated));
        else
            add_arrow(f, its_cells, stated->count);
    }
    list_peers(f);
    return NONET_OK;
}
