#include "input/single.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "input/input.h"

static void take(const batch *b, const char *name, nonet_puzzle **taken)
{
    write_messages(b->messages.bytes, b->messages.length);
    if (b->worst != OUTCOME_FINE)
        _exit(exit_status(b->worst));
    if (b->size == 0)
        return;
    if (b->grids[0] == UNREADABLE_CELL)
        die("%s:%" PRId64 ": %s", b->source, b->origins->line, b->problems.bytes);
    if (*taken)
        die("%s:%" PRId64 ": a second grid, but --%s takes only one", b->source, b->origins->line,
            name);
    if (b->origins->has_warning)
        fprintf(stderr, "nonet: %s: warning: %s\n", b->source, b->problems.bytes);

    const uint16_t *marks = b->has_candidates ? b->candidates : NULL;
    if (nonet_puzzle_new(9, taken) < 0 ||
        (b->origins->puzzle ? nonet_puzzle_copy(*taken, b->origins->puzzle)
                            : nonet_puzzle_from_grid(*taken, b->grids, marks)) < 0)
        die("%s", nonet_strerror(NONET_ERROR_MEMORY));
}

nonet_puzzle *read_single(const char *name, const char *argument, const nonet_puzzle *played)
{
    batch b = {0};
    nonet_puzzle *taken = NULL;
    char text_name[32];

    snprintf(text_name, sizeof text_name, "<%s>", name);
    input *in = input_open((char *const *)&argument, 1, text_name);
    input_expect_position(in, played);
    for (batch_empty(&b); input_fill(in, &b, 1); batch_empty(&b))
        take(&b, name, &taken);
    batch_free(&b);
    input_close(in);
    if (!taken)
        die("--%s: no puzzle found", name);
    return taken;
}
