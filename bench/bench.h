/* The benchmark: each kind of work is done on the same puzzles by several contenders in turn. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stdio.h>

#include "nonet.h"

enum { CELLS = NONET_CELLS, MOST_CONTENDERS = 16, MOST_ROUNDS = 99 };

/* ---- support.c ---- */

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
void *resize(void *memory, size_t count, size_t size);
double seconds_now(void);
nonet_context *shared_context(void);

/* Passes on a library result, and dies if it is an error. */
int64_t checked(int64_t result);

/* ---- sets.c ---- */

typedef struct {
    const char *name;
    size_t size;
    uint8_t *grids;
    nonet_puzzle **puzzles; /* instead of grids, in a set of variants */
} puzzle_set;

/* Makes one of the benchmark's own sets. */
puzzle_set make_set(const char *name, uint64_t seed);
puzzle_set read_set(const char *path, bool variants);
void free_set(puzzle_set *set);

/* The puzzles of one measurement: disguised copies of the originals, taken in turn. */
typedef struct {
    size_t size, originals;
    uint8_t *grids;
    nonet_puzzle *const *puzzles; /* or else the originals themselves, if they are variants */
    int64_t *expected;            /* the right count or rating of each */
    int64_t *results;             /* room for a library call's numbers, */
    uint8_t *made;                /* and for its grids */
    uint64_t seed;
} trial;

/* Makes `size` copies of at most `originals` puzzles. */
trial make_trial(const puzzle_set *set, size_t originals, size_t size, uint64_t seed);
void free_trial(trial *t);
void write_puzzle(FILE *file, const trial *t, size_t i);

/* ---- variants.c ---- */

puzzle_set make_variant_set(const char *name, uint64_t seed);

/* ---- works.c ---- */

typedef struct {
    const char *name;
    void (*call)(trial *t); /* a use of the library; or else */
    const char *command;    /* a shell command, with {} for the file and {n} for its size */
    bool peer;
} contender;

typedef struct {
    const char *name;
    const char *const *own_sets; /* ended by NULL */
    bool takes_files;
    bool of_variants;
    bool needs_unique; /* sets with other puzzles are passed over */
    bool in_pairs;     /* each puzzle must come in at least two disguises */
    size_t fixed_size; /* 0 to fit the size to the time */

    /* The right answer for a puzzle; may be NULL. */
    int64_t (*expect)(const trial *t, size_t i);
    /* Reads a command's line into results[i] or made[i]. Returns false if it holds no answer. */
    bool (*read_answer)(trial *t, size_t i, const char *line);
    bool (*is_right)(const trial *t, size_t i);

    contender contenders[MOST_CONTENDERS]; /* ended by a zeroed one; the first is the yardstick */
} work;

extern work works[]; /* ended by a zeroed one */

/* ---- measure.c ---- */

typedef struct {
    int rounds;
    double seconds; /* that the yardstick should take in a round */
    size_t size;    /* if not 0, the number of puzzles instead */
    uint64_t seed;
} plan;

void print_heading(const plan *p);

/* Prints a row for each contender. Returns false if nonet gave a wrong answer. */
bool measure(const work *w, const puzzle_set *set, const plan *p);

#endif
