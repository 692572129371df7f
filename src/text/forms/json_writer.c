#include "text/forms/json_writer.h"

#include <assert.h>

#include "classic/rate/scale.h"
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

/* Not printf: an explanation has thousands of these. */
static void put_number(buffer *out, int number)
{
    assert(number >= 0);
    if (number >= 10)
        put_number(out, number / 10);
    buffer_add_byte(out, (uint8_t)('0' + number % 10));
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
static void begin_candidate(buffer *out, nonet_candidate candidate)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "cell"), nonet_name_cell(DIGITS, candidate.cell).text);
    if (candidate.digit)
        put_number(key(out, "digit"), candidate.digit);
    else
        put_text(key(out, "digit"), NULL);
}

static void put_candidates(buffer *out, const nonet_candidate *candidates, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        begin_candidate(item(out), candidates[i]);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void put_claim(buffer *out, nonet_candidate candidate, bool truth)
{
    begin_candidate(out, candidate);
    put_truth(key(out, "true"), truth);
    buffer_add_byte(out, '}');
}

static void put_links(buffer *out, const nonet_link *links, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        buffer_add_byte(item(out), '{');
        put_number(key(out, "branch"), links[i].branch);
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

static void put_step(buffer *out, const nonet_step *step, bool with_position)
{
    buffer_add_byte(out, '{');
    put_text(key(out, "technique"), step->technique);
    put_text(key(out, "title"), step->title);
    put_rating(key(out, "rating"), step->rating);
    put_text(key(out, "text"), step->text);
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
    put_number(key(out, "digit"), clash->digit);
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
            put_number(key(out, nonet_techniques[i].name), rating->counts[i]);
    buffer_add_byte(out, '}');
}

static void put_reading(buffer *out, const nonet_reading *reading)
{
    char line[NONET_TEXT_SIZE];

    line[nonet_write_form("line", reading->grid, NULL, line) - 1] = '\0';
    buffer_add_byte(out, '{');
    put_truth(key(out, "sure"), reading->sure);
    put_text(key(out, "text"), reading->text);
    put_text(key(out, "puzzle"), line);
    put_names(key(out, "doubtful"), reading->doubtful, reading->doubtful_count, nonet_name_cell);
    put_names(key(out, "settled"), reading->settled, reading->settled_count, nonet_name_cell);
    buffer_add_byte(key(out, "confidence"), '[');
    for (int cell = 0; cell < CELLS; cell++)
        put_number(item(out), reading->confidence[cell]);
    buffer_add_text(out, "]}");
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
    put_number(member(w, "clues"), f->clues);
    put_truth(member(w, "minimal"), f->minimal);
    put_text(member(w, "symmetry"), f->symmetry);
    put_cells(member(w, "redundant"), f->size, f->redundant_cells, f->redundant_count);
    if (f->breach)
        put_breach(member(w, "breach"), f->size, f->breach);
    if (f->clash)
        put_clash(member(w, "clash"), f->clash);
}

static void add_judgement(json_writer *w, const nonet_judgement *j)
{
    char line[CELLS + 1] = "";

    put_text(member(w, "status"), j->status);
    if (j->right_cells >= 0)
        put_number(member(w, "right_cells"), j->right_cells);
    else
        put_text(member(w, "right_cells"), NULL);
    put_number(member(w, "empty_cells"), j->empty_cells);
    put_text(member(w, "fault"), j->fault);
    buffer *out = member(w, "cells");
    buffer_add_byte(out, '[');
    for (int i = 0; i < j->cell_count; i++)
        put_text(item(out), nonet_name_cell(j->size, j->cells[i]).text);
    buffer_add_byte(out, ']');
    for (int cell = 0; j->grid && cell < CELLS; cell++)
        line[cell] = ".123456789"[j->grid[cell]];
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

int nonet_write_json(json_writer *w, any_record record, bool positions)
{
    buffer_clear(&w->values);
    w->count = 0;
    if (record.findings)
        add_findings(w, record.findings);
    if (record.judgement)
        add_judgement(w, record.judgement);
    if (record.rating)
        add_rating(w, record.rating);
    if (record.explanation)
        add_explanation(w, record.explanation, positions);
    if (record.picture)
        add_picture(w, record.picture);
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
