/* Solving and counting through the public interface. */
#include "support/hard_grids.h"
#include "support/puzzles.h"

enum { CELLS = NONET_CELLS };

static void test_one_puzzle(nonet_context *context)
{
    uint8_t grid[CELLS], solution[CELLS];

    parse_grid(INKALA, grid);
    CHECK_EQUAL(nonet_solve(context, grid, NULL, NULL), NONET_UNIQUE);
    CHECK_EQUAL(nonet_solve(context, grid, NULL, grid), NONET_UNIQUE);
    CHECK_TEXT(grid_text(grid), INKALA_SOLUTION);
    CHECK_EQUAL(nonet_solve(context, grid, NULL, solution), NONET_UNIQUE); /* already full */
    CHECK_TEXT(grid_text(solution), INKALA_SOLUTION);

    memset(grid, 0, CELLS);
    CHECK_EQUAL(nonet_solve(context, grid, NULL, grid), NONET_MULTIPLE);
    CHECK_TEXT(grid_text(grid), EMPTY_GRID_SMALLEST);

    grid[80] = grid[79];
    CHECK_EQUAL(nonet_solve(context, grid, NULL, solution), NONET_UNSOLVABLE);
    CHECK(memcmp(solution, (uint8_t[CELLS]){0}, CELLS) == 0);
    memset(grid, 0, CELLS);
    grid[72] = grid[80] = 5; /* a search would take for ever to reach these */
    CHECK_EQUAL(nonet_solve(context, grid, NULL, solution), NONET_UNSOLVABLE);
}

static void test_candidates_alone(nonet_context *context)
{
    enum { N = 40 };
    static uint16_t marks[N][CELLS];
    uint8_t grid[CELLS], solutions[N][CELLS];
    int64_t verdicts[N];

    parse_grid(INKALA, grid);
    for (int i = 0; i < N; i++)
        for (int cell = 0; cell < CELLS; cell++)
            marks[i][cell] = (uint16_t)(grid[cell] ? 1 << (grid[cell] - 1) : NONET_ALL_DIGITS);
    marks[1][0] -= 1; /* the solution has 1 there */
    marks[2][0] = 0;
    marks[3][0] = 512;
    CHECK_EQUAL(nonet_solve(NULL, NULL, marks[0], solutions[0]), NONET_UNIQUE);
    CHECK_TEXT(grid_text(solutions[0]), INKALA_SOLUTION);

    CHECK_EQUAL(nonet_solve_many(context, N, NULL, marks[0], solutions[0], verdicts), NONET_OK);
    for (int i = 0; i < N; i++)
        CHECK_EQUAL(verdicts[i], i == 3 ? NONET_ERROR_GRID : i != 1 && i != 2);
    CHECK_TEXT(grid_text(solutions[N - 1]), INKALA_SOLUTION);
}

/* Work is bounded in guesses, not in time. A search that is lost makes millions. */
static void test_grids_that_mislead(void)
{
    enum { COPIES = 40, GUESSES_EACH = 50000 };
    uint8_t impossible[2][CELLS], slow[CELLS], grids[COPIES][CELLS], solutions[COPIES][CELLS];
    int64_t verdicts[COPIES];
    nonet_context *context = test_context();
    random_stream random = {1};

    parse_grid(NORVIG_IMPOSSIBLE, impossible[0]);
    parse_grid(TOO_FEW_DIGITS, impossible[1]);
    parse_grid(NORVIG_SLOW, slow);
    CHECK_EQUAL(nonet_solve(context, slow, NULL, solutions[0]), NONET_MULTIPLE);
    CHECK_TEXT(grid_text(solutions[0]), NORVIG_SLOW_SMALLEST);
    for (int i = 0; i < COPIES; i++) {
        int64_t before = nonet_total(context, "guesses");
        disguise(&random, i % 2 ? slow : impossible[i / 2 % 2], grids[i]);
        CHECK_EQUAL(nonet_solve(context, grids[i], NULL, solutions[i]), i % 2 * NONET_MULTIPLE);
        CHECK(nonet_total(context, "guesses") - before < GUESSES_EACH);
    }

    uint8_t together[COPIES][CELLS];
    int64_t before = nonet_total(context, "guesses");
    CHECK_EQUAL(nonet_solve_many(context, COPIES, grids[0], NULL, together[0], verdicts), NONET_OK);
    CHECK(nonet_total(context, "guesses") - before < COPIES * GUESSES_EACH);
    CHECK(memcmp(together, solutions, sizeof solutions) == 0);
    for (int i = 0; i < COPIES; i++)
        CHECK_EQUAL(verdicts[i], i % 2 * NONET_MULTIPLE);
    nonet_context_free(context);
}

