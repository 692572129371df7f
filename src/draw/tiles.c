/* Puzzles and answers under their captions: tiled on a page, or as a picture cut to size. */
#include "base/utf8.h"
#include "draw/type.h"

static int number_in_book(const book_plan *plan, int index)
{
    return plan->book->first_number + index;
}

/* ---- A board under its caption ---- */

/* How many cells wide and high it is, with its outside clues. */
static point cells_of(const placed_entry *placed, bool as_answer)
{
    const int *outside = placed->needs[as_answer].outside;
    const nonet_board *b = &placed->entry->kind.board;

    return (point){outside[LEFT] + b->columns + outside[RIGHT],
                   outside[TOP] + b->rows + outside[BOTTOM]};
}

/* The largest that keeps it, frame and all, in a square. */
static int cell_within(const placed_entry *placed, bool as_answer, int side)
{
    point cells = cells_of(placed, as_answer);
    int count = larger(cells.x, cells.y);

    return (side - nonet_wall_width(side / count)) / count;
}

static int least_cell(const book_plan *plan, const placed_entry *placed, bool as_answer)
{
    return plan->style.least_text * 100 / placed->needs[as_answer].tightest_text;
}

static int caption_size(const book_plan *plan, int side)
{
    return larger(smaller(6 * POINT + side / 60, 14 * POINT), plan->style.least_text);
}

static int caption_height(const book_plan *plan, int side)
{
    return caption_size(plan, side) * 14 / 10;
}

/* `corner` is that of its frame, or of its outside clues. */
static void draw_entry(const book_plan *plan, int index, bool as_answer, point corner, int cell)
{
    const placed_entry *placed = &plan->order[index];
    const int *outside = placed->needs[as_answer].outside;
    opened_entry room;

    corner = moved(corner, outside[LEFT] * cell, outside[TOP] * cell);
    nonet_draw_board(plan->style, corner, cell,
                     nonet_open_entry(plan->book, placed->entry, as_answer, &room));
}

/* The name on the left. On the right, as much as fits of the puzzle's kind and its level. */
static void draw_caption(book_plan *plan, const book_entry *entry, slice name, bool with_kind,
                         point corner, int width, int size)
{
    nonet_text left = lettering(plan, size, true, INK_TEXT, ALIGN_LEFT);
    nonet_text right = lettering(plan, size * 9 / 10, false, INK_MUTED, ALIGN_RIGHT);
    slice label = slice_of(entry ? nonet_label_of(plan->book, entry) : "");
    point baseline = moved(corner, 0, size * 85 / 100);
    int room = width - size / 2 -
               nonet_set_line(plan, left, name, baseline, is_empty(label) ? width : width * 4 / 5);
    buffer kind = {0};

    if (entry && with_kind && !is_plain(&entry->kind)) {
        nonet_name_of_kind(&kind, plan->lang, &entry->kind);
        buffer_add_text(&kind, is_empty(label) ? "" : " · ");
        buffer_add(&kind, label);
        label = width_of(plan, right, contents(&kind)) <= room ? contents(&kind) : label;
    }
    if (entry && (entry->details.level == NO_LEVEL || width_of(plan, right, label) <= room))
        nonet_set_line(plan, right, label, moved(baseline, width, 0), room);
    discard(plan, &kind);
}

/* ---- Notes ---- */

static bool is_same_kind(const placed_entry *a, const placed_entry *b)
{
    return memcmp(&a->entry->kind, &b->entry->kind, offsetof(puzzle_kind, is_in_app)) == 0;
}

static void say_puzzles(buffer *text, const book_plan *plan, int first, int count,
                        const char *rules)
{
    SAY(text, plan->lang,
        count == 1 ? N_("Puzzle {first}: {rules}") : N_("Puzzles {first}–{last}: {rules}"), "first",
        NUMBER(number_in_book(plan, first)), "last",
        NUMBER(number_in_book(plan, first + count - 1)), "rules", rules);
}

/* The setter's text may hold anything. What the font lacks is left out, and so is all past a page.
 */
