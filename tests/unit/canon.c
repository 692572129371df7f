/* The minlex form against a brute force, shuffling, and the set of grids. */
#include "support/puzzles.h"

enum { LINE_ORDERS = 1296 };

static uint8_t line_orders[LINE_ORDERS][9];

static void list_line_orders(void)
{
    static const int three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    for (int n = 0; n < LINE_ORDERS; n++) {
        int within[3] = {n / 6 % 6, n / 36 % 6, n / 216};
        for (int i = 0; i < 9; i++)
            line_orders[n][i] = (uint8_t)(3 * three[n % 6][i / 3] + three[within[i / 3]][i % 3]);
    }
}

/* Replaces `best` if this arrangement is smaller. Returns the cell that told them apart. */
static int try_arrangement(const uint8_t *grid, const uint8_t *rows, const uint8_t *columns,
                           uint8_t *best)
{
    uint8_t labels[10] = {0}, used = 0;
    bool smaller = false;

    for (int cell = 0; cell < NONET_CELLS; cell++) {
        uint8_t digit = grid[9 * rows[cell / 9] + columns[cell % 9]];
        if (digit && !labels[digit])
            labels[digit] = ++used;
        if (!smaller && labels[digit] > best[cell])
            return cell;
        smaller |= labels[digit] < best[cell];
        best[cell] = labels[digit];
    }
    return NONET_CELLS;
}

/* Goes through all 3,359,232 arrangements. Once one loses within its first band, so do all that
 * share that band's rows, and those are passed over. */
static void brute_force(const uint8_t *grid, uint8_t *best)
{
    uint8_t turned[NONET_CELLS];

    memset(best, 10, NONET_CELLS);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        turned[cell] = grid[cell % 9 * 9 + cell / 9];
    for (int columns = 0; columns < 2 * LINE_ORDERS; columns++)
        for (int first = 0; first < 36; first++)
            for (int rows = first; rows < LINE_ORDERS; rows += 36)
                if (try_arrangement(columns % 2 ? turned : grid, line_orders[rows],
                                    line_orders[columns / 2], best) < 27)
                    break;
}

static void check_disguises(random_stream *random, const uint8_t *grid, const uint8_t *form)
{
    char wanted[NONET_CELLS + 1];
    uint8_t other[NONET_CELLS];

    memcpy(wanted, grid_text(form), sizeof wanted);
    for (int i = 0; i < 3; i++) {
        disguise(random, grid, other);
        CHECK_EQUAL(nonet_canon(NULL, other, other), NONET_OK);
        CHECK_TEXT(grid_text(other), wanted);
    }
}

static void check_by_brute_force(random_stream *random, const uint8_t *grid)
{
    uint8_t form[NONET_CELLS];

    brute_force(grid, form);
    check_disguises(random, grid, form);
}

/* A random solution with some cells emptied, and some overwritten at random. */
static void random_grid(random_stream *random, int clues, int mistakes, uint8_t *grid)
{
    uint8_t cells[NONET_CELLS];

    random_solution(random, grid);
    random_cell_order(random, cells);
    for (int i = clues; i < NONET_CELLS; i++)
        grid[cells[i]] = 0;
    for (int i = 0; i < mistakes; i++)
        grid[cells[i]] = (uint8_t)(1 + random_below(random, 9));
}

static void test_special_grids(random_stream *random)
{
    static const char *const grids[] = {
        INKALA,
        INKALA_SOLUTION,
        /* 648 automorphisms, the most that a solution has */
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
        /* a Latin square whose boxes clash */
        "123456789234567891345678912456789123567891234678912345789123456891234567912345678",
        "1.........2.........3.........4.........5.........6.........7.........8.........9",
        "123......456......789...............123......456......789...............123......",
        "1..2..3.....................4..5..6.....................7..8..9..................",
        "123456789........................................................................",
        "5.......5........................................................................",
        "211111111121111111112111111111211111111121111111112111111111211111111121111111112",
        "123123123456456456789789789123123123456456456789789789123123123456456456789789789",
    };
    uint8_t grid[NONET_CELLS];

    for (size_t i = 0; i < sizeof grids / sizeof grids[0]; i++) {
        parse_grid(grids[i], grid);
        check_by_brute_force(random, grid);
    }
}

/* In these nearly every arrangement ties, and the answer is plain. */
static void test_plain_grids(random_stream *random)
{
    uint8_t grid[NONET_CELLS] = {0};

    check_disguises(random, grid, grid);
    grid[NONET_CELLS - 1] = 1;
    check_disguises(random, grid, grid);
    memset(grid, 1, sizeof grid);
    check_disguises(random, grid, grid);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        grid[cell] = (uint8_t)(1 + cell / 9);
    check_disguises(random, grid, grid);
}

static void test_random_grids(random_stream *random)
{
    static const int clues[] = {4, 9, 17, 24, 30, 45, 72, 80, 81};
    uint8_t grid[NONET_CELLS], form[NONET_CELLS];

    for (size_t i = 0; i < sizeof clues / sizeof clues[0]; i++) {
        for (int mistakes = 0; mistakes <= 3; mistakes += 3) {
            random_grid(random, clues[i], mistakes, grid);
            check_by_brute_force(random, grid);
        }
    }
    for (int i = 0; i < 900; i++) {
        random_grid(random, i < 820 ? i % 82 : 81, i % 41 == 40, grid);
        nonet_canon(NULL, grid, form);
        check_disguises(random, grid, form);
    }
}

