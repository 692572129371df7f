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
    lanes progress; /* a cell was filled */
    lanes complete; /* every cell was filled, and has been through the permutation rule */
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
    lanes alive = any_of_3(even) | any_of_3(odd);
    UNROLLED_FOR (i, 3)
        even[i] |= ~alive;
    UNROLLED_FOR (box, 3)
        UNROLLED_FOR (i, 3)
            triad[box][i] &= even[(i + 2 * box) % 3] | odd[(i + box) % 3];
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
    UNROLLED_FOR (i, 3) {
        lane_box *box = &s->box[3 * i + stack];
        digit_in_box *d = &box->digit[digit];
        lanes alone = ~(several_of_3(d->row) | several_of_3(triad[i]));
        *progress |= alone & ~d->placed;
        d->placed = alone;
        UNROLLED_FOR (column, 3) {
            d->column[column] = triad[i][column];
            UNROLLED_FOR (row, 3)
                box->open[3 * row + column] &= ~(d->row[row] & (triad[i][column] & alone));
        }
    }
    return alive;
}

/* Places a digit in those cells of its box that `here` names. If there are two, it is left with no
 * row or no column, which the next pass finds. */
KERNEL_INLINE void place_in_cells(digit_in_box *d, const lanes here[9])
{
    lanes in_row[3], in_column[3];

    UNROLLED_FOR (i, 3) {
        in_row[i] = any_of_3(&here[3 * i]);
        in_column[i] = here[i] | here[3 + i] | here[6 + i];
    }
    UNROLLED_FOR (i, 3) {
        d->row[i] &= ~others_of_3(in_row, i);
        d->column[i] &= ~others_of_3(in_column, i);
    }
    d->placed |= any_of_3(in_row);
}

/* Counts the candidates of a box's cells, and places the naked singles. */
KERNEL_INLINE void sweep_cells(lane_state *s, int box, pass_result *result, bool marked)
{
    lanes *open = s->box[box].open, single[9];

    UNROLLED_FOR (cell, 9) {
        lanes candidates[DIGITS], count[4];
        UNROLLED_FOR (digit, DIGITS)
            candidates[digit] = reaches(s, box, digit, cell, marked);
        count_9(candidates, count);
        lanes few = open[cell] & ~(count[2] | count[3]), at_most_one = few & ~count[1];
        s->two[box][cell] = few & count[1] & ~count[0];
        s->three[box][cell] = few & count[1] & count[0];
        single[cell] = at_most_one;
        result->alive &= ~(at_most_one & ~count[0]);
        result->progress |= at_most_one;
        result->complete &= ~open[cell];
        open[cell] &= ~at_most_one;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes here[9];
        UNROLLED_FOR (cell, 9)
            here[cell] = single[cell] & reaches(s, box, digit, cell, marked);
        place_in_cells(&s->box[box].digit[digit], here);
    }
}

KERNEL_INLINE void make_pass(lane_state *s, pass_result *out, bool marked)
{
    pass_result result = {.alive = ALL_LANES, .complete = ALL_LANES};

    for (int digit = 0; digit < DIGITS; digit++) {
        for (int band = 0; band < 3; band++)
            result.alive &= sweep_band(s, band, digit, marked);
        for (int stack = 0; stack < 3; stack++)
            result.alive &= sweep_stack(s, stack, digit, &result.progress, marked);
    }
    for (int box = 0; box < 9; box++)
        sweep_cells(s, box, &result, marked);
    *out = result;
}

KERNEL_STAGE void plain_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, false);
}

KERNEL_STAGE void marked_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, true);
}
