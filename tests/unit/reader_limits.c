/* The reader's interface, its encodings, and texts that are long or deep. */
#include "support/spelling.h"

enum { MIB = 1 << 20, PIECE = 65521 };

static void add(buffer *text, const char *part, size_t times)
{
    for (slice bytes = slice_of(part); times > 0; times--)
        buffer_add(text, bytes);
}

static void check_text(buffer *text, const char *records, const char *message)
{
    reading_plan plan = {.piece_size = PIECE};
    summary got = {{0}, {0}};

    read_in_pieces(contents(text), plan, summarise, &got);
    CHECK_TEXT(got.records, records);
    CHECK(strstr(got.first_problem, message));
    CHECK(reads_the_same_in_pieces(contents(text), plan));
    free(text->bytes);
}

static void check_long(const char *before, const char *part, size_t times, const char *after,
                       const char *records, const char *message)
{
    buffer text = {0};

    add(&text, before, 1);
    add(&text, part, times);
    add(&text, after, 1);
    check_text(&text, records, message);
}

#define QUOTED "\"" INKALA "\""
#define SIXTEEN "abcdefghijklmnop"

static void test_limits(void)
{
    const size_t over = MIB / 16 + 1;

    check_long(INKALA "\n", SIXTEEN, over, "\n" INKALA, "P!2P", "1 MiB");
    check_long("#", SIXTEEN, over - 2, "\n" INKALA, "P", "");
    check_long("id,puzzle\n1," INKALA "\n", SIXTEEN, over, "\n3," INKALA, "P!3P", "1 MiB");
    check_long("[\"", SIXTEEN, 2 * over, "\"," QUOTED "]", "!1P", "1 MiB");
    check_long("[{\"puzzle\":" QUOTED ",\"a\":\"", SIXTEEN, over, "\"},{\"puzzle\":" QUOTED "}]",
               "!1P", "1 MiB");
    check_long("{\"puzzle\":[", "0,              ", over, "]}\n{\"puzzle\":" QUOTED "}", "!1P",
               "1 MiB");
    check_long("<game a='", SIXTEEN, over, "'/><game data=" QUOTED "/>", "!1P", "1 MiB");
    check_long(X8(X8("[")), QUOTED, 1, X8(X8("]")), "P", "");
    check_long(X8(X8("[")) "[", QUOTED, 1, X8(X8("]")) "]", "!1", "64 deep");
    check_long("", "[[[[[[[[", 100, "\n" INKALA, "!1P", "64 deep");
}

typedef struct {
    long puzzles, others;
} tally;

static void count_record(void *user, const nonet_record *record)
{
    tally *t = user;
    bool is_puzzle = record->grid && strcmp(grid_text(record->grid), INKALA) == 0;

    t->puzzles += is_puzzle;
    t->others += !is_puzzle;
}

/* More than twice the limit for a record, with no line end or gap. */
static void check_many(const char *before, const char *pattern, const char *after)
{
    buffer item = spell(pattern), text = {0};
    long count = 2 * MIB / (long)item.size + 7;
    tally t = {0};

    add(&text, before, 1);
    for (long i = 0; i < count; i++)
        buffer_add(&text, contents(&item));
    add(&text, after, 1);
    read_in_pieces(contents(&text), (reading_plan){.piece_size = PIECE}, count_record, &t);
    CHECK_EQUAL(t.puzzles, count);
    CHECK_EQUAL(t.others, 0);
    free(item.bytes);
    free(text.bytes);
}

static void test_many(void)
{
    check_many("[", "\"%p\", ", "]");
    check_many("{\"all\": [", "{\"solution\": \"%s\", /* é */ \"puzzle\": \"%p\"},", "]}");
    check_many("<opensudoku>", "<game data='%p'/>", "</opensudoku>");
    check_many("", X9(RUN "     \n"), "");
}

static void test_utf16(void)
{
    static const uint16_t title[] = {0xfeff, 'O', 'K', 0xd83d, 0xde00, 0xdc00, '\r', '\n'};

    for (int variant = 0; variant < 4; variant++) {
        int big_endian = variant % 2,
            first = variant / 2; /* which leaves out the byte-order mark */
        buffer text = {0};
        for (int i = first; i < 8 + NONET_CELLS; i++) {
            unsigned unit = i < 8 ? title[i] : (unsigned)INKALA[i - 8] + 0xfee0; /* full width */
            buffer_add_byte(&text, (uint8_t)(unit >> 8 * big_endian));
            buffer_add_byte(&text, (uint8_t)(unit >> 8 * !big_endian));
        }
        for (size_t size = 1; size < 6; size++)
            CHECK(reads_the_same_in_pieces(contents(&text), (reading_plan){.piece_size = size}));
        check_text(&text, first ? "!0" : "P", first ? "UTF-16" : "");
    }
}

static int count_ready(nonet_reader *reader, const char *pattern)
{
    const nonet_record *record;
    buffer text = spell(pattern);
    int count = 0;

    if (text.size)
        CHECK_EQUAL(nonet_reader_feed(reader, text.bytes, text.size), NONET_OK);
    while (nonet_reader_next(reader, &record) == 1)
        count++;
    free(text.bytes);
    return count;
}

