/* nonet steps */
#include <string.h>
#include <strings.h>

#include "commands/coaching.h"
#include "output/steps.h"

static const char *techniques;

/* Checks the names now, so that a wrong one ends the run before any output. */
static void take_techniques(const char *list)
{
    static const option known = {"practice", .value = "NAME", .is_setting = true};
    const char *choice;
    buffer choices = {0};

    for (techniques = list; *(list += strspn(list, ", ")); list += strcspn(list, ", ")) {
        size_t length = strcspn(list, ", ");
        for (int i = 0; (choice = option_choice(NULL, &known, i)); i++)
            if (strlen(choice) == length && !strncasecmp(choice, list, length))
                break;
        if (choice || (length == 4 && !strncasecmp(list, "none", length)))
            continue;
        put_choices(&choices, NULL, &known);
        die("unknown technique '%.*s'; choose %s", (int)length, list, text_of(&choices));
    }
}

static outcome answer(worker *w)
{
    const nonet_advice *advice;

    prepare_to_coach(w);
    int status = nonet_puzzle_steps(w->context, current_puzzle(w), current_entries(w),
                                    coaching.marks, techniques, &advice);
    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_advice, NULL}, advice);
    bool is_draft = strcmp(advice->status, "multiple") == 0;
    return advice->mistake_count || is_draft ? OUTCOME_IMPROPER : OUTCOME_FINE;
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
                         {"technique", 0, "LIST", "only these techniques", .take = take_techniques},
                         WITHOUT_OPTION,
                         GRIDS_OPTION,
                         {0}},
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .spacing = ALWAYS_SPACED,
    .takes_any_puzzle = true,
    .first_batch = 1,
    .begin = begin_coaching,
    .configure = configure_coach,
    .answer = answer,
};
