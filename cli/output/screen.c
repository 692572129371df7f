/* Grids drawn for a person at a terminal, with a wall wherever two regions meet, and a line around
 * each cage. */
#include <stdio.h>

#include "output/any_puzzle.h"
#include "output/say.h"
#include "output/writer.h"

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, OUTSIDE = -2 };

typedef struct {
    const nonet_board *shape;
    const int8_t *regions;
    const char *symbols;
    const uint8_t *clues;    /* may be NULL */
    const int *cages, *sums; /* likewise; see nonet_puzzle_cages */
} board;

static const char *wall_glyph(int arms)
{
    static const char *const unicode[] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                          "─", "└", "┌", "├", "─", "┴", "┬", "┼"};

    if (settings.unicode || !arms)
        return unicode[arms];
    return !(arms & (LEFT | RIGHT)) ? "|" : arms & (UP | DOWN) ? "+" : "-";
}

/* Its region, or with `of_cages` its cage. */
static int area_at(const board *b, bool of_cages, int row, int column)
{
    int cell = nonet_board_cell(b->shape, row, column);

    if (cell < 0)
        return OUTSIDE;
    return of_cages ? b->cages[cell] : b->regions[cell];
}

/* The borders that meet at a cell's top left corner. */
static int borders_at(const board *b, bool of_cages, int row, int column)
{
    int here = area_at(b, of_cages, row, column), left = area_at(b, of_cages, row, column - 1);
    int above = area_at(b, of_cages, row - 1, column),
        opposite = area_at(b, of_cages, row - 1, column - 1);

    return UP * (opposite != above) | DOWN * (left != here) | LEFT * (opposite != left) |
           RIGHT * (above != here);
}

static int arms_at(const board *b, int row, int column)
{
    return borders_at(b, false, row, column);
}

/* Clues are set apart: in bold among coloured digits, or else in brackets. */
static bool has_brackets(const board *b)
{
    return b->clues && !settings.colour;
}

static void put_cell(buffer *out, const board *b, int cell)
{
    int symbol = cell < 0 ? ' ' : b->symbols[cell];

    if (cell < 0)
        put_text(out, has_brackets(b) ? "   " : "  ");
    else if (has_brackets(b))
        put_format(out, b->clues[cell] ? "[%c]" : " %c ", symbol);
    else if (b->clues && symbol != '.')
        put_format(out, "\033[%sm%c\033[0m ", b->clues[cell] ? "1" : "36", symbol);
    else
        put_format(out, "%c ", symbol);
}

/* `walled` has a bit for each column that somewhere has a wall on its left. */
static void put_ruler(buffer *out, const board *b, int row, uint64_t walled)
{
    for (int column = 0; column <= b->shape->columns; column++) {
        int arms = arms_at(b, row, column), has_wall = (int)(walled >> column & 1);
        if (has_wall)
            put_text(out, wall_glyph(arms));
        for (int i = has_brackets(b) ? 3 : 2 + has_wall; i > 0 && column < b->shape->columns; i--)
            put_text(out, wall_glyph(arms & RIGHT));
    }
    put_char(out, '\n');
}

static void put_board(buffer *out, const board *b)
{
    uint64_t columns = 0, rows = 0;

    for (int row = 0; row <= b->shape->rows; row++) {
        for (int column = 0; column <= b->shape->columns; column++) {
            columns |= (uint64_t)((arms_at(b, row, column) & DOWN) != 0) << column;
            rows |= (uint64_t)((arms_at(b, row, column) & RIGHT) != 0) << row;
        }
    }
    /* Unless the walls run right across, each line gets room for one, so that cells stay square. */
    if ((__builtin_popcountll(rows) - 1) * (__builtin_popcountll(columns) - 1) *
            (b->shape->highest - b->shape->lowest + 1) !=
        b->shape->rows * b->shape->columns)
        rows = columns = UINT64_MAX;
    for (int row = 0; row < b->shape->rows; row++) {
        if (rows >> row & 1)
            put_ruler(out, b, row, columns);
        for (int column = 0; column < b->shape->columns; column++) {
            if (columns >> column & 1)
                put_format(out, "%s%s", wall_glyph(arms_at(b, row, column) & DOWN),
                           has_brackets(b) ? "" : " ");
            put_cell(out, b, nonet_board_cell(b->shape, row, column));
        }
        put_format(out, "%s\n", wall_glyph(arms_at(b, row, b->shape->columns) & DOWN));
    }
    put_ruler(out, b, b->shape->rows, columns);
}

/* ---- Cages: thin lines, with heavy walls that are broken where a cage runs through ---- */

static const char *heavy_glyph(int arms)
{
    static const char *const unicode[] = {" ", "┃", "┃", "┃", "━", "┛", "┓", "┫",
                                          "━", "┗", "┏", "┣", "━", "┻", "┳", "╋"};

    return settings.unicode ? unicode[arms] : arms & (UP | DOWN) ? "#" : "=";
}

