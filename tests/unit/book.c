/* What a printer asks of a book, checked on a canvas that only takes notes. */
#include "draw/font.h"
#include "support/check.h"
#include "support/random_puzzles.h"

enum { MOST_SHEETS = 400 };

typedef struct {
    int left, top, right, bottom; /* of its ink */
    char words[2000];             /* all but single characters, each followed by a bar */
} sheet_notes;

static struct {
    int count, width, height, thinnest, smallest, colours;
    sheet_notes sheets[MOST_SHEETS];
} seen;

static void begin_sheet(void *user, const nonet_sheet *sheet)
{
    (void)user;
    if (seen.count == MOST_SHEETS)
        abort();
    seen.width = sheet->width;
    seen.height = sheet->height;
    seen.sheets[seen.count] = (sheet_notes){sheet->width, sheet->height, 0, 0, "|"};
}

static void end_sheet(void *user)
{
    const sheet_notes *s = &seen.sheets[seen.count++];

    (void)user;
    CHECK(s->left >= 0 && s->top >= 0 && s->right <= seen.width && s->bottom <= seen.height);
}

static void note_ink(const nonet_ink *ink, int left, int top, int right, int bottom)
{
    sheet_notes *s = &seen.sheets[seen.count];

    seen.colours += ink->rgb != (ink->rgb & 0xff) * 0x010101;
    s->left = left < s->left ? left : s->left;
    s->top = top < s->top ? top : s->top;
    s->right = right > s->right ? right : s->right;
    s->bottom = bottom > s->bottom ? bottom : s->bottom;
}

static void note_shape(void *user, const nonet_shape *shape)
{
    int reach = shape->radius + shape->width / 2;

    (void)user;
    if (shape->stroke && shape->width < seen.thinnest)
        seen.thinnest = shape->width;
    for (const nonet_point *p = shape->points; p < shape->points + shape->count; p++)
        note_ink(shape->stroke ? shape->stroke : shape->fill, p->x - reach, p->y - reach,
                 p->x + reach, p->y + reach);
}

static void note_text(void *user, const nonet_text *text)
{
    char *words = seen.sheets[seen.count].words;
    size_t used = strlen(words);
    nonet_extent extent;

    nonet_measure_helvetica(user, text, &extent);
    CHECK_EQUAL(extent.length, text->length);
    int left = text->at.x - extent.width * text->align / 2;
    note_ink(text->ink, left, text->at.y - text->size * 3 / 4, left + extent.width, text->at.y);
    seen.smallest = text->size < seen.smallest ? text->size : seen.smallest;
    if (text->length > 1)
        snprintf(words + used, sizeof seen.sheets->words - used, "%.*s|", (int)text->length,
                 text->bytes);
}

static nonet_context *context;

static int draw(const nonet_book *book)
{
    seen.count = seen.colours = 0;
    seen.thinnest = seen.smallest = INT32_MAX;
    return nonet_book_draw(context, book,
                           &(nonet_canvas){NULL, false, HELVETICA_DIGIT_HEIGHT, begin_sheet,
                                           end_sheet, note_shape, note_text,
                                           nonet_measure_helvetica});
}

static bool page_has(int number, const char *words)
{
    return number <= seen.count && strstr(seen.sheets[number - 1].words, words);
}

static void set(nonet_book *book, const char *const *pairs)
{
    for (; *pairs; pairs += 2)
        CHECK_EQUAL(nonet_book_set(context, book, pairs[0], pairs[1]), NONET_OK);
}

#define SET(book, ...) set(book, (const char *const[]){__VA_ARGS__, NULL})

static nonet_book *new_book(void)
{
    nonet_book *book;

    if (nonet_book_new("9x9", &book) != NONET_OK)
        abort();
    SET(book, "format", "canvas");
    return book;
}

