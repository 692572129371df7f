#include "classic/solve/split.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

/* The first empty cell, or else one with the fewest digits, which cuts most evenly. A full grid
 * has no digits to try. */
static int cell_to_cut(const uint8_t *grid, bool in_order, unsigned *digits)
{
    digit_set candidates[CELLS];
    int best = 0, fewest = DIGITS + 1;

    *digits = 0;
    nonet_pencil_in(grid, NULL, candidates);
    for (int cell = 0; cell < CELLS && fewest > (in_order ? DIGITS : 2); cell++) {
        if (!grid[cell] && __builtin_popcount(candidates[cell]) < fewest) {
            best = cell;
            *digits = candidates[cell];
            fewest = __builtin_popcount(*digits);
        }
    }
    return best;
}

/* Cuts the parts in turn, again and again, until there are enough or none can be cut. */
static int cut(uint8_t (*parts)[CELLS], bool in_order, int most)
{
    int count = 1;

    for (bool any_cut = true; any_cut;) {
        any_cut = false;
        for (int i = 0, end = count; i < end; i++) {
            unsigned digits;
            int cell = cell_to_cut(parts[i], in_order, &digits);
            if (count - 1 + __builtin_popcount(digits) > most)
                return count;
            any_cut |= digits != 0;
            for (; digits; digits &= digits - 1) {
                parts[i][cell] = (uint8_t)lowest_digit(digits);
                if (digits & (digits - 1))
                    memcpy(parts[count++], parts[i], CELLS);
            }
        }
    }
    return count;
}

static int compare_grids(const void *a, const void *b)
{
    return memcmp(a, b, CELLS);
}

/* Neighbours in the list are alike, so mixing them makes shares of one size equally hard. */
static void mix(uint8_t (*parts)[CELLS], int count)
{
    random_stream random = {0};
    uint8_t part[CELLS];

    for (int last = count - 1; last > 0; last--) {
        int other = random_below(&random, last);
        memcpy(part, parts[last], CELLS);
        memcpy(parts[last], parts[other], CELLS);
        memcpy(parts[other], part, CELLS);
    }
}

int nonet_split_grid(const uint8_t *grid, bool in_order, int most, uint8_t (*parts)[CELLS])
{
    assert(most >= DIGITS);
    memmove(parts[0], grid, CELLS);
    int count = cut(parts, in_order, most);

    if (in_order)
        qsort(parts, (size_t)count, CELLS, compare_grids);
    else
        mix(parts, count);
    return count;
}
