/* SVG and books, through the public interface. */
#include "support/check.h"

static char text[1 << 18];
static size_t length;

static int collect(void *user, const void *bytes, size_t size)
{
    (void)user;
    if (length + size >= sizeof text)
        return 1;
    memcpy(text + length, bytes, size);
    text[length += size] = '\0';
    return 0;
}

static int refuse(void *calls, const void *bytes, size_t size)
{
    (void)bytes;
    (void)size;
    return ++*(int *)calls;
}

static int write_book(const nonet_book *book)
{
    length = 0;
    return nonet_book_write(NULL, book, collect, NULL);
}

static int occurrences(const char *wanted)
{
    int count = 0;

    for (size_t at = 0, size = strlen(wanted); text[at]; at++)
        count += text[at] == *wanted && strncmp(text + at, wanted, size) == 0;
    return count;
}

static nonet_book *book_of(int puzzles)
{
    uint8_t grid[NONET_CELLS];
    nonet_book *book;

    if (nonet_book_new("9x9", &book) != NONET_OK)
        abort();
    parse_grid(INKALA, grid);
    while (puzzles-- > 0)
        CHECK_EQUAL(nonet_book_add(NULL, book, grid, NULL, "Hard"), NONET_OK);
    return book;
}

static void test_svg(void)
{
    uint8_t grid[NONET_CELLS], solution[NONET_CELLS];
    uint16_t marks[NONET_CELLS] = {0x101, 0x010, 0x1ff};
    char little[8];

    parse_grid(INKALA, grid);
    parse_grid(INKALA_SOLUTION, solution);
    int size = nonet_svg(grid, NULL, NULL, text, sizeof text);
    CHECK_EQUAL(size, strlen(text));
    CHECK_EQUAL(occurrences("<text"), 23);
    CHECK_EQUAL(occurrences("bold"), 0);
    CHECK_EQUAL(occurrences("<text x=\"104\" y=\"32.99\" font-size=\"25.6\" fill=\"#000000\">5<"),
                1);
    CHECK_EQUAL(nonet_svg(grid, NULL, NULL, NULL, 0), size);
    CHECK_EQUAL(nonet_svg(grid, NULL, NULL, little, sizeof little), size);
    CHECK_TEXT(little, "<svg xm");

    nonet_svg(solution, grid, NULL, text, sizeof text);
    CHECK_EQUAL(occurrences("<text"), 81);
    CHECK_EQUAL(occurrences("bold"), 23);
    nonet_svg(grid, NULL, marks, text, sizeof text);
    CHECK_EQUAL(occurrences("<text"), 23 + 3);
    nonet_svg(NULL, NULL, marks, text, sizeof text);
    CHECK_EQUAL(occurrences("<text"), 12);

    CHECK_EQUAL(nonet_svg(NULL, NULL, NULL, text, sizeof text), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_svg(grid, NULL, NULL, NULL, 1), NONET_ERROR_ARGUMENT);
    grid[80] = 10;
    CHECK_EQUAL(nonet_svg(solution, grid, NULL, text, sizeof text), NONET_ERROR_GRID);
}

/* Every entry of the cross-reference table must point at its object. */
static void check_pdf_index(void)
{
    char *entry = text + strtol(strstr(text, "startxref\n") + 10, NULL, 10), wanted[32];

    if (!CHECK(strncmp(entry, "xref\n0 ", 7) == 0))
        return;
    long objects = strtol(entry + 7, &entry, 10);
    for (long number = 1; number < objects; number++) {
        int size = snprintf(wanted, sizeof wanted, "%ld 0 obj\n", number);
        CHECK(strncmp(text + strtol(entry + 1 + 20 * number, NULL, 10), wanted, (size_t)size) == 0);
    }
}

static void test_pdf(void)
{
    nonet_book *book = book_of(13);
    int calls = 0;

    nonet_book_set(NULL, book, "title", "Caf\xc3\xa9 (\\) \xe2\x82\xac");
    nonet_book_set(NULL, book, "answers", "yes");
    CHECK_EQUAL(write_book(book), NONET_OK);
    CHECK_EQUAL(occurrences("/Type /Page "), 4 + 2);
    CHECK_EQUAL(occurrences("(Caf\xe9 \\(\\\\\\) \x80)"), 6);
    CHECK_EQUAL(occurrences("(Puzzle 13)"), 2);
    CHECK_EQUAL(occurrences(" l f\n"), 13 * 23);
    check_pdf_index();

    nonet_book_set(NULL, book, "per-page", "2");
    CHECK_EQUAL(write_book(book), NONET_OK);
    CHECK_EQUAL(occurrences("/Type /Page "), 1 + 7 + 2);
    CHECK_EQUAL(occurrences("(13 puzzles with answers)"), 1);
    CHECK_EQUAL(occurrences("(Answers on page 9)"), 6);
    CHECK_EQUAL(occurrences("(Answer on page 10)"), 1);

    CHECK_EQUAL(nonet_book_write(NULL, book, refuse, &calls), NONET_ERROR_STOPPED);
    CHECK_EQUAL(calls, 1);
    CHECK_EQUAL(nonet_book_set(NULL, book, "format", "svg"), NONET_ERROR_UNSUPPORTED);
    nonet_book_free(book);
}

