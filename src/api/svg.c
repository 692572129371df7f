/* The public function that draws one grid. */
#include <string.h>

#include "api/context.h"
#include "draw/board.h"

typedef struct {
    char *next;
    size_t room; /* not counting the NUL's */
} text_space;

static int store_what_fits(void *user, const void *bytes, size_t size)
{
    text_space *space = user;
    size_t stored = size < space->room ? size : space->room;

    if (stored) {
        memcpy(space->next, bytes, stored);
        space->next += stored;
        space->room -= stored;
    }
    return 0;
}

int nonet_svg(const uint8_t *grid, const uint8_t *clues, const uint16_t *candidates, char *text,
              size_t size)
{
    static const uint8_t no_digits[CELLS];
    int status = nonet_check_puzzle(NULL, grid, candidates);
    text_space space = {text, size ? size - 1 : 0};
    sink out = {.write = store_what_fits, .user = &space};

    if (status == NONET_OK && clues)
        status = nonet_check_puzzle(NULL, clues, NULL);
    if (status < 0)
        return status;
    if (size && !text)
        return NONET_ERROR_ARGUMENT;
    nonet_write_board(&out, (board){grid ? grid : no_digits, clues, candidates});
    nonet_flush(&out);
    if (size)
        *space.next = '\0';
    return (int)out.total;
}
