/* Each rule's meaning on a known grid, and what is refused as a constraint or a puzzle. */
#include "rules/rules.h"
#include "support/check.h"

/*  1 2 3 | 4 5 6
 *  4 5 6 | 1 2 3
 *  ------+------
 *  2 3 1 | 5 6 4
 *  5 6 4 | 2 3 1
 *  ------+------
 *  3 1 2 | 6 4 5
 *  6 4 5 | 3 1 2  */
static const char grid[] = "123456456123231564564231312645645312";

typedef struct {
    rule_id rule;
    int value;
    const char *cells; /* a row and a column for each; a bulb ends at '>' and digits follow '=' */
    const char *result;
} example;

static nonet_puzzle p;
static message why;

static int add(const example *x)
{
    constraint c = {.rule = (int)x->rule, .value = x->value};
    cell_id cells[36];
    int payload[9];
    const char *at = x->cells;

    for (; *at && *at != '='; at += at[2] ? 3 : 2) {
        cells[c.count++] = (cell_id)((at[0] - '1') * 6 + at[1] - '1');
        c.bulb = at[2] == '>' ? c.count : c.bulb;
    }
    for (int i = 0; *at && at[i + 1]; i++)
        payload[c.payload_count++] = at[i + 1] - '0';
    return nonet_add_constraint(&p, c, cells, payload, &why);
}

static void fill(void)
{
    nonet_puzzle_reset(&p, 6, NULL);
    for (int cell = 0; cell < 36; cell++)
        p.clues[cell] = (uint8_t)(grid[cell] - '0');
}

static void check_breach(const char *wanted)
{
    buffer text = {0};
    breach where;

    if (nonet_find_breach(&p, p.clues, &where))
        nonet_describe_breach(&p, p.clues, &where, (voice){&text, NULL});
    buffer_add_byte(&text, 0);
    CHECK_TEXT((const char *)text.bytes, wanted);
    free(text.bytes);
}

static void test_meanings(void)
{
    static const example examples[] = {
        {RULE_DIAGONAL_DOWN, -1, "", "the falling diagonal is broken at r1c1 and r3c3"},
        {RULE_DIAGONAL_UP, -1, "", "the rising diagonal is broken at r1c6 and r6c1"},
        {RULE_ANTIKNIGHT, -1, "", "the anti-knight rule is broken at r1c2 and r3c1"},
        {RULE_ANTIKING, -1, "", "the anti-king rule is broken at r2c4 and r3c3"},
        {RULE_DISJOINT, -1, "", ""},
        {RULE_NONCONSECUTIVE, -1, "", "the non-consecutive rule is broken at r1c1 and r1c2"},
        {RULE_NEGATIVE_RATIO, -1, "", "the negative ratio rule is broken at r1c1 and r1c2"},
        {RULE_NEGATIVE_XV, -1, "", "the negative XV rule is broken at r1c1 and r2c1"},
        {RULE_EXTRA_REGION, -1, "11 22 24", "the extra region is broken at r1c1 and r2c4"},
        {RULE_CAGE, 7, "11 12 21", ""},
        {RULE_CAGE, -1, "11 12 21", ""},
        {RULE_CAGE, 8, "11 12 21", "the killer cage of 8 is broken at r1c1, r1c2 and r2c1"},
        {RULE_CAGE, 2, "11 24", "the killer cage of 2 is broken at r1c1 and r2c4"},
        {RULE_ODD, -1, "12", "the odd cell is broken at r1c2"},
        {RULE_EVEN, -1, "12", ""},
        {RULE_DIFFERENCE, -1, "11 12", ""},
        {RULE_DIFFERENCE, 3, "11 21", ""},
        {RULE_DIFFERENCE, -1, "11 21", "the white dot is broken at r1c1 and r2c1"},
        {RULE_RATIO, -1, "12 11", ""},
        {RULE_RATIO, 4, "11 21", ""},
        {RULE_RATIO, 3, "11 12", "the black dot of 3 is broken at r1c1 and r1c2"},
        {RULE_XV, 5, "11 21", ""},
        {RULE_XV, 10, "11 21", "the XV clue of 10 is broken at r1c1 and r2c1"},
        {RULE_QUADRUPLE, -1, "11 12 21 22 =51", ""},
        {RULE_QUADRUPLE, -1, "11 12 21 22 =55",
         "the quadruple is broken at r1c1, r1c2, r2c1 and r2c2"},
        {RULE_LITTLE_KILLER, 10, "13 22 31", ""},
        {RULE_LITTLE_KILLER, 7, "12 21", "the little killer sum of 7 is broken at r1c2 and r2c1"},
        {RULE_SANDWICH, 14, "11 12 13 14 15 16", ""},
        {RULE_SANDWICH, 0, "21 22 23 24 25 26", ""},
        {RULE_SANDWICH, 0, "11 12 13 14 15 16",
         "the sandwich sum of 0 is broken at r1c1, r1c2, r1c3, r1c4, r1c5 and r1c6"},
        {RULE_ARROW, -1, "13>13 12 11", ""},
        {RULE_ARROW, -1, "12 11>12 13 14 15", ""},
        {RULE_ARROW, -1, "14>14 13", "the arrow is broken at r1c4 and r1c3"},
        {RULE_THERMOMETER, -1, "11 12 22 23", ""},
        {RULE_THERMOMETER, -1, "11 21 31", "the thermometer is broken at r2c1 and r3c1"},
        {RULE_RENBAN, -1, "21 32 31 21", ""},
        {RULE_RENBAN, -1, "11 21", "the renban line is broken at r1c1 and r2c1"},
        {RULE_WHISPERS, -1, "11 21", ""},
        {RULE_WHISPERS, 4, "11 21", "the whispers line of 4 is broken at r1c1 and r2c1"},
        {RULE_PALINDROME, -1, "12 21 31", ""},
        {RULE_PALINDROME, -1, "11 12 13", "the palindrome is broken at r1c1 and r1c3"},
        {RULE_BETWEEN, -1, "22 21 12 11", ""},
        {RULE_BETWEEN, -1, "12 22 21", "the between line is broken at r1c2, r2c2 and r2c1"},
        {RULE_REGION_SUM, -1, "12 13 14 24", ""},
        {RULE_REGION_SUM, -1, "13 14", "the region-sum line is broken at r1c3 and r1c4"},
    };

    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        fill();
        CHECK_EQUAL(add(&examples[i]), NONET_OK);
        check_breach(examples[i].result);
    }
}

