/* One pass of deduction in every lane. `marked` is a constant in each caller, so puzzles without
 * pencil marks do not pay for them. */

typedef struct {
    lanes dead;     /* a contradiction was met */
    lanes progress; /* the last sweep placed several digits, so another pass is likely to pay */
    lanes complete; /* every cell is filled, and has been through the permutation rule */
} pass_result;

/* Digits, boxes, digits: of some fifty orders tried, none did clearly less work per puzzle. */
KERNEL_INLINE void make_pass(lane_state *s, pass_result *result, bool marked)
{
    lanes open[3] = {0}, dead = NO_LANES;

    clear_columns(s);
    KEPT_FOR (sweep, 2) {
        result->progress = sweep_digits(s, &dead, marked);
        if (sweep == 0)
            dead |= sweep_boxes(s, marked);
    }
    result->dead = dead;
    KEPT_FOR (box, 9)
        UNROLLED_FOR (row, 3)
            open[row] |= any_of_3(&s->box[box].open[3 * row]);
    result->complete = ~any_of_3(open);
}

KERNEL_STAGE void plain_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, false);
}

KERNEL_STAGE void marked_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, true);
}
