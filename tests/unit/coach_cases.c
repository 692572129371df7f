/* A case for each of the human coach's techniques, through the public interface. */
#include "support/check.h"

static nonet_context *context;
static nonet_puzzle *puzzle;

/* "r1c2-3 r4c5=6", as the file has it. */
static const char *effect_of(const nonet_step *step, int size)
{
    static char text[4096];
    char name[NONET_NAME_SIZE], *end = text;

    for (int i = 0; i < step->placed_count + step->removed_count && i < 200; i++) {
        bool is_placed = i < step->placed_count;
        nonet_candidate mark = is_placed ? step->placed[i] : step->removed[i - step->placed_count];
        nonet_cell_name(size, mark.cell, name);
        end += snprintf(end, 16, "%s%s%c%d", i ? " " : "", name, is_placed ? '=' : '-', mark.digit);
    }
    return text;
}

static void read_puzzle(const char *text, nonet_puzzle *into)
{
    const nonet_record *record;
    nonet_reader *reader;

    CHECK_EQUAL(nonet_reader_new("any", &reader), NONET_OK);
    nonet_reader_feed(reader, text, strlen(text));
    if (nonet_reader_next(reader, &record) != 1) {
        nonet_reader_feed(reader, "", 0);
        if (!CHECK_EQUAL(nonet_reader_next(reader, &record), 1))
            exit(checks_result());
    }
    CHECK_EQUAL(record->grid ? nonet_puzzle_from_grid(into, record->grid, NULL)
                             : nonet_puzzle_copy(into, record->puzzle),
                NONET_OK);
    nonet_reader_free(reader);
}

static bool offers(const char *technique, const uint8_t *entries, const uint32_t *marks,
                   const char *effect)
{
    const nonet_advice *lesson;
    bool is_offered = false;

    if (!CHECK_EQUAL(nonet_puzzle_steps(context, puzzle, entries, marks, technique, &lesson),
                     NONET_OK))
        return false;
    for (int i = 0; i < lesson->step_count; i++) {
        CHECK_TEXT(lesson->steps[i]->technique, technique);
        is_offered |= strcmp(effect_of(lesson->steps[i], nonet_puzzle_size(puzzle)), effect) == 0;
    }
    return is_offered;
}

/* Its fields are the technique, the puzzle, the entries, each cell's marks, and the effect. */
static void check_case(char *line)
{
    const char *technique = strtok(line, "\t"), *text = strtok(NULL, "\t");
    const char *filled = strtok(NULL, "\t"), *pencilled = strtok(NULL, "\t");
    const char *effect = strtok(NULL, "\n");
    uint8_t entries[NONET_MOST_CELLS] = {0};
    uint32_t marks[NONET_MOST_CELLS] = {0};

    read_puzzle(text, puzzle);
    for (int cell = 0; filled[cell]; cell++) {
        entries[cell] = filled[cell] == '.' ? 0 : (uint8_t)(filled[cell] - '0');
        for (; !entries[cell] && *pencilled && *pencilled++ != ' ';)
            marks[cell] |= 1u << (pencilled[-1] - '1');
    }
    if (!CHECK(offers(technique, entries, marks, effect)))
        fprintf(stderr, "    %s\n", technique);
    CHECK_EQUAL(nonet_set(context, "without", technique), NONET_OK);
    CHECK(!offers(technique, entries, marks, effect));
    nonet_set(context, "without", "none");
}

static void test_cases(void)
{
    FILE *file = fopen("data/logic/coach.tsv", "r");
    static char line[16384];
    int count = 0;

    while (CHECK(file) && fgets(line, sizeof line, file)) {
        if (*line == '#')
            continue;
        check_case(line);
        CHECK_TEXT(nonet_choice("practice", count++), line);
    }
    CHECK(!nonet_choice("practice", count));
    if (file)
        fclose(file);
}

static int stop_at_once(void *unused)
{
    return !unused;
}

static void test_refusals(void)
{
    const nonet_advice *lesson;
    uint8_t entries[NONET_CELLS] = {10};

    read_puzzle(INKALA, puzzle);
    CHECK_EQUAL(nonet_puzzle_explain(NULL, puzzle, &lesson), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_explain(context, NULL, &lesson), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_puzzle_steps(context, puzzle, entries, NULL, NULL, &lesson),
                NONET_ERROR_GRID);
    CHECK_EQUAL(nonet_puzzle_hint(context, puzzle, NULL, NULL, 81, NONET_REVEAL_ALL, &lesson),
                NONET_ERROR_ARGUMENT);
    nonet_on_stop(context, stop_at_once, NULL);
    CHECK_EQUAL(nonet_puzzle_explain(context, puzzle, &lesson), NONET_ERROR_STOPPED);
    CHECK(!lesson);
    nonet_on_stop(context, NULL, NULL);

    parse_grid(INKALA, entries);
    entries[2] = 0;
    nonet_puzzle_from_grid(puzzle, entries, NULL);
    CHECK_EQUAL(nonet_puzzle_explain(context, puzzle, &lesson), NONET_ERROR_MULTIPLE);
    CHECK_EQUAL(
        nonet_puzzle_hint(context, puzzle, NULL, NULL, NONET_NEXT_DIGIT, NONET_REVEAL_ALL, &lesson),
        NONET_OK);
    CHECK(lesson && strcmp(lesson->status, "multiple") == 0 && lesson->suspect_count > 0);
}

static int count_polls(void *count)
{
    ++*(int *)count;
    return 0;
}

/* Every clue tried here sends the engine to its learner, whose conflicts must count as effort. The
 * engine polls once in 32 of them. */
static void test_bounded_suspects(void)
{
    static const char *const rules[] = {"antiknight", "antiking", "nonconsecutive"};
    const nonet_advice *lesson;
    int polls = 0;

    nonet_puzzle_from_grid(puzzle, (uint8_t[NONET_CELLS]){0}, NULL);
    for (int i = 0; i < 3; i++)
        CHECK_EQUAL(nonet_puzzle_add(context, puzzle, rules[i], NULL, 0, NULL, 0), NONET_OK);
    nonet_on_stop(context, count_polls, &polls);
    CHECK_EQUAL(
        nonet_puzzle_hint(context, puzzle, NULL, NULL, NONET_NEXT_DIGIT, NONET_REVEAL_ALL, &lesson),
        NONET_OK);
    nonet_on_stop(context, NULL, NULL);
    CHECK(polls < 6000);
}

int main(void)
{
    context = test_context();
    CHECK_EQUAL(nonet_puzzle_new(9, &puzzle), NONET_OK);
    test_cases();
    test_refusals();
    test_bounded_suspects();
    nonet_puzzle_free(puzzle);
    nonet_context_free(context);
    return checks_result();
}
