/* Deduction about one digit at a time.
 *
 * A digit takes one row triad in each row and each box of a band, so its three triads are a
 * permutation in the band's 3x3 matrix of triads, and a triad that lies on no permutation is empty.
 * Likewise for the column triads of a stack. That one rule clears the peers of a placed digit,
 * does pointing and claiming, and leaves a hidden single with one row and one column in its box. */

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

/* The box at a place, from 0 to 2, in a band (for rows) or a stack (for columns): a third of the
 * grid. */
KERNEL_INLINE int box_in(direction along, int third, int place)
{
    return along == ROWS ? 3 * third + place : 3 * place + third;
}

KERNEL_INLINE void store_lines(lane_state *s, int digit, direction along, int third,
                               lanes triad[3][3])
{
    UNROLLED_FOR (place, 3) {
        digit_in_box *d = &s->box[box_in(along, third, place)].digit[digit];
        UNROLLED_FOR (i, 3)
            (along == ROWS ? d->row : d->column)[i] = triad[place][i];
    }
}

/* Narrows a digit's rows in each band, or its columns in each stack. */
KERNEL_INLINE void narrow_lines(lane_state *s, int digit, direction along, lanes *dead, bool marked)
{
    KEPT_FOR (third, 3) {
        lanes triad[3][3];
        UNROLLED_FOR (place, 3)
            lines_with_room(s, box_in(along, third, place), digit, along, triad[place], marked);
        *dead |= keep_permutations(triad);
        store_lines(s, digit, along, third, triad);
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

/* Digits go in groups, and a group finds closed the cells that those before it have taken. Threes
 * need 5% more passes than ones, but at 512 lanes stores are scarce, and a pass is 14% faster. */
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

/* Returns the lanes in which it placed at least two digits. Where it placed one, another pass saves
 * about as much in guesses as it costs. */
KERNEL_INLINE lanes sweep_digits(lane_state *s, lanes *dead, bool marked)
{
    lanes once = NO_LANES, twice = NO_LANES;

    KEPT_FOR (group, DIGITS / GROUP) {
        lanes progress[GROUP] = {0};
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, ROWS, dead, marked);
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, COLUMNS, dead, marked);
        place_hidden_singles(s, GROUP * group, progress, dead);
        UNROLLED_FOR (n, GROUP) {
            twice = or_both(twice, once, progress[n]);
            once |= progress[n];
        }
    }
    return twice;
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
