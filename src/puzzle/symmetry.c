#include "puzzle/symmetry.h"

int nonet_image_of(int size, int cell, int symmetry)
{
    enum {
        TRANSPOSING = NONET_ROTATE90 | NONET_DIAGONAL | NONET_ANTIDIAGONAL,
        THEN_FLIPPING = NONET_ROTATE180 | NONET_FLIP | NONET_ANTIDIAGONAL,
        THEN_MIRRORING = NONET_ROTATE180 | NONET_ROTATE90 | NONET_MIRROR | NONET_ANTIDIAGONAL
    };
    int row = symmetry & TRANSPOSING ? cell % size : cell / size;
    int column = symmetry & TRANSPOSING ? cell / size : cell % size;

    return (symmetry & THEN_FLIPPING ? size - 1 - row : row) * size +
           (symmetry & THEN_MIRRORING ? size - 1 - column : column);
}

int nonet_puzzle_symmetries(const nonet_puzzle *p)
{
    int symmetries = 2 * NONET_ANTIDIAGONAL - 1;

    for (int cell = 0; cell < p->cell_count; cell++)
        for (int symmetry = 1; p->clues[cell] && symmetry <= symmetries; symmetry *= 2)
            if (!p->clues[nonet_image_of(p->size, cell, symmetry)])
                symmetries &= ~symmetry;
    return symmetries;
}
