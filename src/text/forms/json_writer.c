#include "text/forms/json_writer.h"

#include <assert.h>

#include "classic/rate/scale.h"
#include "puzzle/digits.h"
#include "puzzle/names.h"
#include "text/forms/writer.h"
#include "text/syntax/json.h"

/* ---- Values ---- */

static void put_text(buffer *out, const char *text)
{
    if (text)
        nonet_quote_json(out, slice_of(text));
    else
        buffer_add_text(out, "null");
}

static void put_truth(buffer *out, bool truth)
{
    buffer_add_text(out, truth ? "true" : "false");
}

static void put_rating(buffer *out, int rating)
{
    buffer_add_text(out, RATING(rating));
}

/* Starts an item of a list or an object, and returns `out` for it. */
static buffer *item(buffer *out)
{
    if (!out->failed && !is_one_of(out->bytes[out->size - 1], "[{"))
        buffer_add_text(out, ", ");
    return out;
}

static buffer *key(buffer *out, const char *name)
{
    buffer_add_byte(item(out), '"');
    buffer_add_text(out, name);
    buffer_add_text(out, "\": ");
    return out;
}

static void put_names(buffer *out, const uint8_t *places, int count, place_name (*name)(int, int))
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), name(DIGITS, places[i]).text);
    buffer_add_byte(out, ']');
}

/* Leaves the object open. */
static void begin_mark(buffer *out, int size, int cell, int digit)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "cell"), nonet_name_cell(size, cell).text);
    if (digit)
        buffer_add_number(key(out, "digit"), digit);
    else
        put_text(key(out, "digit"), NULL);
}

static void put_candidates(buffer *out, const nonet_candidate *candidates, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        begin_mark(item(out), DIGITS, candidates[i].cell, candidates[i].digit);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_claim(buffer *out, nonet_candidate candidate, bool truth)
{
    begin_mark(out, DIGITS, candidate.cell, candidate.digit);
    put_truth(key(out, "true"), truth);
    buffer_add_byte(out, '}');
}

static void put_links(buffer *out, const nonet_link *links, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        buffer_add_byte(item(out), '{');
        buffer_add_number(key(out, "branch"), links[i].branch);
        put_claim(key(out, "from"), links[i].from, links[i].from_true);
        put_claim(key(out, "to"), links[i].to, links[i].to_true);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_position(buffer *out, const char *form, const nonet_step *step)
{
    char line[NONET_TEXT_SIZE];

    line[nonet_write_form(form, step->grid, step->candidates, line) - 1] = '\0';
    put_text(out, line);
}

static void begin_step(buffer *out, const char *name, const char *title, int rating,
                       const char *text)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "technique"), name);
    put_text(key(out, "title"), title);
    put_rating(key(out, "rating"), rating);
    put_text(key(out, "text"), text);
}

static void put_step(buffer *out, const nonet_step *step, bool with_position)
{
    begin_step(out, step->technique, step->title, step->rating, step->text);
    put_candidates(key(out, "placed"), step->placed, step->placed_count);
    put_candidates(key(out, "removed"), step->removed, step->removed_count);
    put_names(key(out, "cells"), step->cells, step->cell_count, nonet_name_cell);
    put_names(key(out, "houses"), step->houses, step->house_count, nonet_name_house);
    put_candidates(key(out, "pattern"), step->pattern, step->pattern_count);
    put_links(key(out, "links"), step->links, step->link_count);
    if (with_position) {
        put_position(key(out, "grid"), "line", step);
        put_position(key(out, "candidates"), "sukaku", step);
    }
    buffer_add_byte(out, '}');
}

static void put_steps(buffer *out, const nonet_step *const *steps, int count, bool positions)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_step(item(out), steps[i], positions);
    buffer_add_byte(out, ']');
}

