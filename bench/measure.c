/* Times the contenders on one set, in turns, so that a machine that drifts treats all alike. */
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { PUZZLES, OUTPUT, MESSAGES, FILES, LONGEST_PATH = 1024, LARGEST_TRIAL = 4000000 };

static char folder[LONGEST_PATH], paths[FILES][LONGEST_PATH + 16];

typedef struct {
    double seconds[MOST_ROUNDS];
    size_t wrong;   /* in its worst round */
    bool own_clock; /* it reported its time itself */
    bool failed;
} record;

static void remove_files(void)
{
    for (int i = 0; i < FILES; i++)
        remove(paths[i]);
    rmdir(folder);
}

/* Commands find the files through the environment, so no path needs quoting. */
static void make_folder(void)
{
    static const char *const names[FILES] = {"BENCH_PUZZLES", "BENCH_OUTPUT", "BENCH_MESSAGES"};
    const char *temporary = getenv("TMPDIR");

    snprintf(folder, sizeof folder, "%s/nonet-bench-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder))
        die("cannot make %s", folder);
    for (int i = 0; i < FILES; i++) {
        snprintf(paths[i], sizeof paths[i], "%s/%d.txt", folder, i);
        setenv(names[i], paths[i], 1);
    }
    atexit(remove_files);
}

static FILE *open_file(int which, const char *mode)
{
    FILE *file = fopen(paths[which], mode);
    if (!file)
        die("cannot open %s", paths[which]);
    return file;
}

static void write_puzzles(const trial *t)
{
    if (!*folder)
        make_folder();
    FILE *file = open_file(PUZZLES, "w");
    for (size_t i = 0; i < t->size; i++)
        write_puzzle(file, t, i);
    if (fclose(file) != 0)
        die("cannot write %s", paths[PUZZLES]);
}

/* Returns the wall time, or a negative number if the command could not run or crashed. */
static double run_command(const char *command, size_t size)
{
    char *script;
    size_t length;
    FILE *text = open_memstream(&script, &length);

    if (!text)
        die("out of memory");
    fputs("exec <\"$BENCH_PUZZLES\" >\"$BENCH_OUTPUT\" 2>\"$BENCH_MESSAGES\"; ", text);
    for (const char *c = command; *c; c++) {
        if (strncmp(c, "{}", 2) == 0)
            fputs("\"$BENCH_PUZZLES\"", text), c += 1;
        else if (strncmp(c, "{n}", 3) == 0)
            fprintf(text, "%zu", size), c += 2;
        else
            fputc(*c, text);
    }
    fclose(text);
    remove(paths[OUTPUT]); /* or the command would pay for emptying it */

    double start = seconds_now();
    int status = system(script);
    double seconds = seconds_now() - start;
    free(script);
    return WIFEXITED(status) && WEXITSTATUS(status) < 126 ? seconds : -1;
}

/* A command may time itself, and so leave out its start, its reading and its writing. */
static bool read_own_time(double *seconds)
{
    FILE *messages = open_file(MESSAGES, "r");
    char line[256];
    bool found = false;

    while (fgets(line, sizeof line, messages)) {
        if (strncmp(line, "seconds:", 8) == 0) {
            *seconds = strtod(line + 8, NULL);
            found = true;
        }
    }
    fclose(messages);
    return found;
}

/* Returns how many answers there were. Lines that hold none, such as headings, are passed over. */
static size_t read_answers(const work *w, trial *t)
{
    FILE *output = open_file(OUTPUT, "r");
    char *line = NULL;
    size_t room = 0, answers = 0;

    while (answers < t->size && getline(&line, &room, output) >= 0)
        answers += w->read_answer(t, answers, line);
    free(line);
    fclose(output);
    return answers;
}

static void run_round(const work *w, const contender *c, trial *t, record *r, int round)
{
    size_t answers = t->size;

    memset(t->made, 0, t->size * CELLS);
    memset(t->results, 0xff, t->size * sizeof *t->results);
    if (c->call) {
        double start = seconds_now();
        c->call(t);
        r->seconds[round] = seconds_now() - start;
    } else {
        r->seconds[round] = run_command(c->command, t->size);
        r->failed |= r->seconds[round] < 0;
        r->own_clock = read_own_time(&r->seconds[round]);
        answers = read_answers(w, t);
    }

    size_t wrong = t->size - answers;
    for (size_t i = 0; i < answers; i++)
        wrong += !w->is_right(t, i);
    r->wrong = wrong > r->wrong ? wrong : r->wrong;
}

static trial trial_of_size(const work *w, const puzzle_set *set, size_t size, const plan *p)
{
    return make_trial(set, w->in_pairs ? (size + 1) / 2 : size, size, p->seed);
}

/* How many puzzles the work's first library call does in the planned time. */
static size_t fitting_size(const work *w, const puzzle_set *set, const plan *p)
{
    const contender *c = w->contenders;

    while (!c->call)
        c++;
    for (size_t size = 2;; size *= 4) {
        trial t = trial_of_size(w, set, size, p);
        double start = seconds_now();
        c->call(&t);
        double seconds = seconds_now() - start, fitting = (double)size * p->seconds / seconds;
        free_trial(&t);
        if (seconds > p->seconds / 4 || size > LARGEST_TRIAL / 4)
            return fitting < 2 ? 2 : fitting > LARGEST_TRIAL ? LARGEST_TRIAL : (size_t)fitting;
    }
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the values. */
static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void print_heading(const plan *p)
{
    printf("nonet %s, %s, seed %llu. Microseconds per puzzle: the median of %d rounds, then the "
           "least\n"
           "and the most. Ratio: the median of its time over the first row's in the same round.\n\n"
           "%-9s %-18s %8s  %-13s %10s %21s %7s\n",
           nonet_version(), nonet_cpu(shared_context()), (unsigned long long)p->seed, p->rounds,
           "work", "set", "puzzles", "contender", "median", "spread", "ratio");
}

static void print_result(record r, const record *yardstick, size_t size, int rounds)
{
    double ratios[MOST_ROUNDS], scale = 1e6 / (double)size;
    char spread[64];

    if (r.failed) {
        puts("  failed to run, or crashed");
        return;
    }
    for (int round = 0; round < rounds; round++)
        ratios[round] = r.seconds[round] / yardstick->seconds[round];
    double middle = median(r.seconds, rounds) * scale;
    int decimals = middle < 10 ? 3 : middle < 1000 ? 1 : 0;
    snprintf(spread, sizeof spread, "%.*f to %.*f", decimals, r.seconds[0] * scale, decimals,
             r.seconds[rounds - 1] * scale);
    printf(" %10.*f %21s %7.2f%s", decimals, middle, spread, median(ratios, rounds),
           r.own_clock ? "  own clock" : "");
    if (r.wrong)
        printf("  %zu WRONG", r.wrong);
    putchar('\n');
}

static bool all_unique(const puzzle_set *set)
{
    int64_t *counts = resize(NULL, set->size, sizeof *counts);
    size_t unique = 0;

    checked(nonet_count_many(shared_context(), set->size, set->grids, NULL, 2, NULL, counts));
    for (size_t i = 0; i < set->size; i++)
        unique += counts[i] == 1;
    free(counts);
    return unique == set->size;
}

bool measure(const work *w, const puzzle_set *set, const plan *p)
{
    record records[MOST_CONTENDERS] = {0};
    bool right = true;

    if (w->needs_unique && !all_unique(set))
        return true;
    size_t size = w->fixed_size    ? w->fixed_size
                  : p->size        ? p->size
                  : w->of_variants ? set->size
                                   : fitting_size(w, set, p);
    trial t = trial_of_size(w, set, size, p);
    for (size_t i = 0; w->expect && i < size; i++)
        t.expected[i] = w->expect(&t, i);
    write_puzzles(&t);

    for (int round = 0; round < p->rounds; round++)
        for (int k = 0; w->contenders[k].name; k++)
            run_round(w, &w->contenders[k], &t, &records[k], round);
    for (int k = 0; w->contenders[k].name; k++) {
        printf("%-9s %-18s %8zu  %-13s", w->name, set->name, size, w->contenders[k].name);
        print_result(records[k], &records[0], size, p->rounds);
        right &= w->contenders[k].peer || !(records[k].wrong || records[k].failed);
    }
    putchar('\n');
    fflush(stdout);
    free_trial(&t);
    return right;
}
