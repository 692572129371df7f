/* Grids drawn for a person at a terminal, with a wall wherever two regions meet. */
#include "output/any_puzzle.h"
#include "output/writer.h"

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, OUTSIDE = -2 };

typedef struct {
    int size;
    const int8_t *regions;
    const char *symbols;
    const uint8_t *clues; /* may be NULL */
} board;

static const char *wall_glyph(int arms)
{
    static const char *const unicode[] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                          "─", "└", "┌", "├", "─", "┴", "┬", "┼"};

    if (settings.unicode || !arms)
        return unicode[arms];
    return !(arms & (LEFT | RIGHT)) ? "|" : arms & (UP | DOWN) ? "+" : "-";
}

static int region_at(const board *b, int row, int column)
{
    bool is_inside = row >= 0 && row < b->size && column >= 0 && column < b->size;

    return is_inside ? b->regions[row * b->size + column] : OUTSIDE;
}

/* The walls that meet at a cell's top left corner. */
static int arms_at(const board *b, int row, int column)
{
    int here = region_at(b, row, column), left = region_at(b, row, column - 1);
    int above = region_at(b, row - 1, column), opposite = region_at(b, row - 1, column - 1);

    return UP * (opposite != above) | DOWN * (left != here) | LEFT * (opposite != left) |
           RIGHT * (above != here);
}

/* Clues are set apart: in bold among coloured digits, or else in brackets. */
static bool has_brackets(const board *b)
{
    return b->clues && !settings.colour;
}

static void put_cell(buffer *out, const board *b, int cell)
{
    char symbol = b->symbols[cell];

    if (has_brackets(b))
        put_format(out, b->clues[cell] ? "[%c]" : " %c ", symbol);
    else if (b->clues && symbol != '.')
        put_format(out, "\033[%sm%c\033[0m ", b->clues[cell] ? "1" : "36", symbol);
    else
        put_format(out, "%c ", symbol);
}

/* `walled` has a bit for each column that somewhere has a wall on its left. */
static void put_ruler(buffer *out, const board *b, int row, uint32_t walled)
{
    for (int column = 0; column <= b->size; column++) {
        int arms = arms_at(b, row, column), has_wall = (int)(walled >> column & 1);
        if (has_wall)
            put_text(out, wall_glyph(arms));
        for (int i = has_brackets(b) ? 3 : 2 + has_wall; i > 0 && column < b->size; i--)
            put_text(out, wall_glyph(arms & RIGHT));
    }
    put_char(out, '\n');
}

static void put_board(buffer *out, const board *b)
{
    uint32_t columns = 0, rows = 0;

    for (int row = 0; row <= b->size; row++) {
        for (int column = 0; column <= b->size; column++) {
            columns |= (uint32_t)((arms_at(b, row, column) & DOWN) != 0) << column;
            rows |= (uint32_t)((arms_at(b, row, column) & RIGHT) != 0) << row;
        }
    }
    /* Unless the walls run right across, each line gets room for one, so that cells stay square. */
    if ((__builtin_popcount(rows) - 1) * (__builtin_popcount(columns) - 1) != b->size)
        rows = columns = UINT32_MAX;
    for (int row = 0; row < b->size; row++) {
        if (rows >> row & 1)
            put_ruler(out, b, row, columns);
        for (int column = 0; column < b->size; column++) {
            if (columns >> column & 1)
                put_format(out, "%s%s", wall_glyph(arms_at(b, row, column) & DOWN),
                           has_brackets(b) ? "" : " ");
            put_cell(out, b, row * b->size + column);
        }
        put_format(out, "%s\n", wall_glyph(DOWN));
    }
    put_ruler(out, b, b->size, columns);
}

static void put_screen_grid(buffer *out, const uint8_t *grid, const uint8_t *clues)
{
    char symbols[NONET_TEXT_SIZE];
    int8_t boxes[NONET_CELLS];

    for (int cell = 0; cell < NONET_CELLS; cell++)
        boxes[cell] = (int8_t)(cell / 27 * 3 + cell % 9 / 3);
    nonet_write("line", grid, NULL, symbols, sizeof symbols);
    put_board(out, &(board){9, boxes, symbols, clues});
}

/* Cages, lines and dots are not drawn, so the rules are named. */
static void put_any_screen_grid(worker *w, const uint8_t *grid, const uint8_t *clues)
{
    const nonet_puzzle *puzzle = current_puzzle(w);
    const uint8_t *own_clues = nonet_puzzle_clues(puzzle);
    char symbols[NONET_TEXT_SIZE];

    nonet_puzzle_write("line", puzzle, grid == current_grid(w) ? own_clues : grid, symbols,
                       sizeof symbols);
    put_board(w->out, &(board){nonet_puzzle_size(puzzle), nonet_puzzle_regions(puzzle), symbols,
                               clues == current_grid(w) ? own_clues : clues});
    if (nonet_puzzle_rule(puzzle, 0)) {
        put_text(w->out, "Rules     ");
        put_rule_names(w->out, puzzle);
        put_char(w->out, '\n');
    }
}

const writer screen_writer = {"screen", VIEW_SCREEN, .put_grid = put_screen_grid,
                              .put_any_grid = put_any_screen_grid, .marks_form = "marks"};
