/* nonet explain */
#include "commands/coaching.h"
#include "output/steps.h"

static bool each_single;

static void put_rated(worker *w, const void *record)
{
    const nonet_explanation *e = record;

    begin_block(w);
    put_grid(w, current_grid(w), NULL);
    put_rated_steps(w, e->steps, e->step_count);
    put_paragraph(w->out, e->text, 0, 0);
}

static void put_human(worker *w, const void *record)
{
    const nonet_lesson *lesson = record;

    begin_block(w);
    put_grid(w, current_grid(w), NULL);
    put_steps(w, lesson, !each_single);
    put_paragraph(w->out, lesson->text, 0, 0);
}

static outcome answer_as_rated(worker *w)
{
    const nonet_explanation *e;
    int status = nonet_explain(w->context, current_grid(w), current_candidates(w), &e);

    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_rated, NULL}, e);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    const nonet_lesson *lesson;

    if (!is_for_human_coach(w))
        return answer_as_rated(w);
    int status = nonet_puzzle_explain(w->context, current_puzzle(w), &lesson);
    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_human, NULL}, lesson);
    return strcmp(lesson->status, "stuck") == 0 ? OUTCOME_IMPROPER : OUTCOME_FINE;
}

const command explain_command = {
    .name = "explain",
    .summary = "solve puzzles step by step, in plain words",
    .description =
        "Prints a solution as numbered steps: the technique and its weight, why it holds, and\n"
        "what follows. The human style takes a short path, by the patterns that players know. The\n"
        "rating style gives the steps that 'nonet rate' rates. Cells are named by row and column,\n"
        "as in r4c5, and boxes are numbered in reading order.\n",
    .examples = "  nonet explain puzzle.txt\n"
                "  nonet explain --grids puzzle.txt | less\n"
                "  nonet explain --without unique-rectangle,bug puzzle.txt\n"
                "  nonet explain --style human --format json puzzles.txt\n",
    .options = (const option[]){STYLE_OPTION,
                                WITHOUT_OPTION,
                                {"each-single", 0, NULL, "give the reason for every single",
                                 .flag = &each_single},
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
