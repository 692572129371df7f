#include "coach/suspects.h"

#include <stdlib.h>

#include "classic/grid/symmetry.h"

/* A cell, and the evidence that it was miscopied, in order of weight. */
typedef struct {
    int cell;
    unsigned digits; /* each of which mends the puzzle */
    bool symmetric;  /* the mended pattern is, as most published ones are */
    bool needed;     /* it is not a stray clue that the puzzle could do without */
    int ways;        /* the number of digits: each is a puzzle that might have been meant */
} lead;

static int verdict_with(solver *s, puzzle p, int cell, int digit)
{
    if (stop_requested(&s->stop))
        return NONET_ERROR_STOPPED;
    if (p.grid[cell])
        p.allowed[cell] = ALL_DIGITS;
    p.grid[cell] = (uint8_t)digit;
    return (int)nonet_solver_count(s, p.grid, p.allowed, NONET_MULTIPLE, NULL);
}

static bool is_symmetric_with(puzzle p, int cell, bool filled)
{
    p.grid[cell] = filled;
    return nonet_symmetries_of(p.grid) != 0;
}

static int follow_lead(solver *s, const puzzle *p, lead *l)
{
    int without = verdict_with(s, *p, l->cell, 0);

    if (without <= NONET_UNSOLVABLE)
        return without;
    for (int digit = 1; digit <= DIGITS; digit++) {
        int verdict = verdict_with(s, *p, l->cell, digit);
        if (verdict < 0)
            return verdict;
        if (verdict == NONET_UNIQUE) {
            l->digits |= digit_bit(digit);
            l->ways++;
        }
    }
    l->needed = without == NONET_MULTIPLE;
    l->symmetric = is_symmetric_with(*p, l->cell, true) ||
                   (!l->needed && is_symmetric_with(*p, l->cell, false));
    return NONET_OK;
}

static int likelier_first(const void *left, const void *right)
{
    const lead *a = left, *b = right;

    if (a->symmetric != b->symmetric)
        return b->symmetric - a->symmetric;
    if (a->needed != b->needed)
        return a->needed - b->needed;
    return a->ways != b->ways ? b->ways - a->ways : a->cell - b->cell;
}

int nonet_find_suspects(solver *s, const puzzle *p, suspect_list *found)
{
    lead leads[CELLS];

    found->count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        leads[cell] = (lead){.cell = cell};
        int status = follow_lead(s, p, &leads[cell]);
        if (status < 0)
            return status;
    }
    qsort(leads, CELLS, sizeof *leads, likelier_first);
    for (const lead *l = leads; l < leads + CELLS; l++)
        for (int digit = 1; digit <= DIGITS; digit++)
            if (l->digits & digit_bit(digit))
                found->clues[found->count++] = (nonet_candidate){(uint8_t)l->cell, (uint8_t)digit};
    return NONET_OK;
}
