/* Properties of ratings and steps on random puzzles, and the edges of their interface. */
#include "api/context.h"
#include "coach/rated/words.h"
#include "support/puzzles.h"
#include "support/steps.h"

static nonet_context *context;

static void check_cut_offs(const uint8_t *grid, const uint16_t *marks, int er)
{
    const nonet_rating *r;

    if (CHECK_EQUAL(nonet_rate(context, grid, marks, er, &r), NONET_OK))
        CHECK(r->er == er && !r->exceeded);
    for (int max = er - 1; max > 0; max -= 17)
        if (CHECK_EQUAL(nonet_rate(context, grid, marks, max, &r), NONET_OK))
            CHECK(r->exceeded && r->er > max && r->er <= er && !r->level && !r->hardest);
}

/* No step contradicts the solution, and the rating is that of the steps. */
static void check_puzzle(const uint8_t *grid, const uint16_t *marks, const uint8_t *solution)
{
    const nonet_advice *e;
    const nonet_rating *r;
    uint8_t after[NONET_CELLS];
    int counts[TECHNIQUE_COUNT] = {0}, er = 0, ep = 0;

    if (!CHECK_EQUAL(nonet_explain(context, grid, marks, &e), NONET_OK))
        return;
    check_steps(e->steps, e->step_count, solution, after);
    CHECK(memcmp(after, solution, NONET_CELLS) == 0);
    int ed = e->steps[0]->rating;
    for (int i = 0; i < e->step_count; i++) {
        er = e->steps[i]->rating > er ? e->steps[i]->rating : er;
        ep = !ep && e->steps[i]->placed_count ? er : ep;
        counts[technique_named(e->steps[i]->technique)]++;
    }
    if (CHECK_EQUAL(nonet_rate(context, grid, marks, 0, &r), NONET_OK))
        CHECK(r->er == er && r->ep == ep && r->ed == ed &&
              memcmp(r->counts, counts, sizeof counts) == 0);
    check_cut_offs(grid, marks, er);
}

static void test_random_puzzles(void)
{
    random_stream random = {1};
    uint8_t solution[NONET_CELLS], grid[NONET_CELLS];

    for (int round = 0; round < 300; round++) {
        random_solution(&random, solution);
        memcpy(grid, solution, NONET_CELLS);
        thin_out(&random, grid, NONET_CELLS, 2);
        check_puzzle(grid, NULL, solution);
    }
}

/* Puzzles of pencil marks alone have more candidates than one block of assumptions holds. */
static void test_random_marks(void)
{
    random_stream random = {2};
    uint8_t solution[NONET_CELLS];
    uint16_t marks[NONET_CELLS];

    for (int round = 0; round < 6; round++) {
        random_solution(&random, solution);
        for (int cell = 0; cell < NONET_CELLS; cell++)
            marks[cell] = digit_bit(solution[cell]);
        for (int attempt = 0; attempt < 420; attempt++) {
            int cell = random_below(&random, NONET_CELLS);
            uint16_t before = marks[cell];
            marks[cell] |= digit_bit(1 + random_below(&random, 9));
            if (nonet_count(NULL, NULL, marks, 2, NULL) > 1)
                marks[cell] = before;
        }
        check_puzzle(NULL, marks, solution);
    }
}

/* The deepest levels are needed only by puzzles that take seconds, so here they are tried where
 * easier steps exist. */
static void test_every_stage(const uint8_t *puzzle, const uint8_t *solution)
{
    logic *l = logic_of(context);
    buffer text = {0};
    board b;
    step s;

    nonet_board_start(&b, puzzle, NULL);
    for (int cell = 0; cell < 21; cell++)
        if (!b.grid[cell])
            nonet_board_place(&b, cell, solution[cell] - 1);
    for (chain_stage stage = STAGE_DYNAMIC; stage <= STAGE_LEVEL_5; stage++) {
        if (!CHECK(nonet_chains_load(&l->chains, &b, &l->status) &&
                   nonet_find_chain(l->chains, stage, &s)))
            break;
        CHECK(s.rating >= stage_rating(stage));
        CHECK(s.cell == NO_CELL || solution[s.cell] == s.digit + 1);
        for (int cell = 0; cell < NONET_CELLS; cell++)
            CHECK(!has_cell(s.removed.of[solution[cell] - 1], cell));
        buffer_clear(&text);
        nonet_tell_chain(&(telling){.voice.text = &text}, l->chains, &s);
        CHECK(text.size > 0);
    }
    free(text.bytes);
}

static int stop_later(void *calls_left)
{
    return --*(int *)calls_left < 0;
}

static void test_stopping(const uint8_t *puzzle)
{
    const nonet_advice *e;
    const nonet_rating *r;

    for (int calls = 0; calls < 400; calls = 4 * calls + 1) {
        int left = calls;
        nonet_on_stop(context, stop_later, &left);
        CHECK(nonet_rate(context, puzzle, NULL, 0, &r) == NONET_ERROR_STOPPED && !r);
        left = calls;
        CHECK(nonet_explain(context, puzzle, NULL, &e) == NONET_ERROR_STOPPED && !e);
    }
    nonet_on_stop(context, NULL, NULL);
}

static void test_edges(const uint8_t *solution)
{
    const nonet_advice *e;
    const nonet_rating *r;
    uint8_t grid[NONET_CELLS] = {0};

    CHECK(nonet_rate(context, solution, NULL, 0, &r) == NONET_OK && r->er == 0 && !r->hardest);
    CHECK(nonet_explain(context, solution, NULL, &e) == NONET_OK && e->step_count == 0);
    CHECK(nonet_rate(context, grid, NULL, 0, &r) == NONET_ERROR_MULTIPLE && !r);
    grid[0] = grid[1] = 1;
    CHECK(nonet_explain(context, grid, NULL, &e) == NONET_ERROR_UNSOLVABLE && !e);
    grid[0] = 10;
    CHECK_EQUAL(nonet_rate(context, grid, NULL, 0, &r), NONET_ERROR_GRID);
    CHECK_EQUAL(nonet_rate(context, solution, NULL, -1, &r), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_rate(context, solution, NULL, 0, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_rate(NULL, solution, NULL, 0, &r), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_explain(context, NULL, NULL, &e), NONET_ERROR_ARGUMENT);
    CHECK(!nonet_technique_at(-1) && !nonet_technique_at(TECHNIQUE_COUNT));
}

static void test_the_scale(void)
{
    CHECK_TEXT(nonet_level(14), "easy");
    CHECK_TEXT(nonet_level(15), "medium");
    CHECK_TEXT(nonet_level(25), "hard");
    CHECK_TEXT(nonet_level(49), "hard");
    CHECK_TEXT(nonet_level(50), "diabolical");
    CHECK(!nonet_rating_occurs(13) && !nonet_rating_occurs(19) && !nonet_rating_occurs(55));
}

int main(void)
{
    uint8_t puzzle[NONET_CELLS], solution[NONET_CELLS];

    context = test_context();
    nonet_set(context, "style", "rating");
    parse_grid(INKALA, puzzle);
    parse_grid(INKALA_SOLUTION, solution);
    test_stopping(puzzle);
    test_random_puzzles();
    test_random_marks();
    test_every_stage(puzzle, solution);
    test_edges(solution);
    test_the_scale();
    nonet_context_free(context);
    return checks_result();
}
