/* Clashes, symmetries and redundant clues. */
#include "support/puzzles.h"

enum { CELLS = NONET_CELLS };

static void test_every_pair_of_cells(void)
{
    for (int b = 0; b < CELLS; b++) {
        for (int a = 0; a < b; a++) {
            uint8_t grid[CELLS] = {0};
            int first, second, house, box = a / 27 * 3 + a % 9 / 3;
            int shared = a / 9 == b / 9                  ? a / 9
                         : a % 9 == b % 9                ? 9 + a % 9
                         : box == b / 27 * 3 + b % 9 / 3 ? 18 + box
                                                         : -1;
            grid[a] = grid[b] = (uint8_t)(1 + (a + b) % 9);
            CHECK_EQUAL(nonet_find_clash(grid, &first, &second, &house), shared >= 0);
            CHECK(shared < 0 || (first == a && second == b && house == shared));
            CHECK_EQUAL(nonet_count(NULL, grid, NULL, 1, NULL), shared < 0);
        }
    }
}

static int symmetries_of(const int *cells, int count)
{
    uint8_t grid[CELLS] = {0};
    for (int i = 0; i < count; i++)
        grid[cells[i]] = (uint8_t)(i + 1);
    return nonet_symmetries(grid);
}

static void test_symmetries(void)
{
    CHECK_EQUAL(symmetries_of((int[]){1}, 1), 0);
    CHECK_EQUAL(symmetries_of((int[]){1, 79}, 2), NONET_ROTATE180);
    CHECK_EQUAL(symmetries_of((int[]){1, 17, 79, 63}, 4), NONET_ROTATE180 | NONET_ROTATE90);
    CHECK_EQUAL(symmetries_of((int[]){1, 7}, 2), NONET_MIRROR);
    CHECK_EQUAL(symmetries_of((int[]){1, 73}, 2), NONET_FLIP);
    CHECK_EQUAL(symmetries_of((int[]){1, 9}, 2), NONET_DIAGONAL);
    CHECK_EQUAL(symmetries_of((int[]){1, 71}, 2), NONET_ANTIDIAGONAL);
    CHECK_EQUAL(symmetries_of((int[]){40}, 1), 63);
    CHECK_TEXT(nonet_symmetry_name(0), "none");
    CHECK_TEXT(nonet_symmetry_name(NONET_FLIP), "flip");
    CHECK(nonet_symmetry_name(3) == NULL);
}

static void test_redundant_clues(void)
{
    random_stream random = {5};
    uint8_t grid[CELLS] = {0}, listed[CELLS];

    CHECK_EQUAL(nonet_redundant_clues(NULL, grid, NULL, NULL), NONET_ERROR_MULTIPLE);
    grid[0] = grid[1] = 1;
    CHECK_EQUAL(nonet_redundant_clues(NULL, grid, NULL, NULL), NONET_ERROR_UNSOLVABLE);

    for (int attempts = 0; attempts <= CELLS; attempts += 3) {
        random_solution(&random, grid);
        thin_out(&random, grid, attempts, 2);
        int count = nonet_redundant_clues(NULL, grid, NULL, listed), seen = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            uint8_t clue = grid[cell];
            grid[cell] = 0;
            if (clue && nonet_solve(NULL, grid, NULL, NULL) == NONET_UNIQUE)
                CHECK(seen < count && listed[seen++] == cell);
            grid[cell] = clue;
        }
        CHECK_EQUAL(count, seen);
    }
}

int main(void)
{
    test_every_pair_of_cells();
    test_symmetries();
    test_redundant_clues();
    return checks_result();
}
