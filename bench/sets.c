/* The puzzles to time: the benchmark's own, those of files, and disguised copies of either. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { OWN_SET_SIZE = 2000 };

static const char *const hardest[] = {
    /* Arto Inkala, 2012. */
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    /* Easter Monster, from the New Sudoku Players' Forum. */
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1", NULL};

/* A 17-clue puzzle from Gordon Royle's collection, less one clue: 518,474 solutions. */
static const char *const sixteen_clues[] = {
    ".......1.4.........2...........5.4.7..8...3......9....3..4..2...5.1........8.6...", NULL};

static uint8_t *add_grid(puzzle_set *set)
{
    if ((set->size & (set->size - 1)) == 0)
        set->grids = resize(set->grids, 2 * set->size, CELLS);
    return set->grids + CELLS * set->size++;
}

static puzzle_set listed_set(const char *name, const char *const *lines)
{
    puzzle_set set = {.name = name};

    for (; *lines; lines++) {
        uint8_t *grid = add_grid(&set);
        for (int cell = 0; cell < CELLS; cell++)
            grid[cell] = (*lines)[cell] == '.' ? 0 : (uint8_t)((*lines)[cell] - '0');
    }
    return set;
}

/* The puzzle is minimal, so losing any clue gives it several solutions. */
static void drop_a_clue(uint8_t *grid)
{
    while (!*grid)
        grid++;
    *grid = 0;
}

/* Adds a wrong clue that clashes with no other. */
static void add_wrong_clue(uint8_t *grid, const uint8_t *solution)
{
    int first, second, house;

    for (int cell = 0; cell < CELLS; cell++) {
        for (uint8_t digit = 1; digit <= 9 && !grid[cell]; digit++) {
            grid[cell] = digit;
            if (digit != solution[cell] && !nonet_find_clash(grid, &first, &second, &house))
                return;
            grid[cell] = 0;
        }
    }
}

puzzle_set make_set(const char *name, uint64_t seed)
{
    if (strcmp(name, "hardest") == 0)
        return listed_set(name, hardest);
    if (strcmp(name, "16 clues") == 0)
        return listed_set(name, sixteen_clues);

    puzzle_set set = {name, OWN_SET_SIZE, resize(NULL, OWN_SET_SIZE, CELLS), NULL};
    uint8_t *solutions = resize(NULL, OWN_SET_SIZE, CELLS);
    checked(nonet_set(shared_context(), "clues", strcmp(name, "easy") == 0 ? "36" : "any"));
    checked(nonet_generate(shared_context(), seed, 0, set.size, set.grids, solutions));
    checked(nonet_set(shared_context(), "clues", "any"));
    for (size_t i = 0; i < set.size; i++) {
        if (strcmp(name, "multiple") == 0)
            drop_a_clue(set.grids + i * CELLS);
        if (strcmp(name, "unsolvable") == 0)
            add_wrong_clue(set.grids + i * CELLS, solutions + i * CELLS);
    }
    free(solutions);
    return set;
}

static void add_variant(puzzle_set *set, const nonet_record *record)
{
    nonet_puzzle *puzzle;

    checked(nonet_puzzle_new(9, &puzzle));
    checked(record->puzzle ? nonet_puzzle_copy(puzzle, record->puzzle)
                           : nonet_puzzle_from_grid(puzzle, record->grid, record->candidates));
    set->puzzles = resize(set->puzzles, set->size + 1, sizeof(nonet_puzzle *));
    set->puzzles[set->size++] = puzzle;
}

puzzle_set read_set(const char *path, bool variants)
{
    const char *slash = strrchr(path, '/');
    puzzle_set set = {.name = slash ? slash + 1 : path};
    FILE *file = fopen(path, "rb");
    nonet_reader *reader;
    const nonet_record *record;
    char piece[1 << 16];
    size_t size;

    if (!file)
        die("%s: %s", path, strerror(errno));
    checked(nonet_reader_new(variants ? "any" : "9x9", &reader));
    do {
        size = fread(piece, 1, sizeof piece, file);
        if (ferror(file))
            die("%s: %s", path, strerror(errno));
        checked(nonet_reader_feed(reader, piece, size));
        while (checked(nonet_reader_next(reader, &record))) {
            if (variants && !record->problem) {
                add_variant(&set, record);
                continue;
            }
            if (!record->grid || record->candidates)
                die("%s:%" PRId64 ": %s", path, record->line,
                    record->grid ? "pencil marks cannot be given to other solvers"
                                 : record->problem);
            memcpy(add_grid(&set), record->grid, CELLS);
        }
    } while (size > 0);
    nonet_reader_free(reader);
    fclose(file);
    return set;
}

void free_set(puzzle_set *set)
{
    for (size_t i = 0; set->puzzles && i < set->size; i++)
        nonet_puzzle_free(set->puzzles[i]);
    free(set->puzzles);
    free(set->grids);
}

trial make_trial(const puzzle_set *set, size_t originals, size_t size, uint64_t seed)
{
    trial t = {
        .size = size, .originals = originals < set->size ? originals : set->size, .seed = seed};

    t.grids = resize(NULL, size, CELLS);
    t.made = memset(resize(NULL, size, CELLS), 0, size * CELLS);
    t.results = memset(resize(NULL, size, sizeof *t.results), 0, size * sizeof *t.results);
    t.expected = resize(NULL, size, sizeof *t.expected);
    t.puzzles = set->puzzles;
    for (size_t i = 0; i < size && !t.puzzles; i++) {
        /* Spread over the whole set, since files are often sorted by difficulty. */
        size_t original = i % t.originals * set->size / t.originals;
        checked(nonet_shuffle(NULL, set->grids + original * CELLS, NULL, seed, i,
                              t.grids + i * CELLS, NULL));
    }
    return t;
}

void free_trial(trial *t)
{
    free(t->grids);
    free(t->made);
    free(t->results);
    free(t->expected);
}

static void write_variant(FILE *file, const nonet_puzzle *puzzle)
{
    const char *form =
        nonet_puzzle_size(puzzle) > 9 || nonet_puzzle_rule(puzzle, 0) ? "line" : "fpuzzles";
    size_t size = (size_t)checked(nonet_puzzle_write(form, puzzle, NULL, NULL, 0)) + 1;
    char *line = resize(NULL, size, 1);

    checked(nonet_puzzle_write(form, puzzle, NULL, line, size));
    fputs(line, file);
    free(line);
}

void write_puzzle(FILE *file, const trial *t, size_t i)
{
    char line[CELLS + 2];

    if (t->puzzles) {
        write_variant(file, t->puzzles[i % t->originals]);
        return;
    }
    checked(nonet_write("line", t->grids + i * CELLS, NULL, line, sizeof line));
    fputs(line, file);
}
