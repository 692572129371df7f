/* Where each lane guesses: in a cell with fewest candidates, and of those, the one that scores
 * most.
 *
 *      + . + | . . . | . . .     The cell x scores a point for each open cell marked +: its peers,
 *      . x . | + + + | + + +     where a guess takes candidates away, but not those in its own two
 *      + . + | . . . | . . .     triads. On the hardest puzzles that takes 12% fewer guesses than
 *      ------+                   counting all peers, and 30% fewer than adding up the open cells of
 *      . + .  and so on down     the row, the column and the box.
 *
 * Up to a constant, that is the sum of three parts: the box's open cells, and for each of the two
 * triads, its own closed cells and the open cells in the rest of its line. Numbers are in binary, a
 * vector for each bit, lowest first. */

enum { PART_BITS = 4, SCORE_BITS = 5 };

typedef struct {
    lanes row[3][PART_BITS], column[3][PART_BITS], box[PART_BITS];
} score_parts;

/* The sum of three numbers of two bits. */
KERNEL_INLINE void add_triads(const lanes a[2], const lanes b[2], const lanes c[2],
                              lanes sum[PART_BITS])
{
    lanes carry, twos, fours;

    add_3(a[0], b[0], c[0], &sum[0], &carry);
    add_3(a[1], b[1], c[1], &twos, &fours);
    sum[1] = twos ^ carry;
    sum[2] = fours ^ (twos & carry);
    sum[3] = fours & twos & carry;
}

/* Adds a part to a number of `bits` bits. The sum must fit in SCORE_BITS. */
KERNEL_INLINE void add_part_to(const lanes *number, int bits, const lanes part[PART_BITS],
                               lanes sum[SCORE_BITS])
{
    lanes carry = NO_LANES;

    UNROLLED_FOR (bit, PART_BITS)
        add_3(number[bit], part[bit], carry, &sum[bit], &carry);
    sum[PART_BITS] = bits > PART_BITS ? number[PART_BITS] | carry : carry;
}

KERNEL_INLINE lanes is_greater(const lanes *a, const lanes *b, int bits)
{
    lanes greater = without(a[0], b[0]);

    UNROLLED_FOR (bit, bits - 1)
        greater = blend(a[bit + 1] ^ b[bit + 1], a[bit + 1], greater);
    return greater;
}

/* The best of the scores offered so far. */
typedef struct {
    lanes score[SCORE_BITS];
    lanes any;
} leader;

/* Returns the lanes in which the offer takes the lead. */
KERNEL_INLINE lanes offer(leader *best, const lanes score[SCORE_BITS], lanes offered)
{
    lanes leads = without(offered, without(best->any, is_greater(score, best->score, SCORE_BITS)));

    UNROLLED_FOR (bit, SCORE_BITS)
        best->score[bit] ^= (score[bit] ^ best->score[bit]) & leads;
    best->any |= offered;
    return leads;
}

/* The parts of three triads of one line, from how many cells of each are open. */
KERNEL_INLINE void score_line(lanes open[3][2], lanes *parts[3])
{
    UNROLLED_FOR (i, 3) {
        const lanes closed[2] = {~open[i][0], ~open[i][1]};
        add_triads(closed, open[(i + 1) % 3], open[(i + 2) % 3], parts[i]);
    }
}

KERNEL_INLINE void score_triads(const lane_state *s, score_parts parts[9])
{
    KEPT_FOR (group, 3) {
        lanes in_row[3][3][2]; /* per row of the band, and box */
        KEPT_FOR (line, 3) {
            lanes in_column[3][2], *rows[3], *columns[3];
            UNROLLED_FOR (i, 3) {
                const lanes *row = &s->box[3 * group + i].open[3 * line];
                add_3(row[0], row[1], row[2], &in_row[line][i][0], &in_row[line][i][1]);
                rows[i] = parts[3 * group + i].row[line];
            }
            score_line(in_row[line], rows);
            UNROLLED_FOR (i, 3) {
                const lanes *column = &s->box[3 * i + group].open[line];
                add_3(column[0], column[3], column[6], &in_column[i][0], &in_column[i][1]);
                columns[i] = parts[3 * i + group].column[line];
            }
            score_line(in_column, columns);
        }
        UNROLLED_FOR (i, 3)
            add_triads(in_row[0][i], in_row[1][i], in_row[2][i], parts[3 * group + i].box);
    }
}

