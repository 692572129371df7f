/* Reading pictures: what is read, what is doubted, and how doubts are settled. */
#include "api/context.h"
#include "scan/settle.h"
#include "support/check.h"
#include "support/paint.h"

static nonet_context *context;
static uint8_t grey[SIDE * SIDE];

/* Valid until the next call. */
static const char *changed(const char *grid, int cell, char digit)
{
    static char text[CELLS + 1];

    memmove(text, grid, CELLS);
    text[cell] = digit;
    return text;
}

/* NULL if the picture has no grid. */
static const nonet_reading *scanned(scene s)
{
    const nonet_picture *picture;

    paint(&s, grey);
    if (!CHECK_EQUAL(nonet_scan(context, grey, SIDE, SIDE, 1, SIDE, &picture), NONET_OK))
        return NULL;
    CHECK(picture->reading_count <= 1);
    return picture->reading_count ? picture->readings[0] : NULL;
}

static const char *sure_text(const nonet_reading *r)
{
    return !r ? "no grid" : r->sure ? grid_text(r->grid) : r->text;
}

static void reads_through_distortions(void)
{
    static const scene scenes[] = {
        {INKALA, .tilt = 0.2, .perspective = 0.12, .grain = 12},
        {INKALA, .bend = 0.1, .shadow = 0.55, .blur = 3, .grain = 6},
        {INKALA, .quarter_turns = 1, .tilt = -0.1, .blur = 5},
        {INKALA, .quarter_turns = 2, .marks = true},
        {INKALA, .quarter_turns = 3, .dark = true, .highlight = true, .marks = true},
        {INKALA_SOLUTION, .tilt = 0.05},
        {INKALA, .tilt = 1, .perspective = 0.1},
    };

    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        CHECK_TEXT(sure_text(scanned(scenes[i])), scenes[i].puzzle);
}

static void reads_a_broken_puzzle_as_printed(void)
{
    const char *puzzle = changed(INKALA, 2, '3');

    CHECK_TEXT(sure_text(scanned((scene){.puzzle = puzzle})), puzzle);
    puzzle = changed(INKALA, 2, '.');
    CHECK_TEXT(sure_text(scanned((scene){.puzzle = puzzle})), puzzle);
}

