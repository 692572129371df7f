/* Which page holds what. */
#include "draw/plan.h"

enum {
    FEWEST_PAGES_FOR_TITLE_PAGE = 5,
    SMALLEST_TYPE_AREA = 3 * INCH / 2,
    /* Left to choose, a book keeps cells large enough to write in, and answers to read at a glance.
     */
    ROOMY_CELL = 21 * POINT,
    ROOMY_LARGE_CELL = 30 * POINT,
    ROOMY_ANSWER_CELL = 11 * POINT
};

static void add_page(book_plan *plan, page p)
{
    buffer_add_item(&plan->pages, &p, sizeof p);
}

static void turn_to_right_hand_page(book_plan *plan)
{
    if (page_count(plan) % 2)
        add_page(plan, (page){.type = PAGE_BLANK});
}

static void add_text_pages(book_plan *plan, page p)
{
    for (int leaves = nonet_draw_text_page(plan, &p, 0); p.leaf < leaves; p.leaf++)
        add_page(plan, p);
}

/* ---- Puzzles and answers ---- */

/* Fills the page with as many as fit, of at most `most`, in cells of at least `roomy` unless one is
 * alone. Returns false if not even one fits. */
static bool fill_page(book_plan *plan, page *p, int end, int most, int roomy)
{
    static const int counts[] = {20, 16, 12, 9, 6, 4, 2, 1};

    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        p->slots = counts[i];
        p->count = smaller(p->slots, end - p->first);
        if (p->slots <= most && nonet_smallest_cell(plan, p) >= (p->slots > 1 ? roomy : 1))
            return true;
    }
    return false;
}

static int refuse_crowding(book_plan *plan, const page *fitting, int wanted, message *why)
{
    const char *what = fitting->type == PAGE_ANSWERS ? "answer" : "puzzle";
    int number = plan->book->first_number + fitting->first, least = plan->style.least_text / POINT;

    if (fitting->slots == 0)
        return nonet_fail(
            why, NONET_ERROR_ARGUMENT,
            "even alone on a page, %s %d would have text under %d pt; it needs larger "
            "paper or smaller margins",
            what, number, least);
    return nonet_fail(why, NONET_ERROR_ARGUMENT,
                      "at %d %ss to a page, the page of %s %d would have text under %d pt; it has "
                      "room for %d",
                      wanted, what, what, number, least, fitting->slots);
}

static int add_tiled_pages(book_plan *plan, page_type type, int first, int end, message *why)
{
    bool answers = type == PAGE_ANSWERS;
    int wanted = answers ? plan->book->answers_per_page : plan->book->per_page;
    int most = wanted != AUTOMATIC ? wanted : answers ? 12 : plan->book->large_print ? 1 : 4;
    int roomy = wanted != AUTOMATIC       ? 1
                : answers                 ? ROOMY_ANSWER_CELL
                : plan->book->large_print ? ROOMY_LARGE_CELL
                                          : ROOMY_CELL;

    for (page p = {.type = type, .first = first}; p.first < end; p.first += p.count) {
        if (!fill_page(plan, &p, end, most, roomy))
            p.slots = 0;
        if (p.slots < larger(wanted, 1))
            return refuse_crowding(plan, &p, wanted, why);
        add_page(plan, p);
        for (int i = 0; answers && i < p.count; i++)
            plan->order[p.first + i].answer_page = page_count(plan);
    }
    return NONET_OK;
}

/* ---- The whole ---- */

