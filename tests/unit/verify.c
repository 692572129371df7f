/* Judging answers, and finding them in replies. */
#include "support/check.h"

static nonet_context *context;
static nonet_puzzle *subject;

static const nonet_judgement *judge_of(const nonet_puzzle *puzzle, const char *reply)
{
    const nonet_judgement *j = NULL;

    if (nonet_verify(context, puzzle, NULL, reply, strlen(reply), &j) != NONET_OK)
        abort();
    return j;
}

static const nonet_judgement *judged(const char *puzzle, const char *reply)
{
    uint8_t grid[NONET_CELLS];

    parse_grid(puzzle, grid);
    nonet_puzzle_from_grid(subject, grid, NULL);
    return judge_of(subject, reply);
}

/* Fills in a pattern: '@' is the grid's next cell, and <...> stands once for each row, within
 * which '#' is the row's number. */
static const char *spelt(const char *pattern, const char *grid)
{
    static char text[8192];
    const char *row_start = NULL;
    char *out = text;

    for (int cell = 0, row = 0; *pattern; pattern++) {
        if (*pattern == '<') {
            row_start = pattern;
            row = 1;
        } else if (*pattern == '>') {
            pattern = row++ < 9 ? row_start : pattern;
        } else {
            *out++ = (char)(*pattern == '@'   ? grid[cell++ % NONET_CELLS]
                            : *pattern == '#' ? '0' + row
                                              : *pattern);
        }
    }
    *out = '\0';
    return text;
}

#define RUN "@@@@@@@@@"
#define ROW "@ @ @ @ @ @ @ @ @"
#define LIST "@, @, @, @, @, @, @, @, @"
#define BARS "| @ | @ | @ | @ | @ | @ | @ | @ | @ |"
#define BOXED "| @ @ @ | @ @ @ | @ @ @ |\n"
#define BAND "+-------+-------+-------+\n" BOXED BOXED BOXED
#define ORDERLY "123456789456789123789123456231674895875912364694538217317265948542897631968341572"

static void test_shapes(void)
{
    static const char *const whole[] = {
        "<" RUN ">",
        "The answer is **<" RUN ">**.",
        "The answer is <" RUN ">.",
        "In 3 steps, the 9x9 <" RUN "> 100% sure",
        "$\\boxed{<" RUN ">}$.",
        "答案是：<" RUN ">。",
        "Given " INKALA ", I get\n<" RUN ">\nAll 9 rows hold 1-9.",
        INKALA " <" RUN ">",
        "<" RUN " >",
        "<" ROW " >",
        "Solution:\r\n<" ROW "\r\n>Done.",
        "```\n<" RUN "\n>```\nEach row has 1, 2, 3, 4, 5, 6, 7, 8, 9.",
        "With the digits 1 2 3 4 5 6 7 8 9:\n<" ROW "\n>",
        "<" ROW "\n\n>",
        "<" ROW "\\n>",
        "<- " ROW "\n>",
        "<#. " ROW "\n>",
        "<Row #: " LIST " (sum 45)\n>",
        "<**Row #:** " LIST ".\n>",
        "<R# = [" LIST "]; >",
        "It is [<[" LIST "],>].",
        "grid = [\n<  [" LIST "],\n>]",
        "[\n<[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n],\n>]",
        BAND BAND BAND "+-------+-------+-------+",
        "<│ @ @ @ │ @ @ @ │ @ @ @ │\n├───────┼───────┼───────┤\n>",
        "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|:-:|\n<" BARS "\n>",
        "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n<| **#** " BARS "\n>",
        "|  | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n|---|\n<| R# " BARS "\n>",
        "\\begin{array}{|c|c|}\n\\hline\n<@&@&@&@&@&@&@&@&\\mathbf{@} \\\\ \\hline\n>\\end{array}",
        "<1 . . . . . . . .\n>\n<" ROW "\n>",
        "<" ROW "\n>\n<Column #: 1 2 3 4 5 6 7 8 9\n>",
        "<" ROW "\n>Or perhaps:\n" ROW "\n" ROW "\n",
    };
    static const char *const broken[] = {
        "",
        "I cannot.",
        "<" RUN ">5",
        "<" RUN ">a",
        "<@@@@@@@@\n>",
        "<" ROW " 5\n>",
        BAND BAND BOXED BOXED,
        BAND BAND BAND BOXED BOXED,
        BAND BAND "and so\n" BAND,
        BAND BAND BOXED BOXED "9 " ROW,
    };

    for (size_t i = 0; i < sizeof whole / sizeof whole[0]; i++) {
        if (!CHECK_TEXT(judged(INKALA, spelt(whole[i], INKALA_SOLUTION))->status, "correct"))
            puts(whole[i]);
        /* Its first row looks like a header. */
        if (!CHECK_TEXT(judged(ORDERLY, spelt(whole[i], ORDERLY))->status, "correct"))
            puts(whole[i]);
    }
    for (size_t i = 0; i < sizeof broken / sizeof broken[0]; i++)
        if (!CHECK_TEXT(judged(INKALA, spelt(broken[i], INKALA_SOLUTION))->status, "unreadable"))
            puts(broken[i]);
}

