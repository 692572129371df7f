#include "generate/frame.h"

static void add_distinct(frame *f, const cell_id *cells, int count)
{
    uint64_t set[CELL_WORDS] = {0};

    if (count == 0) /* a box of a Latin square */
        return;
    for (int i = 0; i < count; i++)
        set[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
    for (int i = 0; i < count; i++)
        for (int word = 0; word < f->word_count; word++)
            f->sees[cells[i]][word] |= set[word];
    f->has_only_houses &= count == f->size;
    if (count < f->size)
        return;

    int house = f->house_count++;
    assert(house < MOST_HOUSES);
    memcpy(f->house_cells[house], set, sizeof set);
    for (int i = 0; i < count; i++) {
        f->houses[house][i] = cells[i];
        f->houses_of[cells[i]].words[house / 64] |= UINT64_C(1) << house % 64;
    }
}

static void add_pair(frame *f, const fact *pair)
{
    const cell_id *cells = fact_cells(&f->facts, pair);
    const constraint *c = constraint_at(f->facts.puzzle, pair->constraint);
    bool is_dot = nonet_rules[c->rule]->shape == SHAPE_PAIR;

    for (int side = 0; side < 2; side++) {
        assert(f->arc_counts[cells[side]] < MOST_ARCS);
        f->arcs[cells[side]][f->arc_counts[cells[side]]++] =
            (arc){cells[!side],
                  is_dot     ? OF_DOT
                  : c->count ? OF_LINE
                             : OF_WHOLE_GRID,
                  fact_relation(&f->facts, pair)->fits[side]};
    }
    f->has_arcs = true;
    f->has_dots |= is_dot;
}

/* An arrow's line starts in its bulb, and so has all of its cells. */
static void add_line(frame *f, const nonet_puzzle *p, const constraint *c)
{
    cell_sum *line = &f->lines[f->line_count];

    *line = (cell_sum){.count = c->count - c->bulb, .subtracted = c->bulb};
    for (int i = 0; i < line->count; i++) {
        line->cells[i] = constraint_cells(p, c)[c->bulb + i];
        f->line_of[line->cells[i]] = (int16_t)f->line_count;
    }
    f->line_count++;
}

static void add_loose_fact(frame *f, const fact *stated)
{
    int index = f->loose_count++;

    assert(index < MOST_LOOSE_FACTS);
    f->loose[index] = stated;
    for (int i = 0; i < stated->count; i++)
        f->loose_at[fact_cells(&f->facts, stated)[i]][index / 64] |= UINT64_C(1) << index % 64;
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
    f->house_count = f->line_count = f->loose_count = 0;
    f->first_region = f->facts.line_count;
    f->region_end = nonet_is_latin(p) ? f->first_region : f->facts.house_count;
    memcpy(f->start, p->candidates, cells * sizeof *f->start);
    memset(f->loose_at, 0, cells * sizeof *f->loose_at);
    f->has_arcs = f->has_dots = false;
    f->has_only_houses = true;
    memset(f->houses_of, 0, cells * sizeof *f->houses_of);
    memset(f->sees, 0, cells * sizeof *f->sees);
    memset(f->barren, 0, (size_t)p->size * sizeof *f->barren);
    memset(f->arc_counts, 0, cells);
    memset(f->line_of, NO_LINE, cells * sizeof *f->line_of);
    for (int i = 0; i < fact_count(&f->facts); i++) {
        const fact *stated = fact_at(&f->facts, i);
        f->has_only_houses &= stated->kind == FACT_DISTINCT;
        if (stated->kind == FACT_DISTINCT)
            add_distinct(f, fact_cells(&f->facts, stated), stated->count);
        else if (stated->kind == FACT_PAIR)
            add_pair(f, stated);
        else if (stated->kind == FACT_DIGITS)
            f->start[*fact_cells(&f->facts, stated)] &= (digit_mask)stated->value;
        else if (constraint_at(p, stated->constraint)->rule != RULE_ARROW)
            add_loose_fact(f, stated);
    }
    for (int i = 0; i < constraint_count(p); i++) {
        rule_shape shape = nonet_rules[constraint_at(p, i)->rule]->shape;
        if (shape == SHAPE_LINE || shape == SHAPE_ARROW)
            add_line(f, p, constraint_at(p, i));
    }
    list_peers(f);
    return NONET_OK;
}
