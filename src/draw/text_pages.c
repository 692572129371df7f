/* Pages of words: the user's front and back matter, the contents, the page that opens a section,
 * and the hints. */
#include "base/utf8.h"
#include "draw/type.h"

static nonet_text body_style(const book_plan *plan, int align)
{
    return lettering(plan, plan->body_size, false, INK_TEXT, align);
}

static nonet_text display_style(const book_plan *plan, int tenths_of_body, int align)
{
    return lettering(plan, body_style(plan, align).size * tenths_of_body / 10, true, INK_TEXT,
                     align);
}

/* Leaves the top of a page empty, as chapters do. */
static void sink_opening(flow *f)
{
    f->depth = f->plan->book->large_print ? 0 : f->area.height / 7;
}

/* ---- Front matter ---- */

/* Takes the lines up to an empty one or a heading. */
static slice take_block(slice *text)
{
    slice block = {text->at, text->at};

    for (slice rest = *text; !is_empty(rest); *text = rest) {
        slice line = trim(take_until(&rest, '\n'));
        bool stands_alone = is_empty(line) || starts_with(line, "# ") || spells(line, "---");
        if (!is_empty(block) && stands_alone)
            break;
        block.end = line.end;
        if (stands_alone) {
            *text = rest;
            return line;
        }
    }
    return block;
}

/* Whether an editor broke its lines, and not the author: all but the last are nearly full. */
static bool is_hard_wrapped(slice block)
{
    enum { SHORTEST = 55, LONGEST = 120 };

    while (has_byte(block, '\n')) {
        int length = count_characters(take_until(&block, '\n'));
        if (length < SHORTEST || length > LONGEST)
            return false;
    }
    return true;
}

static void set_block(book_plan *plan, flow *f, slice block)
{
    bool runs_on = is_hard_wrapped(block);
    buffer paragraph = {0};

    while (!is_empty(block)) {
        buffer_add_text(&paragraph, paragraph.size ? " " : "");
        buffer_add(&paragraph, trim(take_until(&block, '\n')));
        if (runs_on && !is_empty(block))
            continue;
        nonet_set_paragraph(f, body_style(plan, ALIGN_LEFT), contents(&paragraph), 0);
        discard(plan, &paragraph);
    }
}

static void set_matter(book_plan *plan, flow *f, const buffer *matter)
{
    nonet_text heading = display_style(plan, 16, ALIGN_LEFT);

    for (slice rest = trim(contents(matter)); !is_empty(rest);) {
        slice block = take_block(&rest);
        if (is_empty(block)) {
            f->depth += f->depth ? body_style(plan, ALIGN_LEFT).size * 8 / 10 : 0;
        } else if (spells(block, "---")) {
            f->depth = f->area.height;
        } else if (starts_with(block, "# ")) {
            /* It keeps company with the lines below it. */
            f->depth += f->depth + 4 * heading.size > f->area.height ? f->area.height
                        : f->depth                                   ? heading.size / 2
                                                                     : 0;
            nonet_set_paragraph(f, heading, trim((slice){block.at + 2, block.end}), 0);
        } else {
            set_block(plan, f, block);
        }
    }
}

/* ---- Contents ---- */

static const book_entry *first_of_section(const book_plan *plan, int index)
{
    return plan->order[section_at(plan, index)->first].entry;
}

/* It may be empty. */
static slice own_name_of_section(const book_plan *plan, int index)
{
    slice names = contents(&plan->book->section_names);

    while (index-- > 0 && !is_empty(names))
        take_until(&names, '\n');
    return trim(take_until(&names, '\n'));
}

static void name_kind_and_level(buffer *text, const book_plan *plan, int index)
{
    const char *label = nonet_label_of(plan->book, first_of_section(plan, index));

    nonet_name_of_kind(text, plan->lang, &section_at(plan, index)->kind);
    buffer_add_text(text, *label ? " · " : "");
    buffer_add_text(text, label);
}

void nonet_name_section(buffer *text, const book_plan *plan, int index)
{
    if (is_empty(own_name_of_section(plan, index)))
        name_kind_and_level(text, plan, index);
    buffer_add(text, own_name_of_section(plan, index));
}

