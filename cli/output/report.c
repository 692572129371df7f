#include "output/report.h"

#include <inttypes.h>

#include "output/append.h"
#include "output/screen.h"

void put_header(buffer *out, const command *c)
{
    if (settings.format == FORMAT_OPENSUDOKU)
        put_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n"
                      "<name>nonet</name>\n");
    if (settings.format != FORMAT_CSV || settings.append)
        return;
    put_text(out, "puzzle");
    for (const char *const *column = c->columns; *column; column++)
        put_format(out, ",%s", *column);
    put_char(out, '\n');
}

static void put_null(buffer *out)
{
    if (settings.format == FORMAT_JSON)
        put_text(out, "null");
}

static void put_grid_value(buffer *out, const uint8_t *grid)
{
    if (!grid) {
        put_null(out);
    } else if (settings.format == FORMAT_JSON) {
        put_char(out, '"');
        put_cells(out, grid);
        put_char(out, '"');
    } else {
        put_cells(out, grid);
    }
}

static bool adds_fields(const worker *w)
{
    return !(settings.append && w->command->filters_rows);
}

void begin_row(worker *w, const uint8_t *puzzle)
{
    w->next_column = 0;
    w->row_is_input = puzzle == current_grid(w);
    if (settings.append) {
        put_row_start(w);
        return;
    }
    if (settings.format == FORMAT_JSON)
        put_text(w->out, "{\"puzzle\": ");
    put_grid_value(w->out, puzzle);
}

void end_row(worker *w)
{
    if (w->row_is_input && !settings.append)
        field_marks(w);
    if (settings.format == FORMAT_CSV && adds_fields(w))
        while (w->command->columns[w->next_column++])
            put_char(w->out, settings.separator);
    if (settings.append)
        put_row_end(w);
    else
        put_text(w->out, settings.format == FORMAT_JSON ? "}\n" : "\n");
}

bool begin_field(worker *w, const char *key)
{
    if (!adds_fields(w))
        return false;
    if (settings.format == FORMAT_JSON) {
        put_text(w->out, ", \"");
        if (settings.append)
            put_new_key(w, key);
        else
            put_text(w->out, key);
        put_text(w->out, "\": ");
        return true;
    }
    for (int column = w->next_column; w->command->columns[column]; column++) {
        if (strcmp(key, w->command->columns[column]) != 0)
            continue;
        for (; w->next_column <= column; w->next_column++)
            put_char(w->out, settings.separator);
        return true;
    }
    return false;
}

static void put_csv_text(buffer *out, const char *text)
{
    if (!strpbrk(text, "\"\r\n") && !strchr(text, settings.separator)) {
        put_text(out, text);
        return;
    }
    put_char(out, '"');
    for (; *text; text++) {
        if (*text == '"')
            put_char(out, '"');
        put_char(out, *text);
    }
    put_char(out, '"');
}

void field_text(worker *w, const char *key, const char *text)
{
    if (!begin_field(w, key))
        return;
    if (!text)
        put_null(w->out);
    else if (settings.format == FORMAT_JSON)
        put_json_string(w->out, text);
    else
        put_csv_text(w->out, text);
}

void field_grid(worker *w, const char *key, const uint8_t *grid)
{
    if (begin_field(w, key))
        put_grid_value(w->out, grid);
}

void field_number(worker *w, const char *key, uint64_t number)
{
    if (begin_field(w, key))
        put_number(w->out, number);
}

void field_truth(worker *w, const char *key, bool truth)
{
    if (begin_field(w, key))
        put_text(w->out, truth ? "true" : "false");
}

void field_marks(worker *w)
{
    char places[NONET_TEXT_SIZE];

    if (!current_has_marks(w))
        return;
    if (!begin_field(w, "candidates")) {
        warn_of_dropped_marks(w);
        return;
    }
    int length =
        nonet_write("sukaku", current_grid(w), current_candidates(w), places, sizeof places);
    put_format(w->out, settings.format == FORMAT_JSON ? "\"%.*s\"" : "%.*s", length - 1, places);
}

