#include "output/any_puzzle.h"

#include "output/say.h"
#include "output/writer.h"

bool put_in_form(worker *w, const char *form, const uint8_t *grid)
{
    enum { USUALLY_ENOUGH = 1 << 13 };
    const uint8_t *digits = grid != current_grid(w) ? grid
                            : strcmp(settings.format->name, "link") == 0
                                ? nonet_puzzle_solution(current_puzzle(w))
                                : NULL;

    for (size_t size = USUALLY_ENOUGH;;) {
        char *room = buffer_room(w->out, size);
        int length = nonet_puzzle_write(form, current_puzzle(w), digits, room, size);
        if (length == NONET_ERROR_UNSUPPORTED)
            return false;
        if (length < 0)
            die("%s", nonet_strerror(length));
        if ((size_t)length < size) {
            w->out->length += (size_t)length;
            return true;
        }
        size = (size_t)length + 1;
    }
}

void put_any_cells(worker *w, const uint8_t *grid)
{
    if (current_is_classic(w)) {
        put_cells(w->out, grid);
        return;
    }
    put_in_form(w, "field", grid);
    w->out->length--;
}

/* It writes a grid that counts them off. */
void list_symbols(const nonet_puzzle *puzzle, char symbols[SYMBOLS_SIZE])
{
    uint8_t digits[NONET_MOST_CELLS] = {0};

    for (int digit = 1; digit <= nonet_puzzle_size(puzzle); digit++)
        digits[digit] = (uint8_t)digit;
    nonet_puzzle_write("line", puzzle, digits, symbols, SYMBOLS_SIZE);
}

void put_rule_names(buffer *out, const nonet_puzzle *puzzle)
{
    for (int i = 0; nonet_puzzle_rule(puzzle, i); i++)
        put_format(out, "%s%s", i ? ", " : "", nonet_puzzle_rule(puzzle, i));
}

static void put_cell_names(buffer *out, const nonet_board *board, const uint16_t *cells, int count)
{
    char name[NONET_NAME_SIZE];

    for (int i = 0; i < count; i++) {
        nonet_board_name(board, cells[i], name);
        put_item(out, name, i == 0);
    }
}

void put_clues_and_rules(buffer *out, const nonet_board *board, const uint16_t *cells,
                         int cell_count, const nonet_mention *rules, int rule_count)
{
    put_cell_names(out, board, cells, cell_count);
    for (int i = 0; i < rule_count; i++) {
        put_item(out, rules[i].rule, i + cell_count == 0);
        if (rules[i].cell_count == 0)
            continue;
        put_text(out, " (");
        put_cell_names(out, board, rules[i].cells, rules[i].cell_count);
        put_char(out, ')');
    }
}
