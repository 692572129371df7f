/* Where each lane guesses: in a cell of the best kind that it has, and of those, the one that
 * scores most. Best is a cell with two candidates that each have several rows and several columns
 * left in the box, so that either narrows its band and its stack; that saves an eighth of the
 * passes on hard puzzles. Next is any cell with two or three candidates.
 *
 *      + - +     The cell x scores a point for each cell of its box marked + that is open, and for
 *      - x -     each marked - that is closed. Such a guess is most of what its two triads have to
 *      + - +     decide, in a box where much is undecided. On the hardest puzzles that halves the
 *                guesses. Looking beyond the box saves 6% more, and costs as much.
 *
 * Up to a constant, that is twice the closed cells of its two triads, plus the open cells of the
 * box. With neither kind of cell, as after an eager pass, a lane guesses in its emptiest box. */

/* A score in binary, lowest bit first, and above it the kinds of cell that a box has. */
enum { SCORE_BITS = 5, HAS_FEW = SCORE_BITS, HAS_BEST, RANK_BITS };

/* A small number, as the lanes in which it is at least 0 (or exists at all), at least 1, and so on.
 * The greatest of several is then their OR. */
enum { MOST_IN_TRIAD = 2, MOST_IN_BOTH = 2 * MOST_IN_TRIAD };
typedef struct {
    lanes at_least[MOST_IN_BOTH + 1];
} tally;

/* How many cells are closed beside an open one, in a triad whose cells lie `step` apart. */
KERNEL_INLINE tally tally_triad(const lanes *open, int step)
{
    return (tally){{ALL_LANES, ~all_of(open[0], open[step], open[2 * step]),
                    ~several_of(open[0], open[step], open[2 * step])}};
}

/* Raises `best` to the sum of two triads' tallies, in the lanes where the first exists. */
KERNEL_INLINE void raise_to_sum(tally *best, tally first, tally second)
{
    UNROLLED_FOR (k, MOST_IN_TRIAD + 1) {
        best->at_least[k] |= first.at_least[k];
        UNROLLED_FOR (i, MOST_IN_TRIAD)
            best->at_least[k + i + 1] =
                or_both(best->at_least[k + i + 1], first.at_least[k], second.at_least[i + 1]);
    }
}

KERNEL_INLINE lanes any_of_9(const lanes v[9])
{
    return any_of(any_of_3(v), any_of_3(v + 3), any_of_3(v + 6));
}

/* Adds the cells of a box that a digit can take, if it is locked in one row or column. */
KERNEL_INLINE void add_locked(const digit_in_box *d, lanes locked[9])
{
    lanes column[3], first = held(d->row[0]);

    lanes spread = several_of(first, d->row[1], d->row[2]);
    hold_3(column, d->column);
    spread = held(spread & several_of(column[0], column[1], column[2]));
    UNROLLED_FOR (i, 3) {
        FORGET_LOADS();
        lanes in_row = held(without(d->row[i], spread));
        UNROLLED_FOR (k, 3)
            locked[3 * i + k] = or_both(locked[3 * i + k], in_row, column[k]);
    }
}

/* The cells of a box that are of the better kind that it has, if it has either. */
KERNEL_INLINE void find_eligible(const lane_state *s, int box, lanes eligible[9],
                                 lanes rank[RANK_BITS][9])
{
    lanes flawed[9], has_best = NO_LANES, has_few = NO_LANES;

    UNROLLED_FOR (cell, 9)
        flawed[cell] = s->counted[box][cell].odd;
    KEPT_FOR (digit, DIGITS)
        add_locked(&s->box[box].digit[digit], flawed);
    UNROLLED_FOR (cell, 9) {
        eligible[cell] = held(without(s->box[box].open[cell], s->counted[box][cell].many));
        has_few = held(has_few | eligible[cell]);
        has_best = or_without(has_best, eligible[cell], flawed[cell]);
    }
    LEAVE_IN_MEMORY(eligible);
    UNROLLED_FOR (cell, 9)
        eligible[cell] = without_both(eligible[cell], has_best, flawed[cell]);
    rank[HAS_FEW][box] = has_few;
    rank[HAS_BEST][box] = has_best;
    LEAVE_IN_MEMORY(eligible);
}

/* The greatest tally of an eligible cell's two triads. */
KERNEL_INLINE tally best_tally(const lanes open[9], const lanes eligible[9])
{
    tally best = {0}, columns[3];

    UNROLLED_FOR (column, 3)
        columns[column] = tally_triad(&open[column], 3);
    UNROLLED_FOR (row, 3) {
        LEAVE_IN_MEMORY(open);
        tally in_column = {0};
        UNROLLED_FOR (column, 3) {
            lanes cell = held(eligible[3 * row + column]);
            in_column.at_least[0] |= cell;
            UNROLLED_FOR (k, MOST_IN_TRIAD)
                in_column.at_least[k + 1] =
                    or_both(in_column.at_least[k + 1], cell, columns[column].at_least[k + 1]);
        }
        raise_to_sum(&best, in_column, tally_triad(&open[3 * row], 1));
    }
    LEAVE_IN_MEMORY(open);
    return best;
}

