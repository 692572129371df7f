#include "draw/board.h"

/* Helvetica's digits stand this many thousandths of the size above their baseline. */
enum { DIGIT_HEIGHT = 703 };

static void draw_digit(canvas *c, int centre_x, int centre_y, text_style style, int digit)
{
    char text[] = {(char)('0' + digit), '\0'};
    c->text(c, centre_x, centre_y + style.size * DIGIT_HEIGHT / 2000, style, text);
}

/* Each candidate has its own place, as on a telephone. */
static void draw_candidates(canvas *c, int centre_x, int centre_y, int side, unsigned candidates)
{
    text_style style = {side / 4, false, DARK_GREY, ALIGN_CENTRE};
    int step = side * 27 / 100;

    for (; candidates; candidates &= candidates - 1) {
        int place = lowest_digit(candidates) - 1;
        draw_digit(c, centre_x + (place % 3 - 1) * step, centre_y + (place / 3 - 1) * step, style,
                   place + 1);
    }
}

static void draw_cell(canvas *c, int x, int y, int side, board_view b, int cell)
{
    bool set_apart = b.clues && b.clues[cell];
    text_style style = {side * 64 / 100, set_apart, BLACK, ALIGN_CENTRE};

    if (set_apart)
        c->fill(c, (rectangle){x, y, side, side}, LIGHT_GREY);
    if (b.grid[cell])
        draw_digit(c, x + side / 2, y + side / 2, style, b.grid[cell]);
    else if (b.candidates)
        draw_candidates(c, x + side / 2, y + side / 2, side, b.candidates[cell]);
}

static void draw_lines(canvas *c, int x, int y, int side, bool of_boxes)
{
    /* Weights grow more slowly than the cell, so that small grids still print crisply. */
    pen thin = {20 + side / 100, DARK_GREY}, thick = {80 + side / 20, BLACK};

    for (int i = 0; i <= 9; i++) {
        if ((i % 3 == 0) != of_boxes)
            continue;
        c->line(c, x, y + i * side, x + 9 * side, y + i * side, of_boxes ? thick : thin);
        c->line(c, x + i * side, y, x + i * side, y + 9 * side, of_boxes ? thick : thin);
    }
}

void nonet_draw_board(canvas *c, int x, int y, int cell_side, board_view b)
{
    for (int cell = 0; cell < CELLS; cell++)
        draw_cell(c, x + column_of(cell) * cell_side, y + row_of(cell) * cell_side, cell_side, b,
                  cell);
    draw_lines(c, x, y, cell_side, false);
    draw_lines(c, x, y, cell_side, true);
}

void nonet_write_board(sink *out, board_view b)
{
    enum { MARGIN = 4 * POINT, SIDE = 9 * SCREEN_CELL + 2 * MARGIN };
    canvas c = nonet_begin_svg(out, SIDE, SIDE, "");

    nonet_draw_board(&c, MARGIN, MARGIN, SCREEN_CELL, b);
    nonet_end_svg(&c);
}
