/* One pass of deduction in every lane. */

typedef struct {
    lanes dead;     /* a contradiction was met, and the lane's digits mean nothing any more */
    lanes progress; /* the last sweep placed several digits, so another pass is likely to pay */
    lanes complete; /* every cell is filled, and has been through the permutation rule */
} pass_result;

/* The last sweep is repeated while this share of the lanes make progress, which saves a tenth of
 * the work on easy puzzles. */
enum { REPEAT_PERCENT = 55 };

/* A band or stack in which a digit has no permutation is left empty. The boxes on the diagonal show
 * that for all six. */
KERNEL_INLINE lanes has_permutations(const lane_state *s)
{
    lanes all = ALL_LANES;

    KEPT_FOR (digit, DIGITS) {
        UNROLLED_FOR (third, 3) {
            const digit_in_box *d = &s->box[4 * third].digit[digit];
            all = all_of(all, any_of_3(d->row), any_of_3(d->column));
        }
    }
    return all;
}

/* Digits, boxes, digits: of over fifty orders tried, none did clearly less work per puzzle. */
KERNEL_INLINE void make_pass(lane_state *s, pass_result *result, pass_kind kind)
{
    void (*sweep)(lane_state *, lanes *, lanes *) =
        kind == MARKED ? marked_digit_sweep : plain_digit_sweep;
    lanes open[3] = {0}, alive = ALL_LANES, progress;

    clear_columns(s);
    sweep(s, &alive, &progress);
    sweep_boxes(s, &alive, kind);
    clear_columns(s);
    do {
        sweep(s, &alive, &progress);
        alive &= has_permutations(s);
        result->progress = kind == EAGER ? NO_LANES : progress & alive;
    } while (count_lanes(result->progress) * 100 > REPEAT_PERCENT * LANES);
    result->dead = ~alive;
    KEPT_FOR (box, 9)
        UNROLLED_FOR (row, 3)
            open[row] |= any_of_3(&s->box[box].open[3 * row]);
    result->complete = ~any_of_3(open);
}

KERNEL_STAGE void plain_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, PLAIN);
}

KERNEL_STAGE void marked_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, MARKED);
}

KERNEL_STAGE void eager_pass(lane_state *s, pass_result *result)
{
    make_pass(s, result, EAGER);
}