static void doubts_what_is_no_printed_puzzle(void)
{
    char blank[CELLS + 1] = {0};

    memset(blank, '.', CELLS);
    const nonet_reading *r = scanned((scene){INKALA, .written = changed(blank, 1, '4')});
    if (CHECK_TEXT(sure_text(r), "could not be sure of r1c2")) {
        CHECK_TEXT(grid_text(r->grid), INKALA);
        CHECK(r->doubtful_count == 1 && r->doubtful[0] == 1);
        CHECK(r->confidence[1] < 50 && r->confidence[2] > 90);
    }
    CHECK_TEXT(sure_text(scanned((scene){.puzzle = blank})), "no grid");
    CHECK_TEXT(sure_text(scanned((scene){.puzzle = changed(blank, 40, '5')})),
               "saw only 1 of the 17 clues that a puzzle needs");

    static const scene others[] = {{INKALA, .size = 6},
                                   {INKALA, .size = 12},
                                   {INKALA, .mirrored = true},
                                   {INKALA, .shift = 0.36}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        CHECK(!(r = scanned(others[i])) || !r->sure);
}

/* Two grids side by side, as black ink on nothing, in rows with room to spare. */
static void reads_a_page_in_order(void)
{
    enum { STRIDE = 2 * SIDE * 4 + 5 };
    static uint8_t page[SIDE * STRIDE];
    const char *puzzles[] = {INKALA, INKALA_SOLUTION};
    const nonet_picture *picture;

    for (int half = 0; half < 2; half++) {
        paint(&(scene){.puzzle = puzzles[half]}, grey);
        for (int i = 0; i < SIDE * SIDE; i++)
            page[i / SIDE * STRIDE + (half * SIDE + i % SIDE) * 4 + 3] = (uint8_t)(225 - grey[i]);
    }
    if (CHECK_EQUAL(nonet_scan(context, page, 2 * SIDE, SIDE, 4, STRIDE, &picture), NONET_OK) &&
        CHECK_EQUAL(picture->reading_count, 2))
        for (int half = 0; half < 2; half++)
            CHECK_TEXT(sure_text(picture->readings[half]), puzzles[half]);
}

static int64_t count_classic(void *user, const layout *l, const uint8_t *clues)
{
    return is_classic(l) ? nonet_solver_count(user, clues, NULL, 2, NULL) : 0;
}

/* Settles a puzzle that is plain but for one cell, where `rival` has that cost. Gives how certain
 * that cell is, and its digit. */
static const char *settled(const char *seen, int cell, int rival, int cost)
{
    static char text[16];
    cell_odds odds[CELLS];
    uint8_t grid[CELLS];
    decision d;
    static const layout classic = {.size = 9, .has_square_boxes = true};

    parse_grid(seen, grid);
    for (int i = 0; i < CELLS; i++) {
        odds[i].best = grid[i];
        for (int j = 0; j < CLASSES; j++)
            odds[i].costs[j] = j == grid[i] ? 0 : 20 * ONE;
    }
    odds[cell].costs[rival] = cost * ONE;
    CHECK_EQUAL(
        nonet_settle(&(solution_counter){count_classic, &context->solver}, &classic, odds, &d),
        NONET_OK);
    snprintf(text, sizeof text, "%s %d",
             (const char *[]){"clear", "settled", "doubtful"}[d.cells[cell]], d.grid[cell]);
    return text;
}

static void settles_only_what_is_unclear(void)
{
    CHECK_TEXT(settled(INKALA, 2, 3, 1), "settled 5");
    CHECK_TEXT(settled(INKALA, 2, 3, 3), "clear 5");
    /* A 3 there would clash. */
    CHECK_TEXT(settled(changed(INKALA, 2, '3'), 2, 5, 3), "settled 5");
    CHECK_TEXT(settled(changed(INKALA, 2, '3'), 2, 5, 6), "doubtful 3");
    CHECK_TEXT(settled(changed(INKALA, 2, '3'), 2, 5, 12), "clear 3");
    /* The puzzle has one solution with the 1 and without it. */
    CHECK_TEXT(settled(INKALA, 0, 1, 1), "doubtful 0");
    CHECK_TEXT(settled(changed(INKALA, 0, '1'), 0, STRANGE_INK, 0), "doubtful 1");
    CHECK_TEXT(settled(INKALA, 2, STRANGE_INK, 0), "settled 5");
}

static int stop_at_once(void *user)
{
    return user != NULL;
}

static void checks_its_arguments(void)
{
    const nonet_picture *picture;

    CHECK_EQUAL(nonet_scan(NULL, grey, 1, 1, 1, 1, &picture), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_scan(context, NULL, 1, 1, 1, 1, &picture), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_scan(context, grey, 0, 1, 1, 1, &picture), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_scan(context, grey, 1, 1, 5, 5, &picture), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_scan(context, grey, 2, 1, 3, 5, &picture), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_scan(context, grey, 10001, 10000, 1, 10001, &picture), NONET_ERROR_ARGUMENT);
    CHECK(!picture && strstr(nonet_message(context), "100 megapixels"));
    CHECK(nonet_scan(context, grey, SIDE * SIDE, 1, 1, sizeof grey, &picture) == NONET_OK &&
          picture->reading_count == 0);

    paint(&(scene){.puzzle = INKALA}, grey);
    nonet_on_stop(context, stop_at_once, context);
    CHECK_EQUAL(nonet_scan(context, grey, SIDE, SIDE, 1, SIDE, &picture), NONET_ERROR_STOPPED);
}

int main(void)
{
    context = test_context();
    reads_through_distortions();
    reads_a_broken_puzzle_as_printed();
    doubts_what_is_no_printed_puzzle();
    reads_a_page_in_order();
    settles_only_what_is_unclear();
    checks_its_arguments();
    nonet_context_free(context);
    return checks_result();
}
