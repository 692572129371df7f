/* Hints: mistakes, the way forward, and puzzles that are themselves at fault. */
#include "support/puzzles.h"
#include "support/steps.h"

static nonet_context *context;
static uint8_t puzzle[NONET_CELLS], solution[NONET_CELLS];

static const nonet_advice *hint(const uint8_t *grid, const uint8_t *entries, const uint16_t *marks,
                                int reveal)
{
    const nonet_advice *advice;

    if (!CHECK_EQUAL(nonet_hint(context, grid, NULL, entries, marks, reveal, &advice), NONET_OK))
        exit(checks_result());
    return advice;
}

static void test_mistakes(void)
{
    uint8_t entries[NONET_CELLS] = {0};
    uint16_t marks[NONET_CELLS] = {0};

    entries[0] = 6;        /* wrong, though it clashes with nothing */
    entries[1] = 4;        /* right */
    entries[2] = 9;        /* over a clue */
    marks[1] = 1;          /* stale, under an entry */
    marks[4] = 1 << 3;     /* lacks the 2 */
    marks[5] = 1 << 6 | 1; /* has the 7 */
    const nonet_advice *a = hint(puzzle, entries, marks, NONET_REVEAL_ALL);
    CHECK_TEXT(a->status, "mistake");
    CHECK_TEXT(a->text,
               "These entries are wrong: the 6 in r1c1 and the 9 in r1c3. The puzzle has a "
               "different clue in r1c3. The right digit is missing from the pencil marks of r1c5.");
    CHECK(a->mistake_count == 3 && memcmp(a->mistakes, (uint16_t[]){0, 6, 2, 9, 4, 0}, 12) == 0);
    CHECK(a->cell_count == 3 && memcmp(a->cells, (uint16_t[]){0, 2, 4}, 6) == 0);
    CHECK(a->step_count == 0 && !a->technique);
    CHECK_TEXT(hint(puzzle, solution, NULL, NONET_REVEAL_ALL)->status, "solved");

    /* The same marks, come with the puzzle. */
    for (int cell = 0; cell < NONET_CELLS; cell++)
        marks[cell] = cell == 4 ? 1 << 3 : NONET_ALL_DIGITS;
    CHECK_EQUAL(nonet_hint(context, puzzle, marks, NULL, NULL, NONET_REVEAL_ALL, &a), NONET_OK);
    CHECK(a && a->mistake_count == 1 && a->mistakes[0].cell == 4);
}

static void test_levels_of_revelation(void)
{
    const nonet_advice *a = hint(puzzle, NULL, NULL, NONET_REVEAL_WHERE);

    CHECK_TEXT(a->text, "Look at box 2.");
    CHECK(a->house_count == 1 && !strcmp(a->houses[0], "box 2") && a->cell_count == 0);
    CHECK(!a->technique && !a->title && a->step_count == 0);
    a = hint(puzzle, NULL, NULL, NONET_REVEAL_TECHNIQUE);
    CHECK_TEXT(a->technique, "hidden-single");
    CHECK_EQUAL(a->step_count, 0);
    CHECK_EQUAL(hint(puzzle, NULL, NULL, NONET_REVEAL_ALL)->step_count, 1);
}

static int count_recalled(const nonet_advice *a)
{
    int count = 0;

    for (int i = 0; i < a->step_count; i++)
        count += strstr(a->steps[i]->text, "Think back") != NULL;
    return count;
}

/* Returns how many steps the hint saves over the explanation. */
static int check_hint_at(const uint8_t *grid, const uint8_t *entries, const uint8_t *answer)
{
    const nonet_advice *e;
    uint8_t after[NONET_CELLS];
    int full = 0;

    if (!CHECK_EQUAL(nonet_explain(context, entries, NULL, &e), NONET_OK))
        return 0;
    while (!e->steps[full]->placed_count)
        full++;
    nonet_candidate placed = e->steps[full]->placed[0];

    const nonet_advice *a = hint(grid, entries, NULL, NONET_REVEAL_ALL);
    check_steps(a->steps, a->step_count, answer, after);
    for (int i = 0; i < a->step_count; i++)
        CHECK_EQUAL(a->steps[i]->placed_count, i == a->step_count - 1);
    if (count_recalled(a))
        return 0;
    CHECK_EQUAL(after[placed.cell], placed.digit);
    CHECK(a->step_count <= full + 1 && a->cell_count + a->house_count > 0);
    return full + 1 - a->step_count;
}

