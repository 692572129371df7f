#include "coach/rated/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "classic/rate/logic.h"
#include "coach/rated/words.h"

static void keep_draft(path *p, logic *l, draft d)
{
    draft *kept = buffer_extend(&p->drafts, sizeof d);

    if (kept)
        *kept = d;
    if (!kept || p->reasons.failed || p->links.failed)
        l->status.error = NONET_ERROR_MEMORY;
}

static void add_draft(path *p, logic *l, const board *b, step *s)
{
    telling t = {.voice = {&p->reasons, p->language}, .links = &p->links};
    size_t reason = p->reasons.size, first_link = COUNT(&p->links, nonet_link);

    if (s->complexity)
        nonet_tell_chain(&t, l->chains, s);
    else
        nonet_tell_pattern(&t, b, s);
    buffer_add_byte(&p->reasons, '\0');
    keep_draft(p, l,
               (draft){*s, t.title, t.pattern, reason, first_link,
                       COUNT(&p->links, nonet_link) - first_link});
}

static void start_afresh(path *p, logic *l, const stop_signal *stop)
{
    buffer_clear(&p->drafts);
    buffer_clear(&p->reasons);
    buffer_clear(&p->links);
    l->status = (search_status){stop, NONET_OK};
    p->grade = EMPTY_GRADE;
}

int nonet_walk(path *p, logic *l, const stop_signal *stop, const uint8_t *grid,
               const uint16_t *candidates, bool to_the_end)
{
    step_search search = {.each = NULL};

    start_afresh(p, l, stop);
    nonet_board_start(&p->start, grid, candidates);
    for (board b = p->start; b.empty_cells > 0 && !l->status.error;) {
        bool placed = b.empty_cells < p->start.empty_cells;
        if (placed && !to_the_end)
            break;
        if (nonet_next_step(l, &b, NONET_BEYOND_SCALE, &search)) {
            raise_grade(&p->grade, NO_TECHNIQUE, NONET_BEYOND_SCALE, placed);
            break;
        }
        raise_grade(&p->grade, search.found.technique, search.found.rating, placed);
        add_draft(p, l, &b, &search.found);
        nonet_step_apply(&search.found, &b);
    }
    return l->status.error;
}

/* Cuts a step down to what the board still has, and tells whether it changes that. */
static bool fit_to_board(draft *d, const board *b)
{
    for (int digit = 0; digit < DIGITS; digit++) {
        d->step.removed.of[digit] &= b->cells.of[digit];
        d->pattern.of[digit] &= b->cells.of[digit];
    }
    return d->step.cell == NO_CELL ? any_cell(nonet_cells_with(&d->step.removed, ALL_DIGITS))
                                   : !b->grid[d->step.cell];
}

/* Adds the first step of a whole solution that the board has not caught up with. All that the
 * earlier ones did is done, so it holds, though its pattern may no longer be there to see. */
static step recall(path *p, logic *l, const board *b, const path *whole)
{
    const draft *next = ITEMS(&whole->drafts, draft);
    voice v = {&p->reasons, p->language};
    size_t reason = p->reasons.size, first_link = COUNT(&p->links, nonet_link);
    cell_set filled = {0};
    draft d = *next;

    while (!fit_to_board(&d, b))
        d = *++next;
    cell_set pattern = d.step.cells | d.step.other_cells;
    for (int cell; next_cell(&pattern, &cell);)
        if (b->grid[cell])
            filled |= only_cell(cell);
    if (any_cell(filled))
        TELL(v, "Think back to before you filled {cells}.", "cells", CELLS_AND(v, filled));
    else
        TELL(v, "Think back to when there were more candidates.");
    tell_space(v);
    buffer_add_text(&p->reasons, ITEMS(&whole->reasons, char) + d.reason);
    buffer_add_byte(&p->reasons, '\0');

    nonet_link *links = buffer_extend(&p->links, d.link_count * sizeof *links);
    for (size_t i = 0; links && i < d.link_count; i++)
        links[i] = ITEMS(&whole->links, nonet_link)[d.first_link + i];
    d.reason = reason;
    d.first_link = first_link;
    keep_draft(p, l, d);
    return d.step;
}

int nonet_walk_within(path *p, logic *l, const stop_signal *stop, const path *whole)
{
    step_search search = {.each = NULL};

    start_afresh(p, l, stop);
    for (board b = p->start; b.empty_cells == p->start.empty_cells && !l->status.error;) {
        if (nonet_next_step(l, &b, whole->grade.er, &search) ||
            search.found.rating > whole->grade.er)
            search.found = recall(p, l, &b, whole);
        else
            add_draft(p, l, &b, &search.found);
        nonet_step_apply(&search.found, &b);
    }
    return l->status.error;
}

