/* nonet generate */
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "input/single.h"
#include "options/seed.h"
#include "output/any_puzzle.h"
#include "output/rating.h"

static const char *level, *ratings, *technique, *clues, *symmetry, *full, *practice, *size;
static const char *rules, *pattern;
static uint64_t count = 1, skip;
static const char *draft_argument;
static nonet_puzzle *draft;
static _Atomic uint64_t attempts;

static void take_count(const char *value)
{
    count = parse_number("-n", value, 0, INT64_MAX);
}

static void take_skip(const char *value)
{
    skip = parse_number("--skip", value, 0, INT64_MAX);
}

/* Given twice, it adds to the list. */
static void take_rules(const char *value)
{
    static buffer list;

    if (!*value)
        die("--rules needs the name of a rule; see 'nonet generate --help'");
    put_format(&list, "%s%s", list.length ? "," : "", value);
    rules = text_of(&list);
}

/* A drawing, or the name of a file that holds one. */
static void take_pattern(const char *value)
{
    static char drawing[4096];
    FILE *file = strcmp(value, "-") == 0 ? stdin : fopen(value, "rb");

    if (!file && (strchr(value, '/') || strpbrk(value, "abcdefghijklmnopqrstuvwyz")))
        die("cannot read the pattern %s: %s", value, strerror(errno));
    pattern = file ? drawing : value;
    if (!file)
        return;
    size_t length = fread(drawing, 1, sizeof drawing - 1, file);
    if (ferror(file))
        die("cannot read the pattern %s: %s", value, strerror(errno));
    drawing[length] = '\0';
    if (!feof(file) || strlen(drawing) != length)
        die("%s is no pattern, which is a text of 81 cells", value);
    fclose(file);
}

static const option options[] = {
    {"count", 'n', "N", "make N puzzles", "1", .take = take_count},
    SEED_OPTION,
    {"skip", 0, "N", "start at the seed's puzzle N, counting from 0", .take = take_skip},
    {"size", 0, "N", "make them N by N, from 4 to 25", "9", .is_setting = true, .text = &size},
    {"rules", 0, "LIST",
     "any of killer, jigsaw, thermo, arrow, kropki, diagonal, windoku, antiknight, antiking, "
     "nonconsecutive, disjoint, samurai, latin, sandwich, renban, whispers, xv, greater-than, "
     "little-killer, "
     "odd-even, quadruple",
     .take = take_rules},
    {"level", 0, "LEVEL", "how hard", .is_setting = true, .text = &level},
    {"rating", 0, "MIN-MAX", "a range such as 2.6-4.4, or one rating", .is_setting = true,
     .text = &ratings},
    {"technique", 0, "NAME", "needs this and nothing harder", .is_setting = true,
     .text = &technique},
    {"clues", 0, "MIN-MAX", "a range such as 22-26, or one number", .is_setting = true,
     .text = &clues},
    {"symmetry", 0, "NAME", "of the clues", "none", .is_setting = true, .text = &symmetry},
    {"pattern", 0, "FILE", "put the clues where this file or text has x, and none where it has .",
     .takes_file = true, .take = take_pattern},
    {"from", 0, "DRAFT", "finish this draft with a few given digits, or clues of --rules",
     .takes_file = true, .text = &draft_argument},
    {"full", 0, NULL, "make solved grids", .is_setting = true, .text = &full},
    {"practice", 0, "NAME", "make positions in which this is the easiest way on",
     .is_setting = true, .text = &practice},
    {0},
};

static int chosen_size(void)
{
    return size ? (int)parse_number("--size", size, 4, 25) : 9;
}

static bool is_classic(void)
{
    return !draft_argument && chosen_size() == 9 && (!rules || strcmp(rules, "none") == 0);
}

/* Dies if a value is wrong, or if no puzzle can meet them all. */
static void apply_settings(nonet_context *context)
{
    for (const option *o = options; o->name; o++)
        if (o->is_setting && o->text != &practice && *o->text &&
            nonet_set(context, o->name, *o->text) != NONET_OK)
            die("%s", nonet_message(context));
    if ((rules && nonet_set(context, "rules", rules) != NONET_OK) ||
        (pattern && nonet_set(context, "pattern", pattern) != NONET_OK) ||
        nonet_puzzle_generate(context, 0, 0, NULL, NULL, NULL) != NONET_OK)
        die("%s", nonet_message(context));
}

