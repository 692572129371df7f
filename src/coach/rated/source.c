#include "coach/rated/source.h"

#include "coach/rated/path.h"

struct rated_paths {
    path own;
    path whole; /* of the puzzle, if a hint has to draw on that */
};

typedef struct {
    uint8_t grid[CELLS];
    uint16_t allowed[CELLS];
} classic_position;

static classic_position as_classic(const layout *l, const position *p)
{
    classic_position c;

    for (int cell = 0; cell < CELLS; cell++) {
        c.grid[cell] = has(&p->filled, cell) ? (uint8_t)(l->solution[cell] + 1) : 0;
        c.allowed[cell] = (uint16_t)p->marks[cell];
    }
    return c;
}

static bool has_paths(rated_source *r)
{
    if (!r->paths && !(r->paths = calloc(1, sizeof *r->paths)))
        return false;
    r->paths->own.language = r->paths->whole.language = r->layout->language;
    return true;
}

void nonet_rated_release(rated_source *r)
{
    if (!r->paths)
        return;
    nonet_path_release(&r->paths->own);
    nonet_path_release(&r->paths->whole);
    free(r->paths);
}

/* ---- From the rater's steps to the notebook's ---- */

static cellset widened(cell_set cells)
{
    cellset set = NO_CELLS;

    for (int cell; next_cell(&cells, &cell);)
        include(&set, cell);
    return set;
}

/* Returns its index among the step's parts. */
static int add_part(notebook *book, const deduction *d, const char *role, cellset cells,
                    uint32_t digits, int house)
{
    buffer_add_item(&book->lists[PARTS], &(part){role, cells, digits, house, NONE, 0},
                    sizeof(part));
    return (int)((book->lists[PARTS].size - d->start[PARTS]) / sizeof(part)) - 1;
}

/* The first role is where a player would look: the step's houses, if that is how it is found. */
static void add_parts(notebook *book, const deduction *d, const draft *found)
{
    const step *s = &found->step;
    house_set focus = s->type ? 0 : s->houses;

    FOR_EACH_BIT (house, focus)
        add_part(book, d, "focus", NO_CELLS, 0, house);
    add_part(book, d, focus ? "cells" : "focus", widened(s->cells), 0, NONE);
    if (any_cell(s->other_cells))
        add_part(book, d, "cells", widened(s->other_cells), 0, NONE);
    FOR_EACH_BIT (house, (s->houses | s->other_houses) & ~focus)
        add_part(book, d, "house", NO_CELLS, 0, house);
    for (int digit = 0; digit < DIGITS; digit++)
        if (any_cell(found->pattern.of[digit]))
            add_part(book, d, "pattern", widened(found->pattern.of[digit]), bit(digit), NONE);
}

static cause cause_of(const chain_link *link)
{
    if (link->from_true == link->to_true)
        return CAUSE_REFUTATION;
    return link->from.cell == link->to.cell ? CAUSE_CELL : link->to_true ? CAUSE_HOUSE : CAUSE_PEER;
}

static void add_link(notebook *book, const deduction *d, const chain_link *link)
{
    inference made = {.via = NONE,
                      .from_true = link->from_true,
                      .to_true = link->to_true,
                      .cause = cause_of(link),
                      .branch = link->branch};

    made.from = add_part(book, d, "node", just(link->from.cell), mask_of(link->from.digit), NONE);
    made.to = add_part(book, d, "node", just(link->to.cell), mask_of(link->to.digit), NONE);
    buffer_add_item(&book->lists[INFERENCES], &made, sizeof made);
}

static void add_step(const rated_source *r, notebook *book, const path *p, const draft *found)
{
    const step *s = &found->step;
    deduction d = {.technique = NONE, .weight = s->rating, .cell = s->cell, .digit = s->digit};

    nonet_tell_draft(&r->arena->text, p, found);
    d.told.name = nonet_techniques[s->technique].name;
    d.told.title = found->title;
    d.told.text = nonet_arena_text(r->arena);
    d.told.is_branching = s->technique >= NISHIO;
    for (int i = 0; i < LIST_COUNT; i++)
        d.start[i] = book->lists[i].size;
    add_parts(book, &d, found);
    for (size_t i = 0; i < found->link_count; i++)
        add_link(book, &d, ITEMS(&p->links, chain_link) + found->first_link + i);
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set losers = s->removed.of[digit];
        for (int cell; next_cell(&losers, &cell);)
            buffer_add_item(&book->lists[STRIKES], &(cell_digits){cell, bit(digit)},
                            sizeof(cell_digits));
    }
    for (int i = 0; i < LIST_COUNT; i++)
        d.end[i] = book->lists[i].size;
    buffer_add_item(&book->deductions, &d, sizeof d);
}

