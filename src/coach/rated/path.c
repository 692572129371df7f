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
    size_t reason = p->reasons.size, first_link = COUNT(&p->links, chain_link);

    if (s->complexity)
        nonet_tell_chain(&t, l->chains, s);
    else
        nonet_tell_pattern(&t, b, s);
    buffer_add_byte(&p->reasons, '\0');
    keep_draft(p, l,
               (draft){*s, t.title, t.pattern, reason, first_link,
                       COUNT(&p->links, chain_link) - first_link});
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
    size_t reason = p->reasons.size, first_link = COUNT(&p->links, chain_link);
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

    chain_link *links = buffer_extend(&p->links, d.link_count * sizeof *links);
    for (size_t i = 0; links && i < d.link_count; i++)
        links[i] = ITEMS(&whole->links, chain_link)[d.first_link + i];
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

void nonet_tell_draft(buffer *text, const path *p, const draft *d)
{
    buffer_add_text(text, ITEMS(&p->reasons, char) + d->reason);
    say_space(text, p->language);
    nonet_tell_conclusion((voice){text, p->language}, &d->step);
}

void nonet_path_release(path *p)
{
    free(p->drafts.bytes);
    free(p->reasons.bytes);
    free(p->links.bytes);
}
