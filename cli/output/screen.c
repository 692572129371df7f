/* Grids drawn for a person at a terminal. */
#include "output/writer.h"

typedef struct {
    const char *corners[3][3]; /* top, middle, bottom; left, inner, right */
    const char *across, *down;
} frame;

static const frame unicode_frame = {{{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}, "─", "│"};
static const frame ascii_frame = {{{"+", "+", "+"}, {"+", "+", "+"}, {"+", "+", "+"}}, "-", "|"};

static void put_ruler(buffer *out, const frame *f, int which, int width)
{
    for (int box = 0; box < 3; box++) {
        put_text(out, f->corners[which][box > 0]);
        for (int i = 0; i < width; i++)
            put_text(out, f->across);
    }
    put_format(out, "%s\n", f->corners[which][2]);
}

/* The cells that `clues` fills are set apart: in bold among coloured digits, or else in brackets.
 */
static void put_screen_grid(buffer *out, const uint8_t *grid, const uint8_t *clues)
{
    const frame *f = settings.unicode ? &unicode_frame : &ascii_frame;
    bool brackets = clues && !settings.colour;
    int width = brackets ? 9 : 7;

    for (int cell = 0; cell < NONET_CELLS; cell++) {
        char digit = ".123456789"[grid[cell]];
        if (cell % 27 == 0)
            put_ruler(out, f, cell > 0, width);
        if (cell % 3 == 0)
            put_format(out, "%s%s", f->down, brackets ? "" : " ");
        if (brackets)
            put_format(out, clues[cell] ? "[%c]" : " %c ", digit);
        else if (clues && grid[cell])
            put_format(out, "\033[%sm%c\033[0m ", clues[cell] ? "1" : "36", digit);
        else
            put_format(out, "%c ", digit);
        if (cell % 9 == 8)
            put_format(out, "%s\n", f->down);
    }
    put_ruler(out, f, 2, width);
}

const writer screen_writer = {"screen", VIEW_SCREEN, .put_grid = put_screen_grid,
                              .marks_form = "marks"};
