/* nonet explain */
#include "commands/coaching.h"
#include "output/any_puzzle.h"
#include "output/steps.h"

static bool each_single;

/* A title is the setter's text, and must not steer a terminal. */
static void put_title(buffer *out, const char *title)
{
    for (const unsigned char *at = (const unsigned char *)title; *at; at++) {
        bool is_wide_control = *at == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0;
        at += is_wide_control;
        put_char(out, (char)(is_wide_control || *at < ' ' || *at == 0x7f ? ' ' : *at));
    }
    put_text(out, *title ? "\n" : "");
}

/* Its kind and clues stand in the place of a screenful of JSON. */
static void put_puzzle_for_people(worker *w)
{
    const nonet_puzzle *puzzle = current_puzzle(w);
    char kind[256];

    put_title(w->out, nonet_puzzle_note(puzzle, "title"));
    if (!nonet_puzzle_rule(puzzle, 0) || current_is_classic(w) || settings.format->put_any_grid) {
        put_grid(w, current_grid(w), NULL);
        return;
    }
    if (nonet_puzzle_describe(w->context, puzzle, kind, sizeof kind) > 0)
        put_format(w->out, "%.*s\n", (int)strcspn(kind, "\n"), kind);
    put_in_form(w, "line", nonet_puzzle_clues(puzzle));
}

static void put_explanation(worker *w, const void *record)
{
    const nonet_advice *advice = record;

    begin_block(w);
    put_puzzle_for_people(w);
    put_steps(w, advice, !each_single);
    put_paragraph(w->out, advice->text, 0, 0);
}

static outcome answer(worker *w)
{
    const nonet_advice *advice;

    prepare_to_coach(w);
    int status = nonet_puzzle_explain(w->context, current_puzzle(w), &advice);
    if (status < 0)
        return report_unrated(w, status, "steps");
    show(w, &(views){put_record_row, put_explanation, NULL}, advice);
    return strcmp(advice->status, "unique") == 0 ? OUTCOME_FINE : OUTCOME_IMPROPER;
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
                "  nonet explain --format json puzzles.txt\n",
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
