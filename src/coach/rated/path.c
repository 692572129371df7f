#include "coach/rated/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "classic/rate/logic.h"
#include "coach/rated/words.h"

static void add_draft(path *p, logic *l, const board *b, step *s)
{
    telling t = {.voice = {&p->reasons, p->language}, .links = &p->links};
    size_t reason = p->reasons.size, first_link = COUNT(&p->links, nonet_link);

    if (s->complexity)
        nonet_tell_chain(&t, l->chains, s);
    else
        nonet_tell_pattern(&t, b, s);
    buffer_add_byte(&p->reasons, '\0');

    draft *d = buffer_extend(&p->drafts, sizeof *d);
    if (d)
        *d = (draft){*s,     t.title,    t.pattern,
                     reason, first_link, COUNT(&p->links, nonet_link) - first_link};
    if (!d || p->reasons.failed || p->links.failed)
        l->status.error = NONET_ERROR_MEMORY;
}

int nonet_walk(path *p, logic *l, const stop_signal *stop, const uint8_t *grid,
               const uint16_t *candidates, bool to_the_end)
{
    step_search search = {.each = NULL};

    buffer_clear(&p->drafts);
    buffer_clear(&p->reasons);
    buffer_clear(&p->links);
    l->status = (search_status){stop, NONET_OK};
    p->grade = EMPTY_GRADE;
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
