/* Where each lane guesses: in a cell of the best kind that it has, and of those, the one that
 * scores most. A candidate is FREE if its digit has several rows and several columns left in the
 * box, so that placing it narrows both a band and a stack. Best is a cell with two candidates, both
 * free. Next is one with two, or with three that are free. Preferring free candidates saves an
 * eighth of the passes on hard puzzles.
 *
 * A cell scores a point for each open cell of its box, and three for each of its two triads in
 * which it is the last open cell. Such a guess settles a triad, in a box where much is undecided.
 * On the hardest puzzles that halves the guesses. Looking beyond the box saves 5% more, and costs
 * as much.
 *
 * With neither kind of cell, as after an eager pass, a lane guesses in its emptiest box. */

/* A score in binary, lowest bit first, and above it the kinds of cell that a box has. */
enum { SCORE_BITS = 4, HAS_GOOD = SCORE_BITS, HAS_BEST, RANK_BITS };

/* For each row, and each column, of a box: the lanes in which it has several open cells. */
KERNEL_INLINE void find_unsettled(const lanes open[9], lanes row[3], lanes column[3])
{
    UNROLLED_FOR (i, 3) {
        row[i] = several_of(open[3 * i], open[3 * i + 1], open[3 * i + 2]);
        column[i] = several_of(open[i], open[3 + i], open[6 + i]);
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
    lanes flawed[9] = {0}, has_best = NO_LANES, has_good = NO_LANES;

    KEPT_FOR (digit, DIGITS)
        add_locked(&s->box[box].digit[digit], flawed);
    UNROLLED_FOR (cell, 9) {
        lanes odd = s->counted[box][cell].odd;
        lanes few = without(s->box[box].open[cell], s->counted[box][cell].many);
        eligible[cell] = without_both(few, odd, flawed[cell]);
        flawed[cell] = held(flawed[cell] | odd);
        has_good = held(has_good | eligible[cell]);
        has_best = or_without(has_best, eligible[cell], flawed[cell]);
    }
    LEAVE_IN_MEMORY(eligible);
    UNROLLED_FOR (cell, 9)
        eligible[cell] = without_both(eligible[cell], has_best, flawed[cell]);
    rank[HAS_GOOD][box] = has_good;
    rank[HAS_BEST][box] = has_best;
    LEAVE_IN_MEMORY(eligible);
}

/* The lanes in which an eligible cell is the last open one in a triad, and in both its triads. */
KERNEL_INLINE void find_settling(const lanes open[9], const lanes eligible[9], lanes *one,
                                 lanes *both)
{
    lanes row[3], column[3];

    find_unsettled(open, row, column);
    *one = *both = NO_LANES;
    UNROLLED_FOR (i, 3) {
        const lanes *cells = &eligible[3 * i];
        lanes in_column = or_without(or_without(without(cells[0], column[0]), cells[1], column[1]),
                                     cells[2], column[2]);
        *one = or_without(*one | in_column, any_of_3(cells), row[i]);
        *both = or_without(*both, in_column, row[i]);
    }
    LEAVE_IN_MEMORY(open);
}

/* The score of a box's best cell, which settles at least `one` triad, or `both`. */
KERNEL_INLINE void score_box(const lanes open[9], lanes one, lanes both, int box,
                             lanes rank[RANK_BITS][9])
{
    const lanes bonus[3] = {one ^ both, one, both}; /* 0, 3 or 6 */
    lanes ones[3], twos[3], odd, two, fours[2], eight;

    UNROLLED_FOR (row, 3)
        add_3(open[3 * row], open[3 * row + 1], open[3 * row + 2], &ones[row], &twos[row]);
    add_3(ones[0], ones[1], ones[2], &odd, &two);
    add_3(twos[0], twos[1], two, &two, &fours[0]);
    add_3(twos[2], bonus[1], two, &two, &fours[1]);
    add_3(fours[0], fours[1], bonus[2], &fours[0], &eight);

    lanes carry = odd & bonus[0];
    rank[0][box] = odd ^ bonus[0];
    rank[1][box] = two ^ carry;
    rank[2][box] = xor_both(fours[0], two, carry);
    rank[3][box] = eight | all_of(fours[0], two, carry);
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
    lanes row[3], column[3], settles[2][9], has_good = NO_LANES;

    KEPT_FOR (box, 9) {
        lanes one = NO_LANES, both = NO_LANES;
        if (!eager) {
            find_eligible(s, box, eligible[box], rank);
            find_settling(s->box[box].open, eligible[box], &one, &both);
            has_good |= rank[HAS_GOOD][box];
        }
        score_box(s->box[box].open, one, both, box, rank);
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
        in_cell[cell] = or_without(offered, empty, has_good);
        open[cell] = empty;
    }
    find_unsettled(open, row, column);
    UNROLLED_FOR (cell, 9) {
        settles[0][cell] = ~(row[cell / 3] & column[cell % 3]);
        settles[1][cell] = ~(row[cell / 3] | column[cell % 3]);
    }
    keep_best(in_cell, settles, 2);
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