/* Which cells a lane may choose from: those with two candidates, or if it has none, with three, or
 * else any that is open. */
typedef struct {
    lanes three, any;
} fallbacks;

KERNEL_INLINE fallbacks find_fallbacks(const lane_state *s)
{
    lanes has_two = NO_LANES, has_few = NO_LANES;

    for (int box = 0; box < 9; box++) {
        UNROLLED_FOR (cell, 9) {
            has_two |= s->two[box][cell] & s->box[box].open[cell];
            has_few |= s->few[box][cell] & s->box[box].open[cell];
        }
    }
    return (fallbacks){~has_two, ~has_few};
}

/* A row and a column of a box. The first of each is chosen where neither of the others is. */
typedef struct {
    lanes second_row, third_row, second_column, third_column;
} spot;

/* Finds a box's best cell. Within a row only the columns' parts differ, so ranking those once
 * leaves three sums to work out in place of nine. */
KERNEL_INLINE leader best_in_box(const lane_state *s, int box, const score_parts *parts,
                                 const fallbacks *fall_back, spot *at)
{
    const lanes(*column)[PART_BITS] = parts->column;
    lanes second_over_first = is_greater(column[1], column[0], PART_BITS);
    lanes third_over_first = is_greater(column[2], column[0], PART_BITS);
    lanes third_over_second = is_greater(column[2], column[1], PART_BITS);
    leader best = {0};

    *at = (spot){0};
    UNROLLED_FOR (row, 3) {
        lanes eligible[3], part[PART_BITS], score[SCORE_BITS];
        UNROLLED_FOR (i, 3) {
            int cell = 3 * row + i;
            eligible[i] =
                s->box[box].open[cell] &
                (s->two[box][cell] | (s->few[box][cell] & fall_back->three) | fall_back->any);
        }
        lanes third = without(eligible[2], without(eligible[0], third_over_first) |
                                               without(eligible[1], third_over_second));
        lanes second = without(eligible[1], without(eligible[0], second_over_first) | third);
        UNROLLED_FOR (bit, PART_BITS)
            part[bit] = blend(third, column[2][bit], blend(second, column[1][bit], column[0][bit]));
        add_part_to(part, PART_BITS, parts->row[row], score);

        lanes leads = offer(&best, score, any_of_3(eligible));
        at->second_row = row == 1 ? leads : without(at->second_row, leads);
        at->third_row = row == 2 ? leads : NO_LANES;
        at->second_column = blend(leads, second, at->second_column);
        at->third_column = blend(leads, third, at->third_column);
        FORGET_LOADS();
    }
    return best;
}

KERNEL_STAGE void choose_cells(const lane_state *s, lane_guess *guess)
{
    const fallbacks fall_back = find_fallbacks(s);
    score_parts parts[9];
    spot spots[9];
    lanes took_lead[9], decided = NO_LANES;
    leader best = {0};

    score_triads(s, parts);
    KEPT_FOR (box, 9) {
        leader in_box = best_in_box(s, box, &parts[box], &fall_back, &spots[box]);
        lanes score[SCORE_BITS];
        add_part_to(in_box.score, SCORE_BITS, parts[box].box, score);
        took_lead[box] = offer(&best, score, in_box.any);
    }

    /* The winner is the last box that took the lead. */
    memset(guess->at, 0, sizeof guess->at);
    UNROLLED_FOR (k, 9) {
        int box = 8 - k;
        lanes wins = without(took_lead[box], decided);
        decided |= wins;
        guess->at[BAND][box / 3] |= wins;
        guess->at[STACK][box % 3] |= wins;
        guess->at[ROW][1] |= wins & spots[box].second_row;
        guess->at[ROW][2] |= wins & spots[box].third_row;
        guess->at[COLUMN][1] |= wins & spots[box].second_column;
        guess->at[COLUMN][2] |= wins & spots[box].third_column;
    }
    guess->at[ROW][0] = ~others_of_3(guess->at[ROW], 0);
    guess->at[COLUMN][0] = ~others_of_3(guess->at[COLUMN], 0);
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