static void set_contents(book_plan *plan, flow *f)
{
    sink_opening(f);
    nonet_set_paragraph(f, display_style(plan, 22, ALIGN_CENTRE),
                        slice_of(WORD(plan->lang, "Contents")), 0);
    f->depth += plan->body_size * 2;
    for (int i = 0; i < (int)COUNT(&plan->sections, section); i++) {
        buffer name = {0};
        nonet_name_section(&name, plan, i);
        nonet_set_contents_line(f, contents(&name), section_at(plan, i)->page);
        discard(plan, &name);
    }
    if (plan->book->hints)
        nonet_set_contents_line(f, slice_of(WORD(plan->lang, "Hints")), plan->first_hint_page);
    if (plan->book->answers)
        nonet_set_contents_line(f, slice_of(WORD(plan->lang, "Answers")), plan->first_answer_page);
}

/* ---- Sections ---- */

/* A row of dots, with one more filled for each level. */
static void set_level_dots(flow *f, int level, int size)
{
    const board_style *style = &f->plan->style;
    nonet_shape dot = {.stroke = &style->inks[INK_TEXT], .width = POINT};
    point corner;

    if (level == NO_LEVEL || !nonet_take_room(f, size * 2, &corner))
        return;
    for (int i = 0; i < NO_LEVEL; i++) {
        dot.fill = i <= level ? dot.stroke : NULL;
        draw_circle(style->canvas,
                    moved(corner, f->area.width / 2 + (2 * i + 1 - NO_LEVEL) * size * 7 / 10, size),
                    size * 4 / 10, dot);
    }
}

static void set_rules(book_plan *plan, flow *f, const puzzle_kind *kind)
{
    nonet_text body = body_style(plan, ALIGN_LEFT);
    buffer rules = {0};
    point corner;

    if (nonet_take_room(f, body.size * 3 / 2, &corner))
        draw_rule(plan, corner, f->area.width, INK_TEXT);
    nonet_set_paragraph(f, display_style(plan, 12, ALIGN_LEFT),
                        slice_of(WORD(plan->lang, "How to play")), 0);
    nonet_rules_of_kind(&rules, plan->lang, kind, false);
    for (slice rest = contents(&rules); !is_empty(rest);) {
        f->depth += body.size * 6 / 10;
        if (nonet_take_room(f, leading_of(body), &corner))
            draw_circle(plan->style.canvas, moved(corner, body.size / 4, leading_of(body) / 2),
                        body.size / 7, (nonet_shape){.fill = body.ink});
        f->depth -= leading_of(body);
        nonet_set_paragraph(f, body, take_until(&rest, '\n'), body.size * 6 / 5);
    }
    discard(plan, &rules);
}

static const char cell_names[] =
    N_("A cell is named by its row and column: r2c5 is in row 2, column 5.");

/* The example of a section's kind, if this is the first section of that kind. */
static const worked_example *example_for(const book_plan *plan, int index)
{
    const worked_example *examples = ITEMS(&plan->book->examples, worked_example);
    const placed_entry *first = &plan->order[section_at(plan, index)->first];

    for (int i = 0; i < index; i++)
        if (plan->order[section_at(plan, i)->first].kin == first->kin)
            return NULL;
    for (size_t i = 0; i < COUNT(&plan->book->examples, worked_example); i++)
        if (nonet_are_akin(&entry_at(plan->book, examples[i].entry)->kind, &first->entry->kind))
            return &examples[i];
    return NULL;
}

static void set_example_words(book_plan *plan, flow *f, const worked_example *example)
{
    nonet_text body = body_style(plan, ALIGN_LEFT);

    for (slice rest = lesson_text(plan->book, example->text); !is_empty(rest);) {
        f->depth += body.size / 2;
        nonet_set_paragraph(f, body, take_until(&rest, '\n'), 0);
    }
    f->depth += body.size / 2;
    nonet_set_paragraph(f, lettering(plan, body.size * 85 / 100, false, INK_MUTED, ALIGN_LEFT),
                        slice_of(nonet_in(plan->lang, cell_names)), 0);
}

