/* Random equivalent puzzles. */
#include <string.h>

#include "classic/canon/canon.h"

/* An order of the rows, or of the columns, that keeps each band together. */
static void random_lines(random_stream *random, uint8_t lines[9])
{
    uint8_t bands[3] = {0, 1, 2};

    random_shuffle(random, bands, 3);
    for (int place = 0; place < 9; place++)
        lines[place] = (uint8_t)(3 * bands[place / 3] + place % 3);
    for (int first = 0; first < 9; first += 3)
        random_shuffle(random, lines + first, 3);
}

rearrangement nonet_random_rearrangement(random_stream random)
{
    rearrangement r = {.digits = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    bool transposed = random_below(&random, 2);
    uint8_t rows[9], columns[9];

    random_lines(&random, rows);
    random_lines(&random, columns);
    random_shuffle(&random, r.digits + 1, DIGITS);
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            r.sources[transposed ? 9 * j + i : 9 * i + j] = (uint8_t)(9 * rows[i] + columns[j]);
    return r;
}

void nonet_rearrange_grid(const rearrangement *r, const uint8_t *grid, uint8_t *result)
{
    uint8_t moved[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        moved[cell] = r->digits[grid[r->sources[cell]]];
    memcpy(result, moved, sizeof moved);
}

void nonet_rearrange_candidates(const rearrangement *r, const digit_set *candidates,
                                digit_set *result)
{
    digit_set moved[CELLS] = {0};

    for (int cell = 0; cell < CELLS; cell++)
        for (unsigned left = candidates[r->sources[cell]]; left; left &= left - 1)
            moved[cell] |= digit_bit(r->digits[lowest_digit(left)]);
    memcpy(result, moved, sizeof moved);
}
