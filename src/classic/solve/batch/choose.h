/* Where each lane guesses: in a cell with fewest candidates, and of those, the one that scores
 * most.
 *
 *      + - +     The cell x scores a point for each cell of its box marked + that is open, and for
 *      - x -     each marked - that is closed. Such a guess is most of what its two triads have
 * left
 *      + - +     to decide, in a box where much is undecided. On the hardest puzzles that halves
 * the guesses. Looking beyond the box saves 6% more, and costs as much.
 *
 * Up to a constant, that is twice the closed cells of its two triads, less those of the box. */

/* A score in binary, lowest bit first, and above it: a cell has under four candidates; it has two.
 */
enum { SCORE_BITS = 5, HAS_FEW = SCORE_BITS, HAS_TWO, RANK_BITS };

/* A small number, as the lanes in which it is at least 0 (or exists at all), at least 1, and so on.
 * The greatest of several is then their OR. */
enum { MOST_IN_TRIAD = 2, MOST_IN_BOTH = 2 * MOST_IN_TRIAD };
typedef struct {
    lanes at_least[MOST_IN_BOTH + 1];
} tally;

/* How many cells are closed beside an open one, in a triad whose cells lie `step` apart. */
KERNEL_INLINE tally tally_triad(const lanes *closed, int step)
{
    return (tally){{ALL_LANES, any_of(closed[0], closed[step], closed[2 * step]),
                    carry_of(closed[0], closed[step], closed[2 * step])}};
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

/* The open cells of a box that have fewest candidates, where four or more count as one number. */
KERNEL_INLINE void find_eligible(const lane_state *s, int box, lanes eligible[9],
                                 lanes rank[RANK_BITS][9])
{
    const lanes *open = s->box[box].open;
    lanes has_two = NO_LANES;

    UNROLLED_FOR (cell, 9) {
        eligible[cell] = without(open[cell], s->counted[box][cell].many);
        has_two = or_without(has_two, eligible[cell], s->counted[box][cell].odd);
    }
    lanes has_few = any_of_9(eligible);
    UNROLLED_FOR (cell, 9)
        eligible[cell] = or_without(
            without_both(eligible[cell], has_two, s->counted[box][cell].odd), open[cell], has_few);
    rank[HAS_FEW][box] = has_few;
    rank[HAS_TWO][box] = has_two;
}

/* The score of a box's best eligible cell. */
KERNEL_INLINE void score_box(const lane_state *s, int box, const lanes eligible[9],
                             lanes rank[RANK_BITS][9])
{
    lanes closed[9], ones[3], twos[3], odd, two, other_two, four;
    tally best = {0};

    UNROLLED_FOR (cell, 9)
        closed[cell] = ~s->box[box].open[cell];
    UNROLLED_FOR (row, 3) {
        tally in_column = {{any_of_3(&eligible[3 * row])}};
        UNROLLED_FOR (column, 3)
            UNROLLED_FOR (k, MOST_IN_TRIAD)
                in_column.at_least[k + 1] =
                    or_both(in_column.at_least[k + 1], eligible[3 * row + column],
                            tally_triad(&closed[column], 3).at_least[k + 1]);
        raise_to_sum(&best, in_column, tally_triad(&closed[3 * row], 1));
        add_3(closed[3 * row], closed[3 * row + 1], closed[3 * row + 2], &ones[row], &twos[row]);
    }
    add_3(ones[0], ones[1], ones[2], &odd, &two);
    add_3(twos[0], twos[1], twos[2], &other_two, &four);

    /* 15 less the box's closed cells, plus twice the tally. */
    const lanes *t = best.at_least;
    const lanes unclosed[3] = {~(two ^ other_two), ~xor_both(four, two, other_two),
                               ~all_of(four, two, other_two)};
    const lanes bonus[3] = {odd_of(t[1], t[2], t[3] ^ t[4]), t[2] ^ t[4], t[4]};
    lanes carry = unclosed[0] & bonus[0];
    rank[0][box] = ~odd;
    rank[1][box] = unclosed[0] ^ bonus[0];
    add_3(unclosed[1], bonus[1], carry, &rank[2][box], &carry);
    add_3(unclosed[2], bonus[2], carry, &rank[3][box], &rank[4][box]);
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
KERNEL_STAGE void choose_cells(const lane_state *s, lane_guess *guess)
{
    lanes eligible[9][9], rank[RANK_BITS][9], in_box[9], in_cell[9], closed[9];
    lanes in_triads[MOST_IN_BOTH][9];

    KEPT_FOR (box, 9) {
        find_eligible(s, box, eligible[box], rank);
        score_box(s, box, eligible[box], rank);
    }
    UNROLLED_FOR (box, 9)
        in_box[box] = ALL_LANES;
    keep_best(in_box, rank, RANK_BITS);
    locate(in_box, guess->at[BAND], guess->at[STACK]);

    KEPT_FOR (cell, 9) {
        lanes offered = NO_LANES, shut = NO_LANES;
        UNROLLED_FOR (box, 9) {
            offered = or_both(offered, in_box[box], eligible[box][cell]);
            shut = or_without(shut, in_box[box], s->box[box].open[cell]);
        }
        in_cell[cell] = offered;
        closed[cell] = shut;
    }
    UNROLLED_FOR (cell, 9) {
        tally sum = {0};
        raise_to_sum(&sum, tally_triad(&closed[cell % 3], 3),
                     tally_triad(&closed[cell / 3 * 3], 1));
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