static void set_own_words(book_plan *plan, flow *f, nonet_text style, slice words)
{
    enum { MOST_CHARACTERS = 3000 };

    for (int count = 0; !is_empty(words) && count < MOST_CHARACTERS;) {
        buffer printable = {0}, shown = {0};
        nonet_add_printable(&printable, take_until(&words, '\n'));
        for (slice rest = trim(contents(&printable)); !is_empty(rest) && count < MOST_CHARACTERS;) {
            slice character = rest;
            bool is_ascii = nonet_take_character(&rest) < 0x80;
            character.end = rest.at;
            if (is_ascii || !extent_of(plan->style.canvas, saying(style, character)).missing)
                buffer_add(&shown, ++count < MOST_CHARACTERS ? character : slice_of("..."));
        }
        f->depth += shown.size ? style.size / 3 : 0;
        nonet_set_paragraph(f, style, contents(&shown), 0);
        discard(plan, &printable);
        discard(plan, &shown);
    }
}

static const nonet_puzzle *puzzle_at(const book_plan *plan, int index, opened_entry *room)
{
    return nonet_open_entry(plan->book, plan->order[index].entry, true, room).puzzle;
}

/* A puzzle that stands alone has its title, its author and its rules in the setter's words. */
static void set_credits(book_plan *plan, flow *f, nonet_text style, const nonet_puzzle *p)
{
    const char *title = (const char *)nonet_note(p, NOTE_TITLE).at,
               *author = (const char *)nonet_note(p, NOTE_AUTHOR).at;
    nonet_text heading = lettering(plan, plan->body_size, true, INK_TEXT, ALIGN_LEFT);
    buffer credit = {0};

    if (*author)
        SAY(&credit, plan->lang, *title ? N_("{title}, by {author}") : N_("By {author}"), "title",
            title, "author", author);
    else
        buffer_add_text(&credit, title);
    f->depth += credit.size ? style.size / 3 : 0;
    set_own_words(plan, f, heading, contents(&credit));
    set_own_words(plan, f, style, nonet_note(p, NOTE_RULES));
    discard(plan, &credit);
}

static void set_legend(book_plan *plan, flow *f, nonet_text style, int index, bool is_alone)
{
    opened_entry room;
    buffer lines = {0}, note = {0};

    nonet_tell_legend((voice){&lines, plan->lang}, puzzle_at(plan, index, &room));
    buffer_add_byte(&lines, '\0');
    if (!is_alone && !lines.failed)
        say_puzzles(&note, plan, index, 1, ITEMS(&lines, char) + 1);
    set_own_words(plan, f, style, contents(is_alone ? &lines : &note));
    discard(plan, &lines);
    discard(plan, &note);
}

/* Some rules have no mark on the grid. So where no section has stated them, they stand below. */
static void set_notes(book_plan *plan, flow *f, int first, int count)
{
    nonet_text style = lettering(plan, plan->body_size * 8 / 10, false, INK_MUTED, ALIGN_LEFT);
    bool has_sections = has_pages(plan->book) && plan->book->sections;
    opened_entry room;

    if (book_size(plan->book) == 1)
        set_credits(plan, f, style, puzzle_at(plan, first, &room));
    for (int start = first, end = first; start < first + count && !has_sections; start = end) {
        buffer rules = {0}, note = {0};
        while (end < first + count && is_same_kind(&plan->order[start], &plan->order[end]))
            end++;
        if (is_plain(&plan->order[start].entry->kind))
            continue;
        nonet_rules_of_kind(&rules, plan->lang, &plan->order[start].entry->kind, true);
        if (end - start < count) {
            buffer_add_byte(&rules, '\0');
            say_puzzles(&note, plan, start, end - start,
                        rules.failed ? "" : (const char *)rules.bytes);
        }
        f->depth += style.size / 2;
        nonet_set_paragraph(f, style, contents(note.size ? &note : &rules), 0);
        discard(plan, &rules);
        discard(plan, &note);
    }
    for (int i = first; i < first + count; i++)
        if (plan->order[i].entry->kind.rules.has[RULE_CUSTOM])
            set_legend(plan, f, style, i, count == 1);
}

/* With `top` below 0 it draws nothing. Returns the height. */
static int draw_notes(book_plan *plan, int first, int count, int left, int top, int width)
{
    flow f = {plan, {left, top, width, INT32_MAX / 2}, .drawn_leaf = top < 0 ? NO_LEAF : 0};

    set_notes(plan, &f, first, count);
    return f.depth;
}

/* ---- Pages ---- */

static nonet_text folio_style(const book_plan *plan, int align)
{
    return lettering(plan, plan->body_size * 85 / 100, false, INK_MUTED, align);
}

