#include "text/forms/json_writer.h"

#include <assert.h>

#include "classic/rate/scale.h"
#include "puzzle/digits.h"
#include "puzzle/board.h"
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

static void put_cells(buffer *out, const nonet_board *b, const uint16_t *cells, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), nonet_name_cell(b, cells[i]).text);
    buffer_add_byte(out, ']');
}

static void put_digit(buffer *out, const nonet_board *b, int digit)
{
    if (digit)
        buffer_add_number(out, digit + b->lowest - 1);
    else
        put_text(out, NULL);
}

/* Leaves the object open. */
static void begin_mark(buffer *out, const nonet_board *b, int cell, int digit)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "cell"), nonet_name_cell(b, cell).text);
    put_digit(key(out, "digit"), b, digit);
}

static void put_grid(buffer *out, const any_record *about, const uint8_t *digits)
{
    buffer_add_byte(out, '"');
    for (int cell = 0; cell < about->board.cell_count; cell++)
        buffer_add_byte(out, (uint8_t)symbol_of(about->symbols, digits[cell]));
    buffer_add_byte(out, '"');
}

static void put_clash(buffer *out, const nonet_board *b, const nonet_clash *clash)
{
    buffer_add_byte(out, '{');
    put_cells(key(out, "cells"), b, clash->cells, clash->cell_count);
    put_digit(key(out, "digit"), b, clash->digit);
    put_text(key(out, "house"), clash->house);
    put_text(key(out, "rule"), clash->rule);
    put_text(key(out, "text"), clash->text);
    buffer_add_byte(out, '}');
}

static void put_mentions(buffer *out, const nonet_board *b, const nonet_mention *all, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        buffer_add_byte(item(out), '{');
        put_text(key(out, "rule"), all[i].rule);
        put_cells(key(out, "cells"), b, all[i].cells, all[i].cell_count);
        buffer_add_number(key(out, "index"), all[i].index);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_classic_cells(buffer *out, const uint8_t *cells, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), nonet_name_cell(&nonet_classic_board, cells[i]).text);
    buffer_add_byte(out, ']');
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
    put_classic_cells(key(out, "doubtful"), reading->doubtful, reading->doubtful_count);
    put_classic_cells(key(out, "settled"), reading->settled, reading->settled_count);
    buffer_add_byte(key(out, "confidence"), '[');
    for (int cell = 0; cell < CELLS; cell++)
        buffer_add_number(item(out), reading->confidence[cell]);
    buffer_add_byte(out, ']');
    put_text(key(out, "variant"), reading->sure_of_line && !reading->sure ? reading->line : NULL);
    put_text(key(out, "line"), reading->line);
    put_text(key(out, "missing_rules"), reading->missing_rules);
    buffer_add_byte(key(out, "entries"), '[');
    for (int cell = 0; cell < reading->size * reading->size; cell++)
        buffer_add_number(item(out), reading->entries[cell]);
    buffer_add_text(out, "]}");
}

/* ---- Steps ---- */

static void put_texts(buffer *out, const char *const *texts, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_text(item(out), texts[i]);
    buffer_add_byte(out, ']');
}

static void put_marks(buffer *out, const nonet_board *b, const nonet_candidate *marks, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        begin_mark(item(out), b, marks[i].cell, marks[i].digit);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_members(buffer *out, const nonet_board *b, const nonet_part *part)
{
    put_cells(key(out, "cells"), b, part->cells, part->cell_count);
    buffer_add_byte(key(out, "digits"), '[');
    for (int digit = 1; digit <= digit_count(b); digit++)
        if (part->digits & mask_of(digit))
            put_digit(item(out), b, digit);
    buffer_add_byte(out, ']');
}

static void put_part(buffer *out, const nonet_board *b, const nonet_part *part)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "role"), part->role);
    put_members(out, b, part);
    if (part->house)
        put_text(key(out, "house"), part->house);
    if (part->rule)
        put_text(key(out, "rule"), part->rule);
    if (part->sum)
        nonet_print(key(out, "sum"), "%d", part->sum);
    buffer_add_byte(out, '}');
}

/* Most nodes are one candidate, so its first cell and digit have keys of their own. */
static void put_node(buffer *out, const nonet_board *b, const nonet_part *node, bool truth)
{
    begin_mark(out, b, node->cells[0], mask_lowest(node->digits));
    put_truth(key(out, "true"), truth);
    put_members(out, b, node);
    buffer_add_byte(out, '}');
}

