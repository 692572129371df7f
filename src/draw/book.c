/* The pages of puzzles and of answers, and the single puzzle of an SVG. */
#include "draw/book.h"

#include <stdio.h>

enum {
    MARGIN = 50 * POINT,    /* from each edge of the paper to the nearest ink */
    HEAD_ROOM = 38 * POINT, /* inside the margins: for the heading and its rule, */
    FOOT_ROOM = 26 * POINT, /* and for the page number */
    COLUMN_GAP = 24 * POINT,
    ROW_GAPS = 54 * POINT, /* shared between the rows, so larger grids stand further apart */
    FEWEST_PAGES_FOR_TITLE_PAGE = 5
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int pages_for(int count, int per_page)
{
    return (count + per_page - 1) / per_page;
}

/* ---- A puzzle under its caption ---- */

static int caption_size(int cell_side)
{
    return 7 * POINT + cell_side / 7;
}

static int caption_height(int cell_side)
{
    return caption_size(cell_side) * 13 / 10;
}

/* (x, y) is the top left corner of the caption. */
static void draw_captioned(canvas *c, int x, int y, int cell_side, const char *name,
                           const char *label, board_view b)
{
    int size = caption_size(cell_side), baseline = y + size * 3 / 4, width = 9 * cell_side;
    text_style left = {size, true, BLACK, ALIGN_LEFT};
    text_style right = {size * 9 / 10, false, DARK_GREY, ALIGN_RIGHT};

    left = fitted(left, name, *label ? width * 3 / 4 : width);
    if (*name)
        c->text(c, x, baseline, left, name);
    if (*label)
        c->text(c, x + width, baseline, fitted(right, label, width - width_of(name, left) - size),
                label);
    nonet_draw_board(c, x, y + caption_height(cell_side), cell_side, b);
}

static board_view puzzle_of(const nonet_book *book, const book_entry *entry)
{
    return (board_view){entry->grid, NULL,
                        book->marks || entry->came_with_marks ? entry->candidates : NULL};
}

static board_view answer_of(const book_entry *entry)
{
    return (board_view){entry->solution, entry->grid, NULL};
}

/* ---- Pages ---- */

/* Where the grids of a page go: as large as fit, with the spare room shared out evenly. */
typedef struct {
    int columns, cell_side;
    int x, y, x_step, y_step;
} tiling;

static tiling tile(const book_plan *plan, int per_page)
{
    int columns = per_page <= 2 ? 1 : per_page <= 6 ? 2 : 3, rows = per_page / columns;
    int width = plan->width - 2 * MARGIN;
    int height = plan->height - 2 * MARGIN - HEAD_ROOM - FOOT_ROOM;
    int row_gap = ROW_GAPS / rows, tallest = (height - (rows - 1) * row_gap) / rows;
    int widest = (width - (columns - 1) * COLUMN_GAP) / columns;
    int side = smaller(widest, tallest - caption_height(tallest / 9)) / 9;
    int tile_width = 9 * side, tile_height = tile_width + caption_height(side);
    int x_extra = (width - columns * tile_width - (columns - 1) * COLUMN_GAP) / (columns + 1);
    int y_extra = (height - rows * tile_height - (rows - 1) * row_gap) / (rows + 1);

    return (tiling){.columns = columns,
                    .cell_side = side,
                    .x = MARGIN + x_extra,
                    .y = MARGIN + HEAD_ROOM + y_extra,
                    .x_step = tile_width + COLUMN_GAP + x_extra,
                    .y_step = tile_height + row_gap + y_extra};
}

static void draw_tiles(canvas *c, const book_plan *plan, int first, int per_page, bool answers)
{
    tiling t = tile(plan, per_page);

    for (int i = 0; i < per_page && first + i < book_size(plan->book); i++) {
        const book_entry *entry = entry_at(plan->book, first + i);
        char name[32];
        snprintf(name, sizeof name, "Puzzle %d", first + i + 1);
        draw_captioned(c, t.x + i % t.columns * t.x_step, t.y + i / t.columns * t.y_step,
                       t.cell_side, name, entry->label,
                       answers ? answer_of(entry) : puzzle_of(plan->book, entry));
    }
}

/* The heading on the left and the note on the right, over a rule; the page's number at the foot. */
static void draw_frame(canvas *c, const book_plan *plan, int page, const char *heading,
                       const char *note)
{
    enum { BASELINE = MARGIN + 11 * POINT, RULE = BASELINE + 8 * POINT, SPACE = 16 * POINT };
    text_style left = {15 * POINT, true, BLACK, ALIGN_LEFT};
    text_style right = {10 * POINT, false, DARK_GREY, ALIGN_RIGHT};
    int end = plan->width - MARGIN, room = end - MARGIN - SPACE;
    char number[16];

    left = fitted(left, heading, room - smaller(width_of(note, right), room / 4));
    c->text(c, MARGIN, BASELINE, left, heading);
    if (*note)
        c->text(c, end, BASELINE, fitted(right, note, room - width_of(heading, left)), note);
    c->line(c, MARGIN, RULE, end, RULE, (pen){POINT / 2, BLACK});
    snprintf(number, sizeof number, "%d", page);
    c->text(c, plan->width / 2, plan->height - MARGIN,
            (text_style){10 * POINT, false, BLACK, ALIGN_CENTRE}, number);
}

static void draw_puzzle_page(canvas *c, const book_plan *plan, int page)
{
    const nonet_book *book = plan->book;
    int first = (page - plan->first_puzzle_page) * book->per_page;
    bool alone = book->per_page == 1 || first == book_size(book) - 1;
    char note[48] = "";

    if (book->answers)
        snprintf(note, sizeof note, "%s on page %d", alone ? "Answer" : "Answers",
                 plan->first_answer_page + first / ANSWERS_PER_PAGE);
    draw_frame(c, plan, page, *book->title ? book->title : "Sudoku", note);
    draw_tiles(c, plan, first, book->per_page, false);
}

static void draw_page(canvas *c, int index, const void *subject)
{
    const book_plan *plan = subject;
    int page = index + 1;

    if (page < plan->first_puzzle_page) {
        nonet_draw_title_page(c, plan);
    } else if (page < plan->first_answer_page) {
        draw_puzzle_page(c, plan, page);
    } else {
        draw_frame(c, plan, page, "Answers", plan->book->title);
        draw_tiles(c, plan, (page - plan->first_answer_page) * ANSWERS_PER_PAGE, ANSWERS_PER_PAGE,
                   true);
    }
}

static book_plan plan_book(const nonet_book *book)
{
    int puzzle_pages = pages_for(book_size(book), book->per_page);
    int answer_pages = book->answers ? pages_for(book_size(book), ANSWERS_PER_PAGE) : 0;
    bool title_page = book->title_page == TITLE_PAGE_AUTO
                          ? *book->title && puzzle_pages >= FEWEST_PAGES_FOR_TITLE_PAGE
                          : book->title_page == TITLE_PAGE_YES;

    return (book_plan){.book = book,
                       .width = book->letter_paper ? 612 * POINT : 59528,
                       .height = book->letter_paper ? 792 * POINT : 84189,
                       .first_puzzle_page = 1 + title_page,
                       .first_answer_page = 1 + title_page + puzzle_pages,
                       .last_page = title_page + puzzle_pages + answer_pages};
}

/* The one puzzle, with any answer beside it, cut to size. */
static void write_picture(sink *out, const nonet_book *book)
{
    enum { EDGE = 12 * POINT, STEP = 9 * SCREEN_CELL + 2 * EDGE };
    const book_entry *entry = entry_at(book, 0);
    canvas c = nonet_begin_svg(out, book->answers ? 2 * STEP : STEP,
                               STEP + caption_height(SCREEN_CELL), book->title);

    draw_captioned(&c, EDGE, EDGE, SCREEN_CELL, book->title, entry->label, puzzle_of(book, entry));
    if (book->answers)
        draw_captioned(&c, STEP + EDGE, EDGE, SCREEN_CELL, "Answer", "", answer_of(entry));
    nonet_end_svg(&c);
}

bool nonet_write_book(sink *out, const nonet_book *book)
{
    if (book->svg) {
        write_picture(out, book);
        return true;
    }
    book_plan plan = plan_book(book);
    return nonet_write_pdf(out, &(pdf_document){plan.width, plan.height, plan.last_page,
                                                book->title, draw_page, &plan});
}
