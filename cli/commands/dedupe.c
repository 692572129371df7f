/* nonet dedupe */
#include <inttypes.h>
#include <stdlib.h>

#include "input/arguments.h"
#include "input/input.h"
#include "output/report.h"

extern const command dedupe_command;

static char **against;
static int against_count;

/* Fingerprints. Once the workers have started, only the one whose turn it is touches these. */
static nonet_grid_set *excluded, *seen;
static uint64_t kept, duplicates, matches;

static void take_against(const char *value)
{
    against = reallocate(against, (size_t)(against_count + 1) * sizeof *against);
    against[against_count++] = (char *)value;
}

static bool add_form(nonet_grid_set *set, const uint8_t *form)
{
    int is_new = nonet_grid_set_add(set, form);

    if (is_new < 0)
        die("out of memory");
    return is_new;
}

static int find_form(const worker *w, uint8_t *form)
{
    const nonet_puzzle *p = w->batch->origins[w->index].puzzle;

    return p && !current_is_classic(w) ? nonet_puzzle_fingerprint(p, false, form)
                                       : nonet_canon(NULL, current_grid(w), form);
}

static void exclude_batch(batch *b)
{
    for (worker w = {.batch = b}; w.index < b->size; w.index++) {
        uint8_t form[NONET_CELLS];
        if (find_form(&w, form) != NONET_OK) {
            complain(&w, "%s", b->problems.bytes + b->origins[w.index].problem);
            b->worst = OUTCOME_ERROR;
            return;
        }
        if (current_has_marks(&w))
            complain(&w, "a puzzle with pencil marks cannot be compared, so it excludes nothing");
        else
            add_form(excluded, form);
    }
}

/* A record that could not be read might be the very leak that is sought, so it ends the run. */
static void read_excluded(void)
{
    input *in = input_open(against, against_count, "<against>");
    batch b = {0};

    bool append = settings.append;
    settings.append = false; /* --column applies, but no rows are kept */
    input_follow_settings(in, &dedupe_command);
    settings.append = append;
    for (batch_empty(&b); input_fill(in, &b, LARGEST_BATCH); batch_empty(&b)) {
        exclude_batch(&b);
        write_messages(b.messages.bytes, b.messages.length);
        if (b.worst == OUTCOME_ERROR)
            die("--against needs a file that can be read in full");
    }
    batch_free(&b);
    input_close(in);
}

static void begin(void)
{
    if (nonet_grid_set_new("9x9", &excluded) != NONET_OK ||
        nonet_grid_set_new("9x9", &seen) != NONET_OK)
        die("out of memory");
    if (against_count && reads_standard_input(against, against_count) &&
        reads_standard_input(settings.inputs, settings.input_count))
        die("standard input cannot be both the input and --against");
    if (against_count)
        read_excluded();
}

/* The forms are the slow part, and need no turn. */
static void prepare(worker *w)
{
    for (w->index = 0; w->index < w->batch->size; w->index++)
        find_form(w, w->grids + w->index * NONET_CELLS);
    wait_for_turn(w);
}

static bool is_wanted(worker *w)
{
    const uint8_t *form = w->grids + w->index * NONET_CELLS;

    if (current_has_marks(w)) {
        complain(w, "a puzzle with pencil marks cannot be compared, so it is kept");
        return true;
    }
    if (against_count && nonet_grid_set_has(excluded, form)) {
        matches++;
        return false;
    }
    bool is_new = add_form(seen, form);
    duplicates += !is_new;
    return is_new;
}

static void put_row(worker *w, const void *unused)
{
    (void)unused;
    report_status(w, current_grid(w), "ok", NULL);
}

static void put_plain(worker *w, const void *unused)
{
    (void)unused;
    if (current_number(w) > duplicates + matches) /* something has been written */
        begin_block(w);
    if (current_is_classic(w))
        put_marked_grid(w, current_grid(w), current_marks(w));
    else
        put_passed_on(w, current_puzzle(w));
}

static outcome answer(worker *w)
{
    if (is_wanted(w)) {
        kept++;
        show(w, &(views){put_row, put_plain, NULL}, NULL);
    }
    return OUTCOME_FINE;
}

static outcome finish(outcome worst, buffer *stats)
{
    put_format(stats, "kept: %" PRIu64 "\nduplicates: %" PRIu64 "\n", kept, duplicates);
    if (against_count)
        put_format(stats, "found in --against: %" PRIu64 "\n", matches);
    nonet_grid_set_free(excluded);
    nonet_grid_set_free(seen);
    free(against);
    return worst;
}

const command dedupe_command = {
    .name = "dedupe",
    .summary = "drop puzzles that are equivalent to earlier ones",
    .description =
        "Keeps the first of each class of equivalent puzzles, as it is and in order. Puzzles\n"
        "are equivalent if 'nonet shuffle' can make one of the other. With --append it keeps\n"
        "whole rows of a table. --stats tells how many were dropped.\n",
    .examples = "  nonet dedupe puzzles.txt -o distinct.txt\n"
                "  nonet dedupe --append --against train.csv test.csv -o clean.csv --stats\n",
    .options =
        (const option[]){
            {"against", 0, "FILE", "also drop the equivalents of puzzles in FILE; may be repeated",
             .takes_file = true, .take = take_against},
            {0},
        },
    .columns = (const char *const[]){"status", "candidates", NULL},
    .filters_rows = true,
    .takes_any_puzzle = true,
    .first_batch = 256,
    .begin = begin,
    .prepare = prepare,
    .answer = answer,
    .finish = finish,
};
