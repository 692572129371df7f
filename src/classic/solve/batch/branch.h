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

/* What a step does to every box. */
typedef struct {
    lanes undoing;
    lanes old_depth[LEVEL_BITS], depth_change[LEVEL_BITS]; /* the second: the bits that flip */
    lanes placing[DIGITS];                                 /* at most one in each lane */
} move;

/* Reopens the cells of the deepest level where a lane is undoing, and gives the open cells their
 * new level. */
KERNEL_INLINE void reopen_cells(lane_state *s, int box, const move *m)
{
    lanes old_depth[LEVEL_BITS], change[LEVEL_BITS], undoing = m->undoing;

    UNROLLED_FOR (bit, LEVEL_BITS) {
        old_depth[bit] = held(m->old_depth[bit]);
        change[bit] = held(m->depth_change[bit]);
    }
    KEPT_FOR (cell, 9) {
        lanes level[LEVEL_BITS], older;
        /* No level exceeds the depth, so a lower one lacks some bit of it. */
        UNROLLED_FOR (bit, LEVEL_BITS) {
            level[bit] = held(s->level[box][cell][bit]);
            older = bit ? or_without(older, old_depth[bit], level[bit])
                        : without(old_depth[bit], level[bit]);
        }
        lanes open = or_without(s->box[box].open[cell], undoing, older);
        s->box[box].open[cell] = open;
        UNROLLED_FOR (bit, LEVEL_BITS)
            s->level[box][cell][bit] = xor_both(level[bit], open, change[bit]);
    }
}

/* Where a lane is undoing, each digit may go anywhere in the box again, unless it is placed in a
 * cell that stays closed; the next pass narrows it down. Then the lanes `in_box` place their guess.
 */
KERNEL_INLINE void move_digits(lane_box *box, const move *m, lanes in_box, const lane_guess *guess)
{
    lanes other_row[3], other_column[3], closed[9];

    UNROLLED_FOR (cell, 9)
        closed[cell] = held(~box->open[cell]);
    UNROLLED_FOR (i, 3) {
        other_row[i] = without(in_box, guess->at[ROW][i]);
        other_column[i] = without(in_box, guess->at[COLUMN][i]);
    }
    KEPT_FOR (digit, DIGITS) {
        digit_in_box *d = &box->digit[digit];
        lanes row[3], column[3], reaches_closed[3];
        lanes placed = held(d->placed), placing = held(m->placing[digit]);
        hold_3(row, d->row);
        hold_3(column, d->column);
        UNROLLED_FOR (i, 3)
            reaches_closed[i] = meet_3(column, &closed[3 * i]);
        lanes released = without_both(m->undoing, meet_3(row, reaches_closed), placed);
        UNROLLED_FOR (i, 3) {
            d->row[i] = without_both(row[i] | released, placing, other_row[i]);
            d->column[i] = without_both(column[i] | released, placing, other_column[i]);
        }
        d->placed = or_both(without(placed, released), placing, in_box);
    }
    UNROLLED_FOR (cell, 9)
        box->open[cell] = without(
            box->open[cell], without_either(in_box, other_row[cell / 3], other_column[cell % 3]));
}

/* The lanes that guess must be below MAX_DEPTH, and those that backtrack above depth 0. */
KERNEL_STAGE void branch(lane_state *s, const lanes *guessing, const lanes *backtracking)
{
    lanes moving = *guessing | *backtracking, seen = NO_LANES, more = NO_LANES;
    lane_guess guess;
    move m;

    if (any_lane(*guessing)) {
        choose_cells(s, &guess);
        read_candidates(s, &guess);
    } else {
        guess = (lane_guess){0};
    }
    m.undoing = *backtracking;
    depth_in_binary(s, m.old_depth);
    pop_guesses(s, m.undoing, &guess);
    UNROLLED_FOR (digit, DIGITS) {
        m.placing[digit] = without(guess.digit[digit], seen) & moving;
        guess.digit[digit] &= seen;
        more |= guess.digit[digit];
        seen |= m.placing[digit];
    }
    push_guesses(s, more, &guess);
    depth_in_binary(s, m.depth_change);
    UNROLLED_FOR (bit, LEVEL_BITS)
        m.depth_change[bit] ^= m.old_depth[bit];

    /* A chosen cell may have lost its last candidate since it was counted. It then stays open, for
     * the next pass to find. */
    KEPT_FOR (box, 9) {
        reopen_cells(s, box, &m);
        move_digits(&s->box[box], &m,
                    all_of(guess.at[BAND][box / 3], guess.at[STACK][box % 3], seen), &guess);
    }
}
