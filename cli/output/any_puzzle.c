#include "output/any_puzzle.h"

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

void put_rule_names(buffer *out, const nonet_puzzle *puzzle)
{
    for (int i = 0; nonet_puzzle_rule(puzzle, i); i++)
        put_format(out, "%s%s", i ? ", " : "", nonet_puzzle_rule(puzzle, i));
}
