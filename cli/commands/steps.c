/* nonet steps */
#include "commands/coaching.h"
#include "output/steps.h"

static const char *techniques;

/* The names are tried on the context first, so that a wrong one ends the run before any output. */
static void configure(nonet_context *context)
{
    if (techniques && nonet_set(context, "without", techniques) != NONET_OK)
        die("%s", nonet_message(context));
    nonet_set(context, "without", "none");
    configure_coach(context);
}

static outcome answer(worker *w)
{
    const nonet_lesson *lesson;

    is_for_human_coach(w);
    int status = nonet_puzzle_steps(w->context, current_puzzle(w), coaching.entries, coaching.marks,
                                    techniques, &lesson);
    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_advice, NULL}, lesson);
    return lesson->mistake_count ? OUTCOME_IMPROPER : OUTCOME_FINE;
}

const command steps_command = {
    .name = "steps",
    .summary = "list the steps that a position offers",
    .description =
        "Lists every step that can be taken next, easiest first. Of those of one technique that\n"
        "do the same, it gives the simplest. Forcing chains and nets are listed only if there is\n"
        "nothing else. A puzzle may come with pencil marks.\n",
    .examples = "  nonet steps puzzle.txt --position so-far.txt\n"
                "  nonet steps --technique x-wing,skyscraper --grids marks.txt\n",
    .options =
        (const option[]){POSITION_OPTIONS,
                         {"technique", 0, "LIST", "only these techniques", .text = &techniques},
                         WITHOUT_OPTION,
                         GRIDS_OPTION,
                         {0}},
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .spacing = ALWAYS_SPACED,
    .takes_any_puzzle = true,
    .first_batch = 1,
    .begin = begin_coaching,
    .configure = configure,
    .answer = answer,
};
