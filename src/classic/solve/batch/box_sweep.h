/* Deduction about all the digits of one box at a time. A cell with one candidate takes it, and a
 * triad that only three digits can take needs all three, which then leave the rest of the box. */

/* One of nine, or several, as rows and columns of three. */
KERNEL_INLINE void locate(const lanes chosen[9], lanes row[3], lanes column[3])
{
    UNROLLED_FOR (i, 3) {
        row[i] = any_of_3(&chosen[3 * i]);
        column[i] = any_of(chosen[i], chosen[3 + i], chosen[6 + i]);
    }
}

/* Keeps a digit to the row, or column, that needs it. If two do, it is left with none, which the
 * next sweep of the digits finds. */
KERNEL_INLINE void confine(lanes kept[3], const lanes line[3], const lanes needs[3])
{
    UNROLLED_FOR (i, 3)
        kept[i] = without_either(line[i], needs[(i + 1) % 3], needs[(i + 2) % 3]);
}

typedef struct {
    lanes odd, several, many; /* an odd number; at least two; at least four */
} digit_count;

/* Full adders reduce the nine to `odd` and four carries, each worth two. */
KERNEL_INLINE digit_count count_digits(const lanes has[DIGITS])
{
    lanes ones[3], twos[3], odd, last_two;

    UNROLLED_FOR (i, 3)
        add_3(has[3 * i], has[3 * i + 1], has[3 * i + 2], &ones[i], &twos[i]);
    add_3(ones[0], ones[1], ones[2], &odd, &last_two);
    lanes some_two = any_of_3(twos);
    return (digit_count){odd, some_two | last_two, or_both(several_of_3(twos), some_two, last_two)};
}

/* Counts a cell's candidates, and closes it in the lanes that it returns, where it has at most one.
 */
KERNEL_INLINE lanes count_candidates(lane_state *s, int box, int row, int column,
                                     const lanes in_row[DIGITS], lanes *dead, bool marked)
{
    int cell = 3 * row + column;
    lanes fits[DIGITS], open = held(s->box[box].open[cell]);

    UNROLLED_FOR (digit, DIGITS)
        fits[digit] = if_allowed(in_row[digit] & s->box[box].digit[digit].column[column], s, box,
                                 digit, cell, marked);
    digit_count count = count_digits(fits);
    lanes single = without(open, count.several);

    s->counted[box][cell].odd = count.odd;
    s->counted[box][cell].many = count.many;
    s->box[box].open[cell] = open ^ single;
    *dead = or_without(*dead, single, count.odd);
    FORGET_LOADS();
    return single;
}

/* The lanes in which a triad has more digits to choose from than the three that it needs. */
KERNEL_INLINE lanes has_choice(const lanes may_take[DIGITS], lanes *dead)
{
    digit_count count = count_digits(may_take);
    *dead |= ~or_both(count.many, count.several, count.odd);
    return count.many;
}

/* What counting finds in a box. */
typedef struct {
    lanes single[9];                       /* cells with at most one candidate */
    lanes row_choice[3], column_choice[3]; /* triads that more than three digits can take */
} box_findings;

KERNEL_INLINE void count_box(lane_state *s, int box, box_findings *found, lanes *dead, bool marked)
{
    const digit_in_box *digits = s->box[box].digit;

    KEPT_FOR (line, 3) {
        lanes in_row[DIGITS], in_column[DIGITS];
        UNROLLED_FOR (digit, DIGITS)
            in_column[digit] = held(digits[digit].column[line]);
        found->column_choice[line] = has_choice(in_column, dead);
        FORGET_LOADS();
        UNROLLED_FOR (digit, DIGITS)
            in_row[digit] = held(digits[digit].row[line]);
        found->row_choice[line] = has_choice(in_row, dead);
        UNROLLED_FOR (column, 3)
            found->single[3 * line + column] =
                count_candidates(s, box, line, column, in_row, dead, marked);
    }
}

KERNEL_INLINE void apply_findings(lane_state *s, int box, int digit, const box_findings *found,
                                  bool marked)
{
    digit_in_box *d = &s->box[box].digit[digit];
    lanes row[3], column[3], here[9], row_needs[3], column_needs[3];

    hold_3(row, d->row);
    hold_3(column, d->column);
    UNROLLED_FOR (cell, 9)
        here[cell] = if_allowed(all_of(row[cell / 3], column[cell % 3], found->single[cell]), s,
                                box, digit, cell, marked);
    locate(here, row_needs, column_needs);
    d->placed |= any_of_3(row_needs);
    UNROLLED_FOR (i, 3) {
        row_needs[i] = or_without(row_needs[i], row[i], found->row_choice[i]);
        column_needs[i] = or_without(column_needs[i], column[i], found->column_choice[i]);
    }
    confine(d->row, row, row_needs);
    confine(d->column, column, column_needs);
}

/* Returns the lanes in which a cell or a triad has too few digits left. */
KERNEL_INLINE lanes sweep_boxes(lane_state *s, bool marked)
{
    lanes dead = NO_LANES;

    KEPT_FOR (box, 9) {
        box_findings found;
        count_box(s, box, &found, &dead, marked);
        KEPT_FOR (digit, DIGITS)
            apply_findings(s, box, digit, &found, marked);
    }
    return dead;
}