static void test_faults(void)
{
    char answer[] = INKALA_SOLUTION, open[] = INKALA_SOLUTION;
    const nonet_judgement *j = judged(INKALA, "I got no further than " INKALA);

    CHECK_TEXT(j->status, "incomplete");
    CHECK(j->right_cells == 0 && j->empty_cells == 58);
    answer[0] = '.';
    answer[1] = '3';
    j = judged(INKALA, answer);
    CHECK_TEXT(j->fault, "r1c2 and r1c4 are both 3 in row 1");
    CHECK(j->right_cells == 56 && j->cell_count == 2 && j->cells[1] == 3);
    answer[2] = '9';
    CHECK_TEXT(judged(INKALA, answer)->fault, "r1c3 is 9 in place of the clue 5");
    answer[2] = '0';
    CHECK_TEXT(judged(INKALA, answer)->status, "changes-clue");

    /* Of several solutions each is correct, and the nearest counts. */
    memset(open, '.', 18);
    snprintf(answer, sizeof answer, "839654127145327698%s", &INKALA_SOLUTION[18]);
    CHECK_TEXT(judged(open, answer)->status, "correct");
    answer[0] = '.';
    CHECK_EQUAL(judged(open, answer)->right_cells, 17);
    memset(open, '.', NONET_CELLS);
    CHECK_EQUAL(judged(open, answer)->right_cells, -1);
    CHECK_EQUAL(judged(open, INKALA_SOLUTION)->right_cells, 81);
    open[0] = open[1] = '1';
    CHECK_EQUAL(judged(open, answer)->right_cells, -1);
}

/* Every size, as a line, as rows of symbols, and as numbered rows of numbers. */
static void test_sizes(void)
{
    static const int boxes[][2] = {{2, 2}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {4, 4}, {5, 5}};

    for (size_t i = 0; i < sizeof boxes / sizeof boxes[0]; i++) {
        int height = boxes[i][0], width = boxes[i][1], size = height * width;
        nonet_puzzle *puzzle;
        nonet_puzzle_new(size, &puzzle);
        for (int form = 0; form < 3; form++) {
            char text[4096] = "A face, or 2? Here is a grid:\n", *out = text + strlen(text);
            for (int cell = 0; cell < size * size; cell++) {
                int row = cell / size, digit = (row * width + row / height + cell) % size + 1;
                if (form > 0 && cell % size == 0)
                    out += snprintf(out, 8, form == 1 ? "\n" : "\n%d. ", row + 1);
                out += form == 2 ? snprintf(out, 8, "%d, ", digit)
                                 : snprintf(out, 8, "%c", "123456789ABCDEFGHIJKLMNOP"[digit - 1]);
            }
            CHECK_TEXT(judge_of(puzzle, text)->status, "correct");
            out[form == 2 ? -4 : -1] = '\0';
            CHECK_TEXT(judge_of(puzzle, text)->status, "unreadable");
        }
        nonet_puzzle_free(puzzle);
    }
}

static void test_rules(void)
{
    nonet_puzzle *puzzle;

    nonet_puzzle_new(4, &puzzle);
    CHECK_EQUAL(nonet_puzzle_add(context, puzzle, "killercage", (int[]){0, 1}, 2, (int[]){3}, 1),
                0);
    CHECK_TEXT(judge_of(puzzle, "1234 3412 2143 4321")->status, "correct");
    CHECK_EQUAL(judge_of(puzzle, "12.. .... .... ...1")->right_cells, 3);
    const nonet_judgement *j = judge_of(puzzle, "3412 1234 2143 4321");
    CHECK_TEXT(j->status, "breaks-rule");
    CHECK_TEXT(j->fault, "the killer cage of 3 is broken at r1c1 and r1c2");
    CHECK_EQUAL(j->cell_count, 2);
    nonet_puzzle_free(puzzle);
}

/* Whatever the text, a grid that is found has only digits and blanks. */
static void test_noise(void)
{
    static const char *const parts[] = {"1", "5 ",   ".", "\n", "\\",   "123456789", "987654321\n",
                                        "|", "\xe2", "a", ":",  INKALA, "9. ",       "\n\n"};
    char text[4096];
    uint32_t state = 1;

    for (int round = 0; round < 5000; round++) {
        size_t length = 0, kinds = 2 + (size_t)round % (sizeof parts / sizeof parts[0] - 1);
        for (int i = 0; i < 48; i++) {
            state = state * 1664525 + 1013904223;
            length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                       parts[(state >> 16) % kinds]);
        }
        const uint8_t *grid = judged(INKALA, text)->grid;
        CHECK(!grid || !strchr(grid_text(grid), '?'));
    }
}

int main(void)
{
    context = test_context();
    nonet_puzzle_new(9, &subject);
    test_shapes();
    test_sizes();
    test_rules();
    test_faults();
    test_noise();
    nonet_puzzle_free(subject);
    nonet_context_free(context);
    return checks_result();
}
