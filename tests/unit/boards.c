/* Boards beyond one square of digits from 1: samurai, oblongs, gaps, digits from 0, extra cells. */
#include "base/settings.h"
#include "search/search.h"
#include "support/check.h"
#include "support/random_puzzles.h"

static nonet_context *context;
static nonet_puzzle *p;
static char text[1 << 15];

/* The puzzle of a text, or NULL with its problem in `text`. */
static const nonet_puzzle *read_text(const char *source)
{
    static nonet_puzzle *kept;
    nonet_reader *reader;
    const nonet_record *record;

    if (!kept)
        nonet_puzzle_new(9, &kept);
    nonet_reader_new("any", &reader);
    nonet_reader_feed(reader, source, strlen(source));
    if (nonet_reader_next(reader, &record) == 0) {
        nonet_reader_feed(reader, "", 0);
        CHECK_EQUAL(nonet_reader_next(reader, &record), 1);
    }
    bool is_read = record->puzzle && nonet_puzzle_copy(kept, record->puzzle) == NONET_OK;
    if (record->problem)
        snprintf(text, sizeof text, "%s", record->problem);
    nonet_reader_free(reader);
    return is_read ? kept : NULL;
}

static void check_round_trip(const char *form)
{
    static char first[sizeof text], second[sizeof text];

    nonet_puzzle_write("line", p, NULL, first, sizeof first);
    if (!CHECK(nonet_puzzle_write(form, p, NULL, text, sizeof text) > 0))
        return;
    const nonet_puzzle *read = read_text(text);
    if (check_at(read, text, __FILE__, __LINE__) &&
        nonet_puzzle_write("line", read, NULL, second, sizeof second) > 0)
        CHECK_TEXT(second, first);
}

static int keep(void *solution, const uint8_t *found)
{
    memcpy(solution, found, (size_t)p->cell_count);
    return 0;
}

/* Takes clues from a full grid for as long as it stays the only solution. */
static void dig(random_stream *random, const uint8_t *solution)
{
    memcpy(p->clues, solution, (size_t)p->cell_count);
    for (int tries = 0; tries < 3 * p->cell_count; tries++) {
        int cell = random_below(random, p->cell_count);
        if (!p->clues[cell])
            continue;
        p->clues[cell] = 0;
        if (nonet_puzzle_solutions(context, p, 2, NULL, NULL) > 1)
            p->clues[cell] = solution[cell];
    }
}

static void check_explanation(const uint8_t *solution)
{
    const nonet_advice *a;
    int placed = 0;

    if (!CHECK_EQUAL(nonet_puzzle_explain(context, p, &a), NONET_OK))
        return;
    for (int i = 0; i < a->step_count; i++) {
        const nonet_step *s = a->steps[i];
        placed += s->placed_count;
        CHECK(!s->placed_count || solution[s->placed->cell] == s->placed->digit);
        for (int j = 0; j < s->removed_count; j++)
            CHECK(solution[s->removed[j].cell] != s->removed[j].digit);
    }
    CHECK_EQUAL(placed + clue_count(p), p->cell_count);
}

static void test_samurai(random_stream *random)
{
    uint8_t solution[NONET_MOST_CELLS], middle[NONET_CELLS];
    char name[NONET_NAME_SIZE];
    const nonet_findings *f;

    nonet_puzzle_reset(p, 9, NULL);
    CHECK_EQUAL(nonet_puzzle_add(context, p, "samurai", NULL, 0, NULL, 0), NONET_OK);
    const nonet_board *b = nonet_puzzle_board(p);
    CHECK(b->cell_count == 369 && nonet_board_cell(b, 0, 9) < 0 &&
          nonet_board_cell(b, 9, 6) == 171);
    CHECK(nonet_board_name(b, 368, name) == NONET_OK && nonet_board_find(b, name) == 368);
    CHECK_TEXT(name, "r21c21");

    CHECK_EQUAL(nonet_puzzle_solutions(context, p, 1, keep, solution), 1);
    for (const board_grid *g = b->grids; g < b->grids + b->grid_count; g++) {
        for (int cell = 0; cell < NONET_CELLS; cell++)
            middle[cell] = solution[nonet_board_cell(b, g->top + cell / 9, g->left + cell % 9)];
        CHECK_EQUAL(nonet_solve(NULL, middle, NULL, NULL), NONET_UNIQUE);
    }
    dig(random, solution);
    check_explanation(solution);
    for (const char *const *form = CHOICES("line", "field", "rows", "grid"); *form; form++)
        check_round_trip(*form);
    CHECK_EQUAL(nonet_puzzle_write("link", p, NULL, text, sizeof text), NONET_ERROR_UNSUPPORTED);

    nonet_puzzle_write("rows", p, NULL, text, sizeof text);
    text[strlen(text) - 3] = '\0';
    CHECK(!read_text(text) && strstr(text, "samurai row 21 has 17 cells, expected 18"));

    /* A row of the board that crosses two grids may repeat a digit. */
    memset(p->clues, 0, sizeof p->clues);
    p->clues[nonet_board_cell(b, 6, 0)] = p->clues[nonet_board_cell(b, 6, 10)] = 5;
    CHECK_EQUAL(nonet_puzzle_solutions(context, p, 1, NULL, NULL), 1);
    p->clues[nonet_board_cell(b, 6, 13)] = 5;
    CHECK_EQUAL(nonet_puzzle_check(context, p, -1, &f), NONET_OK);
    CHECK_TEXT(f->clash->text, "r7c11 and r7c14 are both 5 in row r7c7-r7c15");
    CHECK_EQUAL(nonet_puzzle_add(context, p, "diagonal", NULL, 0, NULL, 0),
                NONET_ERROR_UNSUPPORTED);
}

