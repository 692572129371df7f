/* Groups, clashes and words, for a board that people play on. */
#include "support/check.h"
#include "support/random_puzzles.h"

static void check_groups(nonet_context *context, nonet_puzzle *p)
{
    const nonet_part *groups;

    nonet_puzzle_add(context, p, "diagonal-", NULL, 0, NULL, 0);
    nonet_puzzle_add(context, p, "killercage", (int[]){1, 2}, 2, (int[]){4}, 1);
    nonet_puzzle_add(context, p, "arrow", (int[]){12, 13, 14}, 3, NULL, 0);
    CHECK_EQUAL(nonet_puzzle_groups(context, p, &groups), 14);
    CHECK_TEXT(groups[11].house, "box 4");
    CHECK(strstr(groups[12].house, "diagonal") && groups[12].cells[3] == 15);
    CHECK(!groups[13].house && groups[13].cell_count == 2 && groups[13].cells[1] == 2);
    CHECK_EQUAL(nonet_puzzle_groups(NULL, p, &groups), NONET_ERROR_ARGUMENT);
}

static void check_clashes(const nonet_puzzle *p)
{
    uint16_t cells[16];

    CHECK_EQUAL(nonet_puzzle_clashes(p, (uint8_t[16]){0, 1, 3}, cells), 0);
    CHECK_EQUAL(nonet_puzzle_clashes(p, (uint8_t[16]){0, 4}, cells), 1);
    CHECK_EQUAL(nonet_puzzle_clashes(p, (uint8_t[16]){2, 1, 3, [5] = 4, [10] = 4, [15] = 2}, cells),
                4);
    CHECK(memcmp(cells, (uint16_t[]){0, 5, 10, 15}, 4 * sizeof *cells) == 0);
    CHECK_EQUAL(nonet_puzzle_clashes(p, (uint8_t[16]){5}, cells), NONET_ERROR_GRID);
}

static void check_words(nonet_context *context, nonet_puzzle *p)
{
    char text[200];

    nonet_puzzle_add(context, p, "quadruple", (int[]){8, 9, 12, 13}, 4, (int[]){1, 4}, 2);
    nonet_puzzle_describe_cell(NULL, p, 13, text, sizeof text);
    CHECK_TEXT(text, "arrow: r4c1, r4c2, r4c3\nquadruple of 1, 4: r3c1, r3c2, r4c1, r4c2\n");
    CHECK_EQUAL(nonet_puzzle_describe_cell(context, p, 3, text, sizeof text), 0);
    CHECK_EQUAL(nonet_puzzle_describe_cell(context, p, 16, NULL, 0), NONET_ERROR_ARGUMENT);

    nonet_puzzle_reset(p, 16, NULL);
    CHECK_EQUAL(nonet_set(context, "digits", "numbers"), NONET_OK);
    nonet_puzzle_describe(context, p, text, sizeof text);
    CHECK(strstr(text, "the digits 1 to 16 "));
}

/* Under every rule, a full grid has clashes exactly if it has a breach, and then in its cells. */
static void check_against_breaches(nonet_puzzle *p)
{
    random_stream random = random_for(1, 0);
    searcher s = {0};
    uint8_t digits[MOST_CELLS];
    uint16_t cells[MOST_CELLS];
    breach where;

    for (int i = 0; i < 12 * RULE_COUNT; i++) {
        random_puzzle(&random, &s, p, 6, &(int){i % RULE_COUNT}, 1, 3, 0, digits);
        for (int cell = 0; i % 2 && cell < p->cell_count; cell++)
            digits[cell] = digits[cell] % 6 + 1;
        int count = nonet_puzzle_clashes(p, digits, cells), at = 0;
        CHECK_EQUAL(count > 0, nonet_find_breach(p, digits, &where));
        while (at < count && cells[at] != where.cells[0])
            at++;
        CHECK(count == 0 || at < count);
    }
    nonet_searcher_release(&s);
}

int main(void)
{
    nonet_context *context = test_context();
    nonet_puzzle *p;

    if (nonet_puzzle_new(4, &p) != NONET_OK)
        abort();
    check_groups(context, p);
    check_clashes(p);
    check_words(context, p);
    check_against_breaches(p);
    nonet_puzzle_free(p);
    nonet_context_free(context);
    return checks_result();
}
