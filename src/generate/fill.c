#include "generate/fill.h"

static int random_digit(random_stream *random, digit_mask digits)
{
    for (int skipped = random_below(random, mask_size(digits)); skipped > 0; skipped--)
        digits &= digits - 1;
    return mask_lowest(digits);
}

/* ---- Searching ---- */

/* The first empty cell with the fewest candidates for its weight. */
static int tightest_cell(const filler *w, const marking *s)
{
    int best = 0, fewest = 1, weight = 0;

    for (int cell = 0; cell < s->frame.cell_count; cell++) {
        int count = mask_size(candidates_at(s, cell));
        if (count && count * weight < fewest * w->weights[cell])
            best = cell, fewest = count, weight = w->weights[cell];
    }
    return best;
}

static fill_result search(filler *w, marking *s, random_stream *random, int dead_ends)
{
    guess *next = w->guesses;

    nonet_marking_clear(s);
    for (nonet_follow_up(s); s->is_broken || s->now.open_count > 0; nonet_follow_up(s)) {
        if (!s->is_broken) {
            save_pencilling(s, &next->before);
            s->next_cell = s->cell_end = s->cage_work_end = 0;
            next->cell = tightest_cell(w, s);
            next->digit = random_digit(random, candidates_at(s, next->cell));
            nonet_write_in(s, next->cell, next->digit);
            next++;
            continue;
        }
        if (next == w->guesses || dead_ends-- == 0)
            return next == w->guesses ? IMPOSSIBLE : NOT_FOUND;
        nonet_marking_restore(s, &(--next)->before);
        strike(s, next->cell, mask_of(next->digit));
        w->weights[next->cell]++;
    }
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        s->solution[cell] = (uint8_t)digit_at(s, cell);
    return FILLED;
}

/* An early guess can doom a search, so it starts again at growing intervals. */
fill_result nonet_fill_by_search(filler *w, marking *s, random_stream *random, int dead_ends)
{
    enum { FIRST_RUN = 30, FIRST_WEIGHT = 4 };
    fill_result result = NOT_FOUND;

    s->plain_singles = s->plain_rules = false;
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        w->weights[cell] = FIRST_WEIGHT;
    for (int run = FIRST_RUN; result == NOT_FOUND && dead_ends > 0 && !must_stop(s);
         run += run / 4) {
        result = search(w, s, random, run < dead_ends ? run : dead_ends);
        dead_ends -= run;
    }
    return result;
}

/* ---- Repairing: a tabu search, as Hertz and de Werra colour graphs ---- */

static void count_clashes(filler *w, const frame *f, int cell, int digit, int change)
{
    for (int i = f->first_peer[cell]; i < f->first_peer[cell + 1]; i++)
        w->clashes[f->peers[i]][digit - 1] += (uint8_t)change;
    for (const arc *a = f->arcs[cell]; a < f->arcs[cell] + f->arc_counts[cell]; a++)
        for (digit_mask rest = mask_up_to(f->size) & ~a->fits[digit - 1]; rest; rest &= rest - 1)
            w->clashes[a->other][mask_lowest(rest) - 1] += (uint8_t)change;
}

fill_result nonet_fill_by_repair(filler *w, marking *s, random_stream *random, int moves)
{
    enum { MOVES_IN_A_TURN = 2048 };
    const frame *f = &s->frame;
    uint8_t grid[MOST_CELLS] = {0};

    memset(w->clashes, 0, sizeof w->clashes);
    memset(w->barred_until, 0, sizeof w->barred_until);
    for (int cell = 0; cell < f->cell_count; cell++) {
        grid[cell] = (uint8_t)(1 + random_below(random, f->size));
        count_clashes(w, f, cell, grid[cell], 1);
    }
    for (int move = 0, longest_bar = 0; move < moves; move++) {
        /* No one length suits all rules, so each has its turn. */
        if (move % MOVES_IN_A_TURN == 0) {
            if (must_stop(s))
                break;
            longest_bar = 3 + random_below(random, 14);
        }
        int clashing = 0, best_gain = -MOST_PEERS, ties = 0, best_cell = 0, best_digit = grid[0];
        for (int cell = 0; cell < f->cell_count; cell++) {
            int now = w->clashes[cell][grid[cell] - 1];
            clashing += now > 0;
            for (int digit = 1; now > 0 && digit <= f->size; digit++) {
                int gain = now - w->clashes[cell][digit - 1];
                if (gain < best_gain || digit == grid[cell] ||
                    w->barred_until[cell][digit - 1] > move)
                    continue;
                ties = gain > best_gain ? 1 : ties + 1;
                best_gain = gain;
                if (random_below(random, ties) == 0)
                    best_cell = cell, best_digit = digit;
            }
        }
        if (!clashing) {
            memcpy(s->solution, grid, sizeof grid);
            return FILLED;
        }
        w->barred_until[best_cell][grid[best_cell] - 1] =
            move + 2 + random_below(random, longest_bar) + clashing / 5;
        count_clashes(w, f, best_cell, grid[best_cell], -1);
        count_clashes(w, f, best_cell, best_digit, 1);
        grid[best_cell] = (uint8_t)best_digit;
    }
    return NOT_FOUND;
}

/* ---- Stepping ---- */

static bool fits_earlier_cells(const frame *f, const uint8_t *grid, int cell)
{
    for (int i = f->first_peer[cell]; i < f->first_peer[cell + 1] && f->peers[i] < cell; i++)
        if (grid[f->peers[i]] == grid[cell])
            return false;
    for (const arc *a = f->arcs[cell]; a < f->arcs[cell] + f->arc_counts[cell]; a++)
        if (a->other < cell && !(a->fits[grid[cell] - 1] & mask_of(grid[a->other])))
            return false;
    return true;
}

/* There is a step for each column, row, stack and band, and all of them are tried. */
fill_result nonet_fill_by_steps(filler *w, marking *s, random_stream *random, int unused)
{
    const frame *f = &s->frame;
    int n = f->size, height = nonet_box_height(n), width = n / height, choices = n * n * n * n;
    int first = random_below(random, choices), start = random_below(random, n);
    uint8_t grid[MOST_CELLS] = {0};

    (void)w, (void)unused;
    for (int i = 0; i < choices && !(i % 4096 == 0 && must_stop(s)); i++) {
        int steps = (first + i) % choices, cell = 0;
        for (; cell < f->cell_count; cell++) {
            int row = cell / n, column = cell % n;
            grid[cell] = (uint8_t)(1 + (start + steps * column + steps / n * (column / width) +
                                        steps / n / n * row + steps / n / n / n * (row / height)) %
                                           n);
            if (!fits_earlier_cells(f, grid, cell))
                break;
        }
        if (cell == f->cell_count) {
            memcpy(s->solution, grid, sizeof grid);
            return FILLED;
        }
    }
    return NOT_FOUND;
}
