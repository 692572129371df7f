/* nonet hint */
#include "commands/coaching.h"
#include "output/steps.h"

static int reveal = NONET_REVEAL_ALL;
static const char *cell_name;
static bool one_step, mistakes_only;

static void begin(void)
{
    if (cell_name && one_step)
        die("--cell and --one-step cannot go together");
    if (mistakes_only && (cell_name || one_step))
        die("--mistakes-only gives no steps, so it goes without --cell and --one-step");
    if (cell_name)
        require_human_style("--cell");
    begin_coaching();
}

static outcome outcome_of(const char *status)
{
    return strcmp(status, "step") == 0 || strcmp(status, "solved") == 0 ? OUTCOME_FINE
                                                                        : OUTCOME_IMPROPER;
}

static outcome answer(worker *w)
{
    const nonet_advice *advice;
    int goal = mistakes_only ? NONET_MISTAKES_ONLY : one_step ? NONET_ONE_STEP : NONET_NEXT_DIGIT;
    const nonet_board *board = current_board(w);

    prepare_to_coach(w);
    if (cell_name && (goal = nonet_board_find(board, cell_name)) < 0)
        die("--cell takes a cell from r1c1 to r%dc%d, not '%s'", board->rows, board->columns,
            cell_name);
    int status = nonet_puzzle_hint(w->context, current_puzzle(w), current_entries(w),
                                   coaching.marks, goal, reveal, &advice);
    if (status < 0)
        return report_failure(w, status);
    show(w, &(views){put_record_row, put_advice, NULL}, advice);
    return outcome_of(advice->status);
}

const command hint_command = {
    .name = "hint",
    .summary = "find a player's mistakes, or the next step",
    .arguments = "[PUZZLE]",
    .description =
        "Helps a player who is stuck. Mistakes come first: wrong entries, and cells whose pencil\n"
        "marks have lost the right digit, which is not given away. Otherwise it shows the easiest\n"
        "way to the next digit. If the puzzle has several solutions or none, it says which clue\n"
        "was most likely left out or miscopied.\n",
    .examples = "  nonet hint puzzle.txt\n"
                "  nonet hint puzzle.txt --position so-far.txt --cell r4c5\n"
                "  nonet hint puzzle.txt --position so-far.txt --reveal where\n",
    .options =
        (const option[]){
            POSITION_OPTIONS,
            {"reveal", 0, "WHAT", "how much to tell", "all", LIST_OF("where", "technique", "all"),
             .choice = &reveal},
            {"cell", 0, "CELL", "lead to the digit of this cell, such as r4c5", .text = &cell_name},
            {"one-step", 0, NULL, "give one step, even if it places no digit", .flag = &one_step},
            {"mistakes-only", 0, NULL, "look for mistakes, and for no step",
             .flag = &mistakes_only},
            STYLE_OPTION,
            WITHOUT_OPTION,
            GRIDS_OPTION,
            {0},
        },
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .spacing = ALWAYS_SPACED,
    .takes_any_puzzle = true,
    .first_batch = 1,
    .begin = begin,
    .configure = configure_coach,
    .answer = answer,
};
