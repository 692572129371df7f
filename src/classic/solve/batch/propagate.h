/* One pass of deduction in every lane.
 *
 * A digit takes one row triad in each row and each box of a band, so its three triads are a
 * permutation in the band's 3x3 matrix of triads, and a triad that lies on no permutation is empty.
 * Likewise for the column triads of a stack. That one rule clears the peers of a placed digit,
 * does pointing and claiming, and leaves a hidden single with one row and one column in its box.
 * A sweep over the cells then finds the naked singles.
 *
 * `marked` is a constant in each caller, so puzzles without pencil marks do not pay for them. */

typedef struct {
    lanes alive;    /* no contradiction was met */
    lanes progress; /* the last sweep filled a cell, so another pass is likely to fill more */
    lanes complete; /* every cell is filled, and has been through the permutation rule */
} pass_result;

/* The cell is open and the pencil marks, if any, allow the digit there. */
KERNEL_INLINE lanes available(const lane_state *s, int box, int digit, int cell, bool marked)
{
    lanes open = s->box[box].open[cell];
    return marked ? open & s->marks[box][digit][cell] : open;
}

/* The digit's row and column cross at the cell, and the pencil marks, if any, allow it. */
KERNEL_INLINE lanes reaches(const lane_state *s, int box, int digit, int cell, bool marked)
{
    const digit_in_box *d = &s->box[box].digit[digit];
    lanes crossing = d->row[cell / 3] & d->column[cell % 3];
    return marked ? crossing & s->marks[box][digit][cell] : crossing;
}

/* Keeps the triads that lie on a permutation, and returns the lanes that have one. The other lanes
 * keep everything: backtracking needs the digits that were placed before the dead end. */
KERNEL_INLINE lanes keep_permutations(lanes triad[3][3])
{
    lanes even[3], odd[3]; /* the six permutations, by their triad in the first box */

    UNROLLED_FOR (i, 3) {
        even[i] = triad[0][i] & triad[1][(i + 1) % 3] & triad[2][(i + 2) % 3];
        odd[i] = triad[0][i] & triad[1][(i + 2) % 3] & triad[2][(i + 1) % 3];
    }
    lanes first[3];
    UNROLLED_FOR (i, 3)
        first[i] = even[i] | odd[i];
    lanes alive = any_of_3(first), dead = ~alive;
    UNROLLED_FOR (i, 3) {
        triad[0][i] &= first[i] | dead;
        even[i] |= dead;
    }
    UNROLLED_FOR (i, 3) {
        triad[1][i] &= even[(i + 2) % 3] | odd[(i + 1) % 3];
        triad[2][i] &= even[(i + 1) % 3] | odd[(i + 2) % 3];
    }
    return alive;
}

KERNEL_INLINE lanes sweep_band(lane_state *s, int band, int digit, bool marked)
{
    lanes triad[3][3];

    UNROLLED_FOR (i, 3) {
        int box = 3 * band + i;
        const digit_in_box *d = &s->box[box].digit[digit];
        UNROLLED_FOR (row, 3) {
            lanes room = d->placed;
            UNROLLED_FOR (column, 3)
                room |= d->column[column] & available(s, box, digit, 3 * row + column, marked);
            triad[i][row] = d->row[row] & room;
        }
    }
    lanes alive = keep_permutations(triad);
    UNROLLED_FOR (i, 3)
        UNROLLED_FOR (row, 3)
            s->box[3 * band + i].digit[digit].row[row] = triad[i][row];
    return alive;
}

/* Also places the hidden singles, so that the next digit already finds their cells closed. */
KERNEL_INLINE lanes sweep_stack(lane_state *s, int stack, int digit, lanes *progress, bool marked)
{
    lanes triad[3][3];

    UNROLLED_FOR (i, 3) {
        int box = 3 * i + stack;
        const digit_in_box *d = &s->box[box].digit[digit];
        UNROLLED_FOR (column, 3) {
            lanes room = d->placed;
            UNROLLED_FOR (row, 3)
                room |= d->row[row] & available(s, box, digit, 3 * row + column, marked);
            triad[i][column] = d->column[column] & room;
        }
    }
    lanes alive = keep_permutations(triad);
    FORGET_LOADS();
    UNROLLED_FOR (i, 3) {
        lane_box *box = &s->box[3 * i + stack];
        digit_in_box *d = &box->digit[digit];
        const lanes rows[3] = {d->row[0], d->row[1], d->row[2]};
        lanes alone = ~(several_of_3(rows) | several_of_3(triad[i]));
        *progress |= alone ^ d->placed;
        d->placed = alone;
        UNROLLED_FOR (column, 3) {
            d->column[column] = triad[i][column];
            UNROLLED_FOR (row, 3) {
                lanes *open = &box->open[3 * row + column];
                *open = without(*open, rows[row] & (triad[i][column] & alone));
            }
        }
    }
    return alive;
}

