/* The public functions on a nonet_puzzle. */
#include "support/check.h"

static nonet_context *context;

static int64_t count(const nonet_puzzle *p)
{
    return nonet_puzzle_solutions(context, p, NONET_NO_LIMIT, NULL, NULL);
}

static void check_building(nonet_puzzle *p, nonet_puzzle *copy)
{
    uint8_t solution[16];
    char text[32];

    CHECK_EQUAL(count(p), 288);
    CHECK_EQUAL(nonet_puzzle_solve(context, p, solution), NONET_MULTIPLE);
    CHECK_EQUAL(nonet_puzzle_write("line", p, solution, text, sizeof text), 17);
    CHECK_TEXT(text, "1234341221434321\n");

    CHECK_EQUAL(nonet_puzzle_copy(copy, p), NONET_OK);
    CHECK_EQUAL(nonet_puzzle_add(context, copy, "arrow", (int[]){4, 5, 10}, 3, NULL, 0), NONET_OK);
    CHECK_EQUAL(count(copy), 36);
    CHECK_TEXT(nonet_puzzle_rule(copy, 0), "arrow");
    CHECK(!nonet_puzzle_rule(copy, 1) && !nonet_puzzle_rule(p, 0));
    CHECK_EQUAL(nonet_puzzle_write("grid", copy, NULL, NULL, 0), NONET_ERROR_UNSUPPORTED);
}

static void check_refusals(nonet_puzzle *p)
{
    nonet_puzzle *none;

    CHECK_EQUAL(nonet_puzzle_new(26, &none), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_add(context, p, "snake", NULL, 0, NULL, 0), NONET_ERROR_ARGUMENT);
    CHECK_TEXT(nonet_message(context), "unknown rule 'snake'");
    CHECK_EQUAL(nonet_puzzle_add(NULL, p, "odd", (int[]){16}, 1, NULL, 0), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_add(NULL, p, "ratio", (int[]){0, 1}, 2, (int[]){-1}, 1),
                NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_fill(NULL, p, (uint8_t[16]){1, 5}, NULL, NULL), NONET_ERROR_GRID);
    CHECK_EQUAL(nonet_puzzle_fill(NULL, p, NULL, NULL, (int8_t[16]){0}), NONET_ERROR_GRID);
    CHECK_EQUAL(nonet_puzzle_solve(NULL, p, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(count(p), 288);
}

static void check_findings(nonet_puzzle *p)
{
    const uint8_t clues[16] = {0, 0, 0, 0, 2, 1, 4, 3, 3, 2, 1, 4};
    const nonet_findings *f;

    nonet_puzzle_fill(context, p, clues, NULL, NULL);
    CHECK_EQUAL(nonet_puzzle_check(context, p, -1, &f), NONET_OK);
    CHECK_TEXT(f->status, "unique");
    CHECK_TEXT(f->symmetry, "rotate180,mirror,flip");
    CHECK(f->clues == 8 && f->redundant_count == 8 && f->redundant[0] == 4 && !f->clash);

    nonet_puzzle_add(context, p, "thermometer", (int[]){4, 5}, 2, NULL, 0);
    CHECK_EQUAL(nonet_puzzle_check(context, p, -1, &f), NONET_OK);
    CHECK_TEXT(f->clash->rule, "thermometer");
    CHECK(f->verdict == NONET_UNSOLVABLE && f->clash->cell_count == 2);
}

static void check_classic(nonet_puzzle *p)
{
    uint8_t grid[NONET_CELLS];

    parse_grid(INKALA, grid);
    CHECK_EQUAL(nonet_puzzle_from_grid(p, grid, NULL), NONET_OK);
    CHECK_EQUAL(nonet_puzzle_solve(context, p, grid), NONET_UNIQUE);
    CHECK_TEXT(grid_text(grid), INKALA_SOLUTION);
}

int main(void)
{
    nonet_puzzle *p, *copy;

    context = test_context();
    if (nonet_puzzle_new(4, &p) != NONET_OK || nonet_puzzle_new(25, &copy) != NONET_OK)
        abort();
    check_building(p, copy);
    check_refusals(p);
    check_findings(p);
    check_classic(p);
    nonet_puzzle_free(p);
    nonet_puzzle_free(copy);
    nonet_context_free(context);
    return checks_result();
}
