/* Deduction about all the digits of one box at a time. A cell with one candidate needs it, and a
 * triad that only three digits can take needs all three, which then leave the rest of the box. The
 * next sweep of the digits places those that have one cell left. */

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

/* Counts a pair of digits more, with a full adder. A chain of four needs few registers. A `rough`
 * count tells only none, one and several apart, and its `odd` means any. */
KERNEL_INLINE void count_pair(digit_count *count, int pair, lanes a, lanes b, bool rough)
{
    lanes carry;

    if (rough) {
        carry = several_of(a, b, count->odd);
        count->odd = any_of(a, b, count->odd);
    } else {
        add_3(a, b, count->odd, &count->odd, &carry);
    }
    if (pair > 0 && !rough)
        count->many =
            pair == 1 ? count->several & carry : or_both(count->many, count->several, carry);
    count->several = pair == 0 ? carry : held(count->several | carry);
}

/* Counts a cell's candidates, and returns the lanes in which it is open and has at most one. */
KERNEL_INLINE lanes count_candidates(lane_state *s, int box, int row, int column,
                                     const lanes in_row[DIGITS], lanes *alive, pass_kind kind)
{
    const int cell = 3 * row + column;
    lanes fits[DIGITS];
    digit_count count = {0};

    UNROLLED_FOR (digit, DIGITS) {
        fits[digit] = held(if_allowed(in_row[digit] & s->box[box].digit[digit].column[column], s,
                                      box, digit, cell, kind == MARKED));
        if (digit == 0)
            count.odd = fits[0];
        else if (digit % 2 == 0)
            count_pair(&count, digit / 2 - 1, fits[digit - 1], fits[digit], kind == EAGER);
    }
    if (kind != EAGER) {
        s->counted[box][cell].odd = count.odd;
        s->counted[box][cell].many = count.many;
    }
    lanes single = held(without(s->box[box].open[cell], count.several));
    *alive = without_unless(*alive, single, count.odd);
    FORGET_LOADS();
    return single;
}

/* The lanes in which a triad has no more digits to choose from than the three that it needs. */
KERNEL_INLINE lanes is_tight(const lanes may_take[DIGITS])
{
    digit_count count = {.odd = may_take[0]};

    UNROLLED_FOR (pair, 4)
        count_pair(&count, pair, may_take[2 * pair + 1], may_take[2 * pair + 2], false);
    return ~count.many;
}

/* What counting finds in a box. An eager pass leaves out the triads. */
typedef struct {
    lanes single[9];
    lanes tight_row[3], tight_column[3];
} box_findings;

KERNEL_INLINE void count_box(lane_state *s, int box, box_findings *found, lanes *alive,
                             pass_kind kind)
{
    const digit_in_box *digits = s->box[box].digit;

    KEPT_FOR (line, 3) {
        lanes in_row[DIGITS], in_column[DIGITS];
        if (kind != EAGER) {
            UNROLLED_FOR (digit, DIGITS)
                in_column[digit] = held(digits[digit].column[line]);
            found->tight_column[line] = is_tight(in_column);
            FORGET_LOADS();
        }
        UNROLLED_FOR (digit, DIGITS)
            in_row[digit] = held(digits[digit].row[line]);
        if (kind != EAGER)
            found->tight_row[line] = is_tight(in_row);
        UNROLLED_FOR (column, 3)
            found->single[3 * line + column] =
                count_candidates(s, box, line, column, in_row, alive, kind);
    }
}

KERNEL_INLINE void apply_findings(lane_state *s, int box, int digit, const box_findings *found,
                                  pass_kind kind)
{
    digit_in_box *d = &s->box[box].digit[digit];
    lanes row[3], column[3], row_needs[3], column_needs[3];

    LEAVE_IN_MEMORY(found);
    hold_3(row, d->row);
    hold_3(column, d->column);
    UNROLLED_FOR (i, 3) {
        lanes here[3];
        UNROLLED_FOR (k, 3) {
            here[k] = if_allowed(all_of(column[k], found->single[3 * i + k], row[i]), s, box, digit,
                                 3 * i + k, kind == MARKED);
            column_needs[k] = i == 0 ? here[k] : held(column_needs[k] | here[k]);
        }
        row_needs[i] = any_of_3(here);
    }
    if (kind != EAGER) {
        UNROLLED_FOR (i, 3) {
            row_needs[i] = or_both(row_needs[i], row[i], found->tight_row[i]);
            column_needs[i] = or_both(column_needs[i], column[i], found->tight_column[i]);
        }
    }
    confine(d->row, row, row_needs);
    confine(d->column, column, column_needs);
}

/* Takes the lanes in which a cell has no candidate out of `alive`. */
KERNEL_INLINE void sweep_boxes(lane_state *s, lanes *alive, pass_kind kind)
{
    KEPT_FOR (box, 9) {
        box_findings found;
        count_box(s, box, &found, alive, kind);
        KEPT_FOR (digit, DIGITS)
            apply_findings(s, box, digit, &found, kind);
    }
}
