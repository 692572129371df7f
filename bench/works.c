/* The kinds of work: how nonet does each, and how anyone's answers are checked. */
#include <stdlib.h>
#include <string.h>

#include "bench.h"

/* ---- Uses of the library ---- */

static void count_in_batch(trial *t)
{
    checked(nonet_count_many(shared_context(), t->size, t->grids, NULL, 2, NULL, t->results));
}

static void count_one_by_one(trial *t)
{
    for (size_t i = 0; i < t->size; i++)
        t->results[i] = nonet_count(shared_context(), t->grids + i * CELLS, NULL, 2, NULL);
}

static void solve_in_batch(trial *t)
{
    checked(nonet_solve_many(shared_context(), t->size, t->grids, NULL, t->made, t->results));
}

static void solve_one_by_one(trial *t)
{
    for (size_t i = 0; i < t->size; i++)
        nonet_solve(shared_context(), t->grids + i * CELLS, NULL, t->made + i * CELLS);
}

static void count_all(trial *t)
{
    checked(nonet_count_many(shared_context(), t->size, t->grids, NULL, NONET_NO_LIMIT, NULL,
                             t->results));
}

static int64_t rating_of(const trial *t, size_t i)
{
    const nonet_rating *rating;
    checked(nonet_rate(shared_context(), t->grids + i * CELLS, NULL, 0, &rating));
    return rating->er;
}

static void rate(trial *t)
{
    for (size_t i = 0; i < t->size; i++)
        t->results[i] = rating_of(t, i);
}

static void generate(trial *t)
{
    checked(nonet_generate(shared_context(), t->seed, 0, t->size, t->made, NULL));
}

static void canon(trial *t)
{
    for (size_t i = 0; i < t->size; i++)
        nonet_canon(shared_context(), t->grids + i * CELLS, t->made + i * CELLS);
}

static int64_t variant_verdict_of(const trial *t, size_t i)
{
    return checked(
        nonet_puzzle_solutions(shared_context(), t->puzzles[i % t->originals], 2, NULL, NULL));
}

static void count_variants(trial *t)
{
    for (size_t i = 0; i < t->size; i++)
        t->results[i] = variant_verdict_of(t, i);
}

/* ---- Right answers. Without a context, counts come from the single-puzzle engine alone. ---- */

static int64_t verdict_of(const trial *t, size_t i)
{
    return checked(nonet_count(NULL, t->grids + i * CELLS, NULL, 2, NULL));
}

static int64_t count_of(const trial *t, size_t i)
{
    return checked(nonet_count(NULL, t->grids + i * CELLS, NULL, NONET_NO_LIMIT, NULL));
}

static bool number_is_right(const trial *t, size_t i)
{
    return t->results[i] == t->expected[i];
}

/* By the rules alone. */
static bool solution_is_right(const trial *t, size_t i)
{
    const uint8_t *grid = t->grids + i * CELLS, *solution = t->made + i * CELLS;
    unsigned seen[27] = {0}, in_all = ~0u;

    for (int cell = 0; cell < CELLS; cell++) {
        if (grid[cell] && grid[cell] != solution[cell])
            return false;
        seen[cell / 9] |= 1u << solution[cell];
        seen[9 + cell % 9] |= 1u << solution[cell];
        seen[18 + cell / 27 * 3 + cell % 9 / 3] |= 1u << solution[cell];
    }
    for (int house = 0; house < 27; house++)
        in_all &= seen[house];
    return in_all == 0x3fe;
}

static bool is_minimal_puzzle(const trial *t, size_t i)
{
    return nonet_redundant_clues(NULL, t->made + i * CELLS, NULL, NULL) == 0;
}

/* Any canonical form will do: it must be equivalent, and the same for every disguise. */
static bool form_is_right(const trial *t, size_t i)
{
    uint8_t of_puzzle[CELLS], of_form[CELLS];

    checked(nonet_canon(NULL, t->grids + i * CELLS, of_puzzle));
    checked(nonet_canon(NULL, t->made + i * CELLS, of_form));
    return memcmp(of_puzzle, of_form, CELLS) == 0 &&
           memcmp(t->made + i * CELLS, t->made + i % t->originals * CELLS, CELLS) == 0;
}

/* ---- Lines of output ---- */

/* The line's last run of 81 cells. */
static bool read_grid(trial *t, size_t i, const char *line)
{
    const char *found = NULL;

    for (size_t run; *line; line += run ? run : 1)
        if ((run = strspn(line, ".0123456789")) == CELLS)
            found = line;
    for (int cell = 0; found && cell < CELLS; cell++)
        t->made[i * CELLS + (size_t)cell] = found[cell] == '.' ? 0 : (uint8_t)(found[cell] - '0');
    return found;
}

static bool read_count(trial *t, size_t i, const char *line)
{
    char *end;
    t->results[i] = strtoll(line, &end, 10);
    return end != line;
}