static uint64_t record_count(void)
{
    return count;
}

/* Small batches leave the lanes idle, but let a request that may be rare show its first puzzles. */
static size_t choose_first_batch(void)
{
    enum { OF_A_LEVEL = 256, UNGRADED = 2048 };
    uint64_t share = count / (uint64_t)settings.threads + 1, most = level ? OF_A_LEVEL : UNGRADED;

    if (rules || pattern || draft)
        return 1;
    for (const option *o = options; o->name; o++)
        if (o->is_setting && *o->text && o->text != &level && o->text != &symmetry &&
            o->text != &full)
            return 1;
    return (size_t)(share < most ? share : most);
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
    if (!practice && !pattern && is_classic() && !settings.format->holds_rules)
        make(w, w->batch->size);
}

static void end_with_origin(worker *w)
{
    field_number(w, "seed", run_seed);
    field_number(w, "index", skip + current_number(w));
    end_row(w);
}

/* A full grid has no rating. */
static void put_row(worker *w, const void *record)
{
    const nonet_rating *rating = record;

    begin_row(w, puzzle_of(w));
    field_name(w, "status", "unique");
    field_grid(w, "solution", solution_of(w), NULL);
    if (!rating->hardest)
        field_text(w, "rating", NULL);
    else if (begin_field(w, "rating"))
        put_rating(w->out, rating->er);
    field_text(w, "level", rating->hardest ? rating->level : NULL);
    field_text(w, "hardest", rating->hardest);
    field_number(w, "clues", (uint64_t)count_clues(puzzle_of(w)));
    end_with_origin(w);
}

static void put_plain(worker *w, const void *unused)
{
    (void)unused;
    begin_block(w);
    put_grid(w, puzzle_of(w), NULL);
}

/* The line under a puzzle on a terminal. Without a level it has only the origin. */
static void put_caption(worker *w, int clue_count, const char *its_level, int rating)
{
    PUT_SAID(w->out,
             !its_level ? N_("seed {seed}, index {index}")
             : rating   ? N_("{clues} clues, {level} ({rating}), seed {seed}, index {index}")
                        : N_("{clues} clues, {level}, seed {seed}, index {index}"),
             "clues", NUMBER(clue_count), "level", SAID(its_level ? its_level : ""), "rating",
             RATING(rating), "seed", NUMBER(run_seed), "index", NUMBER(skip + current_number(w)));
    put_char(w->out, '\n');
}

static void put_for_people(worker *w, const void *record)
{
    const nonet_rating *rating = record;

    put_plain(w, NULL);
    put_caption(w, count_clues(puzzle_of(w)), rating->hardest ? rating->level : NULL, rating->er);
}

static void put_timeout_row(worker *w, const void *status)
{
    begin_row(w, NULL);
    field_name(w, "status", status);
    end_with_origin(w);
}

static void put_timeout(worker *w, const void *status)
{
    report_status(w, NULL, status, NULL);
}

/* The puzzles after one that took too long are no likelier to be found, so the run ends here. */
static outcome give_up(worker *w, int error)
{
    if (error == NONET_ERROR_ARGUMENT || error == NONET_ERROR_UNSOLVABLE) {
        put_format(&w->batch->messages, "nonet: %s\n", nonet_message(w->context));
        end_run(w);
        return OUTCOME_ERROR;
    }
    if (error != NONET_ERROR_STOPPED)
        return report_failure(w, error);
    show(w, &(views){put_timeout_row, put_timeout, NULL}, "timeout");
    put_format(&w->batch->messages,
               "nonet: gave up after %g s on index %" PRIu64 " of seed %" PRIu64
               "; allow more time, or ask for a wider range\n",
               settings.timeout, skip + current_number(w), run_seed);
    end_run(w);
    return OUTCOME_TIMEOUT;
}

typedef struct {
    uint8_t entries[NONET_CELLS];
    uint16_t marks[NONET_CELLS];
} exercise;