static int note_path(const rated_source *r, notebook *steps, bool *is_stuck)
{
    const path *p = &r->paths->own;

    *is_stuck = p->grade.er == NONET_BEYOND_SCALE;
    nonet_notebook_clear(steps);
    for (int i = 0; i < path_length(p); i++)
        add_step(r, steps, p, ITEMS(&p->drafts, draft) + i);
    return nonet_notebook_failed(steps) || r->arena->failed ? NONET_ERROR_MEMORY : NONET_OK;
}

/* ---- Whole solutions ---- */

int nonet_rated_grade(rated_source *r, const position *start)
{
    classic_position p = as_classic(r->layout, start);

    if (!has_paths(r))
        return NONET_ERROR_MEMORY;
    int status =
        nonet_grade(r->logic, r->stop, p.grid, p.allowed, NONET_BEYOND_SCALE, &r->paths->own.grade);
    r->rating = nonet_rating_record(&r->paths->own.grade);
    return status;
}

int nonet_rated_solve(rated_source *r, const position *start, notebook *steps, bool *is_stuck)
{
    classic_position p = as_classic(r->layout, start);

    if (!has_paths(r))
        return NONET_ERROR_MEMORY;
    int status = nonet_walk(&r->paths->own, r->logic, r->stop, p.grid, p.allowed, true);
    r->rating = nonet_rating_record(&r->paths->own.grade);
    return status < 0 ? status : note_path(r, steps, is_stuck);
}

/* ---- Hints ---- */

/* Leaves only the steps that the digit needs, and returns the rating of the hardest. */
static int keep_needed(path *way)
{
    int hardest = 0;

    if (way->grade.er == NONET_BEYOND_SCALE)
        return NONET_BEYOND_SCALE;
    nonet_path_prune(way);
    for (const draft *d = ITEMS(&way->drafts, draft);
         d < ITEMS(&way->drafts, draft) + path_length(way); d++)
        hardest = d->step.rating > hardest ? d->step.rating : hardest;
    return hardest;
}

/* A right digit can spoil a pattern, such as a rectangle, and leave only harder ways on. Then the
 * hint recalls what the puzzle's own solution saw. */
static int walk_to_digit(rated_source *r, const classic_position *now)
{
    path *own = &r->paths->own, *whole = &r->paths->whole;
    position beginning;
    grade easier;
    int status = nonet_walk(own, r->logic, r->stop, now->grid, now->allowed, false);

    if (status < 0)
        return status;
    int hardest = keep_needed(own);
    nonet_position_start(r->layout, &beginning);
    classic_position first = as_classic(r->layout, &beginning);
    if (!memcmp(first.grid, now->grid, CELLS) &&
        !memcmp(first.allowed, now->allowed, sizeof first.allowed))
        return NONET_OK;
    status = nonet_grade(r->logic, r->stop, first.grid, first.allowed, hardest - 1, &easier);
    if (status < 0 || easier.er >= hardest ||
        (status = nonet_walk(whole, r->logic, r->stop, first.grid, first.allowed, true)) < 0 ||
        (status = nonet_walk_within(own, r->logic, r->stop, whole)) < 0)
        return status;
    nonet_path_prune(own);
    return NONET_OK;
}

int nonet_rated_hint(rated_source *r, const position *start, notebook *steps, bool *is_stuck)
{
    classic_position now = as_classic(r->layout, start);
    int status = has_paths(r) ? walk_to_digit(r, &now) : NONET_ERROR_MEMORY;

    return status < 0 ? status : note_path(r, steps, is_stuck);
}