static void test_dots_excuse_their_cells(void)
{
    fill();
    add(&(example){RULE_NONCONSECUTIVE, -1, "", ""});
    add(&(example){RULE_RATIO, -1, "12 11", ""});
    check_breach("the non-consecutive rule is broken at r1c2 and r1c3");

    /* The only ratio in use is now 4, so 1 beside 2 is lawful. */
    fill();
    add(&(example){RULE_NEGATIVE_RATIO, -1, "", ""});
    add(&(example){RULE_RATIO, 4, "11 21", ""});
    check_breach("the negative ratio rule is broken at r1c4 and r2c4");
}

static void test_houses_and_candidates(void)
{
    fill();
    p.candidates[0] = 6;
    check_breach("r1c1 is 1, which is not among its candidates");
    p.regions[0] = 1;
    CHECK_EQUAL(nonet_puzzle_validate(&p, &why), NONET_ERROR_GRID);
    CHECK_TEXT(why.text, "the region that starts at r1c1 has 7 cells, and should have 6");
    p.regions[3] = NO_REGION;
    CHECK_EQUAL(nonet_puzzle_validate(&p, &why), NONET_OK);
    check_breach("r1c1 and r2c4 are both 1 in region 2");
}

static void test_refusals(void)
{
    static const example examples[] = {
        {RULE_CAGE, 5, "11 71", "the killer cage has a cell outside the grid"},
        {RULE_CAGE, 5, "11 11", "the killer cage names r1c1 twice"},
        {RULE_CAGE, 5, "", "the killer cage has 0 cells, and should have at least 1"},
        {RULE_CAGE, -5, "11", "the killer cage has the value -5, which should be from 1 to 99999"},
        {RULE_RATIO, 2, "11", "the black dot has 1 cell, and should have 2"},
        {RULE_XV, 7, "11 12", "the XV clue is 7, and should be 10 (X) or 5 (V)"},
        {RULE_RENBAN, 7, "11 12", "the renban line takes no value"},
        {RULE_SANDWICH, -1, "11 12 13 14 15 16", "the sandwich sum needs a value"},
        {RULE_SANDWICH, 5, "11 12", "the sandwich sum at r1c1 is not along a whole row or column"},
        {RULE_LITTLE_KILLER, 5, "22 33",
         "the little killer sum at r2c2 is not along a whole diagonal"},
        {RULE_ARROW, -1, "11>11", "the arrow has no cell beyond its bulb"},
        {RULE_QUADRUPLE, -1, "11 12 21 22 =7", "the quadruple lists 7, and the digits are 1 to 6"},
    };
    const example odd = {RULE_ODD, -1, "11", ""};

    fill();
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        CHECK_EQUAL(add(&examples[i]), NONET_ERROR_ARGUMENT);
        CHECK_TEXT(why.text, examples[i].result);
    }
    CHECK_EQUAL(constraint_count(&p), 0);
    while (add(&odd) == NONET_OK)
        continue;
    CHECK_EQUAL(constraint_count(&p), MOST_CONSTRAINTS);
    CHECK_TEXT(why.text, "a puzzle may have at most 4096 constraints");
}

int main(void)
{
    test_meanings();
    test_dots_excuse_their_cells();
    test_houses_and_candidates();
    test_refusals();
    nonet_puzzle_release(&p);
    return checks_result();
}