static void test_shuffle(void)
{
    uint8_t grid[NONET_CELLS], solution[NONET_CELLS], form[NONET_CELLS], other[NONET_CELLS];
    uint16_t marks[NONET_CELLS];

    /* These answers are a promise to users: they must never change. */
    parse_grid(INKALA, grid);
    CHECK_EQUAL(nonet_shuffle(NULL, grid, NULL, 1, 0, other, NULL), NONET_OK);
    CHECK_TEXT(grid_text(other),
               ".5.....2.7....1.....93....5.3...5.7.4.......2..8.9.3..1....7..4..35..6...6..8....");
    CHECK_EQUAL(nonet_shuffle(NULL, grid, NULL, UINT64_MAX, 5000000000, other, NULL), NONET_OK);
    CHECK_TEXT(grid_text(other),
               "..67....9.4...35..9...8..1..3...4..77...9......1....8.6......9....2....3.5..7.2..");

    nonet_canon(NULL, grid, form);
    parse_grid(INKALA_SOLUTION, solution);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        marks[cell] = (uint16_t)(1 << (solution[cell] - 1));
    for (uint64_t index = 0; index < 50; index++) {
        nonet_shuffle(NULL, grid, marks, 7, index, grid, marks);
        nonet_shuffle(NULL, solution, NULL, 7, index, solution, NULL);
        CHECK(solves(solution, grid, marks));
        nonet_canon(NULL, grid, other);
        CHECK(memcmp(other, form, NONET_CELLS) == 0);
    }
}

/* A lone clue must reach every cell as every digit. */
static void test_shuffle_spread(void)
{
    uint8_t grid[NONET_CELLS] = {1}, other[NONET_CELLS];
    int seen[NONET_CELLS][10] = {{0}};

    for (uint64_t index = 0; index < 729 * 20; index++) {
        nonet_shuffle(NULL, grid, NULL, 3, index, other, NULL);
        for (int cell = 0; cell < NONET_CELLS; cell++)
            seen[cell][other[cell]]++;
    }
    for (int cell = 0; cell < NONET_CELLS; cell++)
        for (int digit = 1; digit <= 9; digit++)
            CHECK(seen[cell][digit] > 0 && seen[cell][digit] < 50);
}

/* Grid n has the decimal digits of n, spread over its cells. */
static void numbered_grid(int n, uint8_t *grid)
{
    memset(grid, 0, NONET_CELLS);
    for (int cell = NONET_CELLS - 1; n; n /= 10, cell -= 13)
        grid[cell] = (uint8_t)(n % 10);
}

/* With this many grids, several pairs share their 32-bit hash. */
static void test_set(void)
{
    enum { MANY = 200000 };
    uint8_t grid[NONET_CELLS] = {0};
    nonet_grid_set *set;
    int added = 0, held = 0;

    CHECK_EQUAL(nonet_grid_set_new("9x9", &set), NONET_OK);
    CHECK_EQUAL(nonet_grid_set_has(set, grid), 0);
    for (int n = 0; n < MANY; n++) {
        numbered_grid(n, grid);
        added += nonet_grid_set_add(set, grid);
    }
    CHECK_EQUAL(added, MANY);
    for (int n = 0; n < 2 * MANY; n += 100) {
        numbered_grid(n, grid);
        held += nonet_grid_set_has(set, grid);
        CHECK_EQUAL(nonet_grid_set_add(set, grid), n >= MANY);
    }
    CHECK_EQUAL(held, MANY / 100);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        memset(grid, 9, sizeof grid);
        grid[cell] = 1;
        CHECK_EQUAL(nonet_grid_set_add(set, grid), 1);
    }
    grid[0] = 10;
    CHECK_EQUAL(nonet_grid_set_add(set, grid), NONET_ERROR_GRID);
    CHECK_EQUAL(nonet_grid_set_has(set, NULL), NONET_ERROR_ARGUMENT);
    nonet_grid_set_free(set);
    CHECK_EQUAL(nonet_grid_set_new("4x4", &set), NONET_ERROR_UNSUPPORTED);
    CHECK(set == NULL);
}

static void test_refusals(void)
{
    nonet_context *context = test_context();
    uint8_t grid[NONET_CELLS] = {0};
    uint16_t marks[NONET_CELLS] = {0};

    CHECK_EQUAL(nonet_canon(context, NULL, grid), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_canon(context, grid, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_shuffle(context, grid, marks, 0, 0, grid, NULL), NONET_ERROR_ARGUMENT);
    grid[10] = 12;
    CHECK_EQUAL(nonet_canon(context, grid, grid), NONET_ERROR_GRID);
    CHECK_TEXT(nonet_message(context), "r2c2 holds 12; a cell is 0 to 9");
    CHECK_EQUAL(nonet_shuffle(context, grid, NULL, 0, 0, grid, NULL), NONET_ERROR_GRID);
    nonet_context_free(context);
}

int main(void)
{
    random_stream random = random_for(5, 0);

    list_line_orders();
    test_special_grids(&random);
    test_plain_grids(&random);
    test_random_grids(&random);
    test_shuffle();
    test_shuffle_spread();
    test_set();
    test_refusals();
    return checks_result();
}