/* Scores a box: its open cells, plus twice a tally. */
KERNEL_INLINE void score_box(const lanes open[9], tally best, int box, lanes rank[RANK_BITS][9])
{
    const lanes *t = best.at_least;
    const lanes bonus[3] = {t[1] ^ t[2] ^ t[3] ^ t[4], t[2] ^ t[4], t[4]};
    lanes ones[3], twos[3], two, fours[2], eight;

    UNROLLED_FOR (row, 3)
        add_3(open[3 * row], open[3 * row + 1], open[3 * row + 2], &ones[row], &twos[row]);
    add_3(ones[0], ones[1], ones[2], &rank[0][box], &two);
    add_3(twos[0], twos[1], two, &two, &fours[0]);
    add_3(twos[2], bonus[0], two, &rank[1][box], &fours[1]);
    add_3(fours[0], fours[1], bonus[1], &rank[2][box], &eight);
    rank[3][box] = eight ^ bonus[2];
    rank[4][box] = eight & bonus[2];
}

/* Leaves each lane with one of its nine entrants: the first of those whose key is greatest. Keys
 * have their lowest bit first. */
KERNEL_INLINE void keep_best(lanes entrant[9], lanes key[][9], int bits)
{
    lanes seen = NO_LANES;

    KEPT_FOR (k, bits) {
        lanes ahead[9];
        UNROLLED_FOR (i, 9)
            ahead[i] = entrant[i] & key[bits - 1 - k][i];
        lanes any_ahead = any_of_9(ahead);
        UNROLLED_FOR (i, 9)
            entrant[i] = or_without(ahead[i], entrant[i], any_ahead);
    }
    UNROLLED_FOR (i, 9) {
        lanes before = seen;
        seen |= entrant[i];
        entrant[i] = without(entrant[i], before);
    }
}

/* Ranks the boxes by their best cells, and then finds that cell in the best box alone. */
KERNEL_STAGE void choose_cells(const lane_state *s, lane_guess *guess, bool eager)
{
    lanes eligible[9][9], rank[RANK_BITS][9], in_box[9], in_cell[9], open[9];
    lanes in_triads[MOST_IN_BOTH][9], has_few = NO_LANES;

    KEPT_FOR (box, 9) {
        const lanes *cells = s->box[box].open;
        if (eager) {
            score_box(cells, (tally){0}, box, rank);
        } else {
            find_eligible(s, box, eligible[box], rank);
            score_box(cells, best_tally(cells, eligible[box]), box, rank);
            has_few |= rank[HAS_FEW][box];
        }
    }
    UNROLLED_FOR (box, 9)
        in_box[box] = ALL_LANES;
    keep_best(in_box, rank, eager ? SCORE_BITS : RANK_BITS);
    locate(in_box, guess->at[BAND], guess->at[STACK]);

    KEPT_FOR (cell, 9) {
        lanes offered = NO_LANES, empty = NO_LANES;
        UNROLLED_FOR (box, 9)
            empty = or_both(empty, in_box[box], s->box[box].open[cell]);
        if (!eager)
            UNROLLED_FOR (box, 9)
                offered = or_both(offered, in_box[box], eligible[box][cell]);
        in_cell[cell] = or_without(offered, empty, has_few);
        open[cell] = empty;
    }
    UNROLLED_FOR (cell, 9) {
        tally sum = {0};
        raise_to_sum(&sum, tally_triad(&open[cell % 3], 3), tally_triad(&open[cell / 3 * 3], 1));
        UNROLLED_FOR (k, MOST_IN_BOTH)
            in_triads[k][cell] = sum.at_least[k + 1];
    }
    keep_best(in_cell, in_triads, MOST_IN_BOTH);
    locate(in_cell, guess->at[ROW], guess->at[COLUMN]);
}

/* Fills in the candidates of each lane's chosen cell. */
KERNEL_STAGE void read_candidates(const lane_state *s, lane_guess *guess)
{
    lanes row[3], column[3], in_box[9];

    hold_3(row, guess->at[ROW]);
    hold_3(column, guess->at[COLUMN]);
    UNROLLED_FOR (box, 9)
        in_box[box] = guess->at[BAND][box / 3] & guess->at[STACK][box % 3];
    KEPT_FOR (digit, DIGITS) {
        lanes fits = NO_LANES, allowed = NO_LANES;
        UNROLLED_FOR (box, 9) {
            const digit_in_box *d = &s->box[box].digit[digit];
            fits |= held(all_of(meet_3(row, d->row), meet_3(column, d->column), in_box[box]));
        }
        for (int box = 0; s->has_marks && box < 9; box++)
            UNROLLED_FOR (cell, 9)
                allowed |=
                    s->marks[box][digit][cell] & in_box[box] & row[cell / 3] & column[cell % 3];
        guess->digit[digit] = s->has_marks ? fits & allowed : fits;
    }
}