static void put_clash(buffer *out, const nonet_clash *clash)
{
    const uint8_t cells[] = {(uint8_t)clash->cells[0], (uint8_t)clash->cells[1]};

    buffer_add_byte(out, '{');
    put_names(key(out, "cells"), cells, 2, nonet_name_cell);
    buffer_add_number(key(out, "digit"), clash->digit);
    put_text(key(out, "house"), nonet_name_house(DIGITS, clash->house).text);
    buffer_add_byte(out, '}');
}

static void put_cells(buffer *out, int size, const uint16_t *cells, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), nonet_name_cell(size, cells[i]).text);
    buffer_add_byte(out, ']');
}

static void put_breach(buffer *out, int size, const nonet_breach *breach)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "rule"), breach->rule);
    put_cells(key(out, "cells"), size, breach->cells, breach->cell_count);
    put_text(key(out, "text"), breach->text);
    buffer_add_byte(out, '}');
}

static void put_counts(buffer *out, const nonet_rating *rating)
{
    buffer_add_byte(out, '{');
    for (int i = 0; i < rating->technique_count; i++)
        if (rating->counts[i])
            buffer_add_number(key(out, nonet_techniques[i].name), rating->counts[i]);
    buffer_add_byte(out, '}');
}

static void put_reading(buffer *out, const nonet_reading *reading)
{
    char line[NONET_TEXT_SIZE];

    line[nonet_write_form("line", reading->grid, NULL, line) - 1] = '\0';
    buffer_add_byte(out, '{');
    put_truth(key(out, "sure"), reading->sure);
    put_text(key(out, "text"), reading->text);
    put_text(key(out, "puzzle"), reading->sure ? line : NULL);
    put_text(key(out, "best"), line);
    put_names(key(out, "doubtful"), reading->doubtful, reading->doubtful_count, nonet_name_cell);
    put_names(key(out, "settled"), reading->settled, reading->settled_count, nonet_name_cell);
    buffer_add_byte(key(out, "confidence"), '[');
    for (int cell = 0; cell < CELLS; cell++)
        buffer_add_number(item(out), reading->confidence[cell]);
    buffer_add_text(out, "]}");
}

/* ---- The human coach's steps ---- */

static void put_texts(buffer *out, const char *const *texts, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), texts[i]);
    buffer_add_byte(out, ']');
}

static void put_marks(buffer *out, int size, const nonet_mark *marks, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        begin_mark(item(out), size, marks[i].cell, marks[i].digit);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_members(buffer *out, int size, const nonet_part *part)
{
    put_cells(key(out, "cells"), size, part->cells, part->cell_count);
    buffer_add_byte(key(out, "digits"), '[');
    for (int digit = 1; digit <= size; digit++)
        if (part->digits & mask_of(digit))
            buffer_add_number(item(out), digit);
    buffer_add_byte(out, ']');
}

static void put_part(buffer *out, int size, const nonet_part *part)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "role"), part->role);
    put_members(out, size, part);
    if (part->house)
        put_text(key(out, "house"), part->house);
    if (part->rule)
        put_text(key(out, "rule"), part->rule);
    if (part->sum)
        nonet_print(key(out, "sum"), "%d", part->sum);
    buffer_add_byte(out, '}');
}

/* It has the keys of a rating step's claim, for its first cell and digit. */
static void put_node(buffer *out, int size, const nonet_part *node, bool truth)
{
    begin_mark(out, size, node->cells[0], mask_lowest(node->digits));
    put_truth(key(out, "true"), truth);
    put_members(out, size, node);
    buffer_add_byte(out, '}');
}

static void put_inference(buffer *out, int size, const nonet_inference *link)
{
    buffer_add_byte(out, '{');
    buffer_add_number(key(out, "branch"), link->branch);
    put_node(key(out, "from"), size, link->from, link->from_true);
    put_node(key(out, "to"), size, link->to, link->to_true);
    buffer_add_number(key(out, "depth"), link->depth);
    put_text(key(out, "cause"), link->cause);
    if (link->via)
        put_part(key(out, "via"), size, link->via);
    buffer_add_byte(out, '}');
}