void begin_block(worker *w)
{
    unsigned one_line =
        FORMAT_BIT(FORMAT_LINE) | FORMAT_BIT(FORMAT_SUKAKU) | FORMAT_BIT(FORMAT_OPENSUDOKU);

    if (!(FORMAT_BIT(settings.format) & one_line) && current_number(w) > 0)
        put_char(w->out, '\n');
}

void put_grid(worker *w, const uint8_t *grid, const uint8_t *clues)
{
    if (grid == current_grid(w))
        warn_of_dropped_marks(w);
    if (settings.format == FORMAT_LINE) {
        put_cells(w->out, grid);
        put_char(w->out, '\n');
    } else if (settings.format == FORMAT_SCREEN) {
        put_screen_grid(w->out, grid, clues);
    } else {
        char *room = buffer_room(w->out, NONET_TEXT_SIZE);
        w->out->length +=
            (size_t)nonet_write(format_name(settings.format), grid, NULL, room, NONET_TEXT_SIZE);
    }
}

void put_puzzle_heading(worker *w)
{
    if (settings.format == FORMAT_LINE) {
        warn_of_dropped_marks(w);
        put_cells(w->out, current_grid(w));
        put_char(w->out, ' ');
    } else {
        begin_block(w);
        put_grid(w, current_grid(w), NULL);
    }
}

const char *verdict_name(int64_t verdict)
{
    return verdict == NONET_UNIQUE     ? "unique"
           : verdict == NONET_MULTIPLE ? "multiple"
                                       : "unsolvable";
}

void report_status(worker *w, const uint8_t *puzzle, const char *status, const char *error)
{
    if (!format_is_table()) {
        if (!w->command->one_line_records)
            begin_block(w);
        put_format(w->out, settings.format == FORMAT_OPENSUDOKU ? "<!-- %s -->\n" : "%s\n", status);
        return;
    }
    begin_row(w, puzzle);
    field_text(w, "status", status);
    if (error)
        field_text(w, "error", error);
    end_row(w);
}

outcome report_failure(worker *w, int64_t error)
{
    if (error != NONET_ERROR_STOPPED)
        die("%s", nonet_message(w->context));
    report_status(w, w->command->record_count ? NULL : current_grid(w), "timeout", NULL);
    return OUTCOME_TIMEOUT;
}

static buffer *begin_complaint(worker *w)
{
    put_format(&w->batch->messages, "nonet: %s:%" PRId64 ": ", w->batch->source,
               w->batch->origins[w->index].line);
    return &w->batch->messages;
}

void complain(worker *w, const char *format, ...)
{
    buffer *messages = begin_complaint(w);
    va_list arguments;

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

bool complain_of_clash(worker *w, clash *found)
{
    if (nonet_find_clash(current_grid(w), &found->cells[0], &found->cells[1], &found->house) != 1)
        return false;
    buffer *messages = begin_complaint(w);
    put_text(messages, "the clues clash: ");
    put_cell_name(messages, found->cells[0]);
    put_text(messages, " and ");
    put_cell_name(messages, found->cells[1]);
    put_format(messages, " are both %d in ", current_grid(w)[found->cells[0]]);
    put_house_name(messages, found->house);
    put_char(messages, '\n');
    return true;
}

void field_clash(worker *w, const clash *found)
{
    if (!begin_field(w, "clash"))
        return;
    put_text(w->out, "{\"cells\": [\"");
    put_cell_name(w->out, found->cells[0]);
    put_text(w->out, "\", \"");
    put_cell_name(w->out, found->cells[1]);
    put_format(w->out, "\"], \"digit\": %d, \"house\": \"", current_grid(w)[found->cells[0]]);
    put_house_name(w->out, found->house);
    put_text(w->out, "\"}");
}
