/* Draws solved grids without bias, which filling in cell by cell cannot do.
 *
 * A box is known from its two splits: which digits lie in each of its rows, and which in each of
 * its columns. The grid is solved if
 *   - in each box, every row shares one digit with every column (the splits cross), and
 *   - along each band or stack, the three splits put every digit in three different lines.
 * A trial chooses the splits in an order in which the number of ways to go on never depends on what
 * was chosen before, except that it may be none. Then it starts afresh, so no grid is favoured. */
#include "classic/generate/solved_grid.h"

/* Three lines of three digits each. The spare bit above each lets them be worked on together:
 *
 *     bit   20-28    10-18    0-8
 *           line 2   line 1   line 0 */
typedef uint32_t split;

enum { LINE_BITS = 10 };
#define SPLIT(a, b, c) ((split)(a) | (split)(b) << LINE_BITS | (split)(c) << 2 * LINE_BITS)
#define EACH_LINE(digits) (SPLIT(1, 1, 1) * (digits))

static inline unsigned line_of(split s, int i)
{
    return s >> LINE_BITS * i & ALL_DIGITS;
}

static inline unsigned digits_of(split s)
{
    return line_of(s, 0) | line_of(s, 1) | line_of(s, 2);
}

/* Each line gets the digits of the next. */
static inline split moved_up(split s)
{
    return s >> LINE_BITS | line_of(s, 0) << 2 * LINE_BITS;
}

/* A 1 in each line that is not empty. */
static inline split occupied(split s)
{
    return (s + EACH_LINE(ALL_DIGITS)) >> DIGITS & EACH_LINE(1);
}

/* The lowest digit of each line, or the second or third where `ranks` has 1 or 2. */
static inline split pick(split s, split ranks)
{
    s &= s - ((ranks | ranks >> 1) & EACH_LINE(1));
    s &= s - (ranks >> 1 & EACH_LINE(1));
    return s & ~(s - EACH_LINE(1));
}

static inline bool splits_cross(split a, split b)
{
    return (occupied(a & b) & occupied(a & moved_up(b)) & occupied(moved_up(a) & b)) ==
           EACH_LINE(1);
}

/* The split that completes a band or stack. */
static inline split third_split(split first, split second)
{
    return EACH_LINE(ALL_DIGITS) ^ first ^ second;
}

/* One of the 216 splits that cross `other`: each of its lines is dealt out in any order. */
static inline split crossing_split(random_stream *random, split other)
{
    static const uint8_t firsts[6] = {0, 0, 1, 1, 2, 2}, seconds[6] = {1, 2, 0, 2, 0, 1};
    unsigned choice = (unsigned)random_below(random, 216);
    unsigned a = choice % 6, b = choice / 6 % 6, c = choice / 36;
    unsigned first = digits_of(pick(other, SPLIT(firsts[a], firsts[b], firsts[c])));
    unsigned second = digits_of(pick(other, SPLIT(seconds[a], seconds[b], seconds[c])));

    return SPLIT(first, second, ALL_DIGITS ^ first ^ second);
}

/* One of the 56 splits that may follow `first`. The digits all move one line up or all one line
 * down, either without exception or except for one from each line, which go the other way. */
static inline split following_split(random_stream *random, split first)
{
    unsigned choice = (unsigned)random_below(random, 56), which = choice / 2;
    split exceptions = choice < 54 ? pick(first, SPLIT(which % 3, which / 3 % 3, which / 9)) : 0;
    split down = exceptions ^ (first * (choice % 2));

    return moved_up((first ^ down) | moved_up(down));
}

/* One of the 8 splits that follow `first` and cross `other`, unless there is none.
 *
 * The three digits of a line of `other` must all change lines and end in different ones. That
 * cannot be done if they start in one line. Otherwise one of them starts alone in its line, either
 * of the others may take its place, and the rest is forced. */
static inline bool fitting_split(random_stream *random, split first, split other, split *result)
{
    unsigned choice = (unsigned)random_below(random, 8);
    bool exists = true;

    *result = 0;
    for (int j = 0; j < 3; j++, choice /= 2) {
        unsigned three = line_of(other, j);
        split starts = first & EACH_LINE(three);
        split lone =
            occupied(starts) ^ occupied(starts & ((starts | EACH_LINE(01000)) - EACH_LINE(1)));
        split alone = lone & -lone;
        unsigned leaving = digits_of(starts & alone * ALL_DIGITS), rest = three ^ leaving;
        unsigned arriving = (rest & -rest) ^ (rest * (choice % 2)), last = rest ^ arriving;
        split last_from = occupied(first & EACH_LINE(last));

        exists &= lone != 0;
        *result |=
            alone * arriving | last_from * leaving | (EACH_LINE(1) ^ alone ^ last_from) * last;
    }
    return exists;
}

static void write_grid(random_stream *random, const split *rows, const split *columns,
                       uint8_t *grid)
{
    uint8_t labels[DIGITS] = {1, 2, 3, 4, 5, 6, 7, 8, 9};

    random_shuffle(random, labels, DIGITS);
    for (int box = 0; box < 9; box++) {
        uint8_t *corner = grid + house_cell(FIRST_BOX + box, 0);
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                corner[9 * i + j] =
                    labels[lowest_digit(line_of(rows[box], i) & line_of(columns[box], j)) - 1];
    }
}

bool nonet_try_solved_grid(random_stream *random, uint8_t *grid)
{
    split rows[9], columns[9]; /* by box */

    /* Box 0 reads 1 to 9 until the digits get their labels. */
    rows[0] = SPLIT(0007, 0070, 0700);
    columns[0] = SPLIT(0111, 0222, 0444);
    rows[1] = following_split(random, rows[0]);
    rows[2] = third_split(rows[0], rows[1]);
    for (int box = 0; box < 2; box++) {
        if (box > 0)
            columns[box] = crossing_split(random, rows[box]);
        columns[box + 3] = following_split(random, columns[box]);
        columns[box + 6] = third_split(columns[box], columns[box + 3]);
    }
    for (int box = 3; box < 9; box += 3) {
        rows[box] = crossing_split(random, columns[box]);
        if (!fitting_split(random, rows[box], columns[box + 1], &rows[box + 1]))
            return false;
        rows[box + 2] = third_split(rows[box], rows[box + 1]);
    }
    columns[2] = crossing_split(random, rows[2]);
    if (!fitting_split(random, columns[2], rows[5], &columns[5]))
        return false;
    columns[8] = third_split(columns[2], columns[5]);
    if (!splits_cross(rows[8], columns[8]))
        return false;
    write_grid(random, rows, columns, grid);
    return true;
}
