/* Seeded random puzzles, and a judge of solutions that shares nothing with the engines. */
#ifndef TESTS_PUZZLES_H
#define TESTS_PUZZLES_H

#include "base/random.h"
#include "support/check.h"

static inline void random_lines(random_stream *random, uint8_t lines[9])
{
    uint8_t groups[3] = {0, 1, 2};

    random_shuffle(random, groups, 3);
    for (int group = 0; group < 3; group++) {
        for (int i = 0; i < 3; i++)
            lines[3 * group + i] = (uint8_t)(3 * groups[group] + i);
        random_shuffle(random, lines + 3 * group, 3);
    }
}

/* An equivalent grid: relabelled, with its lines permuted, and perhaps transposed. */
static inline void disguise(random_stream *random, const uint8_t *grid, uint8_t *out)
{
    uint8_t rows[9], columns[9], labels[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    bool transposed = random_below(random, 2);

    random_lines(random, rows);
    random_lines(random, columns);
    random_shuffle(random, labels + 1, 9);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int row = rows[cell / 9], column = columns[cell % 9];
        out[cell] = labels[grid[transposed ? 9 * column + row : 9 * row + column]];
    }
}

static inline void random_solution(random_stream *random, uint8_t *solution)
{
    uint8_t seed[NONET_CELLS];

    do {
        memset(seed, 0, sizeof seed);
        for (int i = 0; i < 11; i++) {
            int cell = random_below(random, NONET_CELLS);
            seed[cell] = (uint8_t)(1 + random_below(random, 9));
        }
    } while (nonet_count(NULL, seed, NULL, 1, seed) != 1);
    disguise(random, seed, solution);
}

static inline void random_cell_order(random_stream *random, uint8_t *cells)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        cells[cell] = (uint8_t)cell;
    random_shuffle(random, cells, NONET_CELLS);
}

/* Empties cells in a random order, each only if that leaves fewer than `too_many` solutions. */
static inline void thin_out(random_stream *random, uint8_t *grid, int attempts, int64_t too_many)
{
    uint8_t cells[NONET_CELLS];

    random_cell_order(random, cells);
    for (int i = 0; i < attempts; i++) {
        uint8_t clue = grid[cells[i]];
        grid[cells[i]] = 0;
        if (nonet_count(NULL, grid, NULL, too_many, NULL) == too_many)
            grid[cells[i]] = clue;
    }
}

static inline bool solves(const uint8_t *solution, const uint8_t *grid, const uint16_t *candidates)
{
    unsigned seen[27] = {0};

    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int digit = solution[cell];
        if (digit < 1 || digit > 9 || (grid[cell] && grid[cell] != digit) ||
            (candidates && !(candidates[cell] >> (digit - 1) & 1)))
            return false;
        seen[cell / 9] |= 1u << digit;
        seen[9 + cell % 9] |= 1u << digit;
        seen[18 + cell / 27 * 3 + cell % 9 / 3] |= 1u << digit;
    }
    for (int house = 0; house < 27; house++)
        if (seen[house] != 0x3fe)
            return false;
    return true;
}

#endif
