#include "coach/suspects.h"

#include "puzzle/symmetry.h"

/* In the general engine's guesses and conflicts: about a second's worth. */
enum { MOST_EFFORT = 100000, UNKNOWN = -1 };

static int64_t effort_of(const repair_search *r)
{
    return r->setting_up + r->general.guesses + r->general.conflicts + r->general.clauses_learnt;
}

static void allow_effort(repair_search *r)
{
    r->most_effort = effort_of(r) + MOST_EFFORT;
}

static int must_end(void *user)
{
    repair_search *r = user;

    if (!r->error && stop_requested(r->stop))
        r->error = NONET_ERROR_STOPPED;
    return r->error || effort_of(r) > r->most_effort;
}

/* The number of solutions up to a limit, or UNKNOWN. */
static int count(repair_search *r, const nonet_puzzle *changed, int limit)
{
    if (must_end(r))
        return UNKNOWN;
    r->setting_up += nonet_is_classic(changed) ? 0 : changed->size;
    r->general.stop = (stop_signal){must_end, r};
    int found = (int)nonet_count_any((engines){r->classic, &r->general}, changed, limit, NULL);
    if (found < 0 && !r->error && effort_of(r) <= r->most_effort)
        r->error = found;
    return found < 0 ? UNKNOWN : found;
}

int nonet_end_repairs(repair_search *r)
{
    nonet_searcher_release(&r->general);
    return r->error;
}

static void set_clue(nonet_puzzle *p, int cell, int digit)
{
    if (p->clues[cell])
        p->candidates[cell] = mask_up_to(p->size);
    p->clues[cell] = (uint8_t)digit;
}

/* ---- Taking clues or a constraint away ---- */

static bool is_solvable_without(repair_search *r, cellset clues)
{
    nonet_puzzle changed = *r->puzzle;

    FOR_EACH_CELL (cell, clues)
        set_clue(&changed, cell, 0);
    return count(r, &changed, 1) > 0;
}

bool nonet_is_solvable_without(repair_search *r, cellset clues)
{
    allow_effort(r);
    return is_solvable_without(r, clues) || must_end(r);
}

static cellset culprits_among(repair_search *r, cellset clues, cellset also)
{
    cellset found = NO_CELLS;

    FOR_EACH_CELL (cell, clues)
        if (is_solvable_without(r, either(also, just(cell))))
            include(&found, cell);
    return found;
}

cellset nonet_find_culprits(repair_search *r, bool *go_together)
{
    cellset clues = clue_cells(r->puzzle), later = clues, removed = clues;

    allow_effort(r);
    cellset found = culprits_among(r, clues, NO_CELLS);
    if (!(*go_together = !any(found)))
        return found;
    FOR_EACH_CELL (cell, clues) {
        later = without(later, just(cell));
        if (must_end(r) || any(found = culprits_among(r, later, just(cell))))
            return any(found) ? pair_of(cell, cell_from(&found, 0)) : NO_CELLS;
    }
    FOR_EACH_CELL (cell, clues)
        if (is_solvable_without(r, without(removed, just(cell))))
            removed = without(removed, just(cell));
    return must_end(r) ? NO_CELLS : removed;
}

int nonet_find_misread_constraint(repair_search *r)
{
    nonet_puzzle changed = {0};
    int found = -1, verdict = NONET_UNSOLVABLE;

    allow_effort(r);
    for (int i = 0; i < constraint_count(r->puzzle) && verdict != NONET_UNIQUE && !must_end(r);
         i++) {
        if ((r->error = nonet_puzzle_assign(&changed, r->puzzle)) < 0)
            break;
        nonet_remove_constraint(&changed, i);
        verdict = count(r, &changed, NONET_MULTIPLE);
        if (verdict == NONET_UNIQUE || (verdict == NONET_MULTIPLE && found < 0))
            found = i;
    }
    nonet_puzzle_release(&changed);
    return found;
}

/* ---- Changing one clue ---- */

/* A cell, and the evidence that it was miscopied, in order of weight. */
typedef struct {
    int cell;
    digit_mask digits; /* each of which mends the puzzle, and so might have been meant */
    bool is_symmetric; /* the mended pattern is, as most published ones are */
    bool is_needed;    /* it is not a stray clue that the puzzle could do without */
} suspect;

static void weigh_suspect(repair_search *r, int verdict, suspect *s)
{
    nonet_puzzle changed = *r->puzzle;

    set_clue(&changed, s->cell, 0);
    int when_empty = r->puzzle->clues[s->cell] ? count(r, &changed, NONET_MULTIPLE) : verdict;
    for (int digit = 1; when_empty > NONET_UNSOLVABLE && digit <= changed.size; digit++) {
        changed.clues[s->cell] = (uint8_t)digit;
        s->digits |= count(r, &changed, NONET_MULTIPLE) == NONET_UNIQUE ? mask_of(digit) : 0;
    }
    if (!s->digits)
        return;
    s->is_needed = when_empty == NONET_MULTIPLE;
    s->is_symmetric = nonet_puzzle_symmetries(&changed);
    changed.clues[s->cell] = 0;
    s->is_symmetric |= !s->is_needed && nonet_puzzle_symmetries(&changed);
}

static int likelier_first(const void *left, const void *right)
{
    const suspect *a = left, *b = right;
    int more_ways = mask_size(b->digits) - mask_size(a->digits);

    if (a->is_symmetric != b->is_symmetric)
        return b->is_symmetric - a->is_symmetric;
    if (a->is_needed != b->is_needed)
        return a->is_needed - b->is_needed;
    return more_ways ? more_ways : a->cell - b->cell;
}

void nonet_find_suspects(repair_search *r, int verdict, buffer *found)
{
    suspect suspects[MOST_CELLS];
    int cell_count = r->puzzle->cell_count;

    allow_effort(r);
    for (int cell = 0; cell < cell_count; cell++) {
        suspects[cell] = (suspect){.cell = cell};
        weigh_suspect(r, verdict, &suspects[cell]);
    }
    qsort(suspects, (size_t)cell_count, sizeof *suspects, likelier_first);
    for (const suspect *s = suspects; s < suspects + cell_count; s++)
        for (digit_mask rest = s->digits; rest; rest &= rest - 1)
            buffer_add_item(found,
                            &(nonet_candidate){(uint16_t)s->cell, (uint16_t)mask_lowest(rest)},
                            sizeof(nonet_candidate));
    if (found->failed)
        r->error = NONET_ERROR_MEMORY;
}
