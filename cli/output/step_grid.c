#include "output/step_grid.h"

#include "options/settings.h"
#include "output/any_puzzle.h"
#include "output/say.h"

typedef enum { PLAIN, PATTERN, REMOVED, PLACED } role;

static const struct {
    const char *sign, *colour;
} looks[] = {[PLAIN] = {"", ""},
             [PATTERN] = {"*", "1;36"},
             [REMOVED] = {"-", "1;31"},
             [PLACED] = {"=", "1;32"}};

enum { LARGEST = 25 };

typedef struct {
    const nonet_step *step;
    const nonet_board *board;
    int size, name_width;
    bool starts_band[NONET_LONGEST_SIDE], starts_stack[NONET_LONGEST_SIDE];
    uint8_t roles[NONET_MOST_CELLS][LARGEST + 1];
    int widths[NONET_LONGEST_SIDE]; /* of the columns */
    char symbols[SYMBOLS_SIZE];
} picture;

static void assign(picture *p, const nonet_candidate *candidates, int count, role r)
{
    for (int i = 0; i < count; i++)
        p->roles[candidates[i].cell][candidates[i].digit] = (uint8_t)r;
}

static void put_digits(buffer *out, const char *digits, role r)
{
    if (r != PLAIN && settings.colour)
        put_format(out, "\033[%sm%s%s\033[0m", looks[r].colour, looks[r].sign, digits);
    else
        put_format(out, "%s%s", looks[r].sign, digits);
}

/* Candidates are grouped by role, as in 26*1-8. Returns the cell's width; with no `out`, that is
 * all it does. */
static int put_cell(buffer *out, const picture *p, int cell)
{
    int width = 0;

    if (cell < 0)
        return 0;
    if (p->step->grid[cell]) {
        if (out)
            put_format(out, "[%c]", p->symbols[p->step->grid[cell]]);
        return 3;
    }
    for (role r = PLAIN; r <= PLACED; r++) {
        char digits[LARGEST + 1] = "";
        int count = 0;
        for (int digit = 1; digit <= p->size; digit++)
            if (p->step->candidates[cell] >> (digit - 1) & 1 && p->roles[cell][digit] == r)
                digits[count++] = p->symbols[digit];
        if (out && count)
            put_digits(out, digits, r);
        width += count + (count && r != PLAIN);
    }
    return width;
}

static void put_ruler(buffer *out, const picture *p)
{
    put_format(out, "%*s", 4 + p->name_width, "");
    for (int column = 0; column < p->board->columns; column++)
        put_format(out, "%s%.*s", p->starts_stack[column] ? "+" : "", p->widths[column] + 2,
                   "------------------------------");
    put_text(out, "+\n");
}

static void put_column_names(buffer *out, const picture *p)
{
    put_format(out, "%*s", 4 + p->name_width, "");
    for (int column = 0; column < p->board->columns; column++)
        put_format(out, "%s c%-*d", p->starts_stack[column] ? " " : "",
                   column < p->board->columns - 1 ? p->widths[column] : 1, column + 1);
    put_char(out, '\n');
}

static void put_row(buffer *out, const picture *p, int row)
{
    put_format(out, "  r%-*d ", p->name_width, row + 1);
    for (int column = 0; column < p->board->columns; column++) {
        put_text(out, p->starts_stack[column] ? "| " : " ");
        int width = put_cell(out, p, nonet_board_cell(p->board, row, column));
        put_format(out, "%*s", p->widths[column] - width + 1, "");
    }
    put_text(out, "|\n");
}

/* A line is ruled where it parts regions all the way across. */
static void find_rulers(picture *p, const int8_t *regions)
{
    memset(p->starts_band, true, sizeof p->starts_band);
    memset(p->starts_stack, true, sizeof p->starts_stack);
    for (int row = 0; row < p->board->rows; row++)
        for (int column = 0; column < p->board->columns; column++) {
            int cell = nonet_board_cell(p->board, row, column);
            int above = nonet_board_cell(p->board, row - 1, column),
                left = nonet_board_cell(p->board, row, column - 1);
            p->starts_band[row] &= cell < 0 || above < 0 || regions[cell] != regions[above];
            p->starts_stack[column] &= cell < 0 || left < 0 || regions[cell] != regions[left];
        }
}

void put_step_grid(buffer *out, const nonet_puzzle *puzzle, const nonet_step *step)
{
    const nonet_board *board = nonet_puzzle_board(puzzle);
    picture p = {step, board, nonet_puzzle_size(puzzle), .name_width = board->rows > 9 ? 2 : 1};

    list_symbols(puzzle, p.symbols);
    find_rulers(&p, nonet_puzzle_regions(puzzle));
    assign(&p, step->pattern, step->pattern_count, PATTERN);
    assign(&p, step->removed, step->removed_count, REMOVED);
    assign(&p, step->placed, step->placed_count, PLACED);
    for (int place = 0; place < board->rows * board->columns; place++) {
        int column = place % board->columns;
        int width = put_cell(NULL, &p, nonet_board_cell(board, place / board->columns, column));
        if (width > p.widths[column])
            p.widths[column] = width;
    }
    put_column_names(out, &p);
    for (int row = 0; row < board->rows; row++) {
        if (p.starts_band[row])
            put_ruler(out, &p);
        put_row(out, &p, row);
    }
    put_ruler(out, &p);
}

void put_step_grid_legend(buffer *out)
{
    buffer samples[3] = {{0}};

    put_digits(&samples[0], "12", PATTERN);
    put_digits(&samples[1], "34", REMOVED);
    put_digits(&samples[2], "5", PLACED);
    PUT_SAID(out,
             "In the grids, [9] is filled, {reason} are the reason, {removed} are removed, "
             "{placed} is placed.",
             "reason", text_of(&samples[0]), "removed", text_of(&samples[1]), "placed",
             text_of(&samples[2]));
    put_char(out, '\n');
    for (int i = 0; i < 3; i++)
        buffer_free(&samples[i]);
}
