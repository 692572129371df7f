/* Puzzles of any size and rules, and classic ones to a pattern: what they are like, that their
 * levels are the coach's, and that their seeds never change. */
#include "generate/regions.h"
#include "puzzle/symmetry.h"
#include "rules/rules.h"
#include "support/check.h"

#define HEART ".xx...xx.x..x.x..xx...x...xx.......xx...x...x.x.....x...x...x.....x.x.......x...."

static nonet_puzzle *puzzle;
static uint8_t solution[MOST_CELLS];

/* Settings are written "size=6 level=easy". Returns the first failure, or else what checking gives.
 */
static int configure(nonet_context *context, const char *settings)
{
    char key[16], value[128];
    int status = NONET_OK;

    for (int used;
         status == NONET_OK && sscanf(settings, " %15[^=]=%127s%n", key, value, &used) == 2;
         settings += used)
        status = nonet_set(context, key, value);
    return status < 0 ? status : nonet_puzzle_generate(context, 0, 0, NULL, NULL, NULL);
}

static nonet_context *context_for(const char *settings)
{
    nonet_context *context = test_context();

    if (!CHECK_EQUAL(configure(context, settings), NONET_OK))
        fprintf(stderr, "    %s: %s\n", settings, nonet_message(context));
    return context;
}

static int count_givens(void)
{
    int count = 0;

    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += puzzle->clues[cell] != 0;
    return count;
}

static bool is_connected(const cell_id *cells, int count)
{
    uint32_t reached = 1;

    for (int round = 0; round < count; round++)
        for (int i = 0; i < count * count; i++)
            for (int side = 0; side < SIDES && reached >> i / count & 1; side++)
                if (cell_beside(puzzle->size, cells[i / count], side) == cells[i % count])
                    reached |= 1u << i % count;
    return reached == mask_up_to(count);
}

