#include "commands/coaching.h"

#include <inttypes.h>
#include <unistd.h>

#include "input/arguments.h"
#include "input/input.h"
#include "output/report.h"

coaching_settings coaching;

void require_human_style(const char *option_name)
{
    if (coaching.style == STYLE_RATING)
        die("%s goes with --style human", option_name);
}

static void take_position(const batch *b)
{
    write_messages(b->messages.bytes, b->messages.length);
    if (b->worst != OUTCOME_FINE)
        _exit(exit_status(b->worst));
    if (b->size == 0)
        return;
    if (b->grids[0] == UNREADABLE_CELL || coaching.board.rows)
        die("%s:%" PRId64 ": %s", b->source, b->origins->line,
            b->grids[0] == UNREADABLE_CELL ? b->problems.bytes
                                           : "a second grid, but --position takes only one");

    const nonet_puzzle *general = b->origins->puzzle;
    coaching.board = general ? *nonet_puzzle_board(general) : classic_board;
    for (int cell = 0; cell < coaching.board.cell_count; cell++) {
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
    nonet_set(context, "style", coaching.style == STYLE_RATING ? "rating" : "human");
    nonet_set(context, "notes", coaching.marks_are_notes ? "yes" : "no");
    if (coaching.without && nonet_set(context, "without", coaching.without) != NONET_OK)
        die("%s", nonet_message(context));
}

void prepare_to_coach(worker *w)
{
    const nonet_board *own = current_board(w), *played = &coaching.board;

    if (!current_is_classic(w) && coaching.style == STYLE_RATING)
        complain(w, "only a classic puzzle has a rating, so these steps are in the human style");
    if (!coaching.position_argument)
        return;
    wait_for_turn(w); /* it takes its size and symbols from the first puzzle */
    if (!played->rows)
        read_position(current_puzzle(w));
    if (played->rows && (played->columns != own->columns || played->cell_count != own->cell_count))
        die("the position is %dx%d, but the puzzle is %dx%d", played->rows, played->columns,
            own->rows, own->columns);
}
