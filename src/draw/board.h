/* A grid on a canvas. */
#ifndef NONET_BOARD_H
#define NONET_BOARD_H

#include "classic/grid/grid.h"
#include "draw/canvas.h"

typedef struct {
    const uint8_t *grid;
    const uint8_t *clues;        /* if not NULL, the cells that it fills are set apart */
    const digit_set *candidates; /* if not NULL, shown in the empty cells */
} board_view;

/* A cell's side in an SVG. */
enum { SCREEN_CELL = 40 * POINT };

/* (x, y) is the top left corner of the cells. The frame reaches a little beyond them. */
void nonet_draw_board(canvas *c, int x, int y, int cell_side, board_view b);

/* A whole SVG of the board alone. */
void nonet_write_board(sink *out, board_view b);

#endif
