/* The public functions that describe a puzzle: clashes, symmetry and redundant clues. */
#include <string.h>

#include "api/context.h"

int nonet_find_clash(const uint8_t *grid, int *first_cell, int *second_cell, int *house)
{
    int status = nonet_check_puzzle(NULL, grid, NULL), pair[2];

    if (status < 0)
        return status;
    if (!first_cell || !second_cell || !house)
        return NONET_ERROR_ARGUMENT;
    if (!nonet_first_clash(grid, pair, house))
        return 0;
    *first_cell = pair[0];
    *second_cell = pair[1];
    return 1;
}

static bool has_symmetry(const uint8_t *grid, int symmetry)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (grid[cell] && !grid[nonet_cell_image(cell, symmetry)])
            return false;
    return true;
}

int nonet_symmetries(const uint8_t *grid)
{
    int status = nonet_check_puzzle(NULL, grid, NULL), symmetries = 0;

    if (status < 0)
        return status;
    for (int symmetry = 1; symmetry <= NONET_ANTIDIAGONAL; symmetry *= 2)
        if (has_symmetry(grid, symmetry))
            symmetries |= symmetry;
    return symmetries;
}

const char *nonet_symmetry_name(int symmetry)
{
    static const char *const names[] = {"rotate180", "rotate90", "mirror",
                                        "flip",      "diagonal", "antidiagonal"};

    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (symmetry == 1 << i)
            return names[i];
    return symmetry ? NULL : "none";
}

int nonet_redundant_clues(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                          uint8_t *cells)
{
    int status = nonet_require_unique(context, grid, candidates, NULL), redundant = 0;
    uint16_t allowed[CELLS];
    uint8_t lesser[CELLS];

    if (status < 0 || !grid)
        return status;
    memcpy(lesser, grid, CELLS);
    /* A clue's own marks go with it: readers give a solved cell only its digit. */
    for (int cell = 0; cell < CELLS; cell++)
        allowed[cell] = candidates && !grid[cell] ? candidates[cell] : ALL_DIGITS;

    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid[cell])
            continue;
        /* Any further solution has another digit here. */
        lesser[cell] = 0;
        allowed[cell] = ALL_DIGITS ^ digit_bit(grid[cell]);
        int64_t others = nonet_count(context, lesser, allowed, 1, NULL);
        if (others < 0)
            return (int)others;
        if (others == 0 && cells)
            cells[redundant] = (uint8_t)cell;
        redundant += others == 0;
        lesser[cell] = grid[cell];
        allowed[cell] = ALL_DIGITS;
    }
    return redundant;
}
