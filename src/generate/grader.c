#include "generate/grader.h"

enum {
    EASY_OPEN = 3,   /* the empty cells of a cage or line that is easy to use */
    SURELY_OPEN = 4, /* the coach works a sum out exactly with this many */
    AT_BEST_OPEN = 6,
    RIVAL_GUESSES = 60
};

static trial_result try_singles(void *user, int digit)
{
    marking *s = user;

    (void)digit;
    nonet_follow_up(s);
    return s->is_broken ? REFUTED : s->now.open_count ? UNDECIDED : SECOND_SOLUTION;
}

static bool take_steps(marking *s, const uint8_t *givens, tier level, reach how)
{
    if (level == EASY)
        return false;
    if (nonet_use_innies(s, 1, how))
        return true;
    if (level == MEDIUM)
        return false;
    if (nonet_use_locked_digits(s) || nonet_use_innies(s, 3, how) || nonet_use_subsets(s) ||
        nonet_use_leftovers(s))
        return true;
    if (how == AT_BEST)
        return nonet_use_innies(s, AT_BEST_OPEN, how) || nonet_use_patterns(s, givens);
    return level == DIABOLICAL && nonet_use_trials(s, try_singles, s);
}

/* Beside cages, lines or dots every single counts as easy, but only a killer needs them all. */
static bool reason(marking *s, const uint8_t *givens, tier level, reach how)
{
    const frame *f = &s->frame;

    s->plain_rules = level == EASY;
    s->plain_singles = level == EASY && !f->has_cages &&
                       (how == SURELY || !(f->line_count || f->has_dots || f->loose_count));
    s->most_open = level == EASY ? EASY_OPEN : how == SURELY ? SURELY_OPEN : AT_BEST_OPEN;
    do
        nonet_follow_up(s);
    while (s->now.open_count > 0 && !has_met_goals(s) && take_steps(s, givens, level, how));
    assert(!s->is_broken);
    return s->now.open_count == 0;
}

bool nonet_reaches(marking *s, const cell_id *cells, int count, tier level)
{
    s->goals = cells;
    s->goals_end = cells + count;
    reason(s, NULL, level, SURELY);
    bool has_reached = has_met_goals(s);
    s->goals = s->goals_end = NULL;
    return has_reached;
}

static void set_out(marking *s, const uint8_t *givens)
{
    nonet_marking_clear(s);
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        if (givens[cell])
            reveal(s, cell);
}

bool nonet_solves(marking *s, const uint8_t *givens, tier level, reach how)
{
    set_out(s, givens);
    return reason(s, givens, level, how);
}

/* Most rivals differ from the solution in few cells, so each guess is first the solution's digit.
 */
static bool fills_by_guessing(marking *s, int *guesses_left)
{
    pencilling before;

    for (nonet_follow_up(s); !s->is_broken && s->now.open_count > 0; nonet_follow_up(s)) {
        int best = 0, fewest = LARGEST_SIZE + 1;
        if (--*guesses_left < 0)
            return false;
        for (int cell = 0; cell < s->frame.cell_count && fewest > 2; cell++)
            if (candidates_at(s, cell) && mask_size(candidates_at(s, cell)) < fewest)
                fewest = mask_size(candidates_at(s, best = cell));
        digit_mask usual = candidates_at(s, best) & mask_of(s->solution[best]);
        int digit = mask_lowest(usual ? usual : candidates_at(s, best));
        save_pencilling(s, &before);
        nonet_write_in(s, best, digit);
        if (fills_by_guessing(s, guesses_left))
            return true;
        nonet_marking_restore(s, &before);
        strike(s, best, mask_of(digit));
    }
    return !s->is_broken;
}

bool nonet_finds_rival(marking *s, const uint8_t *givens, int cell)
{
    int guesses_left = s->frame.cell_count > 256 ? 3 * RIVAL_GUESSES : RIVAL_GUESSES;

    s->plain_rules = s->plain_singles = false;
    s->most_open = SURELY_OPEN;
    set_out(s, givens);
    strike(s, cell, mask_of(s->solution[cell]));
    return fills_by_guessing(s, &guesses_left);
}