/* A full grid with a rule, which may be NULL, on its first two cells. */
static int add(nonet_book *book, const char *rule, int empty_cell, const char *level, int rating)
{
    uint8_t grid[NONET_CELLS];
    nonet_puzzle p = {0};

    parse_grid(INKALA_SOLUTION, grid);
    grid[empty_cell] = 0;
    nonet_puzzle_from_grid(&p, grid, NULL);
    if (rule)
        nonet_puzzle_add(NULL, &p, rule, (int[]){empty_cell % 2, !(empty_cell % 2)}, 2, (int[]){5},
                         1);
    int result = nonet_book_add_puzzle(context, book, &p, level, rating);
    nonet_puzzle_release(&p);
    return result;
}

static nonet_book *book_of_every_rule(void)
{
    static searcher s;
    nonet_book *book = new_book();
    random_stream random = {14};
    nonet_puzzle p = {0};
    uint8_t solution[MOST_CELLS];

    for (int rule = 0; rule < RULE_CUSTOM; rule++) {
        int tries = 0;
        do
            random_puzzle(&random, &s, &p, rule <= RULE_NEGATIVE_XV ? 9 : 4 + rule % 6, &rule, 1, 3,
                          2, solution);
        while (nonet_book_add_puzzle(context, book, &p, "hard", rule) < 0 && ++tries < 20);
        CHECK(tries < 20);
    }
    nonet_puzzle_release(&p);
    nonet_searcher_release(&s);
    return book;
}

static void test_least_sizes_and_margins(void)
{
    static const char *const papers[] = {"a5", "6x9in", "letter", "297x210mm", "4.25x6.87in"};
    nonet_book *book = book_of_every_rule();
    int drawn = 0;

    SET(book, "title",
        "A title that is far too long to head a page of a pocket book without being cut",
        "front-matter", "# Heading\nSome words.\n---\nMore.", "answers", "yes", "margin", "0.25in",
        "gutter", "9pt");
    for (int i = 0; i < 40; i++) {
        bool is_large = i & 1;
        SET(book, "paper", papers[i / 8], "large-print", is_large ? "yes" : "no", "sections",
            i & 2 ? "yes" : "no", "marks", i & 4 ? "yes" : "no");
        if (draw(book) != NONET_OK) {
            CHECK(seen.count == 0 && strstr(nonet_message(context), "would have text under"));
            continue;
        }
        drawn++;
        CHECK(seen.thinnest >= 75 && seen.smallest >= (is_large ? 1600 : 700) && !seen.colours);
        for (int page = 0; page < seen.count; page++) {
            const sheet_notes *s = &seen.sheets[page];
            CHECK(s->left >= (page % 2 ? 1800 : 2700) && s->top >= 1800);
            CHECK(s->right <= seen.width - (page % 2 ? 2700 : 1800) &&
                  s->bottom <= seen.height - 1800);
        }
    }
    CHECK(drawn >= 20);
    for (int bare = 0; bare < 2; bare++) {
        SET(book, "layout", "pictures", "large-print", "no", "bare", bare ? "yes" : "no");
        CHECK_EQUAL(draw(book), NONET_OK);
        CHECK(seen.count == 2 * RULE_CUSTOM && seen.thinnest >= 75 && seen.smallest >= 700);
        CHECK_EQUAL(page_has(2 * RULE_ANTIKNIGHT + 1, "knight"), !bare);
    }
    nonet_book_free(book);
}

/* Any constraints that a puzzle may hold can be drawn and described, however little sense they
 * make. */
static void test_senseless_puzzles(void)
{
    static char svg[1 << 20];
    random_stream random = {7};
    nonet_puzzle p = {0};

    for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) {
        nonet_puzzle_reset(&p, size, NULL);
        for (int i = 0; i < 3 * RULE_CUSTOM; i++)
            plant_constraint(&random, &p, i % RULE_CUSTOM, NULL);
        int length = nonet_puzzle_svg("picture", &p, NULL, svg, sizeof svg);
        CHECK(length > 0 && strcmp(svg + length - 7, "</svg>\n") == 0 && !strstr(svg, "=\"-"));
        CHECK(nonet_puzzle_describe(NULL, &p, svg, sizeof svg) > 0 && !strchr(svg, '{'));
    }
    nonet_puzzle_release(&p);
}

