/* The title page: the title, the first puzzle as an emblem, and the contents. */
#include <stdio.h>
#include <string.h>

#include "draw/book.h"

enum {
    EMBLEM_CELL = 26 * POINT,
    EMBLEM_SIDE = 9 * EMBLEM_CELL, /* the contents are as wide */
    TITLE_WIDTH = 440 * POINT,
    TITLE_HEIGHT = 130 * POINT,
    MOST_SECTIONS = 6,
    CONTENTS_STEP = 19 * POINT
};

/* ---- The title ---- */

typedef char title_line[4 * LONGEST_TITLE + 1];

/* Takes as many words as fit on a line, and at least one. Returns the rest. */
static const char *take_line(const char *text, text_style style, title_line line)
{
    size_t taken = 0;

    for (size_t end = 0; text[end]; taken = end) {
        end += strspn(text + end, " ");
        end += strcspn(text + end, " ");
        memcpy(line, text, end);
        line[end] = '\0';
        if (taken && width_of(line, style) > TITLE_WIDTH)
            break;
    }
    line[taken] = '\0';
    return text + taken + strspn(text + taken, " ");
}

static int leading(text_style style)
{
    return style.size * 6 / 5;
}

static int count_lines(const char *text, text_style style)
{
    title_line line;
    int count = 0;

    for (; *text; count++)
        text = take_line(text, style, line);
    return count;
}

/* As large as fits, on lines that end at `last_baseline`. */
static void draw_title(canvas *c, int centre, int last_baseline, const char *text)
{
    text_style style = {46 * POINT, true, BLACK, ALIGN_CENTRE};
    title_line line;

    while (count_lines(text, style) * leading(style) > TITLE_HEIGHT)
        style.size -= POINT;
    for (int y = last_baseline - (count_lines(text, style) - 1) * leading(style); *text;
         y += leading(style)) {
        text = take_line(text, style, line);
        c->text(c, centre, y, fitted(style, line, TITLE_WIDTH), line);
    }
}

/* ---- The contents ---- */

/* A section is a run of puzzles with one label. Returns where the next begins. */
static int section_end(const nonet_book *book, int first)
{
    int end = first + 1;

    while (end < book_size(book) &&
           strcmp(entry_at(book, end)->label, entry_at(book, first)->label) == 0)
        end++;
    return end;
}

/* Whether the puzzles are grouped by label, into few enough sections to list. */
static bool has_sections(const nonet_book *book)
{
    const char *labels[MOST_SECTIONS];
    int count = 0;

    for (int first = 0; first < book_size(book); first = section_end(book, first)) {
        const char *label = entry_at(book, first)->label;
        if (!*label || count == MOST_SECTIONS)
            return false;
        for (int i = 0; i < count; i++)
            if (strcmp(label, labels[i]) == 0)
                return false;
        labels[count++] = label;
    }
    return true;
}

static void draw_contents_line(canvas *c, int x, int baseline, const char *name, int page)
{
    text_style left = {12 * POINT, true, BLACK, ALIGN_LEFT};
    char text[32];

    snprintf(text, sizeof text, "page %d", page);
    c->text(c, x, baseline, fitted(left, name, EMBLEM_SIDE * 2 / 3), name);
    c->text(c, x + EMBLEM_SIDE, baseline, (text_style){12 * POINT, false, DARK_GREY, ALIGN_RIGHT},
            text);
}

static void draw_contents(canvas *c, int x, int baseline, const book_plan *plan)
{
    const nonet_book *book = plan->book;
    bool sections = has_sections(book);

    for (int first = 0; first < book_size(book); baseline += CONTENTS_STEP) {
        draw_contents_line(c, x, baseline, sections ? entry_at(book, first)->label : "Puzzles",
                           page_of_puzzle(plan, first));
        first = sections ? section_end(book, first) : book_size(book);
    }
    if (book->answers)
        draw_contents_line(c, x, baseline, "Answers", plan->first_answer_page);
}

void nonet_draw_title_page(canvas *c, const book_plan *plan)
{
    const nonet_book *book = plan->book;
    const uint8_t *first_grid = entry_at(book, 0)->grid;
    int centre = plan->width / 2, left = centre - EMBLEM_SIDE / 2;
    int top = (plan->height - EMBLEM_SIDE) / 2 + 24 * POINT;
    char summary[64];

    snprintf(summary, sizeof summary, "%d puzzle%s%s", book_size(book),
             book_size(book) > 1 ? "s" : "",
             !book->answers        ? ""
             : book_size(book) > 1 ? " with answers"
                                   : " with its answer");
    draw_title(c, centre, top - 96 * POINT, *book->title ? book->title : "Sudoku");
    c->text(c, centre, top - 58 * POINT, (text_style){17 * POINT, false, DARK_GREY, ALIGN_CENTRE},
            summary);
    nonet_draw_board(c, left, top, EMBLEM_CELL, (board_view){first_grid, first_grid, NULL});
    draw_contents(c, left, top + EMBLEM_SIDE + 52 * POINT, plan);
}