static void test_known_counts(void)
{
    static const struct {
        nonet_board board;
        const char *rule;
        int count;
    } cases[] = {{{4, 4, 1, 4, .extra_cells = 0}, "latin", 576},
                 {{4, 4, 0, 3, .extra_cells = 1}, NULL, 288 * 4},
                 {{2, 4, 1, 4, .extra_cells = 0}, NULL, 24 * 9},
                 {{1, 3, 1, 5, .extra_cells = 0}, NULL, 5 * 4 * 3},
                 {{2, 2, 1, 4, .absent = {0, 2}}, NULL, 4 * 3 * 3}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CHECK_EQUAL(nonet_puzzle_reshape(context, p, &cases[i].board), NONET_OK);
        if (cases[i].rule)
            nonet_puzzle_add(context, p, cases[i].rule, NULL, 0, NULL, 0);
        CHECK_EQUAL(nonet_puzzle_solutions(context, p, NONET_NO_LIMIT, NULL, NULL), cases[i].count);
        check_round_trip("line");
    }
    CHECK(nonet_puzzle_reshape(context, p, &(nonet_board){5, 5, 1, .highest = 4}) < 0);
    CHECK(nonet_puzzle_reshape(context, p, &(nonet_board){33, 5, 1, .highest = 9}) < 0);

    /* 0 + 1 is the only way to make 1. */
    nonet_puzzle_reshape(context, p, &(nonet_board){1, 2, 0, .highest = 9});
    nonet_puzzle_add(context, p, "killercage", (int[]){0, 1}, 2, (int[]){1}, 1);
    CHECK_EQUAL(nonet_puzzle_solutions(context, p, 9, NULL, NULL), 2);
}

/* Every rule counts alike in the engine and by its own check, on every kind of board. */
static void test_rules_against_oracle(random_stream *random)
{
    static const nonet_board boards[] = {{4, 4, 0, 3, .extra_cells = 0},
                                         {4, 4, 1, 4, .extra_cells = 1},
                                         {4, 4, 0, 4, .extra_cells = 0},
                                         {4, 5, 1, 5, .absent = {1, 0, 4}},
                                         {6, 6, 1, 4, 0, 2, .grids = {{0, 0, 4, 4}, {2, 2, 4, 4}}}};
    uint8_t solution[NONET_MOST_CELLS];

    for (int round = 0; round < 10 * RULE_COUNT; round++) {
        nonet_puzzle_reshape(context, p, &boards[round / RULE_COUNT % 5]);
        p->clues[random_below(random, p->cell_count)] =
            (uint8_t)(1 + random_below(random, p->size));
        nonet_puzzle_solutions(context, p, 1 + random_below(random, 50), keep, solution);
        for (int cell = 0; cell < p->cell_count; cell++)
            p->clues[cell] = random_below(random, 4) ? 0 : solution[cell];
        plant_constraint(random, p, round % RULE_COUNT, round % 2 ? solution : NULL);
        plant_constraint(random, p, RULE_CAGE, solution);
        CHECK_EQUAL(nonet_puzzle_solutions(context, p, 300, NULL, NULL),
                    nonet_oracle_list(p, NULL, 300, NULL, NULL));
        check_round_trip("line");
        check_round_trip("field");
        if (round % 2 && p->board.lowest && !p->board.extra_cells &&
            !nonet_find_breach(p, solution, &(breach){0})) {
            dig(random, solution);
            check_explanation(solution);
        }
    }
}

static void test_listing_and_removing(void)
{
    static nonet_constraint c;

    nonet_puzzle_reset(p, 6, NULL);
    nonet_puzzle_add(context, p, "quadruple", (int[]){0, 1, 6, 7}, 4, (int[]){1, 2, 3}, 3);
    nonet_puzzle_add(context, p, "arrow", (int[]){2, 3, 4, 5}, 4, (int[]){2}, 1);
    nonet_puzzle_add(context, p, "quadruple", (int[]){8, 9, 14, 15}, 4, (int[]){5, 6}, 2);
    CHECK_EQUAL(nonet_puzzle_remove(p, 0), NONET_OK);
    CHECK(nonet_puzzle_constraint(p, 0, &c) == 1 && !strcmp(c.rule, "arrow"));
    CHECK(c.cell_count == 4 && c.cells[2] == 4 && c.value_count == 1 && c.values[0] == 2);
    CHECK(nonet_puzzle_constraint(p, 1, &c) == 1 && c.cells[0] == 8);
    CHECK(c.value_count == 2 && c.values[0] == 5 && c.values[1] == 6);
    CHECK(nonet_puzzle_constraint(p, 2, &c) == 0 && nonet_puzzle_remove(p, 2) < 0);
}

int main(void)
{
    random_stream random = {1};

    context = test_context();
    nonet_puzzle_new(9, &p);
    test_samurai(&random);
    test_known_counts();
    test_rules_against_oracle(&random);
    test_listing_and_removing();
    nonet_puzzle_free(p);
    nonet_context_free(context);
    return checks_result();
}
