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

/* One of three sets, by a choice that names the first or the second or neither. The first two are
 * given as their differences from the third, which saves an instruction. */
KERNEL_INLINE lanes pick(const lanes choice[2], const lanes from[3])
{
    return xor_both(xor_both(from[2], choice[0], from[0]), choice[1], from[1]);
}

/* What a step does to one box. */
typedef struct {
    lanes stays[3][3];  /* for `pick`: the lane is undoing, but this cell stays closed */
    lanes guessing;     /* the guess is in this box */
    lanes barred[2][2]; /* and not in the first, or the second, of its rows or columns */
} box_move;

/* Also closes the guessed cell. */
KERNEL_INLINE void plan_box(lanes open[9], lanes undoing, lanes guessing, const lane_guess *guess,
                            box_move *plan)
{
    plan->guessing = guessing;
    UNROLLED_FOR (i, 2) {
        plan->barred[ROWS][i] = without(guessing, guess->at[ROW][i]);
        plan->barred[COLUMNS][i] = without(guessing, guess->at[COLUMN][i]);
    }
    UNROLLED_FOR (i, 3) {
        lanes in_row = guessing & guess->at[ROW][i];
        UNROLLED_FOR (k, 3) {
            plan->stays[i][k] = without(undoing, open[3 * i + k]);
            open[3 * i + k] = without_both(open[3 * i + k], in_row, guess->at[COLUMN][k]);
        }
        UNROLLED_FOR (k, 2)
            plan->stays[i][k] ^= plan->stays[i][2];
    }
    UNROLLED_FOR (i, 2)
        UNROLLED_FOR (k, 3)
            plan->stays[i][k] ^= plan->stays[2][k];
}

/* Where a lane is undoing, the digit may go anywhere in the box again, unless it was placed in a
 * cell that stays closed; the next pass narrows it down. Then come the lanes' guesses. */
KERNEL_INLINE void move_digit(digit_in_box *d, placement *saved, lanes undoing, lanes placing,
                              const box_move *plan)
{
    lanes was[2][2], in_row[3];

    LEAVE_IN_MEMORY(plan);
    UNROLLED_FOR (i, 2) {
        was[ROWS][i] = held(saved->row[i]);
        was[COLUMNS][i] = held(saved->column[i]);
    }
    UNROLLED_FOR (i, 3)
        in_row[i] = pick(was[COLUMNS], plan->stays[i]);
    lanes kept = held(pick(was[ROWS], in_row) & saved->placed);
    UNROLLED_FOR (along, 2) {
        lanes *line = along == ROWS ? d->row : d->column, lost[3];
        UNROLLED_FOR (i, 2)
            lost[i] = or_both(without(kept, was[along][i]), placing, plan->barred[along][i]);
        lost[2] = lost[0] ^ lost[1]; /* a placed digit loses two of the three */
        UNROLLED_FOR (i, 3) {
            lanes left = held(without(line[i] | undoing, lost[i]));
            line[i] = left;
            if (i < 2)
                (along == ROWS ? saved->row : saved->column)[i] = left;
        }
    }
    saved->placed = d->placed =
        or_both(or_without(kept, d->placed, undoing), placing, plan->guessing);
}

/* The lanes that guess must be below MAX_DEPTH, and those that backtrack above depth 0. Every
 * lane that is to backtrack from a dead end must do so now, since the digits are saved. */
KERNEL_STAGE void branch(lane_state *s, const lanes *guessing, const lanes *backtracking,
                         bool eager)
{
    const lanes undoing = *backtracking, moving = *guessing | undoing;
    lanes seen = NO_LANES, more = NO_LANES;
    lane_guess guess;
    move m;

    if (any_lane(*guessing)) {
        choose_cells(s, &guess, eager);
        read_candidates(s, &guess);
    } else {
        guess = (lane_guess){0};
    }
    m.undoing = undoing;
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
        box_move plan;
        plan_box(s->box[box].open, undoing,
                 all_of(guess.at[BAND][box / 3], guess.at[STACK][box % 3], seen), &guess, &plan);
        KEPT_FOR (digit, DIGITS)
            move_digit(&s->box[box].digit[digit], &s->saved[box][digit], undoing,
                       held(m.placing[digit]), &plan);
    }
}
