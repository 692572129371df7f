#include "coach/human/miscopies.h"

#include <stdlib.h>

#include "search/search.h"

/* In the engine's guesses and conflicts: about a second's worth. */
enum { MOST_EFFORT = 100000 };

typedef struct {
    nonet_puzzle puzzle;
    searcher searcher;
    const stop_signal *stop;
    int64_t setting_up; /* what that has cost, in the same unit */
    bool is_stopped;    /* by the caller */
} inquiry;

typedef struct {
    int cell;
    digit_mask digits; /* each of which mends the puzzle */
    int likelihood;
} lead;

static int must_end(void *user)
{
    inquiry *q = user;
    const searcher *s = &q->searcher;

    q->is_stopped = q->is_stopped || stop_requested(q->stop);
    return q->is_stopped ||
           q->setting_up + s->guesses + s->conflicts + s->clauses_learnt > MOST_EFFORT;
}

static int judge(inquiry *q)
{
    if (must_end(q))
        return NONET_ERROR_STOPPED;
    q->setting_up += q->puzzle.size;
    q->searcher.stop = (stop_signal){must_end, q};
    return (int)nonet_search_count(&q->searcher, &q->puzzle, NONET_MULTIPLE, NULL);
}

/* To run out of effort is no error. */
static int close_inquiry(inquiry *q, int status)
{
    nonet_searcher_release(&q->searcher);
    return status >= 0 || (status == NONET_ERROR_STOPPED && !q->is_stopped) ? NONET_OK : status;
}

static int verdict_with(inquiry *q, int cell, int digit)
{
    uint8_t clue = q->puzzle.clues[cell];

    q->puzzle.clues[cell] = (uint8_t)digit;
    int verdict = judge(q);
    q->puzzle.clues[cell] = clue;
    return verdict;
}

/* Several solutions mostly come of a missing clue, and none of a stray one. Each digit that mends
 * the puzzle is one more that might have been meant. */
static int follow_lead(inquiry *q, int verdict, lead *l)
{
    bool is_clue = q->puzzle.clues[l->cell];
    int without = is_clue ? verdict_with(q, l->cell, 0) : verdict;

    for (int digit = 1; without > NONET_UNSOLVABLE && digit <= q->puzzle.size; digit++) {
        int with = verdict_with(q, l->cell, digit);
        if (with < 0)
            return with;
        l->digits |= with == NONET_UNIQUE ? mask_of(digit) : 0;
    }
    l->likelihood = mask_size(l->digits) + (!is_clue || without == NONET_UNIQUE ? LARGEST_SIZE : 0);
    return without < 0 ? without : NONET_OK;
}

static int likelier_first(const void *left, const void *right)
{
    const lead *a = left, *b = right;

    return a->likelihood != b->likelihood ? b->likelihood - a->likelihood : a->cell - b->cell;
}

int nonet_find_miscopies(const nonet_puzzle *p, int verdict, const stop_signal *stop, buffer *found)
{
    inquiry q = {*p, .stop = stop};
    lead leads[MOST_CELLS];
    int status = NONET_OK, count = 0;

    for (; count < p->cell_count && status == NONET_OK; count++) {
        leads[count] = (lead){.cell = count};
        status = follow_lead(&q, verdict, &leads[count]);
    }
    status = close_inquiry(&q, status);
    qsort(leads, (size_t)count, sizeof *leads, likelier_first);
    for (const lead *l = leads; l < leads + count; l++)
        for (digit_mask digits = l->digits; digits; digits &= digits - 1) {
            nonet_mark *added = buffer_extend(found, sizeof *added);
            if (!added)
                return NONET_ERROR_MEMORY;
            *added = (nonet_mark){(uint16_t)l->cell, (uint16_t)mask_lowest(digits)};
        }
    return status;
}

int nonet_find_misread_constraint(const nonet_puzzle *p, const stop_signal *stop, int *found)
{
    inquiry q = {.stop = stop};
    int count = constraint_count(p), status = nonet_puzzle_assign(&q.puzzle, p);

    *found = -1;
    for (int i = 0; i < count && status >= 0 && status != NONET_UNIQUE; i++) {
        constraint *others = ITEMS(&q.puzzle.constraints, constraint);
        for (int j = 0; j < count - 1; j++)
            others[j] = *constraint_at(p, j + (j >= i));
        q.puzzle.constraints.size = (size_t)(count - 1) * sizeof *others;
        status = judge(&q);
        if (status == NONET_UNIQUE || (status == NONET_MULTIPLE && *found < 0))
            *found = i;
    }
    nonet_puzzle_release(&q.puzzle);
    return close_inquiry(&q, status);
}
