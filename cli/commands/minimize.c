/* nonet minimize */
#include "options/seed.h"
#include "output/report.h"

static const char *symmetry = "none";

static void set_symmetry(nonet_context *context)
{
    if (nonet_set(context, "symmetry", symmetry) != NONET_OK)
        die("%s", nonet_message(context));
}

/* Minimizes n puzzles, from the current record on. */
static void minimize(worker *w, size_t n)
{
    int status = nonet_minimize(w->context, run_seed, current_number(w), n, current_grid(w),
                                w->grids + w->index * NONET_CELLS, w->codes + w->index);

    if (status < 0 && status != NONET_ERROR_STOPPED)
        report_failure(w, status);
}

static void prepare(worker *w)
{
    minimize(w, w->batch->size);
}

static outcome answer_improper(worker *w, int64_t verdict)
{
    if (verdict == NONET_UNSOLVABLE)
        complain_of_clash(w);
    else if (current_has_marks(w))
        complain(w, "minimize goes by the clues alone, and leaves out pencil marks");
    report_status(w, current_grid(w), verdict_name(verdict), NULL);
    return OUTCOME_IMPROPER;
}

static outcome answer(worker *w)
{
    const uint8_t *minimal = w->grids + w->index * NONET_CELLS;

    if (w->codes[w->index] == NONET_ERROR_STOPPED)
        minimize(w, 1);
    int64_t verdict = w->codes[w->index];
    if (verdict < 0)
        return report_failure(w, verdict);
    if (verdict != NONET_UNIQUE)
        return answer_improper(w, verdict);
    report_grid(w, verdict_name(verdict), "minimized", minimal, NULL);
    return OUTCOME_FINE;
}

const command minimize_command = {
    .name = "minimize",
    .summary = "remove redundant clues",
    .description =
        "Removes clues in a random order for as long as the solution stays unique. The result is\n"
        "minimal: it needs every clue. Another seed may leave other clues, and fewer.\n",
    .examples = "  nonet minimize puzzle.txt\n"
                "  nonet minimize --symmetry rotate180 --seed 1 puzzles.txt\n",
    .options =
        (const option[]){
            SEED_OPTION,
            {"symmetry", 0, "NAME", "remove clues in symmetric sets", "none", .is_setting = true,
             .text = &symmetry},
            {0},
        },
    .columns = (const char *const[]){"status", "minimized", NULL},
    .first_batch = 512,
    .batch_seconds = 0.03,
    .begin = choose_seed,
    .configure = set_symmetry,
    .prepare = prepare,
    .answer = answer,
    .finish = report_seed,
};
