/* Generated puzzles are what was asked for, and what cannot be had is refused. */
#include "classic/grid/symmetry.h"
#include "classic/generate/solved_grid.h"
#include "support/puzzles.h"
#include "support/recipes.h"

/* The trials' success rate must give the known number of grids, and although they treat each band
 * and stack differently, all must come out alike. */
static void test_solved_grids_are_unbiased(void)
{
    enum { TRIALS = 400000 };
    const double courses = 362880.0 * 56 * 56 * 56 * 216 * 216 * 216 * 216 * 8 * 8 * 8;
    const double expected = TRIALS * 6670903752021072936960.0 / courses;
    random_stream random = {1};
    uint8_t grid[CELLS], empty[CELLS] = {0};
    int grids = 0, repeating[6] = {0};

    for (int trial = 0; trial < TRIALS; trial++) {
        if (!nonet_try_solved_grid(&random, grid))
            continue;
        if (grids++ < 2000)
            CHECK(solves(grid, empty, NULL));
        /* How often a triad's digits are together again in the next box: about 1 in 28. */
        for (int chute = 0; chute < 6; chute++) {
            int first = chute < 3 ? 3 * chute : FIRST_COLUMN + 3 * (chute - 3);
            unsigned triads[3][2] = {{0}};
            for (int line = 0; line < 3; line++)
                for (int place = 0; place < 6; place++)
                    triads[line][place / 3] |= 1u << grid[house_cell(first + line, place)];
            repeating[chute] += triads[0][0] == triads[1][1] || triads[0][0] == triads[2][1];
        }
    }
    /* Each margin is about four standard deviations. */
    CHECK(grids > expected - 750 && grids < expected + 750);
    for (int chute = 1; chute < 6; chute++)
        CHECK(abs(repeating[chute] - repeating[0]) < 200);
}

static int count_clues(const uint8_t *grid)
{
    int clues = 0;
    for (int cell = 0; cell < CELLS; cell++)
        clues += grid[cell] != 0;
    return clues;
}

static bool is_minimal(const uint8_t *grid, int symmetry)
{
    for (int first = 0; first < CELLS; first++) {
        uint8_t lesser[CELLS];
        memcpy(lesser, grid, CELLS);
        for (int turn = 0, cell = first; turn < 4; turn++, cell = nonet_cell_image(cell, symmetry))
            lesser[cell] = 0;
        if (grid[first] && nonet_count(NULL, lesser, NULL, 2, NULL) != 2)
            return false;
    }
    return true;
}

typedef struct {
    const char *settings;
    int n, symmetry, fewest, most;
    bool minimal;
    int lowest, highest; /* 0 if any rating will do */
    const char *hardest;
} wish;

static void check_wish(const wish *w)
{
    enum { MOST = 64 };
    uint8_t puzzles[MOST][CELLS], solutions[MOST][CELLS];
    nonet_context *context = context_with(w->settings);
    long failed_before = checks_failed;

    CHECK_EQUAL(nonet_generate(context, 11, 0, (size_t)w->n, puzzles[0], solutions[0]), NONET_OK);
    CHECK(nonet_total(context, "attempts") >= w->n);
    for (int i = 0; i < w->n; i++) {
        const nonet_rating *rating;
        CHECK(solves(solutions[i], puzzles[i], NULL));
        CHECK_EQUAL(nonet_count(NULL, puzzles[i], NULL, 2, NULL), 1);
        CHECK_EQUAL(nonet_symmetries(puzzles[i]) & w->symmetry, w->symmetry);
        CHECK(count_clues(puzzles[i]) >= w->fewest && count_clues(puzzles[i]) <= w->most);
        CHECK(!w->minimal || is_minimal(puzzles[i], w->symmetry));
        CHECK(i == 0 || memcmp(solutions[i], solutions[i - 1], CELLS) != 0);
        if (w->lowest && CHECK_EQUAL(nonet_rate(context, puzzles[i], NULL, 0, &rating), NONET_OK)) {
            CHECK(rating->er >= w->lowest && rating->er <= w->highest);
            CHECK(!w->hardest || strcmp(rating->hardest, w->hardest) == 0);
        }
    }
    if (checks_failed > failed_before)
        fprintf(stderr, "    with %s\n", w->settings);
    nonet_context_free(context);
}