void nonet_path_prune(path *p)
{
    draft *drafts = ITEMS(&p->drafts, draft);
    assert(path_length(p) > 0);
    size_t last = COUNT(&p->drafts, draft) - 1, first_kept = last;
    candidate_set needed = drafts[last].step.absent;

    for (size_t i = last; i-- > 0;) {
        step *s = &drafts[i].step;
        bool is_needed = false;
        for (int digit = 0; digit < DIGITS; digit++)
            is_needed |= any_cell(s->removed.of[digit] & needed.of[digit]);
        if (!is_needed)
            continue;
        for (int digit = 0; digit < DIGITS; digit++)
            needed.of[digit] |= s->absent.of[digit];
        drafts[--first_kept] = drafts[i];
    }
    p->drafts.size -= first_kept * sizeof *drafts;
    memmove(drafts, drafts + first_kept, p->drafts.size);
}

int nonet_list_cells(cell_set cells, uint8_t *listed)
{
    int count = 0;

    for (int cell; next_cell(&cells, &cell);)
        listed[count++] = (uint8_t)cell;
    return count;
}

int nonet_list_houses(house_set houses, uint8_t *listed)
{
    int count = 0;

    for (int house; next_bit(&houses, &house);)
        listed[count++] = (uint8_t)house;
    return count;
}

/* A public step, with the arrays that have a fixed size. */
typedef struct {
    nonet_step step;
    uint16_t candidates[CELLS];
    uint8_t grid[CELLS], cells[CELLS], houses[HOUSES];
    nonet_candidate placed;
} step_record;

static int list_candidates(buffer *candidates, const candidate_set *set)
{
    cell_set cells = nonet_cells_with(set, ALL_DIGITS);
    int count = 0;

    for (int cell; next_cell(&cells, &cell);) {
        unsigned digits = nonet_digits_in(set, only_cell(cell));
        for (int digit; next_bit(&digits, &digit); count++) {
            nonet_candidate *added = buffer_extend(candidates, sizeof *added);
            if (added)
                *added = (nonet_candidate){(uint8_t)cell, (uint8_t)(digit + 1)};
        }
    }
    return count;
}

/* Its text and its candidates go to lists that may yet move, and are pointed to afterwards. */
static void fill_record(path *p, const draft *d, const board *b, step_record *r)
{
    const step *s = &d->step;

    memcpy(r->grid, b->grid, CELLS);
    for (int cell = 0; cell < CELLS; cell++)
        r->candidates[cell] = b->grid[cell] ? digit_bit(b->grid[cell]) : b->candidates[cell];
    r->placed = (nonet_candidate){(uint8_t)s->cell, (uint8_t)(s->digit + 1)};
    r->step = (nonet_step){
        .technique = nonet_techniques[s->technique].name,
        .title = d->title,
        .rating = s->rating,
        .grid = r->grid,
        .candidates = r->candidates,
        .placed_count = s->cell != NO_CELL,
        .placed = &r->placed,
        .cell_count = nonet_list_cells(s->cells | s->other_cells, r->cells),
        .cells = r->cells,
        .house_count = nonet_list_houses(s->houses | s->other_houses, r->houses),
        .houses = r->houses,
        .link_count = (int)d->link_count,
        .links = d->link_count ? ITEMS(&p->links, nonet_link) + d->first_link : NULL,
    };
    r->step.removed_count = list_candidates(&p->candidates, &s->removed);
    r->step.pattern_count = list_candidates(&p->candidates, &d->pattern);
    buffer_add_text(&p->texts, ITEMS(&p->reasons, char) + d->reason);
    say_space(&p->texts, p->language);
    nonet_tell_conclusion((voice){&p->texts, p->language}, s);
    buffer_add_byte(&p->texts, '\0');
}

const nonet_step *const *nonet_path_publish(path *p)
{
    const draft *drafts = ITEMS(&p->drafts, draft);
    size_t count = COUNT(&p->drafts, draft);
    board b = p->start;

    buffer_clear(&p->records);
    buffer_clear(&p->pointers);
    buffer_clear(&p->candidates);
    buffer_clear(&p->texts);
    step_record *records = buffer_extend(&p->records, count * sizeof *records);
    const nonet_step **pointers = buffer_extend(&p->pointers, count * sizeof(void *));
    if (!records || !pointers)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        fill_record(p, &drafts[i], &b, &records[i]);
        nonet_step_apply(&drafts[i].step, &b);
    }
    if (p->candidates.failed || p->texts.failed)
        return NULL;

    const nonet_candidate *candidates = ITEMS(&p->candidates, nonet_candidate);
    const char *text = ITEMS(&p->texts, char);
    for (size_t i = 0; i < count; i++) {
        nonet_step *s = &records[i].step;
        s->text = text;
        s->removed = candidates;
        s->pattern = s->removed + s->removed_count;
        candidates = s->pattern + s->pattern_count;
        text += strlen(text) + 1;
        pointers[i] = s;
    }
    return pointers;
}

void nonet_path_release(path *p)
{
    buffer *lists[] = {&p->drafts,   &p->reasons,    &p->links, &p->records,
                       &p->pointers, &p->candidates, &p->texts};

    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++)
        free(lists[i]->bytes);
}
