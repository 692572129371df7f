/* Deduction about one digit at a time.
 *
 * A digit takes one row triad in each row and each box of a band, so its three triads are a
 * permutation in the band's 3x3 matrix of triads, and a triad that lies on no permutation is empty.
 * Likewise for the column triads of a stack. That one rule clears the peers of a placed digit,
 * does pointing and claiming, and leaves a hidden single with one row and one column in its box. */

/* Keeps the triads that lie on a permutation. If there is none, all nine are left empty. */
KERNEL_INLINE void keep_permutations(lanes triad[3][3])
{
    lanes even[3], odd[3]; /* the six permutations, by their triad in the first box */

    UNROLLED_FOR (i, 3) {
        even[i] = all_of(triad[0][i], triad[1][(i + 1) % 3], triad[2][(i + 2) % 3]);
        odd[i] = all_of(triad[0][i], triad[1][(i + 2) % 3], triad[2][(i + 1) % 3]);
    }
    UNROLLED_FOR (place, 3)
        UNROLLED_FOR (i, 3)
            triad[place][(i + place) % 3] = even[i] | odd[(i + 2 * place) % 3];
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
KERNEL_INLINE void narrow_lines(lane_state *s, int digit, direction along, bool marked)
{
    KEPT_FOR (third, 3) {
        lanes triad[3][3];
        UNROLLED_FOR (place, 3)
            lines_with_room(s, box_in(along, third, place), digit, along, triad[place], marked);
        keep_permutations(triad);
        store_lines(s, digit, along, third, triad);
    }
}

/* Digits go in groups, and a group finds closed the cells that those before it have taken. Threes
 * need 5% more passes than ones, but at 512 lanes stores are scarce, and a pass is 14% faster. */
enum { GROUP = LANES == 512 ? 3 : 1 };

/* For each of three lines, the lanes that have one of the other two. */
KERNEL_INLINE void find_others(const lanes stored[3], lanes line[3], lanes others[3])
{
    hold_3(line, stored);
    UNROLLED_FOR (i, 3)
        others[i] = held(line[(i + 1) % 3] | line[(i + 2) % 3]);
}

/* Places each digit of a group that has one cell left in the box, and notes in `progress`
 * where that is new. A lane in which two take the same cell is no longer `alive`. */
KERNEL_INLINE void place_hidden_singles(lane_box *box, int first_digit, lanes progress[GROUP],
                                        lanes *alive)
{
    lanes row[GROUP][3], column[GROUP][3], alone[GROUP], open[9];

    UNROLLED_FOR (n, GROUP) {
        digit_in_box *d = &box->digit[first_digit + n];
        lanes other_row[3], other_column[3];
        find_others(d->row, row[n], other_row);
        find_others(d->column, column[n], other_column);
        UNROLLED_FOR (cell, 9) {
            open[cell] = and_either(n ? open[cell] : box->open[cell], other_row[cell / 3],
                                    other_column[cell % 3]);
            if (n == GROUP - 1)
                box->open[cell] = open[cell];
        }
        alone[n] = ~(all_of_3(other_row) | all_of_3(other_column));
        progress[n] = or_without(progress[n], alone[n], d->placed);
        d->placed = alone[n];
        UNROLLED_FOR (m, n)
            *alive = without_both(*alive, all_of(alone[m], alone[n], meet_3(row[m], row[n])),
                                  meet_3(column[m], column[n]));
    }
}

/* Returns the lanes in which it placed at least two digits. Where it placed one, another pass saves
 * about as much in guesses as it costs. */
KERNEL_INLINE lanes sweep_digits(lane_state *s, lanes *all_alive, bool marked)
{
    lanes once = NO_LANES, twice = NO_LANES, alive = *all_alive;

    KEPT_FOR (group, DIGITS / GROUP) {
        lanes progress[GROUP] = {0};
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, ROWS, marked);
        KEPT_FOR (n, GROUP)
            narrow_lines(s, GROUP * group + n, COLUMNS, marked);
        KEPT_FOR (box, 9)
            place_hidden_singles(&s->box[box], GROUP * group, progress, &alive);
        UNROLLED_FOR (n, GROUP) {
            twice = or_both(twice, once, progress[n]);
            once |= progress[n];
        }
    }
    *all_alive = alive;
    return twice;
}

/* All sweeps share one copy of the code. A lighter copy for a pass's first was 3% slower, since a
 * round barely fits the cache of decoded instructions. */
KERNEL_STAGE void plain_digit_sweep(lane_state *s, lanes *alive, lanes *progress)
{
    *progress = sweep_digits(s, alive, false);
}

KERNEL_STAGE void marked_digit_sweep(lane_state *s, lanes *alive, lanes *progress)
{
    *progress = sweep_digits(s, alive, true);
}

/* Clears the columns of the digits that were placed or confined since the last sweep. The next
 * starts with the rows, and would learn of these too late. This takes 3% of a pass, and saves 6% of
 * the passes. */
KERNEL_STAGE void clear_columns(lane_state *s)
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
