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
            older |= without(old_depth[bit], level[bit]);
        lanes open = s->box[box].open[cell] |= without(undoing, older);
        UNROLLED_FOR (bit, LEVEL_BITS)
            level[bit] = blend(open, depth[bit], level[bit]);
    }
}

/* Where a lane is `undoing`, each digit may go anywhere in the box again, unless it is placed in a
 * cell that stays closed. The next pass narrows it down. */
KERNEL_INLINE void release_digits(lane_box *box, lanes undoing)
{
    lanes closed[9];

    UNROLLED_FOR (cell, 9)
        closed[cell] = ~box->open[cell];
    KEPT_FOR (digit, DIGITS) {
        digit_in_box *d = &box->digit[digit];
        lanes stays = NO_LANES;
        UNROLLED_FOR (row, 3) {
            lanes in_row = NO_LANES;
            UNROLLED_FOR (column, 3)
                in_row |= d->column[column] & closed[3 * row + column];
            stays |= d->row[row] & in_row;
        }
        lanes released = without(undoing, stays & d->placed);
        UNROLLED_FOR (i, 3) {
            d->row[i] |= released;
            d->column[i] |= released;
        }
        d->placed = without(d->placed, released);
    }
}

/* Places `digits` (one in each lane) at the guess, in the lanes whose guess is in this box. */
KERNEL_INLINE void place_guess(lane_box *box, lanes in_box, const lane_guess *guess,
                               const lanes digits[DIGITS])
{
    lanes other_row[3], other_column[3];

    UNROLLED_FOR (i, 3) {
        other_row[i] = without(in_box, guess->at[ROW][i]);
        other_column[i] = without(in_box, guess->at[COLUMN][i]);
    }
    KEPT_FOR (digit, DIGITS) {
        digit_in_box *d = &box->digit[digit];
        lanes placing = digits[digit];
        UNROLLED_FOR (i, 3) {
            d->row[i] = without(d->row[i], placing & other_row[i]);
            d->column[i] = without(d->column[i], placing & other_column[i]);
        }
        d->placed |= placing & in_box;
    }
    UNROLLED_FOR (cell, 9)
        box->open[cell] =
            without(box->open[cell], without(in_box, other_row[cell / 3] | other_column[cell % 3]));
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

    /* A chosen cell may have lost its last candidate since it was counted. It then stays open, for
     * the next pass to find. */
    KEPT_FOR (box, 9) {
        lanes in_box = guess.at[BAND][box / 3] & guess.at[STACK][box % 3] & seen;
        reopen_cells(s, box, undoing, old_depth, depth);
        release_digits(&s->box[box], undoing);
        place_guess(&s->box[box], in_box, &guess, lowest);
    }
}