/* Cages cover the grid once. Lines share no cell, nor a corner that both slant through. */
static void check_shapes(void)
{
    int size = puzzle->size, caged[MOST_CELLS] = {0}, lined[MOST_CELLS] = {0};
    int corners[2 * MOST_CELLS] = {0};
    house_list region;

    for (int i = 0; i < constraint_count(puzzle); i++) {
        const constraint *c = constraint_at(puzzle, i);
        const cell_id *cells = constraint_cells(puzzle, c);
        for (int j = 0; c->rule == RULE_CAGE && j < c->count; j++)
            caged[cells[j]]++;
        if (c->rule == RULE_CAGE)
            CHECK(is_connected(cells, c->count) && (c->count > 1 || size > 9));
        for (int j = c->bulb;
             (c->rule == RULE_ARROW || c->rule == RULE_THERMOMETER) && j < c->count; j++) {
            CHECK_EQUAL(++lined[cells[j]], 1);
            int gap = j > c->bulb ? abs(cells[j] - cells[j - 1]) : 1;
            if (gap != 1 && gap != size && CHECK(abs(gap - size) == 1))
                CHECK_EQUAL(++corners[cells[j] + cells[j - 1]], 1);
        }
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        CHECK_EQUAL(caged[cell], nonet_has_rule(puzzle, RULE_CAGE));
    for (int house = 2 * size; house < 3 * size && is_square(&puzzle->board); house++) {
        nonet_list_house(puzzle, house, &region);
        CHECK(nonet_is_latin(puzzle) || is_connected(region.cells, region.count));
    }
}

static uint32_t add_to_hash(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 16777619;
    return hash;
}

/* These hashes are a promise to users. If one changes, the change to the generator is wrong. */
static const struct {
    const char *settings;
    int count;
    uint32_t hash;
} pinned[] = {
    {"size=4", 4, 0xed700934},
    {"size=6 level=easy", 4, 0x9f4b2485},
    {"size=6 level=medium", 2, 0x77b829ad},
    {"size=7 rules=jigsaw", 2, 0x2ba1c11f},
    {"size=12 level=hard", 1, 0x53381b1c},
    {"size=16 symmetry=rotate180 level=easy", 1, 0x24907d43},
    {"size=25", 1, 0x0da6b82b},
    {"size=16 rules=windoku", 1, 0x369334bb},
    {"size=14 rules=jigsaw", 1, 0xcfd1741f},
    {"size=12 rules=killer", 1, 0x15a03e83},
    {"size=6 rules=killer level=hard", 2, 0xf232713f},
    {"size=10 rules=nonconsecutive", 1, 0xd2e6b980},
    {"size=7 rules=jigsaw,antiknight", 1, 0x56f79658},
    {"rules=antiking,disjoint", 2, 0x49dcae15},
    {"rules=killer,diagonal symmetry=mirror", 2, 0xd20c2f5e},
    {"rules=killer,thermo,arrow", 2, 0x60b0bb4c},
    {"rules=diagonal level=easy", 3, 0x921f9b90},
    {"rules=diagonal level=medium", 3, 0xa52ec032},
    {"rules=diagonal level=hard", 3, 0x6f5e69cf},
    {"rules=diagonal level=diabolical", 1, 0x8272a1f9},
    {"rules=jigsaw level=easy", 3, 0x2e3cc021},
    {"rules=jigsaw level=medium", 3, 0x72a50113},
    {"rules=jigsaw level=hard", 3, 0x929936bb},
    {"rules=jigsaw level=diabolical", 1, 0xac19ae40},
    {"rules=killer level=easy", 3, 0x7d7e213c},
    {"rules=killer level=medium", 3, 0xef087545},
    {"rules=killer level=hard", 3, 0xfc44ba9c},
    {"rules=killer level=diabolical", 1, 0xef807874},
    {"rules=jigsaw,killer level=diabolical", 2, 0x45f474c1},
    {"size=6 clues=14-20 level=easy", 2, 0x22a8c28f},
    {"rules=thermo level=easy", 3, 0x91ee50d2},
    {"rules=thermo level=medium", 3, 0x760a564e},
    {"rules=thermo level=hard", 3, 0xfe498358},
    {"rules=thermo level=diabolical", 1, 0xabc56ca5},
    {"rules=arrow level=easy", 3, 0x998ac211},
    {"rules=arrow level=medium", 3, 0x1645c8ef},
    {"rules=arrow level=hard", 3, 0xf5808e91},
    {"rules=arrow level=diabolical", 1, 0x2875ee9f},
    {"rules=kropki level=easy", 3, 0x49149724},
    {"rules=kropki level=medium", 3, 0x1c9fb224},
    {"rules=kropki level=hard", 3, 0xd6353b10},
    {"rules=kropki level=diabolical", 1, 0xc552e135},
    {"rules=samurai level=medium", 1, 0xca5bae37},
    {"rules=samurai,odd-even level=easy", 1, 0x2ee031e7},
    {"rules=latin level=hard", 1, 0xfc06a77b},
    {"size=6 rules=latin,killer", 2, 0x21cdcf44},
    {"rules=sandwich level=medium", 2, 0xcfe6afce},
    {"rules=renban level=hard", 2, 0x03efc023},
    {"rules=whispers level=easy", 2, 0xcbc6c846},
    {"rules=xv level=medium", 2, 0xc7d5d28f},
    {"rules=little-killer level=hard", 2, 0xe158749b},
    {"rules=odd-even level=easy", 2, 0x4d0ac037},
    {"rules=odd-even level=medium", 2, 0x2fbc6d09},
    {"rules=greater-than level=easy", 2, 0x7a565b87},
    {"rules=greater-than level=medium", 2, 0x1008cfea},
    {"rules=greater-than level=hard", 2, 0x5f7bca51},
    {"rules=xv level=hard", 6, 0x92266b05},
    {"rules=quadruple level=medium", 2, 0x12ffa5e8},
    {"rules=renban,sandwich,little-killer", 1, 0x9677f1a7},
    {"pattern=" HEART, 2, 0x067c21ac},
    {"pattern=" HEART " level=hard", 1, 0xda27208a},
};

static void test_pinned_orders(void)
{
    static char text[1 << 16];
    uint8_t solved[MOST_CELLS];
    const nonet_advice *lesson;
    const char *level;

    for (size_t i = 0; i < sizeof pinned / sizeof *pinned; i++) {
        nonet_context *context = context_for(pinned[i].settings);
        const char *asked = strstr(pinned[i].settings, "level=");
        long failed = checks_failed;
        uint32_t hash = 0;
        for (int index = 0; index < pinned[i].count; index++) {
            if (!CHECK_EQUAL(
                    nonet_puzzle_generate(context, 7, (uint64_t)index, puzzle, solution, &level),
                    0))
                break;
            if (nonet_puzzle_write("fpuzzles", puzzle, solution, text, sizeof text) < 0)
                nonet_puzzle_write("line", puzzle, NULL, text, sizeof text);
            hash = add_to_hash(hash, text);
            check_shapes();
            CHECK(!strstr(pinned[i].settings, "jigsaw") ||
                  nonet_are_irregular(puzzle->size, puzzle->regions));
            CHECK(!strstr(pinned[i].settings, "rotate180") ||
                  nonet_puzzle_symmetries(puzzle) & NONET_ROTATE180);
            CHECK_EQUAL(nonet_puzzle_solve(context, puzzle, solved), NONET_UNIQUE);
            CHECK(memcmp(solved, solution, (size_t)puzzle->cell_count) == 0);
            if (level && asked)
                CHECK_TEXT(level, asked + strlen("level="));
            if (level && puzzle->size <= 12 &&
                CHECK_EQUAL(nonet_puzzle_explain(context, puzzle, &lesson), NONET_OK))
                CHECK_TEXT(lesson->level, level);
        }
        if (!CHECK_EQUAL(hash, pinned[i].hash) || checks_failed > failed)
            fprintf(stderr, "    in %s (0x%08x)\n", pinned[i].settings, (unsigned)hash);
        nonet_context_free(context);
    }
}

/* Nothing that a context has made before, for any order, has a part in a puzzle. */
static void test_independence(void)
{
    static const char *const orders[] = {
        "size=6 rules=none level=hard", "size=9 rules=killer,thermo level=medium",
        "size=7 rules=jigsaw,antiknight level=any", "size=9 rules=kropki,windoku level=easy"};
    static char first[1 << 14], again[sizeof first];
    nonet_context *used = test_context();

    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        nonet_context *fresh = context_for(orders[i]);
        CHECK_EQUAL(nonet_puzzle_generate(fresh, 3, 1, puzzle, NULL, NULL), NONET_OK);
        nonet_puzzle_write("fpuzzles", puzzle, NULL, first, sizeof first);
        CHECK_EQUAL(configure(used, orders[i]), NONET_OK);
        for (uint64_t index = 0; index < 2; index++)
            CHECK_EQUAL(nonet_puzzle_generate(used, 3, index, puzzle, NULL, NULL), NONET_OK);
        nonet_puzzle_write("fpuzzles", puzzle, NULL, again, sizeof again);
        CHECK_TEXT(again, first);
        nonet_context_free(fresh);
    }
    nonet_context_free(used);
}

