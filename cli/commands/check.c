/* nonet check */
#include "output/report.h"

typedef struct {
    int64_t verdict;
    int clues;
    int symmetries;
    int redundant_count;
    uint8_t redundant[NONET_CELLS];
    bool minimal, clashes;
    clash clash;
} findings;

static void prepare(worker *w)
{
    nonet_count_many(w->context, w->batch->size, w->batch->grids, batch_candidates(w),
                     NONET_MULTIPLE, NULL, w->codes);
}

/* Returns a library error, or NONET_OK. */
static int64_t examine(worker *w, findings *f)
{
    const uint8_t *grid = current_grid(w);

    f->verdict = w->codes[w->index];
    if (f->verdict == NONET_ERROR_STOPPED)
        f->verdict = nonet_count(w->context, grid, current_candidates(w), NONET_MULTIPLE, NULL);
    if (f->verdict < 0)
        return f->verdict;
    if (f->verdict == NONET_UNIQUE)
        f->redundant_count =
            nonet_redundant_clues(w->context, grid, current_candidates(w), f->redundant);
    if (f->redundant_count < 0)
        return f->redundant_count;

    f->minimal = f->verdict == NONET_UNIQUE && f->redundant_count == 0;
    f->clashes = f->verdict == NONET_UNSOLVABLE && complain_of_clash(w, &f->clash);
    f->clues = count_clues(grid);
    f->symmetries = nonet_symmetries(grid);
    if (f->symmetries & NONET_ROTATE90) /* the half turn goes without saying */
        f->symmetries &= ~NONET_ROTATE180;
    return NONET_OK;
}

static void put_symmetries(buffer *out, int symmetries)
{
    do {
        int first = symmetries & -symmetries;
        put_text(out, nonet_symmetry_name(first));
        if ((symmetries -= first))
            put_char(out, ',');
    } while (symmetries);
}

static void put_redundant_cells(buffer *out, const findings *f, const char *quote)
{
    for (int i = 0; i < f->redundant_count; i++) {
        put_format(out, "%s%s", i ? ", " : "", quote);
        put_cell_name(out, f->redundant[i]);
        put_text(out, quote);
    }
}

static void put_table_row(worker *w, const findings *f)
{
    buffer symmetries = {0};

    put_symmetries(&symmetries, f->symmetries);
    put_char(&symmetries, '\0');
    begin_row(w, current_grid(w));
    field_text(w, "status", verdict_name(f->verdict));
    field_number(w, "clues", (uint64_t)f->clues);
    field_truth(w, "minimal", f->minimal);
    field_text(w, "symmetry", symmetries.bytes);
    if (begin_field(w, "redundant")) {
        put_char(w->out, '[');
        put_redundant_cells(w->out, f, "\"");
        put_char(w->out, ']');
    }
    if (f->clashes)
        field_clash(w, &f->clash);
    end_row(w);
    buffer_free(&symmetries);
}

static void put_for_people(worker *w, const findings *f)
{
    static const char *const meanings[] = {"no solution", "exactly one solution",
                                           "more than one solution"};

    begin_block(w);
    put_grid(w, current_grid(w), NULL);
    put_format(w->out, "Verdict   %s: %s\nClues     %d\nSymmetry  ", verdict_name(f->verdict),
               meanings[f->verdict], f->clues);
    put_symmetries(w->out, f->symmetries);
    if (f->minimal) {
        put_text(w->out, "\nMinimal   yes: every clue is needed");
    } else if (f->verdict == NONET_UNIQUE) {
        put_text(w->out, "\nMinimal   no: any one of these clues is redundant: ");
        put_redundant_cells(w->out, f, "");
    }
    put_char(w->out, '\n');
}

static void put_fields(worker *w, const findings *f)
{
    put_puzzle_heading(w);
    put_format(w->out, "%s clues=%d minimal=%s symmetry=", verdict_name(f->verdict), f->clues,
               f->minimal ? "yes" : "no");
    put_symmetries(w->out, f->symmetries);
    put_char(w->out, '\n');
}

static outcome answer(worker *w)
{
    findings f = {0};
    int64_t status = examine(w, &f);

    if (status < 0)
        return report_failure(w, status);
    if (format_is_table())
        put_table_row(w, &f);
    else if (settings.format == FORMAT_SCREEN)
        put_for_people(w, &f);
    else
        put_fields(w, &f);
    return f.verdict == NONET_UNIQUE ? OUTCOME_FINE : OUTCOME_IMPROPER;
}

const command check_command = {
    .name = "check",
    .summary = "tell whether puzzles are sound, minimal and symmetric",
    .description =
        "Prints each puzzle with its verdict (unique, multiple or unsolvable), its number of\n"
        "clues, whether every clue is needed, and the symmetries of their pattern. A terminal\n"
        "and JSON also show which clues are redundant. Clashing clues are named.\n",
    .examples = "  nonet check puzzle.txt\n"
                "  nonet check --format json puzzles.txt\n"
                "  nonet check puzzles.txt | grep -v ' unique '\n",
    .columns = (const char *const[]){"status", "clues", "minimal", "symmetry", NULL},
    .first_batch = 64,
    .prepare = prepare,
    .answer = answer,
};