static void test_wishes_are_met(void)
{
    static const wish wishes[] = {
        {"", 64, 0, 17, 40, true, 0, 0, NULL},
        {"symmetry=rotate180", 20, NONET_ROTATE180, 17, 44, true, 0, 0, NULL},
        {"symmetry=rotate90", 20, NONET_ROTATE90, 17, 48, true, 0, 0, NULL},
        {"symmetry=mirror", 20, NONET_MIRROR, 17, 44, true, 0, 0, NULL},
        {"symmetry=flip", 20, NONET_FLIP, 17, 44, true, 0, 0, NULL},
        {"symmetry=diagonal", 20, NONET_DIAGONAL, 17, 44, true, 0, 0, NULL},
        {"symmetry=antidiagonal", 20, NONET_ANTIDIAGONAL, 17, 44, true, 0, 0, NULL},
        {"full=yes", 20, 0, 81, 81, false, 0, 0, NULL},
        {"clues=26", 10, 0, 26, 26, true, 0, 0, NULL},
        {"clues=0-20", 1, 0, 17, 20, true, 0, 0, NULL},
        {"clues=30-35", 20, 0, 30, 35, false, 0, 0, NULL},
        {"clues=81", 3, 0, 81, 81, false, 0, 0, NULL},
        {"clues=80 symmetry=rotate90", 10, NONET_ROTATE90, 80, 80, false, 0, 0, NULL},
        {"clues=34-37 symmetry=rotate90", 10, NONET_ROTATE90, 36, 37, false, 0, 0, NULL},
        {"clues=39 symmetry=mirror", 10, NONET_MIRROR, 39, 39, false, 0, 0, NULL},
        {"clues=22 symmetry=rotate180", 1, NONET_ROTATE180, 22, 22, true, 0, 0, NULL},
        {"level=easy", 20, 0, 17, 80, false, 10, 14, NULL},
        {"level=medium", 20, 0, 17, 40, true, 15, 24, NULL},
        {"level=hard symmetry=rotate180", 10, NONET_ROTATE180, 17, 44, true, 25, 49, NULL},
        {"level=diabolical", 5, 0, 17, 40, true, 50, 200, NULL},
        {"level=easy clues=21", 1, 0, 21, 21, false, 10, 14, NULL},
        {"level=easy clues=40 symmetry=flip", 10, NONET_FLIP, 40, 40, false, 10, 14, NULL},
        {"level=hard clues=50", 3, 0, 50, 50, false, 25, 49, NULL},
        {"rating=1.0", 5, 0, 60, 80, false, 10, 10, NULL},
        {"rating=1.5", 5, 0, 17, 40, true, 15, 15, NULL},
        {"rating=2-3 level=hard", 5, 0, 17, 40, true, 25, 30, NULL},
        {"technique=hidden-single", 5, 0, 17, 40, true, 12, 15, "hidden-single"},
        {"technique=x-wing", 1, 0, 17, 40, true, 32, 32, "x-wing"},
        {"technique=unique-rectangle rating=4.6", 1, 0, 17, 40, true, 46, 46, "unique-rectangle"},
    };

    for (size_t i = 0; i < sizeof wishes / sizeof wishes[0]; i++)
        check_wish(&wishes[i]);
}

