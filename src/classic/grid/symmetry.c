#include "classic/grid/symmetry.h"

const char *const nonet_symmetry_names[] = {"none", "rotate180", "rotate90",     "mirror",
                                            "flip", "diagonal",  "antidiagonal", NULL};

const char *nonet_symmetry_name(int symmetry)
{
    for (int i = 0; nonet_symmetry_names[i]; i++)
        if (symmetry == 1 << i >> 1)
            return nonet_symmetry_names[i];
    return NULL;
}

int nonet_cell_image(int cell, int symmetry)
{
    int row = row_of(cell), column = column_of(cell);

    switch (symmetry) {
    case NONET_ROTATE180:
        return 80 - cell;
    case NONET_ROTATE90:
        return column * 9 + 8 - row;
    case NONET_MIRROR:
        return row * 9 + 8 - column;
    case NONET_FLIP:
        return (8 - row) * 9 + column;
    case NONET_DIAGONAL:
        return column * 9 + row;
    case NONET_ANTIDIAGONAL:
        return (8 - column) * 9 + 8 - row;
    default:
        return cell;
    }
}

static bool has_symmetry(const uint8_t *grid, int symmetry)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (grid[cell] && !grid[nonet_cell_image(cell, symmetry)])
            return false;
    return true;
}

int nonet_symmetries_of(const uint8_t *grid)
{
    int symmetries = 0;

    for (int symmetry = 1; symmetry <= NONET_ANTIDIAGONAL; symmetry *= 2)
        if (has_symmetry(grid, symmetry))
            symmetries |= symmetry;
    return symmetries;
}
