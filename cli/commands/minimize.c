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

/* The lesser puzzle is written as the record's own, since only that is written with its rules. */
static void put_as_record(worker *w, const nonet_puzzle *lesser, bool is_field)
{
    const nonet_puzzle **own = &w->batch->origins[w->index].puzzle, *whole = *own;

    *own = lesser;
    if (is_field)
        field_grid(w, "minimized", current_grid(w), NULL);
    else
        put_grid(w, current_grid(w), NULL);
    *own = whole;
}

static void put_lesser_row(worker *w, const void *lesser)
{
    begin_row(w, current_grid(w));
    field_name(w, "status", verdict_name(NONET_UNIQUE));
    put_as_record(w, lesser, true);
    end_row(w);
}

static void put_lesser(worker *w, const void *lesser)
{
    begin_block(w);
    put_as_record(w, lesser, false);
}

static outcome answer_any(worker *w)
{
    nonet_puzzle *lesser = w->classic;

    if (nonet_puzzle_copy(lesser, current_puzzle(w)) < 0)
        die("%s", nonet_strerror(NONET_ERROR_MEMORY));
    int verdict = nonet_puzzle_minimize(w->context, run_seed, current_number(w), lesser);
    if (verdict < 0)
        return report_failure(w, verdict);
    if (verdict != NONET_UNIQUE)
        return answer_improper(w, verdict);
    show(w, &(views){put_lesser_row, put_lesser, NULL}, lesser);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    const uint8_t *minimal = w->grids + w->index * NONET_CELLS;

    if (!current_is_classic(w))
        return answer_any(w);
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
        "minimal: it needs every clue. Another seed may leave other clues, and fewer. After the\n"
        "given digits, it removes the cages, lines and dots that are not needed.\n",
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
    .takes_any_puzzle = true,
    .first_batch = 512,
    .batch_seconds = 0.03,
    .begin = choose_seed,
    .configure = set_symmetry,
    .prepare = prepare,
    .answer = answer,
    .finish = report_seed,
};
