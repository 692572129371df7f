/* The benchmark's command line. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

#ifndef NONET_COMMAND
#define NONET_COMMAND "nonet"
#endif

static const char help[] =
    "Usage: make bench BENCH='[OPTIONS] [FILE...]'\n\n"
    "Times nonet on the puzzles of each FILE, or on sets of its own, and checks every answer.\n\n"
    "  --work NAME      count, solve, count-all, rate, generate, canon, variants, make-killer,\n"
    "                   make-jigsaw, make-diagonal or make-16x16; may be repeated (default: all;\n"
    "                   with files, count and solve)\n"
    "  --peer NAME=CMD  also time this shell command, for the --work before it\n"
    "  --rounds N       rounds of all contenders in turn (default: 5)\n"
    "  --seconds S      take as many puzzles as nonet does in this time (default: 0.1)\n"
    "  --size N         take N puzzles instead\n"
    "  --seed N         for the sets and their disguises (default: 1)\n\n"
    "A peer gets one puzzle per line on standard input and in the file {}; {n} is how many. It\n"
    "prints a line for each: a count (up to 2 for 'count'), a grid, or a rating after ED=. It is\n"
    "timed as a whole, unless it prints 'seconds: S' on standard error. For 'variants', a\n"
    "line is f-puzzles JSON unless it is a plain grid above 9x9, and each set is taken whole.\n"
    "For 'make-...', a peer prints {n} new puzzles, in any one-line form that nonet reads.\n";

static work *find_work(const char *name)
{
    for (work *w = works; w->name; w++)
        if (strcmp(name, w->name) == 0)
            return w;
    die("unknown work '%s'; see --help", name);
}

static void add_peer(work *w, char *definition)
{
    char *equals = strchr(definition, '=');
    int count = 0;

    if (!w || !equals)
        die("a peer is given as: --work NAME --peer NAME=COMMAND");
    while (w->contenders[count].name)
        count++;
    if (count == MOST_CONTENDERS - 1)
        die("too many peers");
    *equals = '\0';
    w->contenders[count] = (contender){.name = definition, .command = equals + 1, .peer = true};
}

static double number_between(const char *text, double least, double most)
{
    char *end;
    double number = strtod(text, &end);

    if (end == text || *end || !(number >= least && number <= most))
        die("expected a number from %g to %g, not '%s'", least, most, text);
    return number;
}

/* Returns the works that were named, a bit for each. */
static unsigned read_options(int argc, char **argv, plan *p)
{
    static const struct option options[] = {{"work", 1, NULL, 'w'},   {"peer", 1, NULL, 'p'},
                                            {"rounds", 1, NULL, 'r'}, {"seconds", 1, NULL, 't'},
                                            {"size", 1, NULL, 'n'},   {"seed", 1, NULL, 's'},
                                            {"help", 0, NULL, 'h'},   {0}};
    work *latest = NULL;
    unsigned named = 0;

    for (int code; (code = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        switch (code) {
        case 'w':
            latest = find_work(optarg);
            named |= 1u << (latest - works);
            break;
        case 'p':
            add_peer(latest, optarg);
            break;
        case 'r':
            p->rounds = (int)number_between(optarg, 1, MOST_ROUNDS);
            break;
        case 't':
            p->seconds = number_between(optarg, 1e-4, 1e3);
            break;
        case 'n':
            p->size = (size_t)number_between(optarg, 1, 1e9);
            break;
        case 's':
            p->seed = (uint64_t)number_between(optarg, 0, 1e15);
            break;
        case 'h':
            fputs(help, stdout);
            exit(0);
        default:
            die("see --help");
        }
    }
    return named;
}

static bool measure_and_free(const work *w, puzzle_set set, const plan *p)
{
    bool right = measure(w, &set, p);
    free_set(&set);
    return right;
}

int main(int argc, char **argv)
{
    plan p = {.rounds = 5, .seconds = 0.1, .seed = 1};
    unsigned chosen = read_options(argc, argv, &p);
    bool has_files = optind < argc, right = true;

    /* Rating a file of the hardest puzzles takes hours, so it has to be asked for. */
    if (!chosen)
        chosen = has_files ? 1u << (find_work("count") - works) | 1u << (find_work("solve") - works)
                           : ~0u;
    setenv("NONET", NONET_COMMAND, 0);
    print_heading(&p);
    for (const work *w = works; w->name; w++) {
        if (!(chosen >> (w - works) & 1))
            continue;
        if (has_files && w->takes_files)
            for (int i = optind; i < argc; i++)
                right &= measure_and_free(w, read_set(argv[i], w->of_variants), &p);
        else
            for (const char *const *name = w->own_sets; *name; name++)
                right &= measure_and_free(
                    w, (w->of_variants ? make_variant_set : make_set)(*name, p.seed), &p);
    }
    return !right;
}
