/* Guessing and backtracking, in all the lanes that need them at once.
 *
 * Both end by placing the lowest of some digits in one cell, and keeping the others on the lane's
 * stack. A lane that guesses takes them from the chosen cell; one that backtracks takes them from
 * its stack, after reopening the cells of its deepest level. */

KERNEL_INLINE void blend_guess(lane_guess *into, lanes where, const lane_guess *from)
{
    UNROLLED_FOR (axis, COORDINATES)
        UNROLLED_FOR (i, 3)
            into->at[axis][i] = blend(where, from->at[axis][i], into->at[axis][i]);
    UNROLLED_FOR (digit, DIGITS)
        into->digit[digit] = blend(where, from->digit[digit], into->digit[digit]);
}

KERNEL_INLINE void depth_in_binary(const lane_state *s, lanes depth[LEVEL_BITS])
{
    UNROLLED_FOR (bit, LEVEL_BITS) {
        depth[bit] = NO_LANES;
        UNROLLED_FOR (k, MAX_DEPTH + 1)
            if (k >> bit & 1)
                depth[bit] |= s->at_depth[k];
    }
}

KERNEL_INLINE void pop_guesses(lane_state *s, lanes popping, lane_guess *guess)
{
    for (int k = 0; k < MAX_DEPTH; k++) {
        lanes here = s->at_depth[k + 1] & popping;
        if (!any_lane(here))
            continue;
        blend_guess(guess, here, &s->untried[k]);
        s->at_depth[k + 1] &= ~here;
        s->at_depth[k] |= here;
    }
}

KERNEL_INLINE void push_guesses(lane_state *s, lanes pushing, const lane_guess *guess)
{
    for (int k = MAX_DEPTH - 1; k >= 0; k--) {
        lanes here = s->at_depth[k] & pushing;
        if (!any_lane(here))
            continue;
        blend_guess(&s->untried[k], here, guess);
        s->at_depth[k] &= ~here;
        s->at_depth[k + 1] |= here;
    }
}

/* Reopens the cells of level `old_depth` where a lane is `undoing`, and marks every open cell with
 * the level at which it will be filled. */
KERNEL_INLINE void reopen_cells(lane_state *s, int box, lanes undoing,
                                const lanes old_depth[LEVEL_BITS], const lanes depth[LEVEL_BITS])
{
    UNROLLED_FOR (cell, 9) {
        lanes *level = s->level[box][cell], older = NO_LANES;
        /* No level exceeds the depth, so a lower one lacks some bit of it. */
        UNROLLED_FOR (bit, LEVEL_BITS)
            older |= old_depth[bit] & ~level[bit];
        lanes open = s->box[box].open[cell] |= undoing & ~older;
        UNROLLED_FOR (bit, LEVEL_BITS)
            level[bit] = blend(open, depth[bit], level[bit]);
    }
}

/* Where a lane is `undoing`, the digit may go anywhere in the box again, unless it is placed in a
 * cell that stays closed. The next pass narrows it down. */
KERNEL_INLINE void release_digit(digit_in_box *d, const lanes open[9], lanes undoing)
{
    lanes stays = NO_LANES;

    UNROLLED_FOR (row, 3) {
        lanes closed = NO_LANES;
        UNROLLED_FOR (column, 3)
            closed |= d->column[column] & ~open[3 * row + column];
        stays |= d->row[row] & closed;
    }
    lanes released = undoing & ~(stays & d->placed);
    UNROLLED_FOR (i, 3) {
        d->row[i] |= released;
        d->column[i] |= released;
    }
    d->placed &= ~released;
}

/* The lanes that guess must be below MAX_DEPTH, and those that backtrack above depth 0. */
KERNEL_STAGE void branch(lane_state *s, const lanes *guessing, const lanes *backtracking)
{
    lanes undoing = *backtracking, moving = *guessing | undoing;
    lanes old_depth[LEVEL_BITS], depth[LEVEL_BITS], lowest[DIGITS];
    lanes seen = NO_LANES, more = NO_LANES;
    lane_guess guess = {0};

    if (any_lane(*guessing)) {
        choose_cells(s, &guess);
        read_candidates(s, &guess);
    }
    depth_in_binary(s, old_depth);
    pop_guesses(s, undoing, &guess);
    UNROLLED_FOR (digit, DIGITS) {
        lowest[digit] = guess.digit[digit] & ~seen & moving;
        guess.digit[digit] &= seen;
        more |= guess.digit[digit];
        seen |= lowest[digit];
    }
    push_guesses(s, more, &guess);
    depth_in_binary(s, depth);

    const lanes *row = guess.at[ROW], *column = guess.at[COLUMN];
    for (int box = 0; box < 9; box++) {
        lanes *open = s->box[box].open;
        lanes in_box = guess.at[BAND][box / 3] & guess.at[STACK][box % 3] & moving;

        reopen_cells(s, box, undoing, old_depth, depth);
        for (int digit = 0; digit < DIGITS; digit++) {
            digit_in_box d = s->box[box].digit[digit];
            lanes placing = in_box & lowest[digit];
            release_digit(&d, open, undoing);
            UNROLLED_FOR (i, 3) {
                s->box[box].digit[digit].row[i] = d.row[i] & ~(placing & ~row[i]);
                s->box[box].digit[digit].column[i] = d.column[i] & ~(placing & ~column[i]);
            }
            s->box[box].digit[digit].placed = d.placed | placing;
        }
        UNROLLED_FOR (cell, 9)
            open[cell] &= ~(in_box & row[cell / 3] & column[cell % 3]);
    }
}
