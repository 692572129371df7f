#include "commands/coaching.h"

#include "input/arguments.h"
#include "input/single.h"
#include "output/report.h"

coaching_settings coaching;

void require_human_style(const char *option_name)
{
    if (coaching.style == STYLE_RATING)
        die("%s goes with --style human", option_name);
}

static void read_position(const nonet_puzzle *puzzle)
{
    nonet_puzzle *played = read_single("position", coaching.position_argument, puzzle);

    coaching.board = *nonet_puzzle_board(played);
    for (int cell = 0; cell < coaching.board.cell_count; cell++) {
        coaching.entries[cell] = nonet_puzzle_clues(played)[cell];
        coaching.marks[cell] = nonet_puzzle_candidates(played)[cell];
    }
    nonet_puzzle_free(played);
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
    nonet_set(context, "drafts", "yes");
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