/* A symbol for each cell, and then `size` places for each cell. */
static void put_any_position(buffer *out, int size, const nonet_deduction *step)
{
    static const char symbols[] = ".123456789ABCDEFGHIJKLMNOP";

    buffer_add_byte(key(out, "grid"), '"');
    for (int cell = 0; cell < size * size; cell++)
        buffer_add_byte(out, (uint8_t)symbols[step->grid[cell]]);
    buffer_add_byte(out, '"');
    buffer_add_byte(key(out, "candidates"), '"');
    for (int cell = 0; cell < size * size; cell++)
        for (int digit = 1; digit <= size; digit++)
            buffer_add_byte(out,
                            (uint8_t)symbols[step->candidates[cell] & mask_of(digit) ? digit : 0]);
    buffer_add_byte(out, '"');
}

static void put_deduction(buffer *out, int size, const nonet_deduction *step, bool with_position)
{
    begin_step(out, step->technique, step->title, step->rating, step->text);
    put_marks(key(out, "placed"), size, step->placed, step->placed_count);
    put_marks(key(out, "removed"), size, step->removed, step->removed_count);
    put_cells(key(out, "cells"), size, step->cells, step->cell_count);
    put_texts(key(out, "houses"), step->houses, step->house_count);
    put_marks(key(out, "pattern"), size, step->pattern, step->pattern_count);
    buffer_add_byte(key(out, "links"), '[');
    for (int i = 0; i < step->link_count; i++)
        put_inference(item(out), size, &step->links[i]);
    buffer_add_byte(out, ']');
    put_truth(key(out, "branching"), step->branching);
    buffer_add_byte(key(out, "parts"), '[');
    for (const nonet_part *part = step->parts; part < step->parts + step->part_count; part++)
        if (strcmp(part->role, "node") != 0 && strcmp(part->role, "via") != 0) /* in the links */
            put_part(item(out), size, part);
    buffer_add_byte(out, ']');
    put_text(key(out, "brief"), step->brief);
    put_text(key(out, "eureka"), step->eureka);
    if (with_position)
        put_any_position(out, size, step);
    buffer_add_byte(out, '}');
}

/* ---- Records ---- */

/* Starts a member, and returns the place for its value. */
static buffer *member(json_writer *w, const char *name)
{
    assert(w->count < MOST_MEMBERS);
    if (w->count > 0)
        buffer_add_byte(&w->values, '\0');
    w->members[w->count++].key = name;
    return &w->values;
}

static void add_findings(json_writer *w, const nonet_findings *f)
{
    put_text(member(w, "status"), f->status);
    buffer_add_number(member(w, "clues"), f->clues);
    put_truth(member(w, "minimal"), f->minimal);
    put_text(member(w, "symmetry"), f->symmetry);
    put_cells(member(w, "redundant"), f->size, f->redundant_cells, f->redundant_count);
    if (f->breach)
        put_breach(member(w, "breach"), f->size, f->breach);
    if (f->clash)
        put_clash(member(w, "clash"), f->clash);
}

static void add_judgement(json_writer *w, const nonet_judgement *j, symbol_set symbols)
{
    char line[LARGEST_SIZE * LARGEST_SIZE + 1];

    put_text(member(w, "status"), j->status);
    if (j->right_cells >= 0)
        buffer_add_number(member(w, "right_cells"), j->right_cells);
    else
        put_text(member(w, "right_cells"), NULL);
    buffer_add_number(member(w, "empty_cells"), j->empty_cells);
    put_text(member(w, "fault"), j->fault);
    put_cells(member(w, "cells"), j->size, j->cells, j->cell_count);
    for (int cell = 0; j->grid && cell < j->size * j->size; cell++)
        line[cell] = symbol_of(symbols, j->grid[cell]);
    line[(size_t)j->size * (size_t)j->size] = '\0';
    put_text(member(w, "grid"), j->grid ? line : NULL);
}

