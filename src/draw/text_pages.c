/* Pages of words: the user's front matter, the contents, and the page that opens a section. */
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

static void set_front_matter(book_plan *plan, flow *f)
{
    nonet_text heading = display_style(plan, 16, ALIGN_LEFT);

    for (slice rest = trim(contents(&plan->book->front_matter)); !is_empty(rest);) {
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

void nonet_name_section(buffer *text, const book_plan *plan, int index)
{
    const char *label = nonet_label_of(plan->book, first_of_section(plan, index));

    nonet_name_of_kind(text, plan->lang, &section_at(plan, index)->kind);
    buffer_add_text(text, *label ? " · " : "");
    buffer_add_text(text, label);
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

static void set_section(book_plan *plan, flow *f, int index)
{
    const section *s = section_at(plan, index);
    const book_entry *first = first_of_section(plan, index);
    int number = plan->book->first_number + s->first, em = body_style(plan, ALIGN_LEFT).size;
    nonet_text label = display_style(plan, 16, ALIGN_CENTRE),
               range = lettering(plan, em, false, INK_MUTED, ALIGN_CENTRE);
    buffer text = {0};

    label.bold = false;
    sink_opening(f);
    nonet_name_of_kind(&text, plan->lang, &s->kind);
    nonet_set_paragraph(f, display_style(plan, plan->book->large_print ? 18 : 26, ALIGN_CENTRE),
                        contents(&text), 0);
    discard(plan, &text);
    f->depth += em / 2;
    nonet_set_paragraph(f, label, slice_of(nonet_label_of(plan->book, first)), 0);
    set_level_dots(f, first->details.level, em);
    f->depth += em / 2;
    SAY(&text, plan->lang, s->count == 1 ? N_("Puzzle {number}") : N_("Puzzles {number}–{last}"),
        "number", NUMBER(number), "last", NUMBER(number + s->count - 1));
    nonet_set_paragraph(f, range, contents(&text), 0);
    discard(plan, &text);
    f->depth += 3 * em;
    set_rules(plan, f, &s->kind);
}

int nonet_draw_text_page(book_plan *plan, const page *p, int number)
{
    enum { LONGEST_LINE = 36 }; /* in ems: longer lines are hard to follow */
    flow f = {plan, type_area(plan, number), .drawn_leaf = number ? p->leaf : NO_LEAF};
    int em = body_style(plan, ALIGN_LEFT).size;
    int width = smaller(f.area.width, (LONGEST_LINE - (p->type == PAGE_FRONT_MATTER ? 0 : 8)) * em);

    f.area.x += (f.area.width - width) / 2;
    f.area.width = width;
    if (p->type == PAGE_FRONT_MATTER)
        set_front_matter(plan, &f);
    else if (p->type == PAGE_CONTENTS)
        set_contents(plan, &f);
    else
        set_section(plan, &f, p->first);
    return f.leaf + 1;
}
