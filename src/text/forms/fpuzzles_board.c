#include "text/forms/fpuzzles_board.h"

static bool read_grids(const fpuzzles *f, const json_node *list, nonet_board *b)
{
    if (list->type != '[' || count_items(list) > NONET_MOST_GRIDS)
        return false;
    FOR_EACH_ITEM (grid, list) {
        uint8_t numbers[4] = {0}, *next = numbers;
        if (grid->type != '[' || count_items(grid) != 4)
            return false;
        FOR_EACH_ITEM (value, grid) {
            int number = nonet_whole_number(f, value);
            if (number < 1 || number > NONET_LONGEST_SIDE)
                return false;
            *next++ = (uint8_t)number;
        }
        b->grids[b->grid_count++] = (board_grid){(uint8_t)(numbers[0] - 1),
                                                 (uint8_t)(numbers[1] - 1), numbers[2], numbers[3]};
    }
    return true;
}

static void find_absent_cells(const json_node *grid, nonet_board *b)
{
    FOR_EACH_ITEM (row, grid) {
        int column = 0;
        if (row->type == '[')
            FOR_EACH_ITEM (cell, row) {
                if (cell->type == 'n' && b->rows < NONET_LONGEST_SIDE &&
                    column < NONET_LONGEST_SIDE)
                    b->absent[b->rows] |= 1u << column;
                column++;
            }
        b->columns = b->rows++ ? b->columns : column;
    }
}

static bool read_own_board(const fpuzzles *f, const json_node *object, const json_node *own,
                           nonet_board *b)
{
    const json_node *extra = member_of(f, object, "nonet_extra");
    message why;

    *b = (nonet_board){.lowest = 1, .highest = 9};
    if (own->type != '{' || (extra && extra->type != '['))
        return REFUSED(f, "'nonet_board' should be an object, and 'nonet_extra' a list");
    FOR_EACH_KEY (key, own) {
        if (node_spells(f->tree, key, "lowest"))
            b->lowest = nonet_whole_number(f, key + 1);
        else if (node_spells(f->tree, key, "highest"))
            b->highest = nonet_whole_number(f, key + 1);
        else if (node_spells(f->tree, key, "repeats") &&
                 (node_spells(f->tree, key + 1, "true") || node_spells(f->tree, key + 1, "false")))
            b->repeats = node_spells(f->tree, key + 1, "true");
        else if (!node_spells(f->tree, key, "grids"))
            return REFUSED(f, "nonet_board: the key '%s' is not supported",
                           nonet_excerpt(f, key).text);
        else if (b->grid_count || !read_grids(f, key + 1, b))
            return REFUSED(
                f,
                "nonet_board: 'grids' is not a list of up to %d, each [row, column, rows, columns]",
                NONET_MOST_GRIDS);
    }
    find_absent_cells(member_of(f, object, "grid"), b);
    b->extra_cells = extra ? count_items(extra) : 0;
    return nonet_complete_board(b, &why) == NONET_OK || REFUSED(f, "%s", why.text);
}

bool nonet_read_board(const fpuzzles *f, const json_node *object, nonet_board *b)
{
    const json_node *own = member_of(f, object, "nonet_board"),
                    *stated = member_of(f, object, "size");
    int size = stated ? nonet_whole_number(f, stated) : count_items(member_of(f, object, "grid"));

    if (own)
        return read_own_board(f, object, own, b);
    if (member_of(f, object, "nonet_extra"))
        return REFUSED(f, "'nonet_extra' needs 'nonet_board'");
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return REFUSED(f, "the size is not a number from %d to %d", SMALLEST_SIZE, LARGEST_SIZE);
    *b = nonet_square_board(size);
    return true;
}

void nonet_write_board_key(const nonet_board *b, buffer *out)
{
    if (is_ordinary(b)) {
        nonet_print(out, "\"size\":%d", b->rows);
        return;
    }
    nonet_print(out, "\"nonet_board\":{\"lowest\":%d,\"highest\":%d,\"grids\":[", b->lowest,
                b->highest);
    for (const board_grid *g = b->grids; g < b->grids + b->grid_count; g++)
        nonet_print(out, "%s[%d,%d,%d,%d]", g > b->grids ? "," : "", g->top + 1, g->left + 1,
                    g->rows, g->columns);
    buffer_add_text(out, b->repeats ? "],\"repeats\":true}" : "]}");
}
