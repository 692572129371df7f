#include "puzzle/board.h"

#include <string.h>

const nonet_board nonet_classic_board = {
    9, 9, 1, 9, .grid_count = 1, .grids = {{0, 0, 9, 9}}, .cell_count = 81};

#define SIX_ROWS(absent) absent, absent, absent, absent, absent, absent
enum { MIDDLE_GAP = 0x000e00, SIDE_GAPS = 0x1f803f };

const nonet_board nonet_samurai_board = {
    .rows = 21,
    .columns = 21,
    .lowest = 1,
    .highest = 9,
    .grid_count = 5,
    .grids = {{0, 0, 9, 9}, {0, 12, 9, 9}, {6, 6, 9, 9}, {12, 0, 9, 9}, {12, 12, 9, 9}},
    .absent = {SIX_ROWS(MIDDLE_GAP), 0, 0, 0, SIDE_GAPS, SIDE_GAPS, SIDE_GAPS, 0, 0, 0,
               SIX_ROWS(MIDDLE_GAP)},
    .cell_count = 369};

nonet_board nonet_square_board(int size)
{
    return (nonet_board){size,
                         size,
                         1,
                         size,
                         .grid_count = 1,
                         .grids = {{0, 0, (uint8_t)size, (uint8_t)size}},
                         .cell_count = size * size};
}

bool nonet_is_samurai(const nonet_board *b)
{
    return b->grid_count > 1 && memcmp(b, &nonet_samurai_board, sizeof *b) == 0;
}

#define REFUSE(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

static int cover_with_grids(nonet_board *b, message *why)
{
    uint32_t covered[NONET_LONGEST_SIDE] = {0};

    if (b->grid_count == 0)
        b->grids[b->grid_count++] = (board_grid){0, 0, (uint8_t)b->rows, (uint8_t)b->columns};
    memset(b->grids + b->grid_count, 0,
           (size_t)(NONET_MOST_GRIDS - b->grid_count) * sizeof *b->grids);
    for (const board_grid *g = b->grids; g < b->grids + b->grid_count; g++) {
        if (!g->rows || !g->columns || g->top + g->rows > b->rows ||
            g->left + g->columns > b->columns)
            return REFUSE("grid %d is not within the board", (int)(g - b->grids) + 1);
        if (!b->repeats && (g->rows > digit_count(b) || g->columns > digit_count(b)))
            return REFUSE("a grid of %dx%d cells needs more than %d digits", g->rows, g->columns,
                          digit_count(b));
        for (int row = g->top; row < g->top + g->rows; row++)
            covered[row] |= mask_up_to(g->columns) << g->left;
    }
    b->cell_count = 0;
    for (int row = 0; row < NONET_LONGEST_SIDE; row++) {
        covered[row] &= ~b->absent[row];
        b->absent[row] = row < b->rows ? mask_up_to(b->columns) & ~covered[row] : 0;
        b->cell_count += mask_size(covered[row]);
    }
    return NONET_OK;
}

int nonet_complete_board(nonet_board *b, message *why)
{
    if (b->rows < 1 || b->rows > NONET_LONGEST_SIDE || b->columns < 1 ||
        b->columns > NONET_LONGEST_SIDE)
        return REFUSE("a board has 1 to %d rows and columns", NONET_LONGEST_SIDE);
    if (b->lowest < 0 || b->lowest > 1 || b->highest < b->lowest + SMALLEST_SIZE - 1 ||
        b->highest > b->lowest + LARGEST_SIZE - 1)
        return REFUSE("a board has %d to %d digits, from 0 or 1", SMALLEST_SIZE, LARGEST_SIZE);
    if (b->grid_count < 0 || b->grid_count > NONET_MOST_GRIDS)
        return REFUSE("a board has at most %d grids", NONET_MOST_GRIDS);
    b->repeats = b->repeats != 0;
    int status = cover_with_grids(b, why);
    if (status == NONET_OK &&
        (!b->cell_count || b->extra_cells < 0 || b->extra_cells > MOST_CELLS - b->cell_count))
        return REFUSE("a puzzle has 1 to %d cells, with its extra ones", MOST_CELLS);
    return status;
}

static uint32_t present_in(const nonet_board *b, int row)
{
    return mask_up_to(b->columns) & ~b->absent[row];
}

int nonet_cell_among_gaps(const nonet_board *b, int row, int column)
{
    int cell = mask_size(present_in(b, row) & mask_up_to(column));

    if (b->absent[row] >> column & 1)
        return ABSENT;
    while (row-- > 0)
        cell += mask_size(present_in(b, row));
    return cell;
}

cell_place nonet_place_among_gaps(const nonet_board *b, int cell)
{
    int row = 0;

    if (cell >= b->cell_count)
        return (cell_place){b->rows + 1, 2 * (cell - b->cell_count)};
    for (; cell >= mask_size(present_in(b, row)); row++)
        cell -= mask_size(present_in(b, row));
    uint32_t columns = present_in(b, row);
    while (cell-- > 0)
        columns &= columns - 1;
    return (cell_place){row, __builtin_ctz(columns)};
}

/* Not snprintf: an explanation names thousands of cells. */
static char *add_part(char *out, char letter, int number)
{
    *out++ = letter;
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

place_name nonet_name_cell(const nonet_board *b, int cell)
{
    cell_place at = place_of(b, cell);
    place_name name = {""};

    if (cell >= b->cell_count)
        add_part(name.text, 'x', cell - b->cell_count + 1);
    else
        add_part(add_part(name.text, 'r', at.row + 1), 'c', at.column + 1);
    return name;
}

int nonet_find_cell(const nonet_board *b, slice name)
{
    for (int cell = 0; cell < b->cell_count + b->extra_cells; cell++)
        if (spells(name, nonet_name_cell(b, cell).text))
            return cell;
    return ABSENT;
}
