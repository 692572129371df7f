#include "step_report.h"

#include "step_grid.h"

enum { SCREEN_WIDTH = 80, STEP_INDENT = 5 };

static bool with_grids;

void take_grids(const char *value)
{
    (void)value;
    with_grids = true;
}

/* ---- For people ---- */

void put_paragraph(buffer *out, const char *text, int column, int indent)
{
    int hanging = indent;

    while (*text) {
        int spaces = (int)strspn(text, " "), word = (int)strcspn(text + spaces, " \n");
        if (settings.format == FORMAT_SCREEN && spaces == 1 && column + 1 + word >= SCREEN_WIDTH) {
            put_format(out, "\n%*s", hanging, "");
            column = hanging;
            text += spaces--;
        }
        put_format(out, "%.*s", spaces + word, text);
        column += spaces + word;
        text += spaces + word;
        if (*text == '\n') {
            int depth = (int)strspn(++text, " ");
            put_format(out, "\n%*s", indent, "");
            column = indent;
            hanging = indent + (depth ? depth + 4 : 0);
        }
    }
    put_char(out, '\n');
}

void put_steps(buffer *out, const nonet_step *const *steps, int count)
{
    for (int i = 0; i < count; i++) {
        const nonet_step *step = steps[i];
        size_t start = out->length;
        put_format(out, "%3d. %s (", i + 1, step->title);
        put_rating(out, step->rating);
        put_text(out, "): ");
        put_paragraph(out, step->text, (int)(out->length - start), STEP_INDENT);
        if (with_grids) {
            put_char(out, '\n');
            put_step_grid(out, step);
            put_char(out, '\n');
        }
    }
    if (with_grids && count > 0)
        put_step_grid_legend(out);
}

/* ---- JSON ---- */

static void field_names(worker *w, const char *key, const uint8_t *items, int count,
                        void (*put_name)(buffer *, int))
{
    begin_field(w, key);
    put_char(w->out, '[');
    for (int i = 0; i < count; i++) {
        put_text(w->out, i ? ", \"" : "\"");
        put_name(w->out, items[i]);
        put_char(w->out, '"');
    }
    put_char(w->out, ']');
}

void field_cells(worker *w, const char *key, const uint8_t *cells, int count)
{
    field_names(w, key, cells, count, put_cell_name);
}

void field_houses(worker *w, const char *key, const uint8_t *houses, int count)
{
    field_names(w, key, houses, count, put_house_name);
}

/* Leaves the object open. */
static void begin_candidate(worker *w, nonet_candidate candidate)
{
    put_text(w->out, "{\"cell\": \"");
    put_cell_name(w->out, candidate.cell);
    put_char(w->out, '"');
    if (candidate.digit)
        field_number(w, "digit", candidate.digit);
    else
        field_text(w, "digit", NULL);
}

void field_candidates(worker *w, const char *key, const nonet_candidate *candidates, int count)
{
    begin_field(w, key);
    put_char(w->out, '[');
    for (int i = 0; i < count; i++) {
        put_text(w->out, i ? ", " : "");
        begin_candidate(w, candidates[i]);
        put_char(w->out, '}');
    }
    put_char(w->out, ']');
}

static void put_link_end(worker *w, const char *key, nonet_candidate candidate, bool truth)
{
    begin_field(w, key);
    begin_candidate(w, candidate);
    field_truth(w, "true", truth);
    put_char(w->out, '}');
}

static void field_links(worker *w, const nonet_step *step)
{
    begin_field(w, "links");
    put_char(w->out, '[');
    for (int i = 0; i < step->link_count; i++) {
        const nonet_link *link = &step->links[i];
        put_format(w->out, "%s{\"branch\": %d", i ? ", " : "", link->branch);
        put_link_end(w, "from", link->from, link->from_true);
        put_link_end(w, "to", link->to, link->to_true);
        put_char(w->out, '}');
    }
    put_char(w->out, ']');
}

static void field_position(worker *w, const nonet_step *step)
{
    field_grid(w, "grid", step->grid);
    begin_field(w, "candidates");
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        put_text(w->out, cell ? ", \"" : "[\"");
        for (int digit = 1; digit <= 9; digit++)
            if (step->candidates[cell] >> (digit - 1) & 1)
                put_number(w->out, (uint64_t)digit);
        put_char(w->out, '"');
    }
    put_char(w->out, ']');
}

static void put_json_step(worker *w, const nonet_step *step)
{
    put_format(w->out, "{\"technique\": \"%s\"", step->technique);
    field_text(w, "title", step->title);
    field_rating(w, "rating", step->rating);
    field_text(w, "text", step->text);
    field_candidates(w, "placed", step->placed, step->placed_count);
    field_candidates(w, "removed", step->removed, step->removed_count);
    field_cells(w, "cells", step->cells, step->cell_count);
    field_houses(w, "houses", step->houses, step->house_count);
    field_candidates(w, "pattern", step->pattern, step->pattern_count);
    field_links(w, step);
    if (with_grids)
        field_position(w, step);
    put_char(w->out, '}');
}

void field_steps(worker *w, const nonet_step *const *steps, int count)
{
    begin_field(w, "steps");
    put_char(w->out, '[');
    for (int i = 0; i < count; i++) {
        put_text(w->out, i ? ", " : "");
        put_json_step(w, steps[i]);
    }
    put_char(w->out, ']');
}