/* It stays on the page if its board can be small enough, and is left out if no page holds that. */
static void set_example(book_plan *plan, flow *f, const worked_example *example)
{
    enum { LEAST_CELL = 14 * POINT, LARGEST_CELL = 30 * POINT };
    static const nonet_ink shade = {"shade", 0xe0e0e0};
    opened_entry room;
    board_view b = nonet_open_entry(plan->book, entry_at(plan->book, example->entry), false, &room);
    const nonet_board *board = &b.puzzle->board;
    nonet_text heading = display_style(plan, 12, ALIGN_LEFT);
    flow words = {plan, {.width = f->area.width, .height = INT32_MAX / 2}, .drawn_leaf = NO_LEAF};
    point corner;

    b = (board_view){b.puzzle, .digits = example->digits};
    sketch_needs needs = nonet_board_needs(b);
    int rows = needs.outside[TOP] + board->rows + needs.outside[BOTTOM];
    int columns = needs.outside[LEFT] + board->columns + needs.outside[RIGHT];
    int widest = (f->area.width - 4 * POINT) / columns;
    int least =
        larger(plan->style.least_text * 100 / needs.tightest_text + 1, smaller(LEAST_CELL, widest));
    set_example_words(plan, &words, example);
    int rest = f->area.height - words.depth - 3 * heading.size;
    if (least > widest || least * rows > f->area.height - 3 * heading.size)
        return;
    f->depth += heading.size;
    if (rest - f->depth < least * rows)
        f->leaf++, f->depth = 0;
    int cell = larger(least, smaller(smaller(widest, LARGEST_CELL), (rest - f->depth) / rows));
    nonet_set_paragraph(f, heading, slice_of(WORD(plan->lang, "An example")), 0);
    if (nonet_take_room(f, rows * cell + heading.size, &corner)) {
        corner = moved(corner, (f->area.width - columns * cell) / 2 + needs.outside[LEFT] * cell,
                       heading.size / 2 + needs.outside[TOP] * cell);
        /* Grey cells would pass for a clue of these rules. */
        bool may_shade =
            !nonet_has_rule(b.puzzle, RULE_EVEN) && !nonet_has_rule(b.puzzle, RULE_EXTRA_REGION);
        for (int i = 0; may_shade && i < board->cell_count; i++)
            if (example->is_shaded[i])
                fill_rectangle(
                    plan->style.canvas,
                    moved(corner, place_of(board, i).column * cell, place_of(board, i).row * cell),
                    cell, cell, &shade);
        nonet_draw_board(plan->style, corner, cell, b);
    }
    set_example_words(plan, f, example);
}

static void set_section(book_plan *plan, flow *f, int index)
{
    const section *s = section_at(plan, index);
    const book_entry *first = first_of_section(plan, index);
    int number = plan->book->first_number + s->first, em = body_style(plan, ALIGN_LEFT).size;
    nonet_text label = display_style(plan, 16, ALIGN_CENTRE),
               range = lettering(plan, em, false, INK_MUTED, ALIGN_CENTRE);
    const worked_example *example = example_for(plan, index);
    slice own_name = own_name_of_section(plan, index);
    buffer text = {0};

    label.bold = false;
    if (!example)
        sink_opening(f);
    if (is_empty(own_name))
        nonet_name_of_kind(&text, plan->lang, &s->kind);
    buffer_add(&text, own_name);
    nonet_set_paragraph(f, display_style(plan, plan->book->large_print ? 18 : 26, ALIGN_CENTRE),
                        contents(&text), 0);
    discard(plan, &text);
    f->depth += em / 2;
    if (is_empty(own_name))
        buffer_add_text(&text, nonet_label_of(plan->book, first));
    else
        name_kind_and_level(&text, plan, index);
    nonet_set_paragraph(f, label, contents(&text), 0);
    discard(plan, &text);
    set_level_dots(f, first->details.level, em);
    f->depth += em / 2;
    SAY(&text, plan->lang, s->count == 1 ? N_("Puzzle {number}") : N_("Puzzles {number}–{last}"),
        "number", NUMBER(number), "last", NUMBER(number + s->count - 1));
    nonet_set_paragraph(f, range, contents(&text), 0);
    discard(plan, &text);
    f->depth += (example ? 1 : 3) * em;
    set_rules(plan, f, &s->kind);
    if (example)
        set_example(plan, f, example);
}