/* Follows the hints through whole puzzles, checking those that take more than a single. */
static void test_ways_forward(void)
{
    random_stream random = {4};
    int saved = 0;

    for (int round = 0; round < 40; round++) {
        uint8_t answer[NONET_CELLS], grid[NONET_CELLS], entries[NONET_CELLS];
        random_solution(&random, answer);
        memcpy(grid, answer, NONET_CELLS);
        thin_out(&random, grid, NONET_CELLS, 2);
        for (memcpy(entries, grid, NONET_CELLS); memchr(entries, 0, NONET_CELLS);) {
            const nonet_advice *a = hint(grid, entries, NULL, NONET_REVEAL_ALL);
            nonet_candidate placed = a->steps[a->step_count - 1]->placed[0];
            if (a->step_count > 1)
                saved += check_hint_at(grid, entries, answer);
            entries[placed.cell] = (uint8_t)placed.digit;
        }
        CHECK(memcmp(entries, answer, NONET_CELLS) == 0);
    }
    CHECK(saved > 50);
}

/* A player who keeps no marks, and perhaps fills cells of their own, meets nothing above the
 * rating. */
static void test_hints_never_grow_harder(void)
{
    enum { COUNT = 12 };
    uint8_t grids[COUNT][NONET_CELLS], answers[COUNT][NONET_CELLS], entries[NONET_CELLS],
        after[NONET_CELLS];
    random_stream random = {5};
    int recalled = 0;

    nonet_set(context, "rating", "4.5-7.2");
    CHECK_EQUAL(nonet_generate(context, 1, 0, COUNT / 2, *grids, *answers), NONET_OK);
    nonet_set(context, "rating", "4.5-4.6");
    CHECK_EQUAL(nonet_generate(context, 1, 0, COUNT / 2, grids[COUNT / 2], answers[COUNT / 2]),
                NONET_OK);
    for (int i = 0; i < COUNT; i++) {
        const nonet_rating *rating;
        if (!CHECK_EQUAL(nonet_rate(context, grids[i], NULL, 0, &rating), NONET_OK))
            return;
        int er = rating->er, own = random_below(&random, NONET_CELLS);
        memcpy(entries, grids[i], NONET_CELLS);
        for (entries[own] = answers[i][own]; memchr(entries, 0, NONET_CELLS);
             memcpy(entries, after, NONET_CELLS)) {
            const nonet_advice *a = hint(grids[i], entries, NULL, NONET_REVEAL_ALL);
            check_steps(a->steps, a->step_count, answers[i], after);
            for (int s = 0; s < a->step_count; s++)
                CHECK(a->steps[s]->rating <= er);
            recalled += count_recalled(a);
        }
    }
    CHECK(recalled > 0);
}

static void test_marks_are_used(void)
{
    uint16_t marks[NONET_CELLS];

    for (int cell = 0; cell < NONET_CELLS; cell++)
        marks[cell] = cell == 0 ? 1 : cell == 1 ? 1 << 3 : 0;
    const nonet_advice *a = hint(puzzle, NULL, marks, NONET_REVEAL_ALL);
    CHECK(a->step_count == 1 && a->steps[0]->candidates[0] == 1 &&
          a->steps[0]->candidates[1] == 1 << 3);
}

static void test_several_solutions(void)
{
    uint8_t grid[NONET_CELLS];

    memcpy(grid, puzzle, NONET_CELLS);
    grid[2] = 0;
    const nonet_advice *a = hint(grid, solution, NULL, NONET_REVEAL_ALL);
    CHECK_TEXT(a->status, "multiple");
    CHECK(strstr(a->text, "a clue may be missing") && a->cell_count >= 4 && !a->mistake_count);

    /* Every other cell of the smallest solution still leaves a choice. */
    nonet_solve(NULL, grid, NULL, grid);
    for (int i = 0; i < a->cell_count; i++)
        grid[a->cells[i]] = 0;
    CHECK_EQUAL(nonet_count(NULL, grid, NULL, 2, NULL), 2);
}

static void test_no_solution(void)
{
    uint8_t grid[NONET_CELLS];

    memcpy(grid, puzzle, NONET_CELLS);
    grid[0] = 6;
    const nonet_advice *a = hint(grid, NULL, NULL, NONET_REVEAL_ALL);
    CHECK_TEXT(a->status, "unsolvable");
    CHECK(strstr(a->text, "Check r1c1"));
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        uint8_t clue = grid[cell];
        grid[cell] = 0;
        int blamed = 0;
        for (int i = 0; i < a->cell_count; i++)
            blamed += a->cells[i] == cell;
        CHECK_EQUAL(nonet_count(NULL, grid, NULL, 1, NULL), blamed);
        grid[cell] = clue;
    }

    /* Two and then three wrong clues in a full grid. */
    memcpy(grid, solution, NONET_CELLS);
    grid[0] = grid[40] = 2;
    a = hint(grid, NULL, NULL, NONET_REVEAL_ALL);
    CHECK(a->cell_count == 2 && a->cells[0] == 0 && a->cells[1] == 40 &&
          strstr(a->text, "together"));
    grid[80] = 2;
    a = hint(grid, NULL, NULL, NONET_REVEAL_ALL);
    for (int i = 0; i < a->cell_count; i++)
        grid[a->cells[i]] = 0;
    CHECK(a->cell_count >= 3 && nonet_count(NULL, grid, NULL, 1, NULL) == 1);

    CHECK_EQUAL(nonet_hint(context, NULL, (uint16_t[NONET_CELLS]){0}, NULL, NULL, 0, &a), NONET_OK);
    CHECK(a && a->cell_count == 0 && strstr(a->text, "pencil marks"));
}

