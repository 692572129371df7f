/* nonet hint */
#include <inttypes.h>
#include <unistd.h>

#include "input/arguments.h"
#include "input/input.h"
#include "output/steps.h"

static const char *position_argument;
static bool marks_are_notes;
static int reveal = NONET_REVEAL_ALL;

static struct {
    bool found;
    uint8_t entries[NONET_CELLS];
    uint16_t marks[NONET_CELLS];
} position;

static void take_position(const batch *b)
{
    write_messages(b->messages.bytes, b->messages.length);
    if (b->worst != OUTCOME_FINE)
        _exit(exit_status(b->worst));
    if (b->size == 0)
        return;
    if (b->grids[0] == UNREADABLE_CELL || position.found)
        die("%s:%" PRId64 ": %s", b->source, b->origins->line,
            b->problems.length ? b->problems.bytes
                               : "a second grid, but --position takes only one");
    position.found = true;
    memcpy(position.entries, b->grids, sizeof position.entries);
    if (b->has_candidates)
        memcpy(position.marks, b->candidates, sizeof position.marks);
}

/* Like any input, the position is a file, standard input, or the text itself. */
static void read_position(void)
{
    batch b = {0};

    if (!position_argument)
        return;
    if (is_standard_input(position_argument) &&
        reads_standard_input(settings.inputs, settings.input_count))
        die("the puzzle and the position cannot both come from standard input");
    input *in = input_open((char *const *)&position_argument, 1, "<position>");
    for (batch_empty(&b); input_fill(in, &b, 1); batch_empty(&b))
        take_position(&b);
    batch_free(&b);
    input_close(in);
}

static void configure(nonet_context *context)
{
    nonet_set(context, "notes", marks_are_notes ? "yes" : "no");
}

static void put_sentences(worker *w, const void *record)
{
    const nonet_advice *advice = record;

    begin_block(w);
    put_paragraph(w->out, advice->text, 0, 0);
    put_steps(w->out, advice->steps, advice->step_count);
}

static outcome answer(worker *w)
{
    const nonet_advice *advice;
    int status = nonet_hint(w->context, current_grid(w), current_candidates(w), position.entries,
                            position.marks, reveal, &advice);

    if (status < 0)
        return report_failure(w, status);
    show(w, &(views){put_record_row, put_sentences, NULL}, advice);
    bool sound = strcmp(advice->status, "step") == 0 || strcmp(advice->status, "solved") == 0;
    return sound ? OUTCOME_FINE : OUTCOME_IMPROPER;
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
                "  nonet hint puzzle.txt --position so-far.txt\n"
                "  nonet hint puzzle.txt --position so-far.txt --reveal where\n",
    .options =
        (const option[]){
            {"position", 0, "GRID", "the player's grid, or its file; it may have pencil marks",
             .takes_file = true, .text = &position_argument},
            {"reveal", 0, "WHAT", "how much to tell", "all", LIST_OF("where", "technique", "all"),
             .choice = &reveal},
            {"notes", 0, NULL, "pencil marks may be partial: neither check nor build on them",
             .flag = &marks_are_notes},
            GRIDS_OPTION,
            {0},
        },
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .spacing = ALWAYS_SPACED,
    .first_batch = 1,
    .begin = read_position,
    .configure = configure,
    .answer = answer,
};