static nonet_text heading_style(const book_plan *plan)
{
    return lettering(plan, plan->heading_size, true, INK_TEXT, ALIGN_LEFT);
}

/* Where the boards of a page go: as large as fit, with the spare room shared out evenly. */
typedef struct {
    int columns, side;
    point first, step;
    int notes_top;
} tiling;

static tiling tile(book_plan *plan, const page *p, int number)
{
    rectangle area = type_area(plan, number);
    int head = heading_style(plan).size * 25 / 10, foot = folio_style(plan, 0).size * 22 / 10;
    int notes =
        p->type == PAGE_PUZZLES ? draw_notes(plan, p->first, p->count, 0, -1, area.width) : 0;
    int height = area.height - head - foot - notes;
    tiling best = {.columns = 1, .notes_top = area.y + head + height};

    for (int columns = 1; columns <= p->slots; columns++) {
        int rows = p->slots / columns;
        int across = area.width / 11 / larger(columns, 2),
            down = area.height / 14 / larger(rows, 2);
        int tallest = (height - (rows - 1) * down) / rows;
        int widest = (area.width - (columns - 1) * across) / columns;
        int side = smaller(widest, tallest - caption_height(plan, smaller(widest, tallest)));
        if (rows * columns != p->slots || side <= best.side)
            continue;
        int spare_x = (widest - side) * columns / (columns + 1);
        int spare_y = (tallest - side - caption_height(plan, side)) * rows / (rows + 1);
        best.columns = columns;
        best.side = side;
        best.first = (point){area.x + spare_x, area.y + head + spare_y};
        best.step =
            (point){side + across + spare_x, side + caption_height(plan, side) + down + spare_y};
    }
    return best;
}

int nonet_smallest_cell(book_plan *plan, const page *p)
{
    bool answers = p->type == PAGE_ANSWERS;
    int side = tile(plan, p, 1).side, smallest = side;

    for (int i = p->first; i < p->first + p->count; i++) {
        int cell = cell_within(&plan->order[i], answers, side);
        smallest = smaller(smallest, cell < least_cell(plan, &plan->order[i], answers) ? 0 : cell);
    }
    return smallest;
}

static void draw_tile(book_plan *plan, int index, bool as_answer, point corner, int side)
{
    const placed_entry *placed = &plan->order[index];
    int cell = cell_within(placed, as_answer, side);
    point cells = cells_of(placed, as_answer);
    int width = cells.x * cell + nonet_wall_width(cell);
    buffer name = {0};

    SAY(&name, plan->lang, "Puzzle {number}", "number", NUMBER(number_in_book(plan, index)));
    draw_caption(plan, placed->entry, contents(&name), !plan->book->sections && !as_answer,
                 moved(corner, (side - width) / 2, 0), width, caption_size(plan, side));
    discard(plan, &name);
    draw_entry(plan, index, as_answer,
               moved(corner, (side - cells.x * cell) / 2,
                     caption_height(plan, side) + nonet_wall_width(cell) / 2),
               cell);
}

/* The heading on the left and the note on the right, over a rule. Without room for both, one stands
 * alone. */
static void draw_head(const book_plan *plan, rectangle area, slice heading, slice note,
                      bool prefers_note)
{
    nonet_text left = heading_style(plan), right = folio_style(plan, ALIGN_RIGHT);
    point baseline = {area.x, area.y + left.size * 9 / 10};
    int room = area.width - left.size - width_of(plan, right, note);

    if (width_of(plan, lettering(plan, right.size, true, INK_TEXT, ALIGN_LEFT), heading) < room) {
        nonet_set_line(plan, left, heading, baseline, room);
        draw_text(plan->style.canvas, saying(right, note), moved(baseline, area.width, 0));
    } else {
        nonet_set_line(plan, left, prefers_note ? note : heading, baseline, area.width);
    }
    draw_rule(plan, moved(baseline, 0, left.size / 2), area.width, INK_TEXT);
}

