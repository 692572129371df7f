/* Holds both fast engines, on every CPU path, to the backtracker's answers. */
#include "classic/solve/paths/paths.h"
#include "classic/solve/solver.h"
#include "support/puzzles.h"

extern const cpu_path path_512_emulated;

enum { CASES = 1100, LIMIT = 40, KINDS = 7 };

typedef struct {
    uint8_t grids[CASES * CELLS], smallest[CASES * CELLS];
    uint16_t candidates[CASES * CELLS];
    int64_t counts[CASES];
    bool marked;
} case_set;

static case_set plain, marked = {.marked = true};

static const uint16_t *marks_at(const case_set *set, size_t i)
{
    return set->marked ? set->candidates + i * CELLS : NULL;
}

/* Proper, under-constrained, over-constrained and clashing grids, by turns. */
static void make_grid(random_stream *random, int kind, const uint8_t *solution, uint8_t *grid)
{
    memcpy(grid, solution, CELLS);
    thin_out(random, grid, kind == 0 ? random_below(random, 30) : 52 + random_below(random, 12),
             kind < 4 ? 2 : 10 + 20 * (kind - 4));
    if (kind == 2 || kind == 3 || kind == 6) {
        int cell = random_below(random, CELLS);
        grid[cell] = (uint8_t)(1 + random_below(random, 9));
    }
}

/* Turns some clues into marks, and now and then takes the right digit away. */
static void make_marks(random_stream *random, const uint8_t *solution, uint8_t *grid,
                       uint16_t *marks)
{
    int share_of_clues = random_below(random, 4);

    for (int cell = 0; cell < CELLS; cell++) {
        uint64_t bits = random_next(random);
        marks[cell] = (uint16_t)(((bits | bits >> 9) & ALL_DIGITS) | digit_bit(solution[cell]));
        if (grid[cell] && random_below(random, 3) >= share_of_clues) {
            marks[cell] = (uint16_t)((bits & bits >> 9 & bits >> 18 & bits >> 27 & ALL_DIGITS) |
                                     digit_bit(grid[cell]));
            grid[cell] = 0;
        }
        if (random_below(random, 400) == 0)
            marks[cell] &= (uint16_t)~digit_bit(solution[cell]);
    }
}

static int stop_at_once(void *user)
{
    (void)user;
    return 1;
}

/* A case that the backtracker has not finished at its first stop check is drawn again. */
static void make_cases(case_set *set, uint64_t seed)
{
    solver oracle = {.textbook = true, .stop = {stop_at_once, NULL}};
    random_stream random = {seed};
    int kinds_seen[3] = {0};

    for (size_t i = 0; i < CASES;) {
        uint8_t solution[CELLS], *grid = set->grids + i * CELLS;
        random_solution(&random, solution);
        make_grid(&random, (int)(i % KINDS), solution, grid);
        if (set->marked)
            make_marks(&random, solution, grid, set->candidates + i * CELLS);
        oracle.backtrack.singles_first = i % 8 != 0;
        set->counts[i] =
            nonet_solver_count(&oracle, grid, marks_at(set, i), LIMIT, set->smallest + i * CELLS);
        if (set->counts[i] == NONET_ERROR_STOPPED)
            continue;
        kinds_seen[set->counts[i] < 2 ? set->counts[i] : 2]++;
        i++;
    }
    for (int verdict = 0; verdict < 3; verdict++)
        CHECK(kinds_seen[verdict] > CASES / 10);
}

static void check_answer(const case_set *set, size_t i, int64_t limit, int64_t count,
                         const uint8_t *solution)
{
    if (!CHECK_EQUAL(count, set->counts[i] < limit ? set->counts[i] : limit))
        fprintf(stderr, "    case %zu: %s\n", i, grid_text(set->grids + i * CELLS));
    if (count > 0 && solution)
        CHECK(solves(solution, set->grids + i * CELLS, marks_at(set, i)));
}

static void test_single(solver *s, const case_set *set)
{
    for (size_t i = 0; i < CASES; i++) {
        const uint8_t *grid = set->grids + i * CELLS;
        uint8_t solution[CELLS];
        int64_t count = nonet_solver_count(s, grid, marks_at(set, i), LIMIT, solution);
        check_answer(set, i, LIMIT, count, solution);
        if (count > 1) {
            CHECK_EQUAL(nonet_solver_make_smallest(s, grid, marks_at(set, i), solution), NONET_OK);
            CHECK(memcmp(solution, set->smallest + i * CELLS, CELLS) == 0);
        }
    }
}

