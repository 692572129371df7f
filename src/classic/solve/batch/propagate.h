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
    lanes dead;     /* a contradiction was met */
    lanes progress; /* the last sweep placed several digits, so another pass is likely to pay */
    lanes complete; /* every cell is filled, and has been through the permutation rule */
} pass_result;

/* The part of `set` in which the pencil marks, if any, allow the digit in the cell. */
KERNEL_INLINE lanes if_allowed(lanes set, const lane_state *s, int box, int digit, int cell,
                               bool marked)
{
    return marked ? set & s->marks[box][digit][cell] : set;
}

/* Keeps the triads that lie on a permutation, and returns the lanes that have none. These keep
 * everything: backtracking needs the digits that were placed before the dead end. */
KERNEL_INLINE lanes keep_permutations(lanes triad[3][3])
{
    lanes even[3], odd[3]; /* the six permutations, by their triad in the first box */

    UNROLLED_FOR (i, 3) {
        even[i] = all_of(triad[0][i], triad[1][(i + 1) % 3], triad[2][(i + 2) % 3]);
        odd[i] = all_of(triad[0][i], triad[1][(i + 2) % 3], triad[2][(i + 1) % 3]);
    }
    lanes dead = ~(any_of_3(even) | any_of_3(odd));
    UNROLLED_FOR (i, 3) {
        even[i] |= dead;
        triad[0][i] = and_either(triad[0][i], even[i], odd[i]);
        triad[1][(i + 1) % 3] = and_either(triad[1][(i + 1) % 3], even[i], odd[(i + 2) % 3]);
        triad[2][(i + 2) % 3] = and_either(triad[2][(i + 2) % 3], even[i], odd[(i + 1) % 3]);
    }
    return dead;
}

typedef enum { ROWS, COLUMNS } direction;

/* A digit's rows, or columns, in a box: those in which it is placed or has an open cell. */
KERNEL_INLINE void lines_with_room(const lane_state *s, int box, int digit, direction along,
                                   lanes line[3], bool marked)
{
    const digit_in_box *d = &s->box[box].digit[digit];
    lanes placed = held(d->placed), across[3];

    hold_3(across, along == ROWS ? d->column : d->row);
    UNROLLED_FOR (i, 3) {
        lanes room = placed;
        UNROLLED_FOR (k, 3) {
            int cell = along == ROWS ? 3 * i + k : 3 * k + i;
            room = or_both(room, if_allowed(across[k], s, box, digit, cell, marked),
                           s->box[box].open[cell]);
        }
        line[i] = held(room & (along == ROWS ? d->row[i] : d->column[i]));
    }
    FORGET_LOADS();
}

/* The box at a place, from 0 to 2, in a band (for rows) or a stack (for columns). */
KERNEL_INLINE int box_in(direction along, int group, int place)
{
    return along == ROWS ? 3 * group + place : 3 * place + group;
}

KERNEL_INLINE void store_lines(lane_state *s, int digit, direction along, int group,
                               lanes triad[3][3])
{
    UNROLLED_FOR (place, 3) {
        digit_in_box *d = &s->box[box_in(along, group, place)].digit[digit];
        UNROLLED_FOR (i, 3)
            (along == ROWS ? d->row : d->column)[i] = triad[place][i];
    }
}

/* Narrows a digit's rows in each band, or its columns in each stack. */
KERNEL_INLINE void narrow_lines(lane_state *s, int digit, direction along, lanes *dead, bool marked)
{
    KEPT_FOR (group, 3) {
        lanes triad[3][3];
        UNROLLED_FOR (place, 3)
            lines_with_room(s, box_in(along, group, place), digit, along, triad[place], marked);
        *dead |= keep_permutations(triad);
        store_lines(s, digit, along, group, triad);
    }
}

/* Places a digit in a box if it has one cell left there, and adds that cell to those `taken` by the
 * digits before it. Returns the lanes in which the cell was taken already. */
KERNEL_INLINE lanes place_if_alone(digit_in_box *d, lanes taken[9], bool is_first, lanes *progress)
{
    lanes row[3], column[3], clash = NO_LANES;

    hold_3(row, d->row);
    hold_3(column, d->column);
    lanes alone = held(~(several_of_3(row) | several_of_3(column)));
    *progress = or_without(*progress, alone, d->placed);
    d->placed = alone;
    UNROLLED_FOR (i, 3) {
        lanes in_row = held(row[i] & alone), *cells = &taken[3 * i];
        if (!is_first)
            clash = or_both(clash, in_row, meet_3(cells, column));
        UNROLLED_FOR (k, 3)
            cells[k] = is_first ? in_row & column[k] : or_both(cells[k], in_row, column[k]);
    }
    return clash;
}

/* Digits go in groups, and each group finds closed the cells that those before it have taken.
 * Groups of one need 5% fewer passes, but at 512 lanes stores are scarce, and threes make a pass
 * 14% faster.
 */
enum { GROUP = LANES == 512 ? 3 : 1 };

KERNEL_INLINE void place_hidden_singles(lane_state *s, int first_digit, lanes progress[GROUP],
                                        lanes *dead)
{
    KEPT_FOR (box, 9) {
        lanes taken[9], *open = s->box[box].open;
        UNROLLED_FOR (n, GROUP)
            *dead |=
                place_if_alone(&s->box[box].digit[first_digit + n], taken, n == 0, &progress[n]);
        UNROLLED_FOR (cell, 9)
            open[cell] = without(open[cell], taken[cell]);
    }
}