/* ---- Hints ---- */

/* Sets up to `most` from this puzzle on, and returns how many of them end on the first leaf. */
static int set_hints(book_plan *plan, flow *f, int first, int most)
{
    nonet_text body = body_style(plan, ALIGN_LEFT), number = display_style(plan, 10, ALIGN_RIGHT);
    int last_number = plan->book->first_number + book_size(plan->book) - 1, count = 0;
    int indent = width_of(plan, number, slice_of(NUMBER(last_number))) + body.size;
    point corner;

    f->area.height -= 2 * body.size; /* for the page's number */
    nonet_set_paragraph(f, display_style(plan, 16, ALIGN_LEFT), slice_of(WORD(plan->lang, "Hints")),
                        0);
    if (first == 0) {
        nonet_set_paragraph(
            f, body,
            slice_of(WORD(plan->lang, "Each tells where to look at a puzzle's hardest point.")), 0);
        nonet_set_paragraph(f, body, slice_of(nonet_in(plan->lang, cell_names)), 0);
    }
    for (; count < most; count++) {
        slice hint = lesson_text(plan->book, plan->order[first + count].entry->hint);
        f->depth += body.size / 2;
        if (nonet_take_room(f, leading_of(body), &corner))
            draw_text(plan->style.canvas,
                      saying(number, slice_of(NUMBER(plan->book->first_number + first + count))),
                      moved(corner, indent - body.size * 3 / 4, baseline_of(body)));
        f->depth -= leading_of(body);
        nonet_set_paragraph(f, body, is_empty(hint) ? slice_of("–") : hint, indent);
        if (f->leaf > 0)
            break;
    }
    return count;
}

int nonet_count_hints(book_plan *plan, int first)
{
    flow f = {plan, type_area(plan, 1), .drawn_leaf = NO_LEAF};

    return larger(set_hints(plan, &f, first, book_size(plan->book) - first), 1);
}

static void draw_hints(book_plan *plan, const page *p, int number)
{
    rectangle area = type_area(plan, number);
    nonet_text folio = lettering(plan, plan->body_size * 85 / 100, true, INK_TEXT,
                                 number % 2 ? ALIGN_RIGHT : ALIGN_LEFT);

    set_hints(plan, &(flow){plan, area, .drawn_leaf = 0}, p->first, p->count);
    draw_text(plan->style.canvas, saying(folio, slice_of(NUMBER(number))),
              (point){area.x + number % 2 * area.width, area.y + area.height - folio.size / 4});
}

int nonet_draw_text_page(book_plan *plan, const page *p, int number)
{
    enum { LONGEST_LINE = 36 }; /* in ems: longer lines are hard to follow */
    flow f = {plan, type_area(plan, number), .drawn_leaf = number ? p->leaf : NO_LEAF};
    int em = body_style(plan, ALIGN_LEFT).size;
    bool is_matter = p->type == PAGE_FRONT_MATTER || p->type == PAGE_BACK_MATTER;
    int width = smaller(f.area.width, (LONGEST_LINE - (is_matter ? 0 : 8)) * em);

    f.area.x += (f.area.width - width) / 2;
    f.area.width = width;
    if (is_matter)
        set_matter(plan, &f,
                   p->type == PAGE_FRONT_MATTER ? &plan->book->front_matter
                                                : &plan->book->back_matter);
    else if (p->type == PAGE_HINTS)
        draw_hints(plan, p, number);
    else if (p->type == PAGE_CONTENTS)
        set_contents(plan, &f);
    else
        set_section(plan, &f, p->first);
    return f.leaf + 1;
}
