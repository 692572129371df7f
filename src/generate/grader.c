#include "generate/grader.h"

enum {
    SURELY_OPEN = 4, /* the coach works a sum out exactly with this many empty cells */
    AT_BEST_OPEN = 6,
    /* The wings, the small fish and what a rule does with a house all refute a candidate within
     * this many rounds of singles. */
    PATTERN_ROUNDS = 4,
    MOST_TRIED_CANDIDATES = 3
};

/* Strikes each candidate that leads to a contradiction within some rounds, in the cells that have
 * no more than `most`. Without a limit it stops at the first, since easier steps may then do. */
static bool use_trials(sheet *s, int rounds, int most)
{
    pencilling before;
    bool has_struck = false;

    save_pencilling(s, &before);
    for (int cell = 0; cell < s->frame.cell_count; cell++) {
        digit_mask wrong = candidates_at(s, cell) & ~mask_of(s->solution[cell]);
        if (mask_size(wrong) >= most)
            continue;
        for (; wrong & s->now.marks[cell]; wrong &= wrong - 1) {
            wrong &= s->now.marks[cell];
            nonet_write_in(s, cell, mask_lowest(wrong));
            nonet_follow_up(s, rounds);
            bool is_refuted = s->is_broken, is_second_solution = !is_refuted && !s->now.open_count;
            nonet_sheet_restore(s, &before);
            if (is_second_solution)
                return false;
            if (!is_refuted)
                continue;
            has_struck = strike(s, cell, wrong & -wrong);
            nonet_follow_up(s, UNTIL_STUCK);
            save_pencilling(s, &before);
        }
    }
    return has_struck;
}

static bool take_steps(sheet *s, tier level, reach how)
{
    if (level == EASY)
        return false;
    if (nonet_use_innies(s, 1, how))
        return true;
    if (level == MEDIUM)
        return false;
    if (nonet_use_locked_digits(s) || nonet_use_innies(s, 3, how) || nonet_use_subsets(s))
        return true;
    if (how == AT_BEST)
        return nonet_use_innies(s, AT_BEST_OPEN, how) ||
               use_trials(s, PATTERN_ROUNDS, LARGEST_SIZE);
    return level == DIABOLICAL && use_trials(s, UNTIL_STUCK, MOST_TRIED_CANDIDATES);
}

bool nonet_reason(sheet *s, tier level, reach how)
{
    s->plainly = level == EASY;
    s->most_open = how == SURELY ? SURELY_OPEN : AT_BEST_OPEN;
    do
        nonet_follow_up(s, UNTIL_STUCK);
    while (s->now.open_count > 0 && take_steps(s, level, how));
    assert(!s->is_broken);
    return s->now.open_count == 0;
}

bool nonet_solves(sheet *s, const uint8_t *givens, tier level, reach how)
{
    nonet_sheet_clear(s);
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        if (givens[cell])
            reveal(s, cell);
    return nonet_reason(s, level, how);
}
