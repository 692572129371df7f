/* nonet explain */
#include "output/steps.h"

static void put_sentences(worker *w, const void *record)
{
    const nonet_explanation *e = record;

    begin_block(w);
    put_grid(w, current_grid(w), NULL);
    put_steps(w->out, e->steps, e->step_count);
    put_paragraph(w->out, e->text, 0, 0);
}

static outcome answer(worker *w)
{
    const nonet_explanation *e;
    int status = nonet_explain(w->context, current_grid(w), current_candidates(w), &e);

    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_sentences, NULL}, e);
    return OUTCOME_FINE;
}

const command explain_command = {
    .name = "explain",
    .summary = "solve puzzles step by step, in plain English",
    .description =
        "Prints the whole solution as numbered steps: the technique and its rating, why it\n"
        "holds, and what follows. These are the steps that 'nonet rate' rates. Cells are named\n"
        "by row and column, from r1c1 to r9c9, and boxes are numbered in reading order.\n",
    .examples = "  nonet explain puzzle.txt\n"
                "  nonet explain --grids puzzle.txt | less\n"
                "  nonet explain --format json puzzles.txt\n",
    .options = (const option[]){GRIDS_OPTION, {0}},
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .spacing = ALWAYS_SPACED,
    .first_batch = 1,
    .answer = answer,
};
