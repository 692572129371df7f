/* nonet count */
#include "output/report.h"
#include "output/say.h"
#include "run/progress.h"

static int64_t limit = 1000000;
static bool estimates;

static void take_limit(const char *value)
{
    limit = parse_limit(value);
}

/* How far a batch is counted together. The puzzles that get there are counted again, one by one,
 * with any threads that have nothing else to do, and with their progress shown. That only pays for
 * large counts; but a few puzzles leave the other threads idle, so they should not spend long
 * finding out. */
static int64_t batch_limit(const worker *w)
{
    enum { FEW_PUZZLES = 8, SOON = 400, LARGE_COUNT = 8192 };

    if ((settings.threads == 1 && !progress_is_on()) || limit <= 8 * (int64_t)LARGE_COUNT ||
        method_is_textbook())
        return limit;
    return w->batch->size <= FEW_PUZZLES ? SOON : LARGE_COUNT;
}

static void prepare(worker *w)
{
    if (estimates) /* which leaves nothing for answer_run */
        memset(w->codes, 0xff, w->batch->size * sizeof *w->codes);
    else
        nonet_count_many(w->context, w->batch->size, w->batch->grids, batch_candidates(w),
                         batch_limit(w), NULL, w->codes);
}

static void put_row(worker *w, const void *record)
{
    int64_t count = *(const int64_t *)record;

    begin_row(w, current_grid(w));
    field_name(w, "status", count == limit ? "limit" : "exact");
    field_number(w, "count", (uint64_t)count);
    end_row(w);
}

static void put_plain(worker *w, const void *record)
{
    int64_t count = *(const int64_t *)record;

    put_number(w->out, (uint64_t)count);
    if (count == limit)
        put_char(w->out, '+');
    put_char(w->out, '\n');
}

static void put_for_people(worker *w, const void *record)
{
    int64_t count = *(const int64_t *)record;

    PUT_SAID(w->out,
             count == limit ? N_("{count}+ solutions (the limit; --limit raises it)")
             : count == 1   ? N_("1 solution")
                            : N_("{count} solutions"),
             "count", NUMBER(count));
    put_char(w->out, '\n');
}

static void put_estimate(worker *w, const void *record)
{
    const nonet_estimate *e = record;

    if (e->error)
        put_format(w->out, "%.2e +-%d%%\n", e->count, e->error);
    else
        put_format(w->out, "%.0f%s\n", e->count, strcmp(e->status, "limit") ? "" : "+");
}

static outcome answer_with_estimate(worker *w)
{
    const nonet_estimate *e;
    int status = nonet_puzzle_estimate(w->context, current_puzzle(w), &e);

    if (status < 0)
        return report_failure(w, status);
    show(w, &(views){put_record_row, put_estimate, NULL}, e);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    int64_t count = w->codes[w->index];

    if (estimates)
        return answer_with_estimate(w);
    if (!current_is_classic(w))
        count = nonet_puzzle_solutions(w->context, current_puzzle(w), limit, NULL, NULL);
    else if (count == NONET_ERROR_STOPPED || (count < limit && count == batch_limit(w)))
        count = nonet_count(w->context, current_grid(w), current_candidates(w), limit, NULL);
    if (count < 0)
        return report_failure(w, count);
    show(w, &(views){put_row, put_plain, put_for_people}, &count);
    return OUTCOME_FINE;
}

/* Counts of one digit. The plus is written always and kept sometimes, since a branch would miss. */
static void answer_run(worker *w)
{
    const int64_t *counts = w->codes, most = limit;
    size_t i = w->index, size = w->batch->size;
    char *start = buffer_room(w->out, 3 * (size - i)), *out = start;

    for (; i < size && counts[i] >= 0 && counts[i] <= 9; i++) {
        out[0] = (char)('0' + counts[i]);
        out[1] = '+';
        out += 1 + (counts[i] == most);
        *out++ = '\n';
    }
    w->out->length += (size_t)(out - start);
    w->index = i;
}

static const char *columns[] = {"status", "count", NULL, NULL};

static void begin(void)
{
    if (estimates)
        columns[2] = "error_percent";
}

const command count_command = {
    .name = "count",
    .summary = "count the solutions of puzzles",
    .description =
        "Prints the number of solutions of each puzzle, or N+ once it reaches the limit N.\n",
    .examples =
        "  nonet count puzzle.txt\n"
        "  nonet count --limit 2 puzzles.txt      (0, 1 or 2+: the quickest test of uniqueness)\n"
        "  nonet count --limit none --timeout 60 sparse.txt\n",
    .options =
        (const option[]){
            {"limit", 0, "N", "stop counting at N, or 'none'", "1000000", .take = take_limit},
            {"estimate", 0, NULL, "estimate a large number, with its error", .flag = &estimates},
            METHOD_OPTION,
            {0},
        },
    .columns = columns,
    .spacing = NEVER_SPACED,
    .takes_any_puzzle = true,
    .tells_progress = true,
    .first_batch = 1024,
    .begin = begin,
    .prepare = prepare,
    .answer = answer,
    .answer_run = answer_run,
};