/* How many records come with no more input, before and after a pause. */
static void check_pause(const char *pattern, int at_once, int after_pause)
{
    nonet_reader *reader;

    CHECK_EQUAL(nonet_reader_new("any", &reader), NONET_OK);
    CHECK_EQUAL(count_ready(reader, pattern), at_once);
    CHECK_EQUAL(nonet_reader_pause(reader), after_pause > 0);
    CHECK_EQUAL(count_ready(reader, ""), after_pause);
    nonet_reader_free(reader);
}

static void test_pauses(void)
{
    check_pause("%p\n", 1, 0);
    check_pause("%p", 0, 0);
    check_pause("puzzle,id\n%p,1\n", 1, 0);
    check_pause("{\"puzzle\": \"%p\"}\n", 1, 0);
    check_pause(GRID "\n", 0, 1); /* a map of its regions may follow */
    check_pause(X4("1...\n"), 0, 1);
    check_pause(GRID, 0, 1);
    check_pause(X3("+---+\n" X3(RUN "\n")) "+---+\n", 0, 1);
    check_pause(X9(X9("@\n")), 0, 1);
    check_pause(X8(RUN "\n"), 0, 0);
    check_pause("123456789\n" X8(RUN "\n"), 0, 0);
}

static void test_arguments(void)
{
    const nonet_record *record;
    nonet_reader *reader;

    CHECK_EQUAL(nonet_reader_new("4x4", &reader), NONET_ERROR_UNSUPPORTED);
    CHECK(reader == NULL);
    CHECK_EQUAL(nonet_reader_next(NULL, &record), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_reader_new("any", &reader), NONET_OK);
    CHECK_EQUAL(nonet_reader_set(reader, "rows", "maybe"), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_reader_set(reader, "colour", "x"), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_reader_feed(reader, "abc", 3), NONET_OK);
    CHECK_EQUAL(nonet_reader_feed(reader, "def", 3), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_reader_set(reader, "column", "x"), NONET_ERROR_ARGUMENT);
    nonet_reader_free(reader);
}

static void test_writer(void)
{
    uint8_t grid[NONET_CELLS];
    uint16_t no_candidates[NONET_CELLS] = {0};
    char text[8];

    parse_grid(INKALA, grid);
    CHECK_EQUAL(nonet_write("line", grid, NULL, text, sizeof text), NONET_CELLS + 1);
    CHECK_TEXT(text, "..53...");
    CHECK_EQUAL(nonet_write("sukaku", NULL, no_candidates, NULL, 0), 730);
    CHECK_EQUAL(nonet_write("marks", NULL, no_candidates, NULL, 0), NONET_ERROR_UNSUPPORTED);
    CHECK_EQUAL(nonet_write("svg", grid, NULL, NULL, 0), NONET_ERROR_UNSUPPORTED);
    grid[0] = 10;
    CHECK_EQUAL(nonet_write("line", grid, NULL, NULL, 0), NONET_ERROR_GRID);
}

/* Returns how many of a text's records the short cut takes in its first run. */
static size_t first_run(const char *text, int64_t line)
{
    uint8_t grids[4][NONET_CELLS], expected[NONET_CELLS];
    const nonet_record *record;
    nonet_reader *reader;
    int64_t first_line;

    CHECK_EQUAL(nonet_reader_new("any", &reader), NONET_OK);
    nonet_reader_feed(reader, text, strlen(text));
    CHECK_EQUAL(nonet_reader_grids(reader, 4, grids[0], NULL), 0);
    CHECK_EQUAL(nonet_reader_next(reader, &record), 1);
    size_t count = nonet_reader_grids(reader, 4, grids[0], &first_line);
    CHECK_EQUAL(first_line, line);
    parse_grid(INKALA, expected);
    for (size_t i = 0; i < count; i++)
        CHECK(memcmp(grids[i], expected, NONET_CELLS) == 0);
    nonet_reader_free(reader);
    for (size_t piece_size = 1; piece_size < 400; piece_size += 133)
        CHECK(reads_the_same_in_pieces(slice_of(text), (reading_plan){.piece_size = piece_size}));
    return count;
}

static void test_short_cut(void)
{
#define ROW "7," INKALA ",x\n"
#define TABLE(row) "id,puzzle,note\n" ROW ROW row ROW ROW ROW
    CHECK_EQUAL(first_run(X8(INKALA "\n"), 2), 4);
    CHECK_EQUAL(first_run(INKALA "\n" INKALA "\r\n" INKALA "1\n" INKALA "\n", 2), 1);
    CHECK_EQUAL(first_run(TABLE("," INKALA "," SIXTEEN SIXTEEN "\r\n"), 3), 4);
    CHECK_EQUAL(first_run(TABLE("7," INKALA "\n"), 3), 1);
    CHECK_EQUAL(first_run(TABLE("7," INKALA ",x,y\n"), 3), 1);
    CHECK_EQUAL(first_run(TABLE("7," INKALA "0,x\n"), 3), 1);
    CHECK_EQUAL(first_run(TABLE("7\r," INKALA ",x\n"), 3), 1);
    CHECK_EQUAL(first_run(TABLE("\"7," INKALA ",x\n"), 3), 1);
    CHECK_EQUAL(first_run("id,puzzle,candidates\n" X8(ROW), 3), 0);
    CHECK_EQUAL(first_run("id,puzzle,rules\n" X8(ROW), 3), 0);
}

int main(void)
{
    test_limits();
    test_many();
    test_short_cut();
    test_utf16();
    test_pauses();
    test_arguments();
    test_writer();
    return checks_result();
}