static void test_givens(void)
{
    static const struct {
        const char *settings;
        int least, most;
    } cases[] = {{"size=4 level=easy", 7, 8},
                 {"size=6 level=easy", 16, 18},
                 {"size=16 clues=130-135", 130, 135},
                 {"rules=killer clues=5", 5, 5},
                 {"rules=killer level=medium", 0, 0},
                 {"rules=killer level=easy", 11, 11},
                 {"rules=thermo level=hard", 1, 14},
                 {"size=8 rules=jigsaw full=yes", 64, 64},
                 {"pattern=" HEART " level=hard", 23, 23}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nonet_context *context = context_for(cases[i].settings);
        for (uint64_t index = 0; index < 2; index++) {
            CHECK_EQUAL(nonet_puzzle_generate(context, 1, index, puzzle, NULL, NULL), NONET_OK);
            CHECK(count_givens() >= cases[i].least && count_givens() <= cases[i].most);
        }
        for (int cell = 0; strstr(cases[i].settings, HEART) && cell < NONET_CELLS; cell++)
            CHECK_EQUAL(puzzle->clues[cell] != 0, HEART[cell] == 'x');
        nonet_context_free(context);
    }
}

static void test_rules_are_needed(void)
{
    static const char *const orders[] = {
        "rules=sandwich level=easy", "rules=renban level=easy",        "rules=whispers",
        "rules=xv level=easy",       "rules=little-killer level=easy", "rules=odd-even level=easy",
        "size=6 rules=quadruple"};
    uint8_t solved[MOST_CELLS];

    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        nonet_context *context = context_for(orders[i]);
        for (uint64_t index = 0; index < 5; index++) {
            CHECK_EQUAL(nonet_puzzle_generate(context, 2, index, puzzle, NULL, NULL), NONET_OK);
            CHECK(constraint_count(puzzle) > 0);
            while (constraint_count(puzzle))
                nonet_remove_constraint(puzzle, 0);
            CHECK_EQUAL(nonet_puzzle_solve(context, puzzle, solved), NONET_MULTIPLE);
        }
        nonet_context_free(context);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"size=26", "from 4 to 25"},
        {"rules=killer,palindrome", "the rule 'palindrome'"},
        {"rules=samurai,killer", "mixes only with"},
        {"rules=latin,jigsaw", "has no regions"},
        {"size=6 rules=windoku", "4, 9, 16 or 25"},
        {"size=4 rules=antiking", "no 4x4 grid obeys the rule antiking"},
        {"rules=jigsaw,disjoint", "a jigsaw has none"},
        {"size=6 rating=2.0", "choose a level"},
        {"rules=killer full=yes", "no level, cages"},
        {"size=6 clues=36", "fewer than 36"},
        {"size=6 pattern=" HEART, "classic 9x9"},
        {"pattern=xx.", "has 3 cells"},
        {"pattern=x.?", "character 3"},
        {"pattern=" HEART " symmetry=flip", "lacks the symmetry flip"},
        {"pattern=" HEART " clues=30", "has 23 clues"},
        {"pattern=.................."
         "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
         "rows 1 and 2"}};
    uint8_t grid[NONET_CELLS];

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nonet_context *context = test_context();
        CHECK_EQUAL(configure(context, cases[i][0]), NONET_ERROR_ARGUMENT);
        if (!strstr(nonet_message(context), cases[i][1]))
            CHECK_TEXT(nonet_message(context), cases[i][1]);
        nonet_context_free(context);
    }
    nonet_context *context = context_for("rules=diagonal clues=1");
    CHECK_EQUAL(nonet_generate(context, 1, 0, 1, grid, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_generate(context, 1, 0, puzzle, NULL, NULL), NONET_ERROR_ARGUMENT);
    CHECK(strstr(nonet_message(context), "with that many clues") != NULL);
    nonet_context_free(context);
}