static void test_large_counts(nonet_context *context)
{
    uint8_t grid[CELLS], solution[CELLS];

    parse_grid(SIXTEEN_CLUES, grid);
    CHECK_EQUAL(nonet_count(context, grid, NULL, NONET_NO_LIMIT, solution), SIXTEEN_CLUES_COUNT);
    CHECK(solves(solution, grid, NULL));
    CHECK_EQUAL(nonet_count(context, grid, NULL, 70000, NULL), 70000);
    CHECK_EQUAL(nonet_count(context, grid, NULL, INT64_C(1) << 32, NULL), SIXTEEN_CLUES_COUNT);
}

/* Longer than the lanes take in one go, with bad grids among the good. */
static void test_long_batch(nonet_context *context)
{
    enum { N = 66000 };
    static uint8_t grids[N][CELLS], solutions[N][CELLS];
    static int64_t verdicts[N];
    uint8_t full[CELLS];
    int wrong = 0;

    parse_grid(INKALA_SOLUTION, full);
    for (int i = 0; i < N; i++) {
        memcpy(grids[i], full, CELLS);
        grids[i][i % CELLS] = (uint8_t)(i % 1000 == 7 ? 10 + i % 246 : 0);
    }
    CHECK_EQUAL(nonet_solve_many(context, N, grids[0], NULL, solutions[0], verdicts), NONET_OK);
    for (int i = 0; i < N; i++)
        wrong += i % 1000 == 7 ? verdicts[i] != NONET_ERROR_GRID || solutions[i][0]
                               : verdicts[i] != 1 || memcmp(solutions[i], full, CELLS) != 0;
    CHECK_EQUAL(wrong, 0);
    CHECK_EQUAL(nonet_solve_many(context, 0, NULL, NULL, NULL, NULL), NONET_OK);
}

typedef struct {
    const uint8_t *grid;
    uint8_t seen[200][CELLS];
    int count, stop_at;
} listing;

static int note_solution(void *user, const uint8_t *solution)
{
    listing *list = user;

    CHECK(solves(solution, list->grid, NULL));
    for (int i = 0; i < list->count; i++)
        CHECK(memcmp(list->seen[i], solution, CELLS) != 0);
    memcpy(list->seen[list->count++], solution, CELLS);
    return list->count == list->stop_at;
}

static void test_listing(nonet_context *context)
{
    uint8_t grid[CELLS];
    listing list = {.grid = grid};

    parse_grid("..........................."
               "647359218891762435253841976465273891938415762172986543",
               grid);
    CHECK_EQUAL(nonet_solutions(context, grid, NULL, 200, note_solution, &list), 156);
    CHECK_EQUAL(list.count, 156);
    list = (listing){.grid = grid};
    CHECK_EQUAL(nonet_solutions(context, grid, NULL, 5, note_solution, &list), 5);
    list = (listing){.grid = grid, .stop_at = 3};
    CHECK_EQUAL(nonet_solutions(context, grid, NULL, 200, note_solution, &list),
                NONET_ERROR_STOPPED);
}

static int stop_when_counted_down(void *calls_left)
{
    return --*(int *)calls_left <= 0;
}