static void test_notes_prove_nothing(void)
{
    uint16_t marks[NONET_CELLS] = {1, 1}, own[NONET_CELLS]; /* right in r1c1, wrong in r1c2 */
    const nonet_advice *a;

    CHECK_EQUAL(nonet_set(context, "notes", "yes"), NONET_OK);
    a = hint(puzzle, NULL, marks, NONET_REVEAL_ALL);
    CHECK(a->step_count == 1 && a->steps[0]->candidates[0] != 1);

    /* Marks that come with the puzzle are notes too, unless it needs them. */
    for (int cell = 0; cell < NONET_CELLS; cell++)
        own[cell] = cell < 2 ? 1 : NONET_ALL_DIGITS;
    CHECK_EQUAL(nonet_hint(context, puzzle, own, NULL, NULL, 0, &a), NONET_OK);
    CHECK_TEXT(a->status, "step");
    for (int cell = 0; cell < NONET_CELLS; cell++)
        own[cell] = (uint16_t)(1 << (solution[cell] - 1));
    CHECK_EQUAL(nonet_hint(context, (uint8_t[NONET_CELLS]){0}, own, NULL, NULL, 0, &a), NONET_OK);
    CHECK_TEXT(a->status, "step");
    CHECK_EQUAL(nonet_set(context, "notes", "no"), NONET_OK);
}

/* The suspects are exactly the clues that mend the grid. */
static const nonet_advice *check_suspects(uint8_t *grid)
{
    const nonet_advice *a = hint(grid, NULL, NULL, NONET_REVEAL_WHERE);
    int mending = 0;

    for (int cell = 0; cell < NONET_CELLS; cell++) {
        uint8_t clue = grid[cell];
        for (grid[cell] = 1; grid[cell] <= 9; grid[cell]++) {
            int listed = 0, mends = nonet_count(NULL, grid, NULL, 2, NULL) == 1;
            for (int i = 0; i < a->suspect_count; i++)
                listed += a->suspects[i].cell == cell && a->suspects[i].digit == grid[cell];
            CHECK_EQUAL(listed, mends);
            mending += mends;
        }
        grid[cell] = clue;
    }
    CHECK(mending > 0);
    return a;
}

static void test_suspects(void)
{
    uint8_t grid[NONET_CELLS];
    int dropped = 0;

    CHECK_EQUAL(hint(puzzle, NULL, NULL, NONET_REVEAL_ALL)->suspect_count, 0);
    CHECK_EQUAL(nonet_set(context, "symmetry", "mirror"), NONET_OK);
    CHECK_EQUAL(nonet_generate(context, 1, 0, 1, grid, NULL), NONET_OK);
    for (int cell = 0; cell < 27; cell++) {
        uint8_t clue = grid[cell];
        grid[cell] = 0;
        if (clue && cell % 9 != 4 && nonet_count(NULL, grid, NULL, 2, NULL) == 2) {
            CHECK_EQUAL(check_suspects(grid)->suspects[0].cell, cell);
            dropped++;
            grid[cell] = (uint8_t)(clue % 9 + 1);
            if (nonet_count(NULL, grid, NULL, 2, NULL) != 1)
                check_suspects(grid);
        }
        grid[cell] = clue;
    }
    CHECK(dropped > 0);
}

static void test_bad_arguments(void)
{
    const nonet_advice *a;

    CHECK_EQUAL(nonet_hint(NULL, puzzle, NULL, NULL, NULL, 0, &a), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_hint(context, puzzle, NULL, NULL, NULL, 0, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_hint(context, NULL, NULL, puzzle, NULL, 0, &a), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_hint(context, puzzle, NULL, NULL, NULL, 3, &a), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_hint(context, puzzle, NULL, (uint8_t[NONET_CELLS]){10}, NULL, 0, &a),
                NONET_ERROR_GRID);
    CHECK(!a);
}

int main(void)
{
    context = test_context();
    nonet_set(context, "style", "rating");
    parse_grid(INKALA, puzzle);
    parse_grid(INKALA_SOLUTION, solution);
    test_mistakes();
    test_levels_of_revelation();
    test_ways_forward();
    test_hints_never_grow_harder();
    test_marks_are_used();
    test_several_solutions();
    test_no_solution();
    test_notes_prove_nothing();
    test_suspects();
    test_bad_arguments();
    nonet_context_free(context);
    return checks_result();
}