static void put_exercise_row(worker *w, const void *record)
{
    const exercise *e = record;

    begin_row(w, puzzle_of(w));
    field_name(w, "status", "unique");
    field_grid(w, "solution", solution_of(w), NULL);
    field_grid(w, "position", e->entries, NULL);
    field_grid(w, "marks", e->entries, e->marks);
    end_with_origin(w);
}

static void put_exercise(worker *w, const void *record)
{
    const exercise *e = record;
    bool has_single = false;

    /* In pencil marks it would pass for a filled cell, and no marks are needed to find it. */
    for (int cell = 0; cell < NONET_CELLS; cell++)
        has_single |= !e->entries[cell] && !(e->marks[cell] & (e->marks[cell] - 1));
    begin_block(w);
    put_marked_grid(w, e->entries, has_single ? NULL : e->marks);
}

static outcome answer_with_exercise(worker *w)
{
    exercise e;

    if (strcmp(practice, "avoidable-rectangle") == 0 && settings.format->view != VIEW_FIELDS)
        die("an avoidable rectangle needs the clues told from the entries: use --format json or "
            "csv");
    int status = nonet_practice(w->context, practice, run_seed, skip + current_number(w),
                                puzzle_of(w), e.entries, e.marks);

    if (status == NONET_ERROR_ARGUMENT)
        die("%s", nonet_message(w->context));
    if (status < 0 || (status = nonet_solve(w->context, puzzle_of(w), NULL, solution_of(w))) < 0)
        return give_up(w, status);
    show(w, &(views){put_exercise_row, put_exercise, NULL}, &e);
    return OUTCOME_FINE;
}

typedef struct {
    uint8_t solution[NONET_MOST_CELLS];
    const char *level, *hardest;
    int clues;
} made_puzzle;

static void put_any_row(worker *w, const void *record)
{
    const made_puzzle *made = record;

    begin_row(w, current_grid(w));
    field_name(w, "status", "unique");
    field_grid(w, "solution", made->solution, NULL);
    field_text(w, "rating", NULL);
    field_text(w, "level", made->level);
    field_text(w, "hardest", made->hardest);
    field_number(w, "clues", (uint64_t)made->clues);
    end_with_origin(w);
}

static void put_any_plain(worker *w, const void *unused)
{
    (void)unused;
    begin_block(w);
    put_any_grid(w, current_grid(w), NULL);
}

static void put_any_for_people(worker *w, const void *record)
{
    const made_puzzle *made = record;

    put_any_plain(w, NULL);
    put_caption(w, made->clues, made->level, 0);
}

/* A puzzle depends on its index alone, so where there are few, some come twice. */
static struct {
    pthread_mutex_t lock;
    nonet_grid_set *seen;
    uint64_t count;
} repeats = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void count_repeat(const nonet_puzzle *puzzle)
{
    uint8_t form[NONET_CELLS];

    nonet_puzzle_fingerprint(puzzle, true, form);
    pthread_mutex_lock(&repeats.lock);
    if (!repeats.seen)
        nonet_grid_set_new("9x9", &repeats.seen);
    int is_new = nonet_grid_set_add(repeats.seen, form);
    repeats.count += is_new == 0;
    pthread_mutex_unlock(&repeats.lock);
    if (is_new < 0)
        die("out of memory");
}

static void warn_of_repeats(void)
{
    buffer warning = {0};

    nonet_grid_set_free(repeats.seen);
    if (!repeats.count)
        return;
    put_format(&warning,
               "nonet: warning: %" PRIu64
               " of these repeat%s an earlier one, since there are few such puzzles; 'nonet "
               "dedupe' drops copies and disguises\n",
               repeats.count, repeats.count == 1 ? "s" : "");
    write_messages(warning.bytes, warning.length);
    buffer_free(&warning);
}