static void add_rating(json_writer *w, const nonet_rating *r)
{
    put_text(member(w, "status"), r->exceeded ? "exceeded" : "unique");
    put_rating(member(w, "er"), r->er);
    put_rating(member(w, "ep"), r->ep);
    put_rating(member(w, "ed"), r->ed);
    put_text(member(w, "level"), r->level);
    put_text(member(w, "hardest"), r->hardest);
    put_counts(member(w, "techniques"), r);
}

static void add_explanation(json_writer *w, const nonet_explanation *e, bool positions)
{
    add_rating(w, e->rating);
    put_text(member(w, "text"), e->text);
    put_steps(member(w, "steps"), e->steps, e->step_count, positions);
}

static void add_advice(json_writer *w, const nonet_advice *a, bool positions)
{
    put_text(member(w, "status"), a->status);
    put_text(member(w, "text"), a->text);
    put_candidates(member(w, "suspects"), a->suspects, a->suspect_count);
    put_names(member(w, "cells"), a->cells, a->cell_count, nonet_name_cell);
    put_names(member(w, "houses"), a->houses, a->house_count, nonet_name_house);
    put_text(member(w, "technique"), a->technique);
    put_text(member(w, "title"), a->title);
    put_candidates(member(w, "mistakes"), a->mistakes, a->mistake_count);
    put_steps(member(w, "steps"), a->steps, a->step_count, positions);
}

static void add_picture(json_writer *w, const nonet_picture *p)
{
    buffer *out = member(w, "readings");

    buffer_add_byte(out, '[');
    for (int i = 0; i < p->reading_count; i++)
        put_reading(item(out), p->readings[i]);
    buffer_add_byte(out, ']');
}

static void add_lesson(json_writer *w, const nonet_lesson *l, bool positions)
{
    put_text(member(w, "status"), l->status);
    if (strcmp(l->status, "unique") == 0 || strcmp(l->status, "stuck") == 0) {
        put_text(member(w, "level"), l->level);
        put_text(member(w, "hardest"), l->technique);
        put_text(member(w, "text"), l->text);
    } else {
        put_text(member(w, "text"), l->text);
        put_marks(member(w, "suspects"), l->size, l->suspects, l->suspect_count);
        put_cells(member(w, "cells"), l->size, l->cells, l->cell_count);
        put_texts(member(w, "houses"), l->houses, l->house_count);
        put_text(member(w, "technique"), l->technique);
        put_text(member(w, "title"), l->title);
        put_marks(member(w, "mistakes"), l->size, l->mistakes, l->mistake_count);
    }
    buffer *out = member(w, "steps");
    buffer_add_byte(out, '[');
    for (int i = 0; i < l->step_count; i++)
        put_deduction(item(out), l->size, l->steps[i], positions);
    buffer_add_byte(out, ']');
}

int nonet_write_json(json_writer *w, any_record record, bool positions)
{
    buffer_clear(&w->values);
    w->count = 0;
    if (record.findings)
        add_findings(w, record.findings);
    if (record.judgement)
        add_judgement(w, record.judgement, record.symbols);
    if (record.rating)
        add_rating(w, record.rating);
    if (record.explanation)
        add_explanation(w, record.explanation, positions);
    if (record.picture)
        add_picture(w, record.picture);
    if (record.lesson)
        add_lesson(w, record.lesson, positions);
    if (record.advice)
        add_advice(w, record.advice, positions);
    buffer_add_byte(&w->values, '\0');
    if (w->values.failed)
        return NONET_ERROR_MEMORY;

    const char *value = ITEMS(&w->values, char);
    for (int i = 0; i < w->count; value += strlen(value) + 1)
        w->members[i++].value = value;
    return w->count;
}

void nonet_json_writer_release(void *memory)
{
    free(((json_writer *)memory)->values.bytes);
}
