/* Ratings and steps against Sudoku Explainer's, with a case for every technique. */
#include "api/context.h"
#include "coach/rated/path.h"
#include "support/steps.h"

static const char *const titles[] = {
    "Unique Rectangle Type 1",
    "Unique Rectangle Type 2",
    "Unique Rectangle Type 3",
    "Unique Rectangle Type 4",
    "Unique Loop Type 1",
    "Unique Loop Type 2",
    "Unique Loop Type 3",
    "Unique Loop Type 4",
    "BUG Type 1",
    "BUG Type 2",
    "BUG Type 3",
    "BUG Type 4",
    "Skyscraper",
    "Two-String Kite",
    "Turbot Fish",
    "X-Chain",
    "W-Wing",
    "XY-Chain",
    "Alternating Inference Chain",
    "Cell Forcing Chains",
    "Region Forcing Chains",
    "Dynamic Double Forcing Chains",
    "Dynamic Contradiction Chain",
};
enum { TITLES = sizeof titles / sizeof titles[0] };

static nonet_context *context;
static int techniques_seen[TECHNIQUE_COUNT], titles_seen[TITLES];

/* The named chains, by their links: a letter for each strong one, within a cell (e), a row (r), a
 * column (c) or else a box (b). */
static void check_shape(const nonet_step *s)
{
    char shape[64] = "";
    bool one_digit = true;

    for (int i = 0, length = 0; i < s->link_count && length < 63; i++) {
        int from = s->links[i].from->cells[0], to = s->links[i].to->cells[0];
        one_digit &= from != to;
        if (s->links[i].to_true)
            shape[length++] = "ercb"[from == to           ? 0
                                     : from / 9 == to / 9 ? 1
                                     : from % 9 == to % 9 ? 2
                                                          : 3];
    }
    if (strcmp(s->title, "Skyscraper") == 0)
        CHECK(one_digit && (strcmp(shape, "rr") == 0 || strcmp(shape, "cc") == 0));
    if (strcmp(s->title, "Two-String Kite") == 0)
        CHECK(one_digit && (strcmp(shape, "rc") == 0 || strcmp(shape, "cr") == 0));
    if (strcmp(s->title, "Turbot Fish") == 0)
        CHECK(one_digit && strlen(shape) == 2);
    if (strcmp(s->title, "X-Chain") == 0)
        CHECK(one_digit && strlen(shape) > 2);
    if (strcmp(s->title, "W-Wing") == 0)
        CHECK(strlen(shape) == 3 && shape[0] == 'e' && shape[1] != 'e' && shape[2] == 'e');
    if (strcmp(s->title, "XY-Chain") == 0)
        CHECK(strspn(shape, "e") == strlen(shape));
}

/* Hints drop whatever a step does not claim to need. So in an empty grid that lacks only those
 * candidates, denying the step must leave no solution. Steps with a type also need uniqueness. */
static void check_premises(const step *s, const nonet_step *record)
{
    uint16_t marks[NONET_CELLS];

    for (int i = 0; i < record->placed_count + record->removed_count && !s->type; i++) {
        for (int cell = 0; cell < NONET_CELLS; cell++)
            marks[cell] = (uint16_t)(ALL_DIGITS & ~nonet_digits_in(&s->absent, only_cell(cell)));
        if (record->placed_count)
            marks[s->cell] &= (uint16_t)~digit_bit(record->placed[0].digit);
        else
            marks[record->removed[i].cell] &= digit_bit(record->removed[i].digit);
        CHECK_EQUAL(nonet_count(NULL, NULL, marks, 1, NULL), 0);
    }
}

static const nonet_advice *explain_and_check(const char *text)
{
    uint8_t grid[NONET_CELLS], solution[NONET_CELLS];
    const nonet_advice *e;

    parse_grid(text, grid);
    nonet_solve(NULL, grid, NULL, solution);
    if (!CHECK_EQUAL(nonet_explain(context, grid, NULL, &e), NONET_OK))
        exit(checks_result());
    check_steps(e->steps, e->step_count, solution, grid);
    CHECK(memcmp(grid, solution, NONET_CELLS) == 0);
    CHECK(nonet_rating_occurs(e->rating->er));
    path walked = {0};
    parse_grid(text, grid);
    nonet_walk(&walked, logic_of(context), &context->solver.stop, grid, NULL, true);
    for (int i = 0; i < e->step_count; i++) {
        const nonet_step *s = e->steps[i];
        technique t = technique_named(s->technique);
        if (!CHECK(t != NO_TECHNIQUE))
            continue;
        CHECK(s->rating >= nonet_technique_at(t)->lowest &&
              s->rating <= nonet_technique_at(t)->highest);
        CHECK_EQUAL(s->link_count > 0, t >= X_CYCLE && t != ALIGNED_TRIPLE);
        check_shape(s);
        if (techniques_seen[t]++ < 8)
            check_premises(&ITEMS(&walked.drafts, draft)[i].step, s);
        for (int n = 0; n < TITLES; n++)
            titles_seen[n] += strcmp(s->title, titles[n]) == 0;
    }
    nonet_path_release(&walked);
    return e;
}

static int put_rating(char *text, int rating)
{
    return sprintf(text, " %d.%d", rating / 10, rating % 10);
}

/* A step as the data file writes it, after its number. */
static const char *step_text(const nonet_step *s)
{
    static char text[1024];
    char *end = text + put_rating(text, s->rating);

    end += sprintf(end, " %s", s->technique);
    for (const nonet_candidate *c = s->placed; c < s->placed + s->placed_count; c++)
        end += sprintf(end, " r%dc%d=%d", c->cell / 9 + 1, c->cell % 9 + 1, c->digit);
    for (const nonet_candidate *c = s->removed; c < s->removed + s->removed_count; c++) {
        if (c == s->removed || c[-1].cell != c->cell)
            end += sprintf(end, " r%dc%d-", c->cell / 9 + 1, c->cell % 9 + 1);
        end += sprintf(end, "%d", c->digit);
    }
    return text;
}

static const char *ratings_text(const nonet_rating *r)
{
    static char text[64];
    char *end = text + put_rating(text, r->er);

    put_rating(end + put_rating(end, r->ep), r->ed);
    return text;
}

static void test_rated_puzzles(void)
{
    FILE *file = fopen("data/logic/rated.txt", "r");
    const nonet_advice *e = NULL;
    char line[1024], *rest;

    while (CHECK(file) && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == ' ') {
            long number = strtol(line, &rest, 10);
            if (CHECK(e && number <= e->step_count) && e)
                CHECK_TEXT(step_text(e->steps[number - 1]), rest);
        } else if (line[0] != '#') {
            e = explain_and_check(line);
            CHECK_TEXT(ratings_text(e->rating), line + NONET_CELLS);
        }
    }
    if (file)
        fclose(file);
}

int main(void)
{
    context = test_context();
    nonet_set(context, "style", "rating");
    test_rated_puzzles();
    /* For the last two techniques. This rating is nonet's own. */
    CHECK_TEXT(ratings_text(explain_and_check(INKALA)->rating), " 10.6 1.2 1.2");

    for (technique t = 0; t < TECHNIQUE_COUNT; t++)
        check_at((techniques_seen[t] > 0) == nonet_technique_occurs(t), nonet_technique_at(t)->name,
                 __FILE__, __LINE__);
    for (int n = 0; n < TITLES; n++)
        check_at(titles_seen[n] > 0, titles[n], __FILE__, __LINE__);
    nonet_context_free(context);
    return checks_result();
}