static void test_sections(void)
{
    nonet_book *book = new_book();

    add(book, "killercage", 0, "hard", 30);
    add(book, NULL, 1, "easy", 12);
    add(book, "killercage", 2, "easy", 12);
    SET(book, "sections", "yes", "answers", "yes", "title-page", "yes", "first-number", "7");
    draw(book); /* grouped already, so its order is kept */
    CHECK(page_has(5, "|Killer Sudoku|Hard|Puzzle 7|How to play|") && page_has(5, "dashed cage"));
    CHECK(page_has(7, "|Classic Sudoku|Easy|") && !page_has(7, "cage"));

    add(book, "killercage", 3, "hard", 26);
    SET(book, "per-page", "1");
    draw(book);
    CHECK(page_has(3, "Killer Sudoku · Easy|") &&
          page_has(3, "|11|Classic Sudoku · Easy|13|Answers|"));
    CHECK(page_has(5, "|Killer Sudoku|Easy|") && page_has(7, "|Hard|Puzzles 8–9|"));
    CHECK_TEXT(seen.sheets[10 - 1].words, "|");
    CHECK(page_has(12, "|Puzzle 10|") && page_has(12, "|Answer on page 13|"));
    CHECK_EQUAL(seen.count, 14);

    SET(book, "sections", "no", "sort", "rating", "per-page", "4");
    draw(book);
    CHECK(
        page_has(2, "|Puzzle 7|Easy|Puzzle 8|Killer Sudoku · Easy|Puzzle 9|Killer Sudoku · Hard|"));
    CHECK(page_has(2, "|Puzzles 8–10: The digits in a dashed cage"));
    SET(book, "lang", "zh");
    draw(book);
    CHECK(page_has(2, "|第8题|杀手数独 · 简单|"));
    nonet_book_free(book);
}

static void test_gutter_and_repeats(void)
{
    nonet_book *book = new_book();

    SET(book, "per-page", "1", "paper", "6x9in");
    for (int count = 1; count <= 151; count++) {
        CHECK_EQUAL(add(book, NULL, (count - 1) % 81, NULL, 0), count > 81 ? count - 81 : 0);
        if (count != 23 && count != 24 && count != 151)
            continue;
        draw(book);
        CHECK_EQUAL(seen.sheets[0].left, count == 23 ? 3600 : count == 24 ? 4500 : 5400);
        CHECK_EQUAL(seen.sheets[1].left, 3600);
    }
    SET(book, "per-page", "6", "marks", "yes", "paper", "letter", "gutter", "0.625in");
    CHECK_EQUAL(draw(book), NONET_OK); /* the tightest layout of the first release */
    CHECK_EQUAL(add(book, "killercage", 0, NULL, 0), 0);
    CHECK_EQUAL(add(book, "xv", 0, NULL, 0), 0);
    CHECK_EQUAL(add(book, "killercage", 0, NULL, 0), 152);
    nonet_book_free(book);
}

static void test_lengths(void)
{
    static const char *const not_papers[] = {
        "6x9",    "6in",       "x9in",   "6x9x2in",         "1x9in",
        "6x99in", "6.0.1x9in", "-6x9in", "99999999999x9in", ""};
    nonet_book *book = new_book();

    add(book, NULL, 0, NULL, 0);
    for (size_t i = 0; i < sizeof not_papers / sizeof *not_papers; i++)
        CHECK_EQUAL(nonet_book_set(NULL, book, "paper", not_papers[i]), NONET_ERROR_ARGUMENT);
    SET(book, "paper", "Legal");
    CHECK(draw(book) == NONET_OK && seen.width == 61200 && seen.height == 100800);
    SET(book, "paper", "12.7X20.32cm", "margin", "0");
    CHECK(draw(book) == NONET_OK && seen.width == 36000 && seen.height == 57600);
    SET(book, "margin", "2in");
    CHECK_EQUAL(draw(book), NONET_ERROR_ARGUMENT);
    nonet_book_free(book);
}

int main(void)
{
    context = test_context();
    test_least_sizes_and_margins();
    test_senseless_puzzles();
    test_sections();
    test_gutter_and_repeats();
    test_lengths();
    nonet_context_free(context);
    return checks_result();
}
