#include "output/report.h"

#include <inttypes.h>

#include "output/append.h"
#include "output/say.h"

/* ---- Fields ---- */

static bool adds_fields(const worker *w)
{
    return !(settings.append && w->command->filters_rows);
}

/* A row that goes through unchanged must still be sound in its format. */
static bool is_rewritten(const worker *w)
{
    return adds_fields(w) || (!current_row(w)->end && !settings.format->has_columns);
}

void begin_row(worker *w, const uint8_t *puzzle)
{
    w->row_is_input = puzzle == current_grid(w);
    if (is_rewritten(w))
        settings.format->begin_row(w, puzzle);
}

void end_row(worker *w)
{
    if (w->row_is_input && !settings.append)
        field_marks(w);
    if (is_rewritten(w))
        settings.format->end_row(w);
    if (settings.append)
        put_row_end(w, is_rewritten(w));
    else
        put_char(w->out, '\n');
}

bool begin_field(worker *w, const char *key)
{
    return adds_fields(w) && settings.format->begin_field(w, key);
}

void field_text(worker *w, const char *key, const char *text)
{
    if (!begin_field(w, key))
        return;
    if (text)
        settings.format->put_string(w->out, text, strlen(text));
    else
        put_text(w->out, settings.format->null);
}

static inline void put_quote(buffer *out)
{
    if (settings.format->quote)
        put_char(out, settings.format->quote);
}

void field_name(worker *w, const char *key, const char *name)
{
    if (!begin_field(w, key))
        return;
    put_quote(w->out);
    put_text(w->out, name);
    put_quote(w->out);
}

static void put_grid_value(worker *w, const uint8_t *grid, const uint16_t *marks)
{
    buffer *out = w->out;

    put_quote(out);
    if (marks) {
        char *room = buffer_room(out, NONET_TEXT_SIZE);
        out->length += (size_t)nonet_write("sukaku", grid, marks, room, NONET_TEXT_SIZE) - 1;
    } else {
        put_any_cells(w, grid);
    }
    put_quote(out);
}

void field_grid(worker *w, const char *key, const uint8_t *grid, const uint16_t *marks)
{
    if (!grid)
        field_text(w, key, NULL);
    else if (begin_field(w, key))
        put_grid_value(w, grid, marks);
    if (grid && grid != current_grid(w) && current_board(w)->extra_cells &&
        begin_field(w, "extra")) {
        put_quote(w->out);
        put_in_form(w, "extra", grid);
        w->out->length--;
        put_quote(w->out);
    }
}

void field_number(worker *w, const char *key, uint64_t number)
{
    if (begin_field(w, key))
        put_number(w->out, number);
}

void field_marks(worker *w)
{
    if (!current_has_marks(w))
        return;
    if (begin_field(w, "candidates"))
        put_grid_value(w, current_grid(w), current_candidates(w));
    else
        warn_of_dropped_marks(w);
}

void field_members(worker *w, const char *only)
{
    const nonet_member *members;
    int count = nonet_json(w->context, settings.with_grids, &members);

    if (count < 0)
        die("%s", nonet_message(w->context));
    for (const nonet_member *m = members; m < members + count; m++)
        if ((!only || strcmp(m->key, only) == 0) && begin_field(w, m->key))
            settings.format->put_json(w->out, m->value);
}

/* ---- Text ---- */

/* Where the format cannot hold the puzzle's rules, it is written as a line that does. */
void put_any_grid(worker *w, const uint8_t *grid, const uint8_t *clues)
{
    if (settings.format->put_any_grid)
        settings.format->put_any_grid(w, grid, clues);
    else if (!put_in_form(w, settings.format->name, grid))
        put_in_form(w, "line", grid);
}

/* Only the record's own puzzle is written with its rules, so another takes its place meanwhile.
 * Returns the one to put back. */
static const nonet_puzzle *stand_in(worker *w, const nonet_puzzle *made)
{
    const nonet_puzzle *own = w->batch->origins[w->index].puzzle;

    w->batch->origins[w->index].puzzle = made;
    return own;
}

void field_puzzle(worker *w, const char *key, const nonet_puzzle *made)
{
    const nonet_puzzle *own = stand_in(w, made);

    field_grid(w, key, current_grid(w), NULL);
    stand_in(w, own);
}

void put_passed_on(worker *w, const nonet_puzzle *made)
{
    const nonet_puzzle *own = stand_in(w, made);
    const nonet_board *b = current_board(w);
    bool loses_size = settings.format == &line_writer && !settings.size &&
                      !line_shows_size(b->highest - b->lowest + 1);

    if (!loses_size || !put_in_form(w, "fpuzzles", current_grid(w)))
        put_any_grid(w, current_grid(w), NULL);
    stand_in(w, own);
}

