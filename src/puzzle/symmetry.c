#include "puzzle/symmetry.h"

enum {
    TRANSPOSING = NONET_ROTATE90 | NONET_DIAGONAL | NONET_ANTIDIAGONAL,
    THEN_FLIPPING = NONET_ROTATE180 | NONET_FLIP | NONET_ANTIDIAGONAL,
    THEN_MIRRORING = NONET_ROTATE180 | NONET_ROTATE90 | NONET_MIRROR | NONET_ANTIDIAGONAL
};

int nonet_image_of(const nonet_board *b, int cell, int symmetry)
{
    cell_place at = place_of(b, cell);
    int row = symmetry & TRANSPOSING ? at.column : at.row;
    int column = symmetry & TRANSPOSING ? at.row : at.column;

    return board_cell(b, symmetry & THEN_FLIPPING ? b->rows - 1 - row : row,
                      symmetry & THEN_MIRRORING ? b->columns - 1 - column : column);
}

int nonet_puzzle_symmetries(const nonet_puzzle *p)
{
    const nonet_board *b = &p->board;
    int symmetries = (2 * NONET_ANTIDIAGONAL - 1) & ~(b->rows == b->columns ? 0 : TRANSPOSING);

    for (int cell = 0; cell < b->cell_count && symmetries; cell++)
        for (int symmetry = 1; p->clues[cell] && symmetry <= symmetries; symmetry *= 2) {
            int image = symmetries & symmetry ? nonet_image_of(b, cell, symmetry) : cell;
            if (image == ABSENT || !p->clues[image])
                symmetries &= ~symmetry;
        }
    return symmetries;
}