static void put_link(buffer *out, const nonet_board *b, const nonet_link *link)
{
    buffer_add_byte(out, '{');
    buffer_add_number(key(out, "branch"), link->branch);
    put_node(key(out, "from"), b, link->from, link->from_true);
    put_node(key(out, "to"), b, link->to, link->to_true);
    buffer_add_number(key(out, "depth"), link->depth);
    put_text(key(out, "cause"), link->cause);
    if (link->via)
        put_part(key(out, "via"), b, link->via);
    buffer_add_byte(out, '}');
}

/* A symbol for each cell, and then a place for each digit of each cell. */
static void put_position(buffer *out, const any_record *about, const nonet_step *step)
{
    put_grid(key(out, "grid"), about, step->grid);
    buffer_add_byte(key(out, "candidates"), '"');
    for (int cell = 0; cell < about->board.cell_count; cell++)
        for (int digit = 1; digit <= digit_count(&about->board); digit++)
            buffer_add_byte(
                out, (uint8_t)symbol_of(about->symbols,
                                        step->candidates[cell] & mask_of(digit) ? digit : 0));
    buffer_add_byte(out, '"');
}

static void put_step(buffer *out, const any_record *about, const nonet_step *step,
                     bool with_position)
{
    const nonet_board *b = &about->board;

    buffer_add_byte(out, '{');
    put_text(key(out, "technique"), step->technique);
    put_text(key(out, "title"), step->title);
    put_rating(key(out, "rating"), step->rating);
    put_text(key(out, "text"), step->text);
    put_marks(key(out, "placed"), b, step->placed, step->placed_count);
    put_marks(key(out, "removed"), b, step->removed, step->removed_count);
    put_cells(key(out, "cells"), b, step->cells, step->cell_count);
    put_texts(key(out, "houses"), step->houses, step->house_count);
    put_marks(key(out, "pattern"), b, step->pattern, step->pattern_count);
    buffer_add_byte(key(out, "links"), '[');
    for (int i = 0; i < step->link_count; i++)
        put_link(item(out), b, &step->links[i]);
    buffer_add_byte(out, ']');
    put_truth(key(out, "branching"), step->branching);
    buffer_add_byte(key(out, "parts"), '[');
    for (const nonet_part *part = step->parts; part < step->parts + step->part_count; part++)
        if (strcmp(part->role, "node") != 0 && strcmp(part->role, "via") != 0) /* in the links */
            put_part(item(out), b, part);
    buffer_add_byte(out, ']');
    put_text(key(out, "brief"), step->brief);
    put_text(key(out, "eureka"), step->eureka);
    if (with_position)
        put_position(out, about, step);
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

static void add_findings(json_writer *w, const nonet_board *b, const nonet_findings *f)
{
    put_text(member(w, "status"), f->status);
    buffer_add_number(member(w, "clues"), f->clues);
    put_truth(member(w, "minimal"), f->minimal);
    put_text(member(w, "symmetry"), f->symmetry);
    put_cells(member(w, "redundant"), b, f->redundant, f->redundant_count);
    put_mentions(member(w, "redundant_rules"), b, f->redundant_rules, f->redundant_rule_count);
    if (f->clash)
        put_clash(member(w, "clash"), b, f->clash);
}

static void add_prospects(json_writer *w, const any_record *about, const nonet_prospects *p)
{
    const nonet_board *b = &about->board;

    put_text(member(w, "status"), p->status);
    buffer *out = member(w, "candidates");
    buffer_add_byte(out, '[');
    for (int cell = 0; cell < b->cell_count + b->extra_cells; cell++) {
        if (cell == b->cell_count) {
            buffer_add_byte(out, ']');
            buffer_add_byte(member(w, "extra"), '[');
        }
        buffer_add_byte(item(out), '"');
        for (digit_mask left = p->candidates[cell]; left; left &= left - 1)
            buffer_add_byte(out, (uint8_t)symbol_of(about->symbols, mask_lowest(left)));
        buffer_add_byte(out, '"');
    }
    buffer_add_byte(out, ']');
    put_cells(member(w, "conflict"), b, p->conflict, p->conflict_count);
    put_mentions(member(w, "conflict_rules"), b, p->conflict_rules, p->conflict_rule_count);
}

/* An estimate has three digits. It is spelt here, since printf's point follows the locale. */
static void add_estimate(json_writer *w, const nonet_estimate *e)
{
    double count = e->count;
    int exponent = 2;

    put_text(member(w, "status"), e->status);
    for (; e->error && count >= 999.5; exponent++)
        count /= 10;
    int digits = (int)(count + 0.5);
    if (e->error)
        nonet_print(member(w, "count"), "%d.%02de%d", digits / 100, digits % 100, exponent);
    else
        buffer_add_number(member(w, "count"), digits);
    buffer_add_number(member(w, "error_percent"), e->error);
}

static void add_judgement(json_writer *w, const any_record *about, const nonet_judgement *j)
{
    put_text(member(w, "status"), j->status);
    if (j->right_cells >= 0)
        buffer_add_number(member(w, "right_cells"), j->right_cells);
    else
        put_text(member(w, "right_cells"), NULL);
    buffer_add_number(member(w, "empty_cells"), j->empty_cells);
    put_text(member(w, "fault"), j->fault);
    put_cells(member(w, "cells"), &about->board, j->cells, j->cell_count);
    put_cells(member(w, "wrong_cells"), &about->board, j->wrong_cells, j->wrong_count);
    if (j->grid)
        put_grid(member(w, "grid"), about, j->grid);
    else
        put_text(member(w, "grid"), NULL);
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

static void add_picture(json_writer *w, const nonet_picture *p)
{
    buffer *out = member(w, "readings");

    buffer_add_byte(out, '[');
    for (int i = 0; i < p->reading_count; i++)
        put_reading(item(out), p->readings[i]);
    buffer_add_byte(out, ']');
}

/* How many steps each technique has, in the order of first use. */
static void put_uses(buffer *out, const nonet_advice *a)
{
    buffer_add_byte(out, '{');
    for (int first = 0; first < a->step_count; first++) {
        const char *name = a->steps[first]->technique;
        int count = 0, earliest = first;
        for (int i = a->step_count - 1; i >= 0; i--)
            if (strcmp(a->steps[i]->technique, name) == 0) {
                count++;
                earliest = i;
            }
        if (earliest == first)
            buffer_add_number(key(out, name), count);
    }
    buffer_add_byte(out, '}');
}

static void add_summary(json_writer *w, const nonet_advice *a)
{
    static const char *const keys[] = {"er", "ep", "ed"};
    const nonet_rating *r = a->rating;

    for (int i = 0; i < 3; i++)
        if (r)
            put_rating(member(w, keys[i]), (int[]){r->er, r->ep, r->ed}[i]);
        else
            put_text(member(w, keys[i]), NULL);
    put_text(member(w, "level"), a->level);
    put_text(member(w, "hardest"), a->technique);
    put_uses(member(w, "techniques"), a);
    put_text(member(w, "text"), a->text);
}

static void add_hint(json_writer *w, const nonet_board *b, const nonet_advice *a)
{
    put_text(member(w, "text"), a->text);
    put_marks(member(w, "suspects"), b, a->suspects, a->suspect_count);
    put_cells(member(w, "cells"), b, a->cells, a->cell_count);
    put_texts(member(w, "houses"), a->houses, a->house_count);
    put_text(member(w, "technique"), a->technique);
    put_text(member(w, "title"), a->title);
    put_marks(member(w, "mistakes"), b, a->mistakes, a->mistake_count);
    buffer_add_number(member(w, "shown"), a->shown_count);
}

static void add_advice(json_writer *w, const any_record *about, bool positions)
{
    const nonet_advice *a = about->advice;

    put_text(member(w, "status"), a->status);
    if (about->is_explanation)
        add_summary(w, a);
    else
        add_hint(w, &about->board, a);
    buffer *out = member(w, "steps");
    buffer_add_byte(out, '[');
    for (int i = 0; i < a->step_count; i++)
        put_step(item(out), about, a->steps[i], positions);
    buffer_add_byte(out, ']');
}

int nonet_write_json(json_writer *w, const any_record *record, bool positions)
{
    buffer_clear(&w->values);
    w->count = 0;
    if (record->findings)
        add_findings(w, &record->board, record->findings);
    if (record->prospects)
        add_prospects(w, record, record->prospects);
    if (record->estimate)
        add_estimate(w, record->estimate);
    if (record->judgement)
        add_judgement(w, record, record->judgement);
    if (record->rating)
        add_rating(w, record->rating);
    if (record->picture)
        add_picture(w, record->picture);
    if (record->advice)
        add_advice(w, record, positions);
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