/* A solver that prints a solution in place of a count is held to that solution. */
static bool read_verdict(trial *t, size_t i, const char *line)
{
    if (!read_grid(t, i, line))
        return read_count(t, i, line);
    t->results[i] = !solution_is_right(t, i) ? 0 : t->expected[i] ? t->expected[i] : 1;
    return true;
}

static bool read_rating(trial *t, size_t i, const char *line)
{
    const char *rating = strstr(line, "ED=");
    if (rating)
        t->results[i] = (int64_t)(strtod(rating + 3, NULL) * 10 + 0.5);
    return rating;
}

/* Counts the solutions of a puzzle in any form, such as f-puzzles JSON or a Solo ID. */
static bool read_puzzle(trial *t, size_t i, const char *line)
{
    const nonet_record *record;
    nonet_reader *reader;

    checked(nonet_reader_new("any", &reader));
    checked(nonet_reader_feed(reader, line, strlen(line)));
    bool is_read =
        nonet_reader_next(reader, &record) == 1 ||
        (nonet_reader_feed(reader, "", 0) == NONET_OK && nonet_reader_next(reader, &record) == 1);
    is_read = is_read && record->puzzle;
    if (is_read)
        t->results[i] = nonet_puzzle_solutions(shared_context(), record->puzzle, 2, NULL, NULL);
    nonet_reader_free(reader);
    return is_read;
}

static bool has_one_solution(const trial *t, size_t i)
{
    return t->results[i] == 1;
}

#define SETS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define COMMAND(words) .command = "exec \"$NONET\" " words

/* Making puzzles needs no set, so this one only gives the number. */
#define MAKING(kind, options)                                                          \
    {                                                                                  \
        .name = "make-" kind, .own_sets = SETS("typical"), .read_answer = read_puzzle, \
        .is_right = has_one_solution, .contenders = {                                  \
            MAKING_LEVEL("medium", options),                                           \
            MAKING_LEVEL("easy", options),                                             \
            MAKING_LEVEL("hard", options)                                              \
        }                                                                              \
    }
#define MAKING_LEVEL(level, options)                                               \
    {                                                                              \
        level, COMMAND("generate --seed 1 -j 1 -n {n} --level " level " " options) \
    }

work works[] = {
    {.name = "count",
     .own_sets = SETS("easy", "typical", "hardest", "multiple", "unsolvable"),
     .takes_files = true,
     .expect = verdict_of,
     .read_answer = read_verdict,
     .is_right = number_is_right,
     .contenders = {{"command", COMMAND("count --limit 2 -j 1 {}")},
                    {"command -j 2", COMMAND("count --limit 2 -j 2 {}")},
                    {"batch call", .call = count_in_batch},
                    {"single calls", .call = count_one_by_one}}},
    {.name = "solve",
     .own_sets = SETS("easy", "typical", "hardest"),
     .takes_files = true,
     .needs_unique = true,
     .read_answer = read_grid,
     .is_right = solution_is_right,
     .contenders = {{"command", COMMAND("solve -j 1 {}")},
                    {"batch call", .call = solve_in_batch},
                    {"single calls", .call = solve_one_by_one}}},
    {.name = "count-all",
     .own_sets = SETS("16 clues"),
     .fixed_size = 1,
     .expect = count_of,
     .read_answer = read_count,
     .is_right = number_is_right,
     .contenders = {{"command", COMMAND("count --limit none -j 1 {}")},
                    {"command -j 2", COMMAND("count --limit none -j 2 {}")},
                    {"library", .call = count_all}}},
    {.name = "rate",
     .own_sets = SETS("typical"),
     .takes_files = true,
     .needs_unique = true,
     .expect = rating_of,
     .read_answer = read_rating,
     .is_right = number_is_right,
     .contenders = {{"command", COMMAND("rate -j 1 {}")}, {"library", .call = rate}}},
    {.name = "generate",
     .own_sets = SETS("typical"),
     .read_answer = read_grid,
     .is_right = is_minimal_puzzle,
     .contenders = {{"command", COMMAND("generate --seed 1 -j 1 -n {n}")},
                    {"library", .call = generate}}},
    MAKING("killer", "--rules killer"),
    MAKING("jigsaw", "--rules jigsaw"),
    MAKING("diagonal", "--rules diagonal"),
    MAKING("16x16", "--size 16"),
    {.name = "canon",
     .own_sets = SETS("typical"),
     .takes_files = true,
     .in_pairs = true,
     .read_answer = read_grid,
     .is_right = form_is_right,
     .contenders = {{"command", COMMAND("canon -j 1 {}")}, {"library", .call = canon}}},
    {.name = "variants",
     .own_sets = SETS("killer", "jigsaw", "diagonal", "windoku", "mixed", "sandwich", "own-rules",
                      "big-cages", "little-killer", "12x12", "16x16", "25x25"),
     .takes_files = true,
     .of_variants = true,
     .expect = variant_verdict_of,
     .read_answer = read_count,
     .is_right = number_is_right,
     .contenders = {{"command", COMMAND("count --limit 2 -j 1 {}")},
                    {"library", .call = count_variants}}},
    {0},
};