/* What lies on a cell's left side, for DOWN, or on its top, for RIGHT. */
static const char *side_glyph(const board *b, int row, int column, int arm)
{
    int of_cages = borders_at(b, true, row, column) & arm;

    if (!(arms_at(b, row, column) & arm))
        return wall_glyph(of_cages);
    if (of_cages || area_at(b, true, row, column) < 0)
        return heavy_glyph(arm);
    return arm == DOWN ? (settings.unicode ? "╏" : ":") : (settings.unicode ? "╍" : "~");
}

/* A sum stands in the line over its cage's first cell. */
static void put_caged_ruler(buffer *out, const board *b, int row)
{
    for (int column = 0; column <= b->shape->columns; column++) {
        int walls = arms_at(b, row, column), cell = nonet_board_cell(b->shape, row, column);
        char sum[16] = "";
        put_text(out, walls ? heavy_glyph(walls) : wall_glyph(borders_at(b, true, row, column)));
        if (cell >= 0 && b->sums[cell])
            snprintf(sum, sizeof sum, "%d", b->sums[cell]);
        put_text(out, sum);
        for (size_t i = strlen(sum); i < 3 && column < b->shape->columns; i++)
            put_text(out, side_glyph(b, row, column, RIGHT));
    }
    put_char(out, '\n');
}

static void put_caged_board(buffer *out, const board *b)
{
    for (int row = 0; row < b->shape->rows; row++) {
        put_caged_ruler(out, b, row);
        for (int column = 0; column < b->shape->columns; column++) {
            put_format(out, "%s%s", side_glyph(b, row, column, DOWN), has_brackets(b) ? "" : " ");
            put_cell(out, b, nonet_board_cell(b->shape, row, column));
        }
        put_format(out, "%s\n", heavy_glyph(arms_at(b, row, b->shape->columns) & DOWN));
    }
    put_caged_ruler(out, b, b->shape->rows);
}

/* ---- The writer ---- */

static void put_screen_grid(buffer *out, const uint8_t *grid, const uint8_t *clues)
{
    char symbols[NONET_TEXT_SIZE];
    int8_t boxes[NONET_CELLS];

    for (int cell = 0; cell < NONET_CELLS; cell++)
        boxes[cell] = (int8_t)(cell / 27 * 3 + cell % 9 / 3);
    nonet_write("line", grid, NULL, symbols, sizeof symbols);
    put_board(out, &(board){&classic_board, boxes, symbols, .clues = clues});
}

/* The rules' keys are English, so another language gets the puzzle's name. */
static void put_rules(worker *w, const nonet_puzzle *puzzle, int cages_left_out)
{
    buffer rules = {0};
    char description[256];

    if (is_translated() &&
        nonet_puzzle_describe(w->context, puzzle, description, sizeof description) > 0)
        put_bytes(&rules, description, strcspn(description, "\n"));
    else
        put_rule_names(&rules, puzzle);
    put_label(w->out, N_("Rules"), 10);
    if (cages_left_out)
        PUT_SAID(w->out, "{rules} (cages that overlap or lie in pieces, not drawn: {count})",
                 "rules", text_of(&rules), "count", NUMBER(cages_left_out));
    else
        put_text(w->out, text_of(&rules));
    put_char(w->out, '\n');
    buffer_free(&rules);
}

/* Lines and dots are not drawn, so the rules are named. */
static void put_any_screen_grid(worker *w, const uint8_t *grid, const uint8_t *clues)
{
    const nonet_puzzle *puzzle = current_puzzle(w);
    const uint8_t *own_clues = nonet_puzzle_clues(puzzle);
    char symbols[NONET_TEXT_SIZE];
    int cages[NONET_MOST_CELLS], sums[NONET_MOST_CELLS];
    int left_out = nonet_puzzle_cages(puzzle, cages, sums);
    bool has_cages = false;

    for (int cell = 0; cell < current_board(w)->cell_count; cell++)
        has_cages |= cages[cell] >= 0;
    nonet_puzzle_write("line", puzzle, grid == current_grid(w) ? own_clues : grid, symbols,
                       sizeof symbols);
    (has_cages ? put_caged_board : put_board)(
        w->out, &(board){current_board(w), nonet_puzzle_regions(puzzle), symbols,
                         clues == current_grid(w) ? own_clues : clues, cages, sums});
    if (nonet_puzzle_rule(puzzle, 0))
        put_rules(w, puzzle, left_out);
}

const writer screen_writer = {"screen", VIEW_SCREEN, .put_grid = put_screen_grid,
                              .put_any_grid = put_any_screen_grid, .marks_form = "marks"};
