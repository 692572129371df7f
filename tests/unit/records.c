/* What the command and the bindings all take from the library: findings, JSON, names and parts. */
#include "support/check.h"

static const char *json_of(nonet_context *context, int positions)
{
    static char text[1 << 12];
    const nonet_member *members;
    size_t used = 0;

    text[0] = '\0';
    for (int i = 0, count = nonet_json(context, positions, &members); i < count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s=%s;", members[i].key,
                                 members[i].value);
    return text;
}

static void test_records(nonet_context *context)
{
    const nonet_findings *f;
    const nonet_member *members;
    const nonet_advice *advice;
    uint8_t grid[NONET_CELLS] = {5, [8] = 5, [72] = 1, [80] = 2};

    CHECK_EQUAL(nonet_json(context, 0, &members), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_check(context, grid, NULL, -1, &f), NONET_OK);
    CHECK_TEXT(f->clash->text, "r1c1 and r1c9 are both 5 in row 1");
    CHECK_TEXT(json_of(context, 0),
               "status=\"unsolvable\";clues=4;minimal=false;"
               "symmetry=\"rotate90,mirror,flip,diagonal,antidiagonal\";redundant=[];"
               "redundant_rules=[];"
               "clash={\"cells\": [\"r1c1\", \"r1c9\"], \"digit\": 5, \"house\": \"row 1\", "
               "\"rule\": \"row\", "
               "\"text\": \"r1c1 and r1c9 are both 5 in row 1\"};");
    parse_grid(INKALA, grid);
    grid[0] = 1;
    CHECK_EQUAL(nonet_check(context, grid, NULL, -1, &f), NONET_OK);
    CHECK(f->verdict == NONET_UNIQUE && !f->minimal && f->redundant[0] == 0 && !f->clash);

    CHECK_EQUAL(nonet_hint(context, grid, NULL, NULL, NULL, NONET_REVEAL_ALL, &advice), NONET_OK);
    CHECK(!strstr(json_of(context, 0), "\"grid\": \"1.53") &&
          strstr(json_of(context, 1), "\"grid\": \"1.53"));
    grid[0] = 10;
    CHECK_EQUAL(nonet_check(context, grid, NULL, -1, &f), NONET_ERROR_GRID);
    CHECK(!f && nonet_json(context, 0, &members) == NONET_ERROR_ARGUMENT);
}

static void test_texts(void)
{
    char text[64];

    CHECK_EQUAL(nonet_json_string("\"\\\n\0é\xff\xc2\x9b", 9, text, sizeof text), 28);
    CHECK_TEXT(text, "\"\\\"\\\\\\n\\u0000é\\ufffd\\u009b\"");
    CHECK_EQUAL(nonet_cell_name(16, 255, text), NONET_OK);
    CHECK_TEXT(text, "r16c16");
    CHECK_EQUAL(nonet_cell_name(9, 81, text), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_parse_rating("7"), 70);
    CHECK_EQUAL(nonet_parse_rating("11.90"), 119);
    CHECK_EQUAL(nonet_parse_rating("7.25"), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_parse_rating("99999999999"), NONET_ERROR_ARGUMENT);
    CHECK_TEXT(nonet_choice("per-page", 3), "6");
    CHECK(!nonet_choice("per-page", 4) && !nonet_choice("clues", 0) && !nonet_choice("level", -1));
}

static void test_split(int in_order, int most)
{
    static uint8_t parts[200][NONET_CELLS];
    uint8_t grid[NONET_CELLS], solution[NONET_CELLS], before[NONET_CELLS] = {0};
    int64_t total = 0;

    parse_grid(INKALA, grid);
    memset(grid, 0, 9);
    int count = nonet_split(grid, in_order, most, *parts);
    CHECK(count > 1 && count <= most);
    for (int i = 0; i < count; i++) {
        total += nonet_count(NULL, parts[i], NULL, NONET_NO_LIMIT, NULL);
        if (in_order && nonet_solve(NULL, parts[i], NULL, solution) > 0) {
            CHECK(memcmp(before, solution, NONET_CELLS) < 0);
            memcpy(before, solution, NONET_CELLS);
        }
    }
    CHECK_EQUAL(total, nonet_count(NULL, grid, NULL, NONET_NO_LIMIT, NULL));
}

int main(void)
{
    nonet_context *context;

    CHECK_EQUAL(nonet_context_new("9x9", &context), NONET_OK);
    test_records(context);
    nonet_context_free(context);
    test_texts();
    for (int in_order = 0; in_order < 2; in_order++) {
        test_split(in_order, 9);
        test_split(in_order, 200);
    }
    return checks_result();
}