static void test_stopping(void)
{
    enum { N = 700, ENDLESS = 5 };
    static uint8_t grids[N][CELLS], solutions[N][CELLS];
    int64_t counts[N];
    nonet_context *context = test_context();
    int calls_left, finished = 0;

    nonet_on_stop(context, stop_when_counted_down, &calls_left);
    for (int i = 0; i < N; i++)
        if (i != ENDLESS)
            parse_grid(INKALA, grids[i]);
    for (int calls = 1; calls < 6; calls++) {
        calls_left = calls;
        CHECK_EQUAL(
            nonet_count_many(context, N, grids[0], NULL, NONET_NO_LIMIT, solutions[0], counts),
            NONET_ERROR_STOPPED);
        CHECK_EQUAL(counts[ENDLESS], NONET_ERROR_STOPPED);
        for (int i = 0; i < N; i++) {
            finished += counts[i] == 1;
            CHECK(counts[i] == 1 ? solves(solutions[i], grids[i], NULL)
                                 : counts[i] == NONET_ERROR_STOPPED && !solutions[i][0]);
        }
    }
    CHECK(finished > 0);

    for (int textbook = 0; textbook < 2; textbook++) {
        calls_left = 3;
        nonet_set(context, "method", textbook ? "backtrack" : "auto");
        CHECK_EQUAL(nonet_count(context, grids[ENDLESS], NULL, NONET_NO_LIMIT, solutions[0]),
                    NONET_ERROR_STOPPED);
        CHECK_EQUAL(solutions[0][0], 0);
    }
    nonet_context_free(context);
}

static void test_mistakes(nonet_context *context)
{
    uint8_t grid[CELLS] = {0};
    nonet_context *other = context;

    CHECK_EQUAL(nonet_context_new("16x16", &other), NONET_ERROR_UNSUPPORTED);
    CHECK(other == NULL);
    CHECK_EQUAL(nonet_solve(context, NULL, NULL, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_count(context, grid, NULL, 0, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_solutions(context, grid, NULL, 1, NULL, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_solve_many(NULL, 1, grid, NULL, NULL, (int64_t[1]){0}), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_set(context, "colour", "red"), NONET_ERROR_ARGUMENT);
    CHECK_TEXT(nonet_message(context), "unknown setting 'colour'");
    CHECK_EQUAL(nonet_set(context, "cpu", "portable"), NONET_OK);
    CHECK_EQUAL(nonet_set(context, "cpu", "abacus"), NONET_ERROR_ARGUMENT);
    CHECK_TEXT(nonet_cpu(context), "portable");
    CHECK_EQUAL(nonet_total(context, "sheep"), NONET_ERROR_ARGUMENT);

    for (int cell = 0; cell < CELLS; cell++) {
        for (int value = 10; value < 256; value++) {
            grid[cell] = (uint8_t)value;
            CHECK_EQUAL(nonet_solve(NULL, grid, NULL, NULL), NONET_ERROR_GRID);
        }
        grid[cell] = 0;
    }
    grid[13] = '5';
    CHECK_EQUAL(nonet_solve(context, grid, NULL, NULL), NONET_ERROR_GRID);
    CHECK_TEXT(nonet_message(context), "r2c5 holds 53; a cell is 0 to 9");
}

int main(void)
{
    static const char *const methods[] = {"backtrack", "singles", "auto"};
    nonet_context *context = test_context();

    CHECK_TEXT(nonet_version(), NONET_VERSION);
    test_one_puzzle(NULL);
    test_listing(NULL);
    for (int i = 0; i < 3; i++) {
        CHECK_EQUAL(nonet_set(context, "method", methods[i]), NONET_OK);
        test_one_puzzle(context);
        test_listing(context);
    }
    test_candidates_alone(context);
    test_grids_that_mislead();
    test_large_counts(NULL);
    test_large_counts(context);
    test_long_batch(context);
    test_stopping();
    test_mistakes(context);
    nonet_context_free(context);
    return checks_result();
}
