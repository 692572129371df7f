/* nonet generate */
#include <inttypes.h>
#include <stdatomic.h>

#include "output/rating.h"
#include "options/seed.h"

/* Each of these options is the library's setting of the same name. */
enum { LEVEL, RATING, TECHNIQUE, CLUES, SYMMETRY, FULL, SETTING_COUNT };
static const char *const keys[SETTING_COUNT] = {"level", "rating",   "technique",
                                                "clues", "symmetry", "full"};
static const char *values[SETTING_COUNT];

static uint64_t count = 1, skip;
static _Atomic uint64_t attempts;

static void take_count(const char *value)
{
    count = parse_number("-n", value, 0, INT64_MAX);
}

static void take_skip(const char *value)
{
    skip = parse_number("--skip", value, 0, INT64_MAX);
}

static void take_level(const char *value)
{
    values[LEVEL] = value;
}

static void take_rating(const char *value)
{
    values[RATING] = value;
}

/* The library's message has no room for all the names. */
static void take_technique(const char *value)
{
    const nonet_technique *technique;
    buffer names = {0};

    values[TECHNIQUE] = value;
    for (int i = 0; (technique = nonet_technique_at(i)); i++)
        if (strcmp(value, technique->name) == 0 || strcmp(value, "any") == 0)
            return;
    for (int i = 0; (technique = nonet_technique_at(i)); i++)
        put_format(&names, "%s%s", i ? ", " : "", technique->name);
    die("unknown technique '%s'; choose from %.*s", value, (int)names.length, names.bytes);
}

static void take_clues(const char *value)
{
    values[CLUES] = value;
}

static void take_symmetry(const char *value)
{
    values[SYMMETRY] = value;
}

static void take_full(const char *value)
{
    (void)value;
    values[FULL] = "yes";
}

/* Dies if a value is wrong, or if no puzzle can meet them all. */
static void apply_settings(nonet_context *context)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (values[i] && nonet_set(context, keys[i], values[i]) != NONET_OK)
            die("%s", nonet_message(context));
    if (nonet_generate(context, 0, 0, 0, NULL, NULL) != NONET_OK)
        die("%s", nonet_message(context));
}

static uint64_t record_count(void)
{
    return count;
}

static uint8_t *puzzle_of(const worker *w)
{
    return w->grids + w->index * NONET_CELLS;
}

static uint8_t *solution_of(const worker *w)
{
    return (uint8_t *)w->scratch + w->index * NONET_CELLS;
}

/* Makes n puzzles, from the current record on. */
static int make(worker *w, size_t n)
{
    int64_t before = nonet_total(w->context, "attempts");
    int status = nonet_generate(w->context, run_seed, skip + current_number(w), n, puzzle_of(w),
                                solution_of(w));

    attempts += (uint64_t)(nonet_total(w->context, "attempts") - before);
    return status;
}

static void prepare(worker *w)
{
    make(w, w->batch->size);
}

static void end_with_origin(worker *w)
{
    field_number(w, "seed", run_seed);
    field_number(w, "index", skip + current_number(w));
    end_row(w);
}

/* A full grid has no rating. */
static void put_table_row(worker *w, const nonet_rating *rating)
{
    begin_row(w, puzzle_of(w));
    field_text(w, "status", "unique");
    field_grid(w, "solution", solution_of(w));
    if (rating->hardest)
        field_rating(w, "rating", rating->er);
    else
        field_text(w, "rating", NULL);
    field_text(w, "level", rating->hardest ? rating->level : NULL);
    field_text(w, "hardest", rating->hardest);
    field_number(w, "clues", (uint64_t)count_clues(puzzle_of(w)));
    end_with_origin(w);
}

static void put_caption(worker *w, const nonet_rating *rating)
{
    if (rating->hardest) {
        put_format(w->out, "%d clues, %s (", count_clues(puzzle_of(w)), rating->level);
        put_rating(w->out, rating->er);
        put_text(w->out, "), ");
    }
    put_format(w->out, "seed %" PRIu64 ", index %" PRIu64 "\n", run_seed, skip + current_number(w));
}

/* The puzzles after one that took too long are no likelier to be found, so the run ends here. */
static outcome give_up(worker *w, int error)
{
    if (error != NONET_ERROR_STOPPED)
        return report_failure(w, error);
    if (format_is_table()) {
        begin_row(w, NULL);
        field_text(w, "status", "timeout");
        end_with_origin(w);
    } else {
        report_status(w, NULL, "timeout", NULL);
    }
    put_format(&w->batch->messages,
               "nonet: gave up after %g s on index %" PRIu64 " of seed %" PRIu64
               "; allow more time, or ask for a wider range\n",
               settings.timeout, skip + current_number(w), run_seed);
    end_run(w);
    return OUTCOME_TIMEOUT;
}

static outcome answer(worker *w)
{
    const nonet_rating *rating = NULL;
    int status = solution_of(w)[0] ? NONET_OK : make(w, 1);

    if (status == NONET_OK && (format_is_table() || settings.format == FORMAT_SCREEN))
        status = nonet_rate(w->context, puzzle_of(w), NULL, 0, &rating);
    if (status < 0)
        return give_up(w, status);

    if (rating && format_is_table()) {
        put_table_row(w, rating);
        return OUTCOME_FINE;
    }
    begin_block(w);
    put_grid(w, puzzle_of(w), NULL);
    if (rating)
        put_caption(w, rating);
    return OUTCOME_FINE;
}

static outcome finish(outcome worst, buffer *stats)
{
    put_format(stats, "attempts: %" PRIu64 "\n", (uint64_t)attempts);
    return report_seed(worst, stats);
}

const command generate_command = {
    .name = "generate",
    .summary = "make new puzzles",
    .arguments = "",
    .description =
        "Makes puzzles with exactly one solution. They are minimal (under the symmetry, if there\n"
        "is one), unless they are to be easy or to have many clues. A puzzle depends only on the\n"
        "seed, its index and the options. CSV and JSON add its solution, rating, seed and index.\n"
        "The first puzzle to outlast --timeout ends the run.\n",
    .examples = "  nonet generate --level medium --symmetry rotate180\n"
                "  nonet generate -n 10 --technique x-wing --clues 28-32\n"
                "  nonet generate -n 100000 --seed 1 --format csv -o puzzles.csv\n",
    .options =
        (const option[]){
            {"count", 'n', "N", "make N puzzles (default: 1)", take_count},
            SEED_OPTION,
            {"skip", 0, "N", "start at the seed's puzzle N, counting from 0", take_skip},
            {"level", 0, "LEVEL", "easy, medium, hard or diabolical", take_level},
            {"rating", 0, "MIN-MAX", "a range such as 2.6-4.4, or one rating", take_rating},
            {"technique", 0, "NAME", "needs this, such as x-wing, and nothing harder",
             take_technique},
            {"clues", 0, "MIN-MAX", "a range such as 22-26, or one number", take_clues},
            {"symmetry", 0, "NAME",
             "none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal", take_symmetry},
            {"full", 0, NULL, "make solved grids", take_full},
            {0},
        },
    .columns = (const char *const[]){"status", "solution", "rating", "level", "hardest", "clues",
                                     "seed", "index", NULL},
    .batch_seconds = 0.08,
    .scratch_size = (size_t)LARGEST_BATCH * NONET_CELLS,
    .begin = choose_seed,
    .record_count = record_count,
    .configure = apply_settings,
    .prepare = prepare,
    .answer = answer,
    .finish = finish,
};