/* The widest texts allowed, with and without a place to break, stay on the page. A negative
 * coordinate would show as a huge one. */
static void test_longest_texts(void)
{
    nonet_book *book = book_of(0);
    uint8_t grid[NONET_CELLS];
    char wide[102] = "";

    parse_grid(INKALA, grid);
    memset(wide, '@', 101);
    CHECK_EQUAL(nonet_book_set(NULL, book, "title", wide), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_add(NULL, book, grid, NULL, wide + 76), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_add(NULL, book, grid, NULL, wide + 77), NONET_OK);
    nonet_book_set(NULL, book, "title-page", "yes");
    nonet_book_set(NULL, book, "answers", "yes");
    for (int space = 100; space > 0; space -= 9) {
        CHECK_EQUAL(nonet_book_set(NULL, book, "title", wide + 1), NONET_OK);
        CHECK_EQUAL(write_book(book), NONET_OK);
        for (char *at = text; (at = strstr(at, " Tf "));)
            CHECK(strtol(at + 4, &at, 10) < 595);
        wide[space] = ' ';
    }
    nonet_book_free(book);
}

static void test_marks(void)
{
    nonet_book *book = book_of(0), *pencilled = book_of(0);
    uint8_t grid[NONET_CELLS];
    uint16_t marks[NONET_CELLS];

    parse_grid(INKALA_SOLUTION, grid);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        marks[cell] = (uint16_t)(1 << (grid[cell] - 1));
    grid[0] = grid[40] = 0;
    nonet_book_set(NULL, book, "format", "svg");
    nonet_book_add(NULL, book, grid, NULL, NULL);
    write_book(book);
    CHECK_EQUAL(occurrences("<text"), 79);
    nonet_book_set(NULL, book, "marks", "yes");
    write_book(book);
    CHECK_EQUAL(occurrences("<text"), 81);

    /* Marks that come with a puzzle may be all that it has. */
    nonet_book_set(NULL, pencilled, "format", "svg");
    CHECK_EQUAL(nonet_book_add(NULL, pencilled, NULL, marks, NULL), NONET_OK);
    write_book(pencilled);
    CHECK_EQUAL(occurrences("<text"), 81);
    nonet_book_free(book);
    nonet_book_free(pencilled);
}

static void test_refusals(void)
{
    static const char *const not_titles[] = {"a\nb",         "\x80",         "\xc3",
                                             "\xc0\xaf",     "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                             "\xef\xbf\xbf", "\xc2\x85",     "Caf\xe9 noir"};
    nonet_context *context = test_context();
    nonet_book *book = book_of(0);
    uint8_t grid[NONET_CELLS] = {0};

    CHECK_EQUAL(write_book(book), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_add(context, book, grid, NULL, NULL), NONET_ERROR_MULTIPLE);
    grid[0] = grid[1] = 1;
    CHECK_EQUAL(nonet_book_add(context, book, grid, NULL, NULL), NONET_ERROR_UNSOLVABLE);
    CHECK_EQUAL(nonet_book_add(context, book, NULL, NULL, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_set(context, book, "colour", "red"), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_set(context, book, "paper", "a9"), NONET_ERROR_ARGUMENT);
    CHECK(strstr(nonet_message(context), "unknown paper 'a9'; choose a4, letter, "));

    CHECK_EQUAL(nonet_book_set(context, book, "title", "\xce\xa9"), NONET_ERROR_UNSUPPORTED);
    CHECK_EQUAL(nonet_book_set(context, book, "title", "soft\xc2\xad"), NONET_ERROR_UNSUPPORTED);
    CHECK_EQUAL(nonet_book_set(context, book, "format", "svg"), NONET_OK);
    CHECK_EQUAL(nonet_book_set(context, book, "title", "\xce\xa9\xf0\x9f\x98\x80"), NONET_OK);
    for (size_t i = 0; i < sizeof not_titles / sizeof not_titles[0]; i++)
        CHECK_EQUAL(nonet_book_set(context, book, "title", not_titles[i]), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_book_set(context, book, "format", "pdf"), NONET_ERROR_UNSUPPORTED);
    nonet_book_free(book);
    nonet_context_free(context);
}

int main(void)
{
    test_svg();
    test_pdf();
    test_longest_texts();
    test_marks();
    test_refusals();
    return checks_result();
}
