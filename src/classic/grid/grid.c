/* Facts about a grid that need no search. */
#include "classic/grid/grid.h"

const uint8_t nonet_no_clues[CELLS] = {0};

static bool digits_in_range(const uint8_t *grid, size_t cells)
{
    enum { STRIDE = 64 }; /* a fixed length, which compilers turn into vector code */
    uint8_t highest[STRIDE] = {0}, overall = 0;
    size_t i = 0;

    for (; i + STRIDE <= cells; i += STRIDE)
        for (size_t k = 0; k < STRIDE; k++)
            highest[k] = grid[i + k] > highest[k] ? grid[i + k] : highest[k];
    for (size_t k = 0; k < STRIDE; k++)
        overall = highest[k] > overall ? highest[k] : overall;
    for (; i < cells; i++)
        overall = grid[i] > overall ? grid[i] : overall;
    return overall <= DIGITS;
}

bool nonet_cells_in_range(const uint8_t *grid, const uint16_t *candidates, size_t cells)
{
    unsigned marks = 0;

    for (size_t i = 0; candidates && i < cells; i++)
        marks |= candidates[i];
    return marks <= ALL_DIGITS && (!grid || digits_in_range(grid, cells));
}

void nonet_pencil_in(const uint8_t *grid, const uint16_t *allowed, digit_set *candidates)
{
    unsigned rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};

    for (int cell = 0; cell < CELLS; cell++) {
        unsigned clue = grid[cell] ? digit_bit(grid[cell]) : 0;
        rows[row_of(cell)] |= clue;
        columns[column_of(cell)] |= clue;
        boxes[box_of(cell)] |= clue;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned taken = rows[row_of(cell)] | columns[column_of(cell)] | boxes[box_of(cell)];
        candidates[cell] = (digit_set)((allowed ? allowed[cell] : ALL_DIGITS) & ~taken);
    }
}

/* A house of both cells, rows before columns before boxes, or -1. */
static int shared_house(int a, int b)
{
    if (row_of(a) == row_of(b))
        return row_of(a);
    if (column_of(a) == column_of(b))
        return FIRST_COLUMN + column_of(a);
    return box_of(a) == box_of(b) ? FIRST_BOX + box_of(a) : -1;
}

bool nonet_first_clash(const uint8_t *grid, int pair[2], int *house)
{
    digit_set in_row[9] = {0}, in_column[9] = {0}, in_box[9] = {0};

    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid[cell])
            continue;
        digit_set digit = digit_bit(grid[cell]);
        if ((in_row[row_of(cell)] | in_column[column_of(cell)] | in_box[box_of(cell)]) & digit) {
            int earlier = 0;
            while (grid[earlier] != grid[cell] || shared_house(earlier, cell) < 0)
                earlier++;
            pair[0] = earlier;
            pair[1] = cell;
            *house = shared_house(earlier, cell);
            return true;
        }
        in_row[row_of(cell)] |= digit;
        in_column[column_of(cell)] |= digit;
        in_box[box_of(cell)] |= digit;
    }
    return false;
}
