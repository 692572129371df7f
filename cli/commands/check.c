/* nonet check */
#include "output/report.h"
#include "output/say.h"

static void prepare(worker *w)
{
    nonet_count_many(w->context, w->batch->size, w->batch->grids, batch_candidates(w),
                     NONET_MULTIPLE, NULL, w->codes);
}

static void put_plain(worker *w, const void *record)
{
    const nonet_findings *f = record;

    put_puzzle_heading(w);
    put_text(w->out, f->status);
    put_text(w->out, " clues=");
    put_number(w->out, (uint64_t)f->clues);
    put_text(w->out, f->minimal ? " minimal=yes symmetry=" : " minimal=no symmetry=");
    put_text(w->out, f->symmetry);
    put_char(w->out, '\n');
}

static void put_for_people(worker *w, const void *record)
{
    enum { LABEL = 10 };
    static const char *const verdicts[] = {N_("unsolvable: no solution"),
                                           N_("unique: exactly one solution"),
                                           N_("multiple: more than one solution")};
    const nonet_findings *f = record;
    buffer *out = w->out, cells = {0};

    put_puzzle_heading(w);
    put_label(out, N_("Verdict"), LABEL);
    put_format(out, "%s\n", SAID(verdicts[f->verdict]));
    put_label(out, N_("Clues"), LABEL);
    put_format(out, "%d\n", f->clues);
    put_label(out, N_("Symmetry"), LABEL);
    put_format(out, "%s\n", f->symmetry);
    if (f->verdict != NONET_UNIQUE)
        return;
    put_clues_and_rules(&cells, current_board(w), f->redundant, f->redundant_count,
                        f->redundant_rules, f->redundant_rule_count);
    put_label(out, N_("Minimal"), LABEL);
    PUT_SAID(out,
             f->minimal ? N_("yes: every clue is needed")
                        : N_("no: any one of these clues is redundant: {cells}"),
             "cells", text_of(&cells));
    put_char(out, '\n');
    buffer_free(&cells);
}

static outcome answer(worker *w)
{
    const nonet_findings *f;
    int status = nonet_puzzle_check(w->context, current_puzzle(w), (int)w->codes[w->index], &f);

    if (status < 0)
        return report_failure(w, status);
    complain_of_findings(w, f);
    show(w, &(views){put_record_row, put_plain, put_for_people}, f);
    return f->verdict == NONET_UNIQUE ? OUTCOME_FINE : OUTCOME_IMPROPER;
}

const command check_command = {
    .name = "check",
    .summary = "tell whether puzzles are sound, minimal and symmetric",
    .description =
        "Prints each puzzle with its verdict (unique, multiple or unsolvable), its number of\n"
        "clues, whether every clue is needed, and the symmetries of their pattern. A terminal\n"
        "and JSON also show which clues, cages, lines and dots are redundant. A broken rule is\n"
        "named with its cells.\n",
    .examples = "  nonet check puzzle.txt\n"
                "  nonet check --format json puzzles.txt\n"
                "  nonet check puzzles.txt | grep -v ' unique '\n",
    .columns = (const char *const[]){"status", "clues", "minimal", "symmetry", NULL},
    .takes_any_puzzle = true,
    .tells_progress = true,
    .first_batch = 64,
    .prepare = prepare,
    .answer = answer,
};
