/* Where each lane guesses: in a cell with fewest candidates, and of those, the one with most open
 * cells in its row, column and box, where a guess does most. */

enum { SCORE_BITS = 5, KEY_BITS = SCORE_BITS + 2 };

typedef struct {
    lanes row[9][4], column[9][4], box[9][4];
} open_counts;

KERNEL_INLINE void count_open_cells(const lane_state *s, open_counts *counts)
{
    for (int group = 0; group < 3; group++) {
        for (int line = 0; line < 3; line++) {
            lanes row[9], column[9];
            UNROLLED_FOR (k, 9) {
                row[k] = s->box[3 * group + k / 3].open[3 * line + k % 3];
                column[k] = s->box[k / 3 * 3 + group].open[k % 3 * 3 + line];
            }
            count_9(row, counts->row[3 * group + line]);
            count_9(column, counts->column[3 * group + line]);
            count_9(s->box[3 * group + line].open, counts->box[3 * group + line]);
        }
    }
}

KERNEL_INLINE void add_counts(const lanes a[4], const lanes b[4], const lanes c[4],
                              lanes total[SCORE_BITS])
{
    lanes sum[4], carries[4], carry = NO_LANES;

    UNROLLED_FOR (bit, 4)
        add_3(a[bit], b[bit], c[bit], &sum[bit], &carries[bit]);
    total[0] = sum[0];
    UNROLLED_FOR (bit, 3)
        add_3(sum[bit + 1], carries[bit], carry, &total[bit + 1], &carry);
    total[4] = carries[3] | carry;
}

/* Keeps the greater of two keys in `best`, and returns the lanes where that is the new one. */
KERNEL_INLINE lanes keep_greater(lanes best[KEY_BITS], const lanes key[KEY_BITS], lanes eligible)
{
    lanes greater = NO_LANES, differs[KEY_BITS];

    UNROLLED_FOR (bit, KEY_BITS) {
        differs[bit] = key[bit] ^ best[bit];
        greater = blend(differs[bit], key[bit], greater);
    }
    greater &= eligible;
    UNROLLED_FOR (bit, KEY_BITS)
        best[bit] ^= differs[bit] & greater;
    return greater;
}

KERNEL_STAGE void choose_cells(const lane_state *s, lane_guess *guess)
{
    open_counts counts;
    lanes best[KEY_BITS] = {0}, took_lead[9][9];

    count_open_cells(s, &counts);
    for (int box = 0; box < 9; box++) {
        UNROLLED_FOR (cell, 9) {
            lanes key[KEY_BITS];
            add_counts(counts.row[box / 3 * 3 + cell / 3], counts.column[box % 3 * 3 + cell % 3],
                       counts.box[box], key);
            key[SCORE_BITS] = s->three[box][cell];
            key[SCORE_BITS + 1] = s->two[box][cell];
            took_lead[box][cell] = keep_greater(best, key, s->box[box].open[cell]);
        }
    }

    /* The winner is the last cell that took the lead. */
    lanes decided = NO_LANES;
    memset(guess->at, 0, sizeof guess->at);
    for (int box = 8; box >= 0; box--) {
        lanes before = decided;
        UNROLLED_FOR (k, 9) {
            int cell = 8 - k;
            lanes wins = took_lead[box][cell] & ~decided;
            decided |= wins;
            guess->at[ROW][cell / 3] |= wins;
            guess->at[COLUMN][cell % 3] |= wins;
        }
        guess->at[BAND][box / 3] |= decided & ~before;
        guess->at[STACK][box % 3] |= decided & ~before;
    }
}

/* Fills in the candidates of each lane's chosen cell. */
KERNEL_STAGE void read_candidates(const lane_state *s, lane_guess *guess)
{
    const lanes *row = guess->at[ROW], *column = guess->at[COLUMN];
    lanes in_box[9];

    UNROLLED_FOR (box, 9)
        in_box[box] = guess->at[BAND][box / 3] & guess->at[STACK][box % 3];
    for (int digit = 0; digit < DIGITS; digit++) {
        lanes fits = NO_LANES, allowed = NO_LANES;
        UNROLLED_FOR (box, 9) {
            const digit_in_box *d = &s->box[box].digit[digit];
            lanes in_row = NO_LANES, in_column = NO_LANES;
            UNROLLED_FOR (i, 3) {
                in_row |= d->row[i] & row[i];
                in_column |= d->column[i] & column[i];
            }
            fits |= in_box[box] & in_row & in_column;
        }
        for (int box = 0; s->has_marks && box < 9; box++)
            UNROLLED_FOR (cell, 9)
                allowed |=
                    s->marks[box][digit][cell] & in_box[box] & row[cell / 3] & column[cell % 3];
        guess->digit[digit] = s->has_marks ? fits & allowed : fits;
    }
}
