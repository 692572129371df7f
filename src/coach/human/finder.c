#include "coach/human/finder.h"

#include <assert.h>

#include "base/random.h"

void *nonet_finder_scratch(finder *f, scratch_kind which, size_t size)
{
    buffer_clear(&f->scratch[which]);
    void *room = buffer_extend(&f->scratch[which], size);
    if (!room)
        f->error = NONET_ERROR_MEMORY;
    return room ? memset(room, 0, size) : NULL;
}

void nonet_finder_look(finder *f, const position *p)
{
    const layout *l = f->l;

    f->p = p;
    f->sets_are_listed = false;
    f->pairs = NO_CELLS;
    f->candidate_count = 0;
    nonet_notebook_clear(&f->found);
    memset(f->with, 0, (size_t)l->size * sizeof *f->with);
    for (int cell = 0; cell < l->cell_count; cell++) {
        uint32_t marks = f->open[cell] = has(&p->filled, cell) ? 0 : p->marks[cell];
        FOR_EACH_BIT (digit, marks)
            include(&f->with[digit], cell);
        f->harmless[cell] = 0;
        f->candidate_count += mask_size(marks);
        if (is_lone(marks & (marks - 1)))
            include(&f->pairs, cell);
    }
    f->places = nonet_finder_scratch(f, SCRATCH_PLACES, (size_t)l->unit_count * sizeof *f->places);
    for (int u = 0; f->places && u < l->unit_count; u++)
        for (int i = 0; i < l->units[u].size; i++)
            FOR_EACH_BIT (digit, f->open[l->units[u].cells[i]])
                f->places[u][digit] |= bit(i);
}

void nonet_finder_release(finder *f)
{
    nonet_notebook_release(&f->found);
    for (int i = 0; i < SCRATCH_COUNT; i++)
        free(f->scratch[i].bytes);
}

bool nonet_finder_must_end(finder *f)
{
    bool failed = nonet_notebook_failed(&f->found);

    for (int i = 0; i < SCRATCH_COUNT; i++)
        failed |= f->scratch[i].failed;
    if (!f->error)
        f->error = failed ? NONET_ERROR_MEMORY : stop_requested(f->stop) ? NONET_ERROR_STOPPED : 0;
    return f->error;
}

void nonet_begin(finder *f, const wording *words)
{
    f->draft =
        (deduction){f->technique, f->weight, .serial = ++f->begun, .wording = words, .cell = NONE};
    for (int i = 0; i < LIST_COUNT; i++)
        f->draft.start[i] = f->found.lists[i].size;
}

int nonet_add_part(finder *f, part added)
{
    size_t before = f->found.lists[PARTS].size - f->draft.start[PARTS];

    buffer_add_item(&f->found.lists[PARTS], &added, sizeof added);
    f->draft.effort += set_size(added.cells);
    return (int)(before / sizeof added);
}

int nonet_name(finder *f, const char *role, cellset cells, uint32_t digits, int unit_index)
{
    return nonet_add_part(f, (part){role, cells, digits, unit_index, NONE, 0});
}

void nonet_infer(finder *f, inference made)
{
    buffer_add_item(&f->found.lists[INFERENCES], &made, sizeof made);
}

void nonet_strike(finder *f, cellset cells, uint32_t digits)
{
    FOR_EACH_CELL (cell, cells)
        buffer_add_item(&f->found.lists[STRIKES], &(cell_digits){cell, digits},
                        sizeof(cell_digits));
}

void nonet_rest_on(finder *f, cellset cells, uint32_t digits)
{
    FOR_EACH_CELL (cell, cells) {
        cell_digits gone = {cell, digits & ~f->p->marks[cell]};
        if (gone.digits)
            buffer_add_item(&f->found.lists[PREMISES], &gone, sizeof gone);
    }
}

void nonet_rest_on_least(finder *f, cellset cells, premise_test *holds, const void *about)
{
    uint32_t marks[MOST_CELLS];

    if (may_be_rough(f)) {
        nonet_rest_on(f, cells, f->l->all);
        return;
    }
    FOR_EACH_CELL (cell, cells)
        marks[cell] = f->p->marks[cell];
    FOR_EACH_CELL (cell, cells) {
        uint32_t struck = f->open[cell] ? f->l->start[cell] & ~marks[cell] : 0;
        FOR_EACH_LISTED (peer, f->l->peer_lists[cell])
            struck &= f->open[*peer] ? struck : ~f->p->marks[*peer];
        marks[cell] |= struck;
        if (struck && !holds(f, about, marks))
            marks[cell] ^= struck;
        nonet_rest_on(f, just(cell), ~marks[cell] & f->l->all);
    }
}

static uint64_t mix(uint64_t hash, uint64_t more)
{
    return random_next(&(random_stream){hash ^ more});
}

uint64_t nonet_question(finder *f, cellset cells, uint64_t number)
{
    uint64_t hash = mix(mix(0, (uint64_t)f->technique), number);

    FOR_EACH_CELL (cell, cells) {
        hash = mix(hash, (uint64_t)(2 * cell + !f->open[cell]) << 32 | f->p->marks[cell]);
        f->work += 2;
    }
    return hash;
}

static uint64_t effect_of(const finder *f, const deduction *d)
{
    uint64_t effect = 0;

    for (int i = 0; i < LIST_LENGTH(d, STRIKES, cell_digits); i++) {
        cell_digits struck = LIST_START(&f->found, d, STRIKES, cell_digits)[i];
        FOR_EACH_BIT (digit, struck.digits & f->open[struck.cell]) {
            assert(!is_true(f, struck.cell, digit));
            effect += random_next(&(random_stream){(uint64_t)(struck.cell * 32 + digit)});
        }
    }
    assert(d->cell == NONE || is_true(f, d->cell, d->digit));
    return effect + (uint64_t)(d->cell + 1);
}

void nonet_finish(finder *f)
{
    deduction *d = &f->draft;

    for (int i = 0; i < LIST_COUNT; i++)
        d->end[i] = f->found.lists[i].size;
    d->effect = f->refined && d->serial != f->refined ? 0 : effect_of(f, d);

    deduction *rival = NULL;
    for (int i = length_of_book(&f->found);
         !rival && i-- > 0 && entry(&f->found, i)->technique == d->technique;)
        if (entry(&f->found, i)->effect == d->effect)
            rival = entry(&f->found, i);
    if (d->effect && !rival)
        buffer_add_item(&f->found.deductions, d, sizeof *d);
    else if (rival &&
             (d->weight != rival->weight ? d->weight < rival->weight : d->effort < rival->effort))
        *rival = *d;
    else
        for (int i = 0; i < LIST_COUNT; i++)
            f->found.lists[i].size = d->start[i];
}

static void extend_subset(finder *f, const subset_search *s, uint32_t left, int wanted,
                          uint32_t chosen, uint32_t united)
{
    for (int i; take_bit(&left, &i);) {
        uint32_t wider = united | s->masks[i];
        if (mask_size(wider) > s->most)
            continue;
        if (wanted == 1)
            s->each(f, s->about, chosen | bit(i), wider);
        else if (left)
            extend_subset(f, s, left, wanted - 1, chosen | bit(i), wider);
    }
}

void nonet_each_subset(finder *f, subset_search search)
{
    uint32_t usable = 0;

    for (int i = 0; i < search.count; i++)
        if (search.masks[i] && mask_size(search.masks[i]) <= search.most)
            usable |= bit(i);
    if (mask_size(usable) >= search.size)
        extend_subset(f, &search, usable, search.size, 0, 0);
}