/* The puzzle becomes the record being answered, so that it is written as one that was read. */
static outcome answer_with_any_puzzle(worker *w)
{
    made_puzzle made = {0};
    const nonet_advice *advice;
    int64_t before = nonet_total(w->context, "attempts");
    uint64_t index = skip + current_number(w);
    const char **level_shown = settings.format->view == VIEW_PLAIN ? NULL : &made.level;
    int status = draft ? nonet_puzzle_finish(w->context, run_seed, index, draft, w->classic,
                                             made.solution, level_shown)
                       : nonet_puzzle_generate(w->context, run_seed, index, w->classic,
                                               made.solution, &made.level);

    attempts += (uint64_t)(nonet_total(w->context, "attempts") - before);
    if (status == NONET_OK && made.level && settings.format->view == VIEW_FIELDS &&
        (status = nonet_puzzle_explain(w->context, w->classic, &advice)) == NONET_OK)
        made.hardest = advice->technique;
    if (status < 0)
        return give_up(w, status);
    if (!is_classic())
        count_repeat(w->classic);
    for (int cell = 0; cell < nonet_puzzle_board(w->classic)->cell_count; cell++)
        made.clues += nonet_puzzle_clues(w->classic)[cell] != 0;
    w->batch->grids[w->index * NONET_CELLS] = UNCLASSIC_CELL;
    w->batch->origins[w->index].puzzle = w->classic;
    show(w, &(views){put_any_row, put_any_plain, put_any_for_people}, &made);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    const nonet_rating *rating = NULL;

    if (practice)
        return answer_with_exercise(w);
    if (!is_classic() || settings.format->holds_rules)
        return answer_with_any_puzzle(w);
    int status = !pattern && solution_of(w)[0] ? NONET_OK : make(w, 1);

    if (status >= 0 && settings.format->view != VIEW_PLAIN) /* which shows none */
        status = nonet_rate(w->context, puzzle_of(w), NULL, 0, &rating);
    if (status < 0)
        return give_up(w, status);
    show(w, &(views){put_row, put_plain, put_for_people}, rating);
    return OUTCOME_FINE;
}

static const char *columns[] = {"status", "solution", "rating", "level", "hardest",
                                "clues",  "seed",     "index",  NULL};

static void settle_format(void)
{
    const writer *format = settings.format;

    if (practice && (!is_classic() || (format && format->holds_rules)))
        die("--practice makes classic 9x9 positions, as lines, grids, csv or json");
    if ((format == &grid_writer || format == &rows_writer) && rules && strcmp(rules, "none") != 0)
        die("--format %s cannot hold a puzzle's rules; line, fpuzzles and link can", format->name);
    if (!format && !line_shows_size(draft ? nonet_puzzle_size(draft) : chosen_size()) &&
        (settings.output_path || !isatty(STDOUT_FILENO)))
        settings.format = &fpuzzles_writer;
}

static void begin(void)
{
    static const char *const of_practice[] = {"status", "solution", "position", "marks",
                                              "seed",   "index",    NULL};

    if (draft_argument)
        draft = read_single("from", draft_argument, NULL);
    settle_format();
    choose_seed();
    if (practice)
        memcpy(columns, of_practice, sizeof of_practice);
}

static outcome finish(outcome worst, buffer *stats)
{
    warn_of_repeats();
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
        "The first puzzle to outlast --timeout ends the run. With --practice it writes positions\n"
        "with pencil marks, for 'nonet hint' or 'nonet steps'.\n"
        "With --size or --rules, a puzzle is by default a line of f-puzzles JSON, which every\n"
        "command reads, or a line of symbols if it is a plain 12x12, 16x16 or 25x25. It has a\n"
        "level, but no rating. A killer has no givens, unless it is easy or --clues asks.\n",
    .examples = "  nonet generate --level medium --symmetry rotate180\n"
                "  nonet generate -n 10 --technique x-wing --clues 28-32\n"
                "  nonet generate -n 40 --size 6 --level easy\n"
                "  nonet generate --rules killer,diagonal --format link\n"
                "  nonet generate --practice skyscraper\n"
                "  nonet generate -n 100000 --seed 1 --format csv -o puzzles.csv\n",
    .options = options,
    .formats = (const writer *const[]){USUAL_FORMATS, &fpuzzles_writer, &link_writer, NULL},
    .columns = columns,
    .batch_seconds = 0.08,
    .scratch_size = (size_t)LARGEST_BATCH * NONET_CELLS,
    .begin = begin,
    .record_count = record_count,
    .choose_first_batch = choose_first_batch,
    .configure = apply_settings,
    .prepare = prepare,
    .answer = answer,
    .finish = finish,
};
