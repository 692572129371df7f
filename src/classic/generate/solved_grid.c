/* Draws solved grids without bias, which filling in cell by cell cannot do.
 *
 * A box is known from its two splits: which digits lie in each of its rows, and which in each of
 * its columns. The grid is solved if
 *   - in each box, every row shares one digit with every column (the splits cross), and
 *   - along each band or stack, the three splits put every digit in three different lines.
 * A trial chooses the splits in an order in which the number of ways to go on never depends on what
 * was chosen before, except that it may be none. Then it starts afresh, so no grid is favoured. */
#include "classic/generate/solved_grid.h"

typedef struct {
    unsigned line[3]; /* three digits each */
} split;

static unsigned lowest_bit(unsigned bits)
{
    return bits & -bits;
}

static bool is_one_bit(unsigned bits)
{
    return (bits != 0) & (bits == lowest_bit(bits));
}

static void take_apart(unsigned three, unsigned each[3])
{
    each[0] = lowest_bit(three);
    each[1] = lowest_bit(three ^ each[0]);
    each[2] = three ^ each[0] ^ each[1];
}

static bool splits_cross(const split *a, const split *b)
{
    bool cross = true;

    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            cross &= (a->line[i] & b->line[j]) != 0;
    return cross;
}

/* The split that completes a band or stack. */
static split third_split(const split *first, const split *second)
{
    split third;

    for (int i = 0; i < 3; i++)
        third.line[i] = ALL_DIGITS ^ first->line[i] ^ second->line[i];
    return third;
}

/* One of the 216 splits that cross `other`: each of its lines is dealt out in any order. */
static split crossing_split(random_stream *random, const split *other)
{
    static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    unsigned choice = (unsigned)random_below(random, 216), digits[3];
    split result = {{0}};

    for (int j = 0; j < 3; j++, choice /= 6) {
        take_apart(other->line[j], digits);
        for (int i = 0; i < 3; i++)
            result.line[i] |= digits[orders[choice % 6][i]];
    }
    return result;
}

/* One of the 56 splits that may follow `first`. The digits all move one line up or all one line
 * down, either without exception or except for one from each line, which go the other way. */
static split following_split(random_stream *random, const split *first)
{
    unsigned choice = (unsigned)random_below(random, 56), exceptions = 0, digits[3];
    split result;

    for (unsigned j = 0, which = choice / 2; j < 3 && choice < 54; j++, which /= 3) {
        take_apart(first->line[j], digits);
        exceptions |= digits[which % 3];
    }
    unsigned down = choice % 2 ? ~exceptions : exceptions;
    for (int i = 0; i < 3; i++)
        result.line[i] = (first->line[(i + 1) % 3] & ~down) | (first->line[(i + 2) % 3] & down);
    return result;
}

/* One of the 8 splits that follow `first` and cross `other`, unless there is none.
 *
 * The three digits of a line of `other` must all change lines and end in different ones. That
 * cannot be done if they start in one line. Otherwise one of them starts alone in its line, either
 * of the others may take its place, and the rest is forced. */
static bool fitting_split(random_stream *random, const split *first, const split *other,
                          split *result)
{
    unsigned choice = (unsigned)random_below(random, 8);
    bool exists = true;

    *result = (split){{0}};
    for (int j = 0; j < 3; j++, choice /= 2) {
        unsigned three = other->line[j];
        int alone = !is_one_bit(three & first->line[0]);
        alone += alone & !is_one_bit(three & first->line[1]);
        unsigned leaving = three & first->line[alone], rest = three ^ leaving;
        unsigned arriving = lowest_bit(rest) ^ (choice % 2 ? rest : 0), last = rest ^ arriving;
        int last_from = ((last & first->line[1]) != 0) + 2 * ((last & first->line[2]) != 0);

        exists &= is_one_bit(leaving);
        result->line[alone] |= arriving;
        result->line[last_from] |= leaving;
        result->line[(6 - alone - last_from) % 3] |= last;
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
                    labels[lowest_digit(rows[box].line[i] & columns[box].line[j]) - 1];
    }
}

bool nonet_try_solved_grid(random_stream *random, uint8_t *grid)
{
    split rows[9], columns[9]; /* by box */

    /* Box 0 reads 1 to 9 until the digits get their labels. */
    rows[0] = (split){{0007, 0070, 0700}};
    columns[0] = (split){{0111, 0222, 0444}};
    rows[1] = following_split(random, &rows[0]);
    rows[2] = third_split(&rows[0], &rows[1]);
    for (int box = 0; box < 2; box++) {
        if (box > 0)
            columns[box] = crossing_split(random, &rows[box]);
        columns[box + 3] = following_split(random, &columns[box]);
        columns[box + 6] = third_split(&columns[box], &columns[box + 3]);
    }
    for (int box = 3; box < 9; box += 3) {
        rows[box] = crossing_split(random, &columns[box]);
        if (!fitting_split(random, &rows[box], &columns[box + 1], &rows[box + 1]))
            return false;
        rows[box + 2] = third_split(&rows[box], &rows[box + 1]);
    }
    columns[2] = crossing_split(random, &rows[2]);
    if (!fitting_split(random, &columns[2], &rows[5], &columns[5]))
        return false;
    columns[8] = third_split(&columns[2], &columns[5]);
    if (!splits_cross(&rows[8], &columns[8]))
        return false;
    write_grid(random, rows, columns, grid);
    return true;
}
