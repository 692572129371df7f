/* How a book falls into pages, and what its pages are drawn with. */
#ifndef NONET_PLAN_H
#define NONET_PLAN_H

#include "draw/book.h"

/* What print-on-demand services ask for. */
enum { LEAST_LINE = 75, LEAST_TEXT = 7 * POINT };

typedef struct {
    int x, y, width, height;
} rectangle;

/* A puzzle at its place in the book's order. */
typedef struct {
    const book_entry *entry;
    int kin, section;      /* the first numbers kinds that are akin, in order of appearance */
    sketch_needs needs[2]; /* of the puzzle, and of its answer */
    int answer_page;
} placed_entry;

typedef struct {
    puzzle_kind kind; /* the union of its puzzles' */
    int first, count, page;
} section;

typedef enum {
    PAGE_BLANK,
    PAGE_TITLE,
    PAGE_FRONT_MATTER,
    PAGE_CONTENTS,
    PAGE_SECTION,
    PAGE_PUZZLES,
    PAGE_HINTS,
    PAGE_ANSWERS,
    PAGE_BACK_MATTER
} page_type;

typedef struct {
    page_type type;
    int first, count; /* of its puzzles; a section's page has the section's index */
    int slots;        /* how many puzzles it has room for */
    int leaf;         /* which page it is of a text that runs over several */
} page;

typedef struct {
    const nonet_book *book;
    const language *lang;
    board_style style;
    int margin, gutter;
    int body_size, heading_size; /* of text, to suit the paper */

    placed_entry *order;
    buffer sections, pages;
    int first_hint_page, first_answer_page; /* pages are numbered from 1, counting every one */

    bool out_of_memory;
} book_plan;

static inline const section *section_at(const book_plan *plan, int index)
{
    return ITEMS(&plan->sections, section) + index;
}

static inline const page *page_at(const book_plan *plan, int number)
{
    return ITEMS(&plan->pages, page) + number - 1;
}

static inline int page_count(const book_plan *plan)
{
    return (int)COUNT(&plan->pages, page);
}

/* Within the margins. A right-hand page, whose number is odd, is bound on its left. */
static inline rectangle type_area(const book_plan *plan, int page_number)
{
    return (rectangle){plan->margin + page_number % 2 * plan->gutter, plan->margin,
                       plan->book->width - 2 * plan->margin - plan->gutter,
                       plan->book->height - 2 * plan->margin};
}

/* ---- order.c ---- */

/* Fills in `order`, but for its pages, and `sections`. */
void nonet_order_book(book_plan *plan);

/* ---- plan.c ---- */

int nonet_plan_pages(book_plan *plan, message *why);

/* ---- tiles.c: puzzles and answers, on pages and as pictures ---- */

/* The side of a cell for the smallest of a page's boards, or 0 if any text would be too small. */
int nonet_smallest_cell(book_plan *plan, const page *p);

void nonet_draw_tiled_page(book_plan *plan, int number);

/* A sheet cut to size, with one or both faces of a puzzle. */
void nonet_draw_picture(book_plan *plan, int index, bool with_puzzle, bool with_answer);

/* ---- text_pages.c ---- */

/* Draws a page of front matter, contents or a section's rules as page `number`, or with 0 draws
 * nothing. Returns how many pages that text takes. */
int nonet_draw_text_page(book_plan *plan, const page *p, int number);

/* How many hints fit on a page, from this puzzle on. */
int nonet_count_hints(book_plan *plan, int first);

/* Adds the name that the user gave, or else "Killer Sudoku · Hard". */
void nonet_name_section(buffer *text, const book_plan *plan, int index);

/* ---- title_page.c ---- */

void nonet_draw_title_page(book_plan *plan);

static inline slice title_of(const book_plan *plan)
{
    const char *title = plan->book->texts[TEXT_TITLE];

    return slice_of(*title ? title : WORD(plan->lang, "Sudoku"));
}

/* In this style, or as large as fits, at the foot of the area. */
void nonet_set_title(const book_plan *plan, nonet_text style, rectangle area);

/* Adds "100 puzzles with answers". */
void nonet_summarize_book(buffer *text, const book_plan *plan);

/* The puzzle that stands for the book. */
const book_entry *nonet_showpiece(const book_plan *plan);

/* ---- cover.c ---- */

int nonet_check_cover(const nonet_book *book, message *why);
void nonet_draw_cover(book_plan *plan);

#endif