static int stop_once(void *calls_left)
{
    return --*(int *)calls_left == 0;
}

/* Wherever it is stopped, the next call gives the same puzzle as ever. */
static void test_stopping(void)
{
    static const char settings[] = "size=8 rules=killer,jigsaw level=hard";
    uint8_t wanted[MOST_CELLS];
    nonet_context *context = context_for(settings);

    CHECK_EQUAL(nonet_puzzle_generate(context, 1, 0, puzzle, wanted, NULL), NONET_OK);
    for (int calls = 1; calls < 5; calls++) {
        nonet_on_stop(context, stop_once, &(int){calls});
        CHECK_EQUAL(nonet_puzzle_generate(context, 1, 0, puzzle, NULL, NULL), NONET_ERROR_STOPPED);
        CHECK_EQUAL(nonet_puzzle_generate(context, 1, 0, puzzle, solution, NULL), NONET_OK);
        CHECK(memcmp(solution, wanted, 64) == 0);
    }
    nonet_context_free(context);
}

int main(void)
{
    if (nonet_puzzle_new(9, &puzzle) != NONET_OK)
        return 1;
    test_pinned_orders();
    test_independence();
    test_givens();
    test_rules_are_needed();
    test_refusals();
    test_stopping();
    nonet_puzzle_free(puzzle);
    return checks_result();
}
