#include "puzzle/houses.h"

static void list_line(const nonet_board *b, const board_grid *g, int line, house_list *list)
{
    int across = line < g->rows, length = across ? g->columns : g->rows, count = 0;
    int row = g->top + (across ? line : 0), column = g->left + (across ? 0 : line - g->rows);

    list->kind = across ? HOUSE_ROW : HOUSE_COLUMN;
    list->number = across ? row : column;
    if (has_gaps(b)) {
        for (int i = 0; i < length; i++) {
            int cell = board_cell(b, row + i * !across, column + i * across);
            list->cells[count] = (cell_id)cell;
            count += cell != ABSENT;
        }
    } else {
        for (int step = across ? 1 : b->columns; count < length; count++)
            list->cells[count] = (cell_id)(row * b->columns + column + count * step);
    }
    list->count = count;
}

void nonet_list_house(const nonet_puzzle *p, int house, house_list *list)
{
    const nonet_board *b = &p->board;

    for (const board_grid *g = b->grids; g < b->grids + b->grid_count && !b->repeats; g++) {
        if (house < g->rows + g->columns) {
            list_line(b, g, house, list);
            return;
        }
        house -= g->rows + g->columns;
    }
    list->kind = HOUSE_REGION;
    list->number = house;
    list->count = 0;
    for (int cell = 0; cell < p->cell_count && list->count < p->size; cell++)
        if (p->regions[cell] == house)
            list->cells[list->count++] = (cell_id)cell;
}
