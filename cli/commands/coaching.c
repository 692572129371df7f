#include "commands/coaching.h"

#include <inttypes.h>
#include <unistd.h>

#include "input/arguments.h"
#include "input/input.h"
#include "output/report.h"

coaching_settings coaching = {.style = STYLE_BY_FORMAT};

void require_human_style(const char *option_name)
{
    if (coaching.style == STYLE_RATING)
        die("%s goes with --style human", option_name);
    coaching.style = STYLE_HUMAN;
}

static void take_position(const batch *b)
{
    write_messages(b->messages.bytes, b->messages.length);
    if (b->worst != OUTCOME_FINE)
        _exit(exit_status(b->worst));
    if (b->size == 0)
        return;
    if (b->grids[0] == UNREADABLE_CELL || coaching.size)
        die("%s:%" PRId64 ": %s", b->source, b->origins->line,
            b->grids[0] == UNREADABLE_CELL ? b->problems.bytes
                                           : "a second grid, but --position takes only one");

    const nonet_puzzle *general = b->origins->puzzle;
    coaching.size = general ? nonet_puzzle_size(general) : 9;
    for (int cell = 0; cell < coaching.size * coaching.size; cell++) {
        coaching.entries[cell] = (general ? nonet_puzzle_clues(general) : b->grids)[cell];
        coaching.marks[cell] = general             ? nonet_puzzle_candidates(general)[cell]
                               : b->has_candidates ? b->candidates[cell]
                                                   : 0;
    }
}

/* Like any input, the position is a file, standard input, or the text itself. */
static void read_position(const nonet_puzzle *puzzle)
{
    batch b = {0};
    input *in = input_open((char *const *)&coaching.position_argument, 1, "<position>");

    input_expect_position(in, puzzle);
    for (batch_empty(&b); input_fill(in, &b, 1); batch_empty(&b))
        take_position(&b);
    batch_free(&b);
    input_close(in);
}

void begin_coaching(void)
{
    if (coaching.without)
        require_human_style("--without");
    if (coaching.position_argument && is_standard_input(coaching.position_argument) &&
        reads_standard_input(settings.inputs, settings.input_count))
        die("the puzzle and the position cannot both come from standard input");
}

void configure_coach(nonet_context *context)
{
    nonet_set(context, "notes", coaching.marks_are_notes ? "yes" : "no");
    if (coaching.without && nonet_set(context, "without", coaching.without) != NONET_OK)
        die("%s", nonet_message(context));
}

bool is_for_human_coach(worker *w)
{
    int size = current_size(w);

    if (coaching.position_argument) { /* it takes its size and symbols from the first puzzle */
        wait_for_turn(w);
        if (!coaching.size)
            read_position(current_puzzle(w));
    }
    if (coaching.size && coaching.size != size)
        die("the position is %dx%d, but the puzzle is %dx%d", coaching.size, coaching.size, size,
            size);
    if (!current_is_classic(w) && coaching.style == STYLE_RATING)
        complain(w, "only a classic puzzle has a rating, so these steps are in the human style");
    if (current_is_classic(w) && coaching.style == STYLE_BY_FORMAT)
        return settings.format->view != VIEW_FIELDS;
    return !current_is_classic(w) || coaching.style == STYLE_HUMAN;
}