/* Front matter starts on the back of the title page, where a copyright notice belongs. */
static int list_pages(book_plan *plan, bool with_title_page, message *why)
{
    const nonet_book *book = plan->book;
    int status = NONET_OK;

    buffer_clear(&plan->pages);
    if (with_title_page)
        add_page(plan, (page){.type = PAGE_TITLE});
    if (book->front_matter.size)
        add_text_pages(plan, (page){.type = PAGE_FRONT_MATTER});
    if (with_title_page && book->sections) {
        turn_to_right_hand_page(plan);
        add_text_pages(plan, (page){.type = PAGE_CONTENTS});
    }
    for (int i = 0; i < (int)COUNT(&plan->sections, section) && status == NONET_OK; i++) {
        section *s = ITEMS(&plan->sections, section) + i;
        if (book->sections)
            turn_to_right_hand_page(plan);
        s->page = page_count(plan) + 1;
        if (book->sections)
            add_text_pages(plan, (page){.type = PAGE_SECTION, .first = i});
        status = add_tiled_pages(plan, PAGE_PUZZLES, s->first, s->first + s->count, why);
    }
    if (book->sections)
        turn_to_right_hand_page(plan);
    plan->first_hint_page = page_count(plan) + 1;
    for (page p = {.type = PAGE_HINTS}; book->hints && p.first < book_size(book);
         p.first += p.count) {
        p.count = nonet_count_hints(plan, p.first);
        add_page(plan, p);
    }
    if (book->hints && book->answers)
        turn_to_right_hand_page(plan);
    plan->first_answer_page = page_count(plan) + 1;
    if (book->answers && status == NONET_OK)
        status = add_tiled_pages(plan, PAGE_ANSWERS, 0, book_size(book), why);
    if (book->back_matter.size)
        add_text_pages(plan, (page){.type = PAGE_BACK_MATTER});
    if (book->sections)
        turn_to_right_hand_page(plan); /* a bound book has whole leaves */
    plan->out_of_memory |= plan->pages.failed;
    return status;
}

/* A thicker book hides more of each page in its binding. With a margin of a quarter inch, these
 * give the inner margins that print-on-demand services ask of a paperback. */
static int gutter_for(int pages, int margin)
{
    static const int from_pages[] = {24, 151, 301, 501, 701};
    int eighths = 0;

    for (size_t i = 0; i < sizeof from_pages / sizeof from_pages[0]; i++)
        eighths += pages >= from_pages[i];
    return eighths ? eighths * INCH / 8 + larger(INCH / 4 - margin, 0) : 0;
}

int nonet_plan_pages(book_plan *plan, message *why)
{
    const nonet_book *book = plan->book;
    int shorter = smaller(book->width, book->height);
    bool with_title_page = book->title_page == TITLE_PAGE_YES;
    int names = (int)count_bytes(contents(&book->section_names), '\n');
    int sections = book->sections ? (int)COUNT(&plan->sections, section) : 0;

    if (names && names != sections)
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "the book has %d section%s, one for each kind and level, and %d %s named",
                          sections, sections == 1 ? "" : "s", names, names == 1 ? "is" : "are");
    /* These stand nowhere else inside. */
    for (book_text i = TEXT_SUBTITLE; i < TEXT_COUNT; i++)
        with_title_page |= book->title_page == TITLE_PAGE_AUTO && *book->texts[i];
    plan->margin = book->margin != AUTOMATIC ? book->margin
                   : shorter >= 8 * INCH     ? 50 * POINT
                   : shorter >= 5 * INCH     ? INCH / 2
                                             : INCH / 3;
    plan->gutter = larger(book->gutter, 0);
    plan->body_size = smaller(8 * POINT + shorter / 170, 14 * POINT);
    plan->heading_size = larger(shorter / 40, plan->body_size);
    /* The count of pages decides the title page and the gutter, which may in turn raise it. */
    for (;;) {
        rectangle area = type_area(plan, 1);
        if (smaller(area.width, area.height) < SMALLEST_TYPE_AREA)
            return nonet_fail(why, NONET_ERROR_ARGUMENT,
                              "the margins and the gutter leave less than 1.5 inches of the page");
        int status = list_pages(plan, with_title_page, why);
        int gutter = book->gutter == AUTOMATIC ? gutter_for(page_count(plan), plan->margin) : 0;
        if (status < 0 || plan->out_of_memory)
            return status;
        if (!with_title_page && book->title_page == TITLE_PAGE_AUTO && *book->texts[TEXT_TITLE] &&
            plan->first_hint_page - section_at(plan, 0)->page >= FEWEST_PAGES_FOR_TITLE_PAGE)
            with_title_page = true;
        else if (gutter > plan->gutter)
            plan->gutter = gutter;
        else
            return NONET_OK;
    }
}
