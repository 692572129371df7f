/* Cells, digits and houses: the vocabulary of every other part.
 *
 * A cell is 0 to 80 in reading order. A house is a row (0-8), a column (9-17) or a box (18-26).
 * A band is three boxes side by side, a stack three boxes one above the other, and a triad the
 * three cells that a row or column shares with a box. */
#ifndef NONET_GRID_H
#define NONET_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CELLS = 81, DIGITS = 9, HOUSES = 27, FIRST_COLUMN = 9, FIRST_BOX = 18, ALL_DIGITS = 0x1ff };

/* Of a puzzle with one solution: McGuire, Tugemann and Civario, 2012. */
enum { FEWEST_CLUES = 17 };

/* Bit d-1 stands for digit d. */
typedef uint16_t digit_set;

static inline digit_set digit_bit(int digit)
{
    return (digit_set)(1u << (digit - 1));
}

/* The set must not be empty. */
static inline int lowest_digit(unsigned digits)
{
    return __builtin_ctz(digits) + 1;
}

static inline int row_of(int cell)
{
    return cell / 9;
}

static inline int column_of(int cell)
{
    return cell % 9;
}

static inline int box_of(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* The cell at `place` (0 to 8, in reading order) of a house. */
static inline int house_cell(int house, int place)
{
    if (house < FIRST_COLUMN)
        return house * 9 + place;
    if (house < FIRST_BOX)
        return place * 9 + house - FIRST_COLUMN;
    int box = house - FIRST_BOX;
    return box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3;
}

extern const uint8_t nonet_no_clues[CELLS];

/* Whether every one of `cells` values is 0 to 9, and every mask within ALL_DIGITS. Either array
 * may be NULL. */
bool nonet_cells_in_range(const uint8_t *grid, const uint16_t *candidates, size_t cells);

/* For each cell, the digits that are `allowed` (NULL for all) and that no clue in its houses has.
 */
void nonet_pencil_in(const uint8_t *grid, const uint16_t *allowed, digit_set *candidates);

/* Finds the first two clues that hold one digit in one house. */
bool nonet_first_clash(const uint8_t *grid, int pair[2], int *house);

#endif
