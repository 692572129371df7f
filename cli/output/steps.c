#include "output/steps.h"

#include "output/step_grid.h"

enum { SCREEN_WIDTH = 80, STEP_INDENT = 5 };

static bool with_grids;

void take_grids(const char *value)
{
    (void)value;
    with_grids = true;
}

/* ---- For people ---- */

/* A number stays with the word before it, as in "column 2". */
static int unbroken_length(const char *text)
{
    size_t length = strcspn(text, " \n");

    while (text[length] == ' ' && text[length + 1] >= '0' && text[length + 1] <= '9')
        length += 1 + strcspn(text + length + 1, " \n");
    return (int)length;
}

void put_paragraph(buffer *out, const char *text, int column, int indent)
{
    int hanging = indent;

    while (*text) {
        int spaces = (int)strspn(text, " "), word = unbroken_length(text + spaces);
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

static void put_names(buffer *out, const uint8_t *items, int count, void (*put_name)(buffer *, int))
{
    put_char(out, '[');
    for (int i = 0; i < count; i++) {
        put_text(out, i ? ", \"" : "\"");
        put_name(out, items[i]);
        put_char(out, '"');
    }
    put_char(out, ']');
}

void put_json_cells(buffer *out, const uint8_t *cells, int count)
{
    put_names(out, cells, count, put_cell_name);
}

void put_json_houses(buffer *out, const uint8_t *houses, int count)
{
    put_names(out, houses, count, put_house_name);
}

/* Leaves the object open. */
static void begin_candidate(buffer *out, nonet_candidate candidate)
{
    put_text(out, "{\"cell\": \"");
    put_cell_name(out, candidate.cell);
    put_text(out, "\", \"digit\": ");
    if (candidate.digit)
        put_number(out, candidate.digit);
    else
        put_text(out, "null");
}

void put_json_candidates(buffer *out, const nonet_candidate *candidates, int count)
{
    put_char(out, '[');
    for (int i = 0; i < count; i++) {
        put_text(out, i ? ", " : "");
        begin_candidate(out, candidates[i]);
        put_char(out, '}');
    }
    put_char(out, ']');
}

/* A further key of an object within the row. It returns `out`, for the value. */
static buffer *key(buffer *out, const char *name)
{
    put_format(out, ", \"%s\": ", name);
    return out;
}

static void put_link_end(buffer *out, nonet_candidate candidate, bool truth)
{
    begin_candidate(out, candidate);
    put_text(key(out, "true"), truth ? "true}" : "false}");
}

static void put_links(buffer *out, const nonet_link *links, int count)
{
    put_char(out, '[');
    for (int i = 0; i < count; i++) {
        put_format(out, "%s{\"branch\": %d", i ? ", " : "", links[i].branch);
        put_link_end(key(out, "from"), links[i].from, links[i].from_true);
        put_link_end(key(out, "to"), links[i].to, links[i].to_true);
        put_char(out, '}');
    }
    put_char(out, ']');
}

static void put_position(buffer *out, const nonet_step *step)
{
    char places[NONET_TEXT_SIZE];

    put_char(key(out, "grid"), '"');
    put_cells(out, step->grid);
    put_char(out, '"');
    nonet_write("sukaku", step->grid, step->candidates, places, sizeof places);
    put_format(key(out, "candidates"), "\"%.*s\"", 9 * NONET_CELLS, places);
}

static void put_json_step(buffer *out, const nonet_step *step)
{
    put_format(out, "{\"technique\": \"%s\"", step->technique);
    put_json_string(key(out, "title"), step->title);
    put_rating(key(out, "rating"), step->rating);
    put_json_string(key(out, "text"), step->text);
    put_json_candidates(key(out, "placed"), step->placed, step->placed_count);
    put_json_candidates(key(out, "removed"), step->removed, step->removed_count);
    put_json_cells(key(out, "cells"), step->cells, step->cell_count);
    put_json_houses(key(out, "houses"), step->houses, step->house_count);
    put_json_candidates(key(out, "pattern"), step->pattern, step->pattern_count);
    put_links(key(out, "links"), step->links, step->link_count);
    if (with_grids)
        put_position(out, step);
    put_char(out, '}');
}

void field_steps(worker *w, const nonet_step *const *steps, int count)
{
    if (!begin_field(w, "steps"))
        return;
    put_char(w->out, '[');
    for (int i = 0; i < count; i++) {
        put_text(w->out, i ? ", " : "");
        put_json_step(w->out, steps[i]);
    }
    put_char(w->out, ']');
}
