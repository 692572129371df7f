/* A puzzle being solved: its pencil marks, and the deductions that follow from each change. */
#ifndef NONET_MARKING_H
#define NONET_MARKING_H

#include <stddef.h>

#include "base/stop.h"
#include "generate/frame.h"

/* A mark holds an empty cell's candidates, or else a filled cell's digit:
 *
 *   bits 29-25  the digit, or 0     bits 24-0  the candidates, or 0 */
enum { DIGIT_SHIFT = LARGEST_SIZE, CANDIDATE_BITS = (1 << DIGIT_SHIFT) - 1 };

typedef struct {
    int open_count;
    digit_mask missing[MOST_HOUSES]; /* the digits that each house lacks */
    uint32_t marks[MOST_CELLS];
} pencilling;

enum { SUM_IDS = 2 * MOST_CELLS };

typedef struct {
    frame frame;
    uint8_t solution[MOST_CELLS]; /* which gives each sum its total */
    pencilling now;
    bool is_broken; /* a supposition has led to a contradiction */

    stop_signal stop;
    bool was_stopped; /* then every result since is void */

    /* How changes are followed up. */
    bool plain_singles; /* only hidden in a region, or naked in a house that is nearly full */
    bool plain_rules;   /* not the pairs of the whole grid, and a line only as `most_open` says */
    int most_open;      /* the empty cells that a sum may have, to be worked out */
    digit_mask ignored; /* digits whose singles are not taken; if any, nor are rules followed */

    /* If there are any, reasoning ends once these cells are filled, and may leave changes unseen.
     */
    const cell_id *goals, *goals_end;

    /* What is yet to be followed up. A cell is listed each time that it changes. */
    int next_cell, cell_end, sum_count;
    cell_id changed_cells[MOST_CELLS * (LARGEST_SIZE + 2)];
    int cage_work_end; /* changes before this came from a sum, which need not see them again */
    house_set changed_houses;
    uint16_t changed_sums[SUM_IDS]; /* a cage, or MOST_CELLS plus a line */
    bool is_listed[SUM_IDS];
    uint64_t changed_loose[MOST_LOOSE_FACTS / 64];
} marking;

/* Empties the grid. */
void nonet_marking_clear(marking *s);

/* Returns to pencilling that was saved when all had been followed up. */
void nonet_marking_restore(marking *s, const pencilling *saved);

/* Fills an empty cell, and takes the digit from its peers. */
void nonet_write_in(marking *s, int cell, int digit);

/* Follows up all changes with singles, and with each dot, line and cage alone. */
void nonet_follow_up(marking *s);

/* Takes only the singles that there are now, and sees if that breaks a cell, house or rule. */
void nonet_follow_up_once(marking *s);

/* Keeps the candidates that have a part in some way to make the total. Says if any went. */
bool nonet_work_out_sum(marking *s, const cell_sum *sum, int most_open);

static inline bool must_stop(marking *s)
{
    return s->was_stopped = s->was_stopped || stop_requested(&s->stop);
}

static inline void save_pencilling(const marking *s, pencilling *to)
{
    memcpy(to, &s->now,
           offsetof(pencilling, marks) + (size_t)s->frame.cell_count * sizeof *to->marks);
}

static inline digit_mask candidates_at(const marking *s, int cell)
{
    return s->now.marks[cell] & CANDIDATE_BITS;
}

static inline int digit_at(const marking *s, int cell)
{
    return (int)(s->now.marks[cell] >> DIGIT_SHIFT);
}

static inline bool has_met_goals(marking *s)
{
    while (s->goals != s->goals_end && digit_at(s, *s->goals))
        s->goals++;
    return s->goals && s->goals == s->goals_end;
}

/* Its digit, or else its candidates. */
static inline digit_mask digits_at(const marking *s, int cell)
{
    return digit_at(s, cell) ? mask_of(digit_at(s, cell)) : s->now.marks[cell];
}

/* Says whether the cell had any of these candidates. */
static inline bool strike(marking *s, int cell, digit_mask digits)
{
    digit_mask struck = candidates_at(s, cell) & digits;

    s->now.marks[cell] ^= struck;
    s->changed_cells[s->cell_end] = (cell_id)cell;
    s->cell_end += struck != 0;
    return struck;
}

/* Fills the cell from the solution, unless it is filled. */
static inline void reveal(marking *s, int cell)
{
    if (!digit_at(s, cell))
        nonet_write_in(s, cell, s->solution[cell]);
}

#endif