/* Straight to the lanes, so that no other engine can cover for them. */
static void run_lanes(const cpu_path *path, batch_request request)
{
    size_t size = (path->workspace_size / WORKSPACE_ALIGNMENT + 1) * WORKSPACE_ALIGNMENT;
    void *workspace = aligned_alloc(WORKSPACE_ALIGNMENT, size);
    search_totals totals = {0};

    if (!workspace)
        abort();
    memset(workspace, 0xa5, size);
    memset(request.counts, 0, request.size * sizeof *request.counts);
    request.totals = &totals;
    CHECK_EQUAL(path->search_batch(workspace, &request), NONET_OK);
    free(workspace);
}

static void test_lanes(const cpu_path *path, const case_set *set, size_t size, int64_t limit,
                       bool with_solutions)
{
    static uint8_t solutions[CASES * CELLS];
    static int64_t counts[CASES];

    memset(solutions, 0, sizeof solutions);
    run_lanes(path, (batch_request){.size = size,
                                    .grids = set->grids,
                                    .candidates = marks_at(set, 0),
                                    .limit = limit,
                                    .solutions = with_solutions ? solutions : NULL,
                                    .counts = counts});
    for (size_t i = 0; i < size; i++)
        check_answer(set, i, limit, counts[i], with_solutions ? solutions + i * CELLS : NULL);
}

/* Counts so large that the lanes split them up, and searches deeper than their stacks. */
static void test_split_counts(solver *s)
{
    enum { SPARSE = 6, MANY = 20000 };
    uint8_t grids[SPARSE * CELLS] = {0}, solutions[SPARSE * CELLS];
    int64_t counts[SPARSE];

    for (size_t i = 1; i < SPARSE; i++) {
        random_stream random = random_for(3, i);
        random_solution(&random, grids + i * CELLS);
        if (i < 3) /* five full rows: many guesses, few dead ends */
            memset(grids + i * CELLS, 0, 36);
        else
            thin_out(&random, grids + i * CELLS, 64, 3000);
    }
    run_lanes(s->path, (batch_request){.size = SPARSE,
                                       .grids = grids,
                                       .limit = MANY,
                                       .solutions = solutions,
                                       .counts = counts});
    for (size_t i = 0; i < SPARSE; i++) {
        solver alone = {.path = s->path};
        CHECK_EQUAL(counts[i], nonet_solver_count(&alone, grids + i * CELLS, NULL, MANY, NULL));
        CHECK(solves(solutions + i * CELLS, grids + i * CELLS, NULL));
    }
}

static void test_shuffling_keeps_counts(solver *s)
{
    static uint8_t grids[CASES * CELLS];
    static int64_t counts[CASES];
    random_stream random = {4};

    memset(counts, 0, sizeof counts);
    for (size_t i = 0; i < CASES; i++)
        disguise(&random, plain.grids + i * CELLS, grids + i * CELLS);
    CHECK_EQUAL(nonet_solver_count_many(s, CASES, grids, NULL, LIMIT, NULL, counts), NONET_OK);
    for (size_t i = 0; i < CASES; i++)
        CHECK_EQUAL(counts[i], plain.counts[i]);
}

static void test_path(const cpu_path *path)
{
    solver s = {.path = path, .may_allocate = true};
    size_t lanes = (size_t)path->lanes,
           sizes[] = {0, 1, 2, lanes - 1, lanes, lanes + 1, 2 * lanes + 1};

    printf("path: %s, %d lanes\n", path->name, path->lanes);
    for (int k = 0; k < 2; k++) {
        const case_set *set = k ? &marked : &plain;
        test_single(&s, set);
        test_lanes(path, set, CASES, LIMIT, true);
        test_lanes(path, set, CASES, 1, true);
        test_lanes(path, set, CASES, 2, false);
        for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++)
            test_lanes(path, set, sizes[i], 2, true);
    }
    test_split_counts(&s);
    test_shuffling_keeps_counts(&s);
    nonet_solver_release(&s);
}

int main(void)
{
    static const char *const names[] = {"portable", "sse2", "neon", "avx2", "avx512"};

    make_cases(&plain, 1);
    make_cases(&marked, 2);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        const cpu_path *path;
        if ((path = nonet_path_named(names[i])))
            test_path(path);
    }
#ifdef HAVE_AVX_PATHS
    if (nonet_best_path() == &nonet_path_avx512)
        test_path(&nonet_path_avx512_narrow);
#endif
    test_path(&path_512_emulated);
    return checks_result();
}