KERNEL_INLINE void sweep_digits(lane_state *s, pass_result *result, bool marked)
{
    lanes dead = result->dead, once = NO_LANES, twice = NO_LANES;

    KEPT_FOR (group, DIGITS / GROUP) {
        lanes progress[GROUP] = {0};
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, ROWS, &dead, marked);
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, COLUMNS, &dead, marked);
        place_hidden_singles(s, GROUP * group, progress, &dead);
        UNROLLED_FOR (n, GROUP) {
            twice = or_both(twice, once, progress[n]);
            once |= progress[n];
        }
    }
    result->dead = dead;
    result->progress = twice;
}

/* Clears the columns of the clues and guesses placed since the last pass. A sweep starts with the
 * rows, and would learn of these too late. This takes 5% of a pass, and saves 8% of the passes. */
KERNEL_INLINE void clear_columns(lane_state *s)
{
    KEPT_FOR (stack, 3) {
        KEPT_FOR (digit, DIGITS) {
            lanes triad[3][3];
            UNROLLED_FOR (band, 3)
                hold_3(triad[band], s->box[3 * band + stack].digit[digit].column);
            keep_permutations(triad);
            store_lines(s, digit, COLUMNS, stack, triad);
        }
    }
}

/* Places a digit in those cells of its box that `here` names. If there are two, it is left with no
 * row or no column, which the next sweep finds. */
KERNEL_INLINE void place_in_cells(digit_in_box *d, const lanes here[9])
{
    lanes in_row[3], in_column[3];

    UNROLLED_FOR (i, 3) {
        in_row[i] = any_of_3(&here[3 * i]);
        in_column[i] = any_of(here[i], here[3 + i], here[6 + i]);
    }
    UNROLLED_FOR (i, 3) {
        d->row[i] = without_either(d->row[i], in_row[(i + 1) % 3], in_row[(i + 2) % 3]);
        d->column[i] = without_either(d->column[i], in_column[(i + 1) % 3], in_column[(i + 2) % 3]);
    }
    d->placed |= any_of_3(in_row);
}

/* Counts a cell's candidates, and closes it in the lanes that it returns, where it has at most one.
 * Full adders reduce the nine to `odd` and four carries, each worth two. */
KERNEL_INLINE lanes count_candidates(lane_state *s, int box, int row, int column,
                                     const lanes in_row[DIGITS], lanes *dead, bool marked)
{
    int cell = 3 * row + column;
    lanes ones[3], twos[3], odd, last_two, open = held(s->box[box].open[cell]);

    UNROLLED_FOR (i, 3) {
        lanes fits[3];
        UNROLLED_FOR (k, 3) {
            int digit = 3 * i + k;
            fits[k] = held(if_allowed(in_row[digit] & s->box[box].digit[digit].column[column], s,
                                      box, digit, cell, marked));
        }
        add_3(fits[0], fits[1], fits[2], &ones[i], &twos[i]);
    }
    add_3(ones[0], ones[1], ones[2], &odd, &last_two);
    lanes some_two = any_of_3(twos), single = without_either(open, some_two, last_two);

    s->counted[box][cell].odd = odd;
    s->counted[box][cell].many = or_both(several_of_3(twos), some_two, last_two);
    s->box[box].open[cell] = open ^ single;
    *dead = or_without(*dead, single, odd);
    FORGET_LOADS();
    return single;
}

/* Places the naked singles, and returns the lanes in which a cell has run out of candidates. */
KERNEL_INLINE lanes sweep_cells(lane_state *s, bool marked)
{
    lanes dead = NO_LANES;

    KEPT_FOR (box, 9) {
        lanes single[9];
        KEPT_FOR (row, 3) {
            lanes in_row[DIGITS];
            UNROLLED_FOR (digit, DIGITS)
                in_row[digit] = held(s->box[box].digit[digit].row[row]);
            UNROLLED_FOR (column, 3)
                single[3 * row + column] =
                    count_candidates(s, box, row, column, in_row, &dead, marked);
        }
        KEPT_FOR (digit, DIGITS) {
            digit_in_box *d = &s->box[box].digit[digit], copy = {.placed = d->placed};
            lanes here[9];
            hold_3(copy.row, d->row);
            hold_3(copy.column, d->column);
            UNROLLED_FOR (cell, 9)
                here[cell] =
                    if_allowed(all_of(copy.row[cell / 3], copy.column[cell % 3], single[cell]), s,
                               box, digit, cell, marked);
            place_in_cells(&copy, here);
            *d = copy;
        }
    }
    return dead;
}

/* Digits, cells, digits: of the orders tried, this one did least work per puzzle. */
KERNEL_INLINE void make_pass(lane_state *s, pass_result *result, bool marked)
{
    lanes open[3] = {0};

    clear_columns(s);
    result->dead = NO_LANES;
    KEPT_FOR (sweep, 2) {
        sweep_digits(s, result, marked);
        if (sweep == 0)
            result->dead |= sweep_cells(s, marked);
    }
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
