/* A puzzle of any size and rules on a canvas. */
#ifndef NONET_BOARD_H
#define NONET_BOARD_H

#include "draw/sink.h"
#include "rules/sketch.h"

typedef struct {
    const nonet_puzzle *puzzle;
    const uint8_t *digits;   /* NULL for none */
    const digit_mask *marks; /* if not NULL, shown in the empty cells unless a mask is 0 */
    bool sets_clues_apart;
    bool is_brief; /* for small cells: of the rules, only shades and bulbs are drawn */
} board_view;

/* How to draw, whatever is drawn. */
typedef struct {
    const canvas *canvas;
    const nonet_ink *inks;
    int least_line, least_text;
} board_style;

/* Where no text is smaller than this, it is large print, and digits are heavy. */
enum { LARGE_TEXT = 16 * POINT };

/* A cell's side in nonet_puzzle_svg. */
enum { SCREEN_CELL = 40 * POINT };

/* The frame reaches half of this beyond the cells. */
int nonet_wall_width(int cell_side);

/* `corner` is the top left one of the cells. */
sketch_needs nonet_draw_board(board_style style, point corner, int cell_side, board_view b);

/* What drawing it would need. */
sketch_needs nonet_board_needs(board_view b);

/* The pencil marks that the puzzle itself gives. Returns `marks`, or NULL if it has none. */
const digit_mask *nonet_given_marks(const nonet_puzzle *p, digit_mask *marks);

/* The digits that the clues leave to each empty cell. */
void nonet_possible_marks(const nonet_puzzle *p, digit_mask *marks);

/* A whole SVG of the board alone. A layer is for a web page to draw its own cells over. */
void nonet_write_board(sink *out, board_view b, bool is_layer);

#endif
