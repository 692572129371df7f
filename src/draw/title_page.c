/* The title page: the title, a puzzle as an emblem, and the contents of a simple book. */
#include "draw/type.h"

enum { MOST_LISTED = 6 };

void nonet_set_title(const book_plan *plan, nonet_text style, rectangle area)
{
    slice title = title_of(plan), words = title;
    flow f;

    while (!is_empty(words)) { /* no word of a few letters is broken */
        slice word = take_until(&words, ' ');
        int width = width_of(plan, style, word);
        if (width > area.width && width < area.width * 2)
            style.size = (int)((int64_t)style.size * area.width / width) - 1;
    }
    for (;; style.size -= POINT) {
        style.size = larger(style.size, plan->style.least_text);
        f = (flow){plan, area, .drawn_leaf = NO_LEAF};
        nonet_set_paragraph(&f, style, title, 0);
        if (f.leaf == 0 || style.size == plan->style.least_text)
            break;
    }
    if (f.leaf > 0) {
        nonet_set_line(plan, style, title, (point){area.x + area.width / 2, area.y + area.height},
                       area.width);
        return;
    }
    f = (flow){plan, area, .depth = area.height - f.depth};
    nonet_set_paragraph(&f, style, title, 0);
}

void nonet_summarize_book(buffer *text, const book_plan *plan)
{
    int count = book_size(plan->book);

    SAY(text, plan->lang,
        count == 1 ? plan->book->answers ? N_("1 puzzle with its answer") : N_("1 puzzle")
        : plan->book->answers ? N_("{count} puzzles with answers")
                              : N_("{count} puzzles"),
        "count", NUMBER(count));
}

/* A buyer knows Sudoku by its 9x9 grid. Failing that, it is the size nearest to it. */
const book_entry *nonet_showpiece(const book_plan *plan)
{
    const book_entry *best = plan->order[0].entry;

    for (int i = 1; i < book_size(plan->book); i++)
        if (abs(plan->order[i].entry->kind.board.rows - 9) < abs(best->kind.board.rows - 9))
            best = plan->order[i].entry;
    return best;
}

static void set_credit(const book_plan *plan, slice words, int tenths_of_body, ink_id ink, int y)
{
    rectangle area = type_area(plan, 1);

    nonet_set_line(plan,
                   lettering(plan, plan->body_size * tenths_of_body / 10, false, ink, ALIGN_CENTRE),
                   words, (point){area.x + area.width / 2, y}, area.width);
}

/* It is left out if it cannot keep the least size of text. */
static void draw_emblem(const book_plan *plan, point corner, int side)
{
    opened_entry room;
    board_view b = nonet_open_entry(plan->book, nonet_showpiece(plan), false, &room);
    int cell = side / larger(b.puzzle->board.rows, b.puzzle->board.columns);

    b = (board_view){b.puzzle, b.digits, .sets_clues_apart = true};
    sketch_needs needs = nonet_board_needs(b);
    b.is_brief = cell * needs.tightest_text / 100 < plan->style.least_text;
    for (int edge = 0; edge < SIDE_COUNT; edge++)
        b.is_brief |= needs.outside[edge] > 0;
    if (cell * nonet_board_needs(b).tightest_text / 100 >= plan->style.least_text)
        nonet_draw_board(plan->style, corner, cell, b);
}

/* ---- The contents ---- */

static const char *label_at(const book_plan *plan, int index)
{
    return nonet_label_of(plan->book, plan->order[index].entry);
}

/* Lists where each label starts, if the puzzles are grouped by a few. Returns how many, or 0. */
static int find_groups(const book_plan *plan, int *firsts)
{
    int count = 0;

    for (int index = 0; index < book_size(plan->book); index++) {
        const char *label = label_at(plan, index);
        if (count && strcmp(label, label_at(plan, index - 1)) == 0)
            continue;
        if (!*label || count == MOST_LISTED)
            return 0;
        for (int i = 0; i < count; i++)
            if (strcmp(label, label_at(plan, firsts[i])) == 0)
                return 0;
        firsts[count++] = index;
    }
    return count;
}

static int page_of_puzzle(const book_plan *plan, int index)
{
    int number = section_at(plan, 0)->page;

    while (page_at(plan, number)->first + page_at(plan, number)->count <= index)
        number++;
    return number;
}

static void set_contents(flow *f, const int *firsts, int groups)
{
    const book_plan *plan = f->plan;

    for (int i = 0; i < groups; i++)
        nonet_set_contents_line(f, slice_of(label_at(plan, firsts[i])),
                                page_of_puzzle(plan, firsts[i]));
    if (groups == 0)
        nonet_set_contents_line(f, slice_of(WORD(plan->lang, "Puzzles")), page_of_puzzle(plan, 0));
    if (plan->book->hints)
        nonet_set_contents_line(f, slice_of(WORD(plan->lang, "Hints")), plan->first_hint_page);
    if (plan->book->answers)
        nonet_set_contents_line(f, slice_of(WORD(plan->lang, "Answers")), plan->first_answer_page);
}

/* The levels are listed if there is room. */
static void draw_contents(const book_plan *plan, rectangle area)
{
    int firsts[MOST_LISTED], groups = find_groups(plan, firsts);
    flow trial = {plan, area, .drawn_leaf = NO_LEAF};

    set_contents(&trial, firsts, groups);
    set_contents(&(flow){plan, area, .drawn_leaf = 0}, firsts, trial.leaf ? 0 : groups);
}

void nonet_draw_title_page(book_plan *plan)
{
    const nonet_book *book = plan->book;
    rectangle area = type_area(plan, 1);
    int unit = area.height / 100, side = smaller(area.width * 6 / 10, 33 * unit);
    int left = area.x + (area.width - side) / 2, top = area.y + (book->sections ? 44 : 40) * unit;

    slice subtitle = slice_of(book->texts[TEXT_SUBTITLE]),
          author = slice_of(book->texts[TEXT_AUTHOR]);
    int author_line = top - (is_empty(author) ? 3 : 9) * unit;
    int title_end = author_line - (is_empty(subtitle) ? 11 : 12) * unit;
    buffer summary = {0};

    nonet_set_title(plan, lettering(plan, area.width / 9, true, INK_TEXT, ALIGN_CENTRE),
                    (rectangle){area.x, area.y, area.width, title_end - area.y});
    set_credit(plan, subtitle, 16, INK_TEXT, title_end + 4 * unit);
    set_credit(plan, author, 16, INK_TEXT, author_line);
    nonet_summarize_book(&summary, plan);
    set_credit(plan, contents(&summary), 14, INK_MUTED,
               top - (is_empty(author) && is_empty(subtitle) ? 8 : 4) * unit);
    discard(plan, &summary);
    set_credit(plan, slice_of(book->texts[TEXT_IMPRINT]), 10, INK_TEXT, area.y + 99 * unit);
    draw_emblem(plan, (point){left, top}, side);
    if (!book->sections)
        draw_contents(plan, (rectangle){left, top + side + 4 * unit, side,
                                        (*book->texts[TEXT_IMPRINT] ? 19 : 23) * unit});
}