KERNEL_INLINE void sweep_digits(lane_state *s, pass_result *result, bool marked)
{
    lanes alive = result->alive, progress = NO_LANES;

    for (int digit = 0; digit < DIGITS; digit++) {
        KEPT_FOR (band, 3)
            alive &= sweep_band(s, band, digit, marked);
        KEPT_FOR (stack, 3)
            alive &= sweep_stack(s, stack, digit, &progress, marked);
    }
    result->alive = alive;
    result->progress = progress;
}

/* Places a digit in those cells of its box that `here` names. If there are two, it is left with no
 * row or no column, which the next sweep finds. */
KERNEL_INLINE void place_in_cells(digit_in_box *d, const lanes here[9])
{
    lanes in_row[3], in_column[3];

    UNROLLED_FOR (i, 3) {
        in_row[i] = any_of_3(&here[3 * i]);
        in_column[i] = here[i] | here[3 + i] | here[6 + i];
    }
    UNROLLED_FOR (i, 3) {
        d->row[i] = without(d->row[i], others_of_3(in_row, i));
        d->column[i] = without(d->column[i], others_of_3(in_column, i));
    }
    d->placed |= any_of_3(in_row);
}

/* Counts a cell's candidates, and closes it in the lanes that it returns, where it has at most one.
 * Full adders reduce the nine to `odd` and four carries, each worth two. */
KERNEL_INLINE lanes count_candidates(lane_state *s, int box, int cell, lanes *dead, bool marked)
{
    lanes ones[3], twos[4], odd, *open = &s->box[box].open[cell];

    UNROLLED_FOR (i, 3)
        add_3(reaches(s, box, 3 * i, cell, marked), reaches(s, box, 3 * i + 1, cell, marked),
              reaches(s, box, 3 * i + 2, cell, marked), &ones[i], &twos[i]);
    add_3(ones[0], ones[1], ones[2], &odd, &twos[3]);
    lanes several = (twos[0] | twos[1]) | (twos[2] | twos[3]);
    lanes many =
        (twos[0] & twos[1]) | (twos[2] & twos[3]) | ((twos[0] | twos[1]) & (twos[2] | twos[3]));
    lanes single = without(*open, several), few = without(several, many);

    s->few[box][cell] = few;
    s->two[box][cell] = without(few, odd);
    *dead |= without(single, odd);
    *open &= several;
    return single;
}

/* Places the naked singles, and returns the lanes in which no cell has run out of candidates. */
KERNEL_INLINE lanes sweep_cells(lane_state *s, bool marked)
{
    lanes dead = NO_LANES;

    for (int box = 0; box < 9; box++) {
        lanes single[9];
        UNROLLED_FOR (cell, 9) {
            single[cell] = count_candidates(s, box, cell, &dead, marked);
            FORGET_LOADS();
        }
        KEPT_FOR (digit, DIGITS) {
            lanes here[9];
            UNROLLED_FOR (cell, 9)
                here[cell] = single[cell] & reaches(s, box, digit, cell, marked);
            place_in_cells(&s->box[box].digit[digit], here);
        }
    }
    return ~dead;
}

/* Digits, cells, digits: of the orders tried, this one did least work per puzzle. */
KERNEL_INLINE void make_pass(lane_state *s, pass_result *result, bool marked)
{
    lanes open = NO_LANES;

    result->alive = ALL_LANES;
    KEPT_FOR (sweep, 2) {
        sweep_digits(s, result, marked);
        if (sweep == 0)
            result->alive &= sweep_cells(s, marked);
    }
    for (int box = 0; box < 9; box++)
        UNROLLED_FOR (cell, 9)
            open |= s->box[box].open[cell];
    result->complete = ~open;
}

KERNEL_STAGE void plain_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, false);
}

KERNEL_STAGE void marked_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, true);
}