void put_marked_grid(worker *w, const uint8_t *grid, const uint16_t *marks)
{
    char text[NONET_TEXT_SIZE];

    if (!marks) {
        put_grid(w, grid, NULL);
        return;
    }
    /* A grid of marks is refused if a cell has none left. */
    if (nonet_write(settings.format->marks_form, grid, marks, text, sizeof text) < 0)
        nonet_write("sukaku", grid, marks, text, sizeof text);
    put_text(w->out, text);
}

void begin_remark(worker *w)
{
    if (settings.format->has_remarks_beside)
        w->out->bytes[w->out->length - 1] = ' ';
}

void put_puzzle_heading(worker *w)
{
    begin_block(w);
    put_grid(w, current_grid(w), NULL);
    begin_remark(w);
}

/* ---- Whole records ---- */

const char *verdict_name(int64_t verdict)
{
    return verdict == NONET_UNIQUE     ? "unique"
           : verdict == NONET_MULTIPLE ? "multiple"
                                       : "unsolvable";
}

void put_record_row(worker *w, const void *unused)
{
    (void)unused;
    begin_row(w, current_grid(w));
    field_members(w, NULL);
    end_row(w);
}

typedef struct {
    const char *status, *key, *error;
    const uint8_t *puzzle, *grid;
    const uint16_t *marks;
} simple_record;

static void put_simple_row(worker *w, const void *record)
{
    const simple_record *r = record;

    begin_row(w, r->puzzle);
    field_name(w, "status", r->status);
    if (r->error)
        field_text(w, "error", r->error);
    if (r->key)
        field_grid(w, r->key, r->grid, r->marks);
    end_row(w);
}

static void put_simple_text(worker *w, const void *record)
{
    const simple_record *r = record;
    const writer *f = settings.format;

    begin_block(w);
    if (r->grid)
        put_marked_grid(w, r->grid, r->marks);
    else if (f->before_status)
        put_format(w->out, "%s%s%s\n", f->before_status, r->status, f->after_status);
    else
        put_format(w->out, "%s\n", r->status);
}

static const views simple_views = {put_simple_row, put_simple_text, NULL};

void report_status(worker *w, const uint8_t *puzzle, const char *status, const char *error)
{
    show(w, &simple_views, &(simple_record){status, .error = error, .puzzle = puzzle});
}

void report_grid(worker *w, const char *status, const char *key, const uint8_t *grid,
                 const uint16_t *marks)
{
    show(w, &simple_views, &(simple_record){status, key, NULL, current_grid(w), grid, marks});
}

outcome report_failure(worker *w, int64_t error)
{
    if (error == NONET_ERROR_UNSUPPORTED) {
        complain(w, "%s", nonet_message(w->context));
        report_status(w, current_grid(w), "invalid", nonet_message(w->context));
        return OUTCOME_ERROR;
    }
    if (error != NONET_ERROR_STOPPED)
        die("%s", nonet_message(w->context));
    report_status(w, w->command->record_count ? NULL : current_grid(w), "timeout", NULL);
    return OUTCOME_TIMEOUT;
}

void complain(worker *w, const char *format, ...)
{
    buffer *messages = &w->batch->messages;
    va_list arguments;

    put_format(messages, "nonet: %s:%" PRId64 ": ", w->batch->source,
               w->batch->origins[w->index].line);
    va_start(arguments, format);
    put_format_list(messages, format, arguments);
    va_end(arguments);
    put_char(messages, '\n');
}

void warn_of_dropped_marks(worker *w)
{
    if (w->index != w->batch->first_with_marks)
        return;
    w->batch->first_with_marks = SIZE_MAX;
    complain(w, "warning: this output cannot hold candidates, so they were dropped from it, here "
                "and below; 'convert --format sukaku' keeps them");
}

const char *complain_of_findings(worker *w, const nonet_findings *found)
{
    buffer said = {0};

    if (found->clash) {
        PUT_SAID(&said,
                 found->clash->house ? N_("the clues clash: {fault}")
                                     : N_("the clues break a rule: {fault}"),
                 "fault", found->clash->text);
        complain(w, "%s", text_of(&said));
    }
    if (found->doubt)
        complain(w, "%s", found->doubt);
    buffer_free(&said);
    return found->clash ? "clash" : NULL;
}

const char *complain_of_clash(worker *w)
{
    const nonet_findings *found;
    int first, second, house;

    if (current_is_classic(w) && nonet_find_clash(current_grid(w), &first, &second, &house) != 1)
        return NULL;
    int status = nonet_puzzle_check(w->context, current_puzzle(w), NONET_UNSOLVABLE, &found);
    return status == NONET_OK ? complain_of_findings(w, found) : NULL;
}