static void test_the_impossible_is_refused(void)
{
    static const char *const cases[][2] = {
        {"clues=16", "fewer than 17"},
        {"clues=0-16", "fewer than 17"},
        {"clues=22-23 symmetry=rotate90", "multiple of 4"},
        {"rating=1.9", "no puzzle rates 1.9"},
        {"rating=1.3-1.4", "no puzzle rates 1.3 to 1.4"},
        {"rating=0-0.9", "no puzzle rates"},
        {"rating=12-15", "above 11.9"},
        {"level=easy rating=3.2", "easy puzzles rate 1.0 to 1.2, never 3.2"},
        {"level=diabolical technique=x-wing", "x-wing rate 3.2, never 5.0 or more"},
        {"technique=direct-claiming", "no puzzle needs direct-claiming"},
        {"rating=1.0 clues=59", "at least 60 clues"},
        {"level=medium clues=78-81", "at most 77 clues"},
        {"level=easy clues=81", "at most 80 clues"},
        {"full=yes level=easy", "a full grid"},
        {"full=yes clues=30", "a full grid"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        nonet_context *context = context_with(cases[i][0]);
        CHECK_EQUAL(nonet_generate(context, 0, 0, 0, NULL, NULL), NONET_ERROR_ARGUMENT);
        if (!strstr(nonet_message(context), cases[i][1]))
            CHECK_TEXT(nonet_message(context), cases[i][1]);
        nonet_context_free(context);
    }
}

static void test_settings_are_refused_and_reset(void)
{
    static const char *const bad[][2] = {
        {"clues", ""},      {"clues", "82"},     {"clues", "30-"},         {"clues", "-30"},
        {"clues", "30-20"}, {"clues", "2.5"},    {"clues", "99999999999"}, {"rating", "3.25"},
        {"rating", "3."},   {"rating", "3,2"},   {"rating", "4-3"},        {"level", "tough"},
        {"level", ""},      {"technique", "xw"}, {"symmetry", "round"},    {"full", "true"}};
    static const char *const resets[][3] = {
        {"clues", "30", "any"},      {"rating", "3.20", "any"},    {"level", "hard", "any"},
        {"technique", "bug", "any"}, {"symmetry", "flip", "none"}, {"full", "yes", "no"}};
    nonet_context *context = test_context();
    uint8_t before[CELLS], after[CELLS];

    nonet_generate(context, 1, 0, 1, before, NULL);
    for (size_t i = 0; i < sizeof resets / sizeof resets[0]; i++)
        for (int value = 1; value <= 2; value++)
            CHECK_EQUAL(nonet_set(context, resets[i][0], resets[i][value]), NONET_OK);
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++)
        CHECK_EQUAL(nonet_set(context, bad[i][0], bad[i][1]), NONET_ERROR_ARGUMENT);
    nonet_generate(context, 1, 0, 1, after, NULL);
    CHECK(memcmp(before, after, CELLS) == 0);

    CHECK_EQUAL(nonet_generate(NULL, 1, 0, 1, after, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_generate(context, 1, 0, 1, NULL, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_generate(context, 1, UINT64_MAX, 2, after, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_generate(context, 1, UINT64_MAX, 1, after, NULL), NONET_OK);
    nonet_context_free(context);
}

static int stop_after(void *calls_left)
{
    return --*(int *)calls_left < 0;
}

/* Wherever it is stopped, each puzzle is right or absent, and the context is none the worse. */
static void test_stopping(const char *settings, size_t n)
{
    enum { MOST = 200 };
    uint8_t wanted[MOST][CELLS], got[MOST][CELLS], none[CELLS] = {0};
    nonet_context *context = context_with(settings);
    int status = NONET_ERROR_STOPPED, calls_left, stops = 0;

    nonet_generate(context, 3, 0, n, wanted[0], NULL);
    nonet_on_stop(context, stop_after, &calls_left);
    for (int calls = 0; status == NONET_ERROR_STOPPED; calls = 3 * calls + 1, stops++) {
        calls_left = calls;
        status = nonet_generate(context, 3, 0, n, got[0], NULL);
        for (size_t i = 0; i < n; i++)
            CHECK(memcmp(got[i], wanted[i], CELLS) == 0 ||
                  (status < 0 && memcmp(got[i], none, CELLS) == 0));
    }
    CHECK(status == NONET_OK && stops > 2);
    nonet_context_free(context);
}

/* Minimizing is defined by this plain loop, whatever shortcuts the library takes. */
static void minimize_plainly(uint64_t seed, uint64_t index, uint8_t *grid)
{
    random_stream random = random_for(seed, index);
    thin_out(&random, grid, CELLS, 2);
}

/* More puzzles than are dug at one time, against calls too small for the lanes. */
static void test_one_call_or_many(void)
{
    enum { N = 1100, FEW = 20 };
    static uint8_t together[N][CELLS];
    uint8_t apart[FEW][CELLS];
    nonet_context *context = context_with("level=any");

    CHECK_EQUAL(nonet_generate(context, 5, 0, N, together[0], NULL), NONET_OK);
    for (size_t first = 0; first < N; first += 3 * (size_t)FEW) {
        CHECK_EQUAL(nonet_generate(context, 5, first, FEW, apart[0], NULL), NONET_OK);
        CHECK(memcmp(apart, together[first], sizeof apart) == 0);
    }
    nonet_context_free(context);
}

static void test_minimize(void)
{
    enum { N = 100, FIRST_GOOD = 3 };
    uint8_t grids[N][CELLS] = {{0}, {5, 5}, {10}}, minimal[N][CELLS];
    int64_t verdicts[N];
    nonet_context *context = context_with("clues=30-70");
    int calls_left = 5;

    nonet_generate(context, 1, 0, N - FIRST_GOOD, grids[FIRST_GOOD], NULL);
    CHECK_EQUAL(nonet_minimize(context, 7, 40, N, grids[0], minimal[0], verdicts), NONET_OK);
    CHECK_EQUAL(verdicts[0], NONET_MULTIPLE);
    CHECK_EQUAL(verdicts[1], NONET_UNSOLVABLE);
    CHECK_EQUAL(verdicts[2], NONET_ERROR_GRID);
    CHECK(memcmp(grids, minimal, FIRST_GOOD * sizeof grids[0]) == 0);
    for (int i = FIRST_GOOD; i < N; i++) {
        uint8_t wanted[CELLS];
        memcpy(wanted, grids[i], CELLS);
        minimize_plainly(7, 40 + (uint64_t)i, wanted);
        CHECK(verdicts[i] == NONET_UNIQUE && memcmp(minimal[i], wanted, CELLS) == 0);
    }

    nonet_on_stop(context, stop_after, &calls_left);
    CHECK_EQUAL(nonet_minimize(context, 7, 40, N, grids[0], minimal[0], verdicts),
                NONET_ERROR_STOPPED);
    CHECK(verdicts[N - 1] == NONET_ERROR_STOPPED && memcmp(grids, minimal, sizeof grids) == 0);
    nonet_on_stop(context, NULL, NULL);

    /* In place, and with a symmetry that these puzzles lack. */
    nonet_set(context, "symmetry", "rotate90");
    CHECK_EQUAL(nonet_minimize(context, 7, 0, N, minimal[0], minimal[0], verdicts), NONET_OK);
    for (int i = FIRST_GOOD; i < 30; i++) {
        uint8_t solution[CELLS];
        CHECK_EQUAL(nonet_solve(NULL, minimal[i], NULL, solution), NONET_UNIQUE);
        CHECK(solves(solution, grids[i], NULL) && is_minimal(minimal[i], NONET_ROTATE90));
    }
    CHECK_EQUAL(nonet_minimize(context, 7, 0, 1, grids[0], minimal[0], NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_minimize(context, 7, 0, 0, NULL, NULL, NULL), NONET_OK);
    nonet_context_free(context);
}

int main(void)
{
    test_solved_grids_are_unbiased();
    test_wishes_are_met();
    test_the_impossible_is_refused();
    test_settings_are_refused_and_reset();
    test_stopping("level=medium", 8);
    test_stopping("clues=21", 1);
    test_stopping("level=any", 200);
    test_one_call_or_many();
    test_minimize();
    return checks_result();
}