/* The page's number at its outer edge, and where its answers are at the other. */
static void draw_foot(book_plan *plan, rectangle area, const page *p, int number)
{
    int first = plan->order[p->first].answer_page,
        last = plan->order[p->first + p->count - 1].answer_page;
    nonet_text outer = folio_style(plan, number % 2 ? ALIGN_RIGHT : ALIGN_LEFT);
    nonet_text inner = folio_style(plan, ALIGN_RIGHT - outer.align);
    point left = {area.x, area.y + area.height - outer.size / 4};
    buffer note = {0};

    outer.bold = true;
    outer.ink = &plan->style.inks[INK_TEXT];
    int used = nonet_set_line(plan, outer, slice_of(NUMBER(number)),
                              moved(left, area.width * outer.align / 2, 0), area.width);
    if (p->type == PAGE_PUZZLES && plan->book->answers)
        SAY(&note, plan->lang,
            first != last   ? N_("Answers on pages {page}–{last}")
            : p->count == 1 ? N_("Answer on page {page}")
                            : N_("Answers on page {page}"),
            "page", NUMBER(first), "last", NUMBER(last));
    nonet_set_line(plan, inner, contents(&note), moved(left, area.width * inner.align / 2, 0),
                   area.width - used - outer.size);
    discard(plan, &note);
}

void nonet_draw_tiled_page(book_plan *plan, int number)
{
    const nonet_book *book = plan->book;
    const page *p = page_at(plan, number);
    rectangle area = type_area(plan, number);
    tiling t = tile(plan, p, number);
    buffer section_name = {0};

    if (book->sections)
        nonet_name_section(&section_name, plan, plan->order[p->first].section);
    if (p->type == PAGE_ANSWERS)
        draw_head(plan, area, slice_of(WORD(plan->lang, "Answers")),
                  slice_of(book->texts[TEXT_TITLE]), false);
    else
        draw_head(plan, area, title_of(plan), contents(&section_name),
                  book->sections && number % 2);
    discard(plan, &section_name);
    for (int i = 0; i < p->count; i++)
        draw_tile(plan, p->first + i, p->type == PAGE_ANSWERS,
                  moved(t.first, i % t.columns * t.step.x, i / t.columns * t.step.y), t.side);
    if (p->type == PAGE_PUZZLES)
        draw_notes(plan, p->first, p->count, area.x, t.notes_top, area.width);
    draw_foot(plan, area, p, number);
}

/* ---- Pictures ---- */

static void name_picture(buffer *name, const book_plan *plan, int index, bool as_answer)
{
    if (plan->book->layout == LAYOUT_PICTURES)
        SAY(name, plan->lang, as_answer ? N_("Answer {number}") : N_("Puzzle {number}"), "number",
            NUMBER(number_in_book(plan, index)));
    else
        buffer_add_text(name,
                        as_answer ? WORD(plan->lang, "Answer") : plan->book->texts[TEXT_TITLE]);
}

void nonet_draw_picture(book_plan *plan, int index, bool with_puzzle, bool with_answer)
{
    /* Grids of all sizes are five inches wide, unless their cells would be cramped. */
    enum { SIDE = 5 * INCH, LEAST_CELL = 24 * POINT };
    const nonet_book *book = plan->book;
    const canvas *c = plan->style.canvas;
    const placed_entry *placed = &plan->order[index];
    int cell = larger(larger(SIDE / placed->entry->kind.board.columns, LEAST_CELL),
                      least_cell(plan, placed, false));
    int edge = book->bare ? nonet_wall_width(cell) : 12 * POINT;
    point cells = cells_of(placed, false), board = {cells.x * cell, cells.y * cell};
    int top = edge + (book->bare ? 0 : caption_height(plan, board.x)), step = board.x + 2 * edge;
    bool has_notes = with_puzzle && !book->bare;
    int notes = has_notes ? draw_notes(plan, index, 1, 0, -1, board.x) : 0;

    c->begin_sheet(c->user, &(nonet_sheet){(with_puzzle + with_answer) * step,
                                           top + board.y + notes + edge, book->texts[TEXT_TITLE]});
    for (int as_answer = !with_puzzle, left = edge; as_answer <= with_answer;
         as_answer++, left += step) {
        buffer name = {0};
        name_picture(&name, plan, index, as_answer);
        if (!book->bare)
            draw_caption(plan, as_answer ? NULL : placed->entry, contents(&name), true,
                         (point){left, edge}, board.x, caption_size(plan, board.x));
        discard(plan, &name);
        draw_entry(plan, index, as_answer, (point){left, top}, cell);
    }
    if (has_notes)
        draw_notes(plan, index, 1, edge, top + board.y, board.x);
    c->end_sheet(c->user);
}
