/* nonet convert */
#include "output/marks.h"
#include "output/destination.h"

static const char *columns[] = {"status", "candidates", NULL, NULL};

static void begin(void)
{
    if (settings.append)
        columns[2] = "line";
}

static void put_table_row(worker *w)
{
    begin_row(w, current_grid(w));
    field_text(w, "status", "ok");
    if (settings.append) {
        field_marks(w);
        field_grid(w, "line", current_grid(w));
    }
    end_row(w);
}

static outcome put_with_marks(worker *w, const char *form)
{
    char text[NONET_TEXT_SIZE];

    if (nonet_write(form, current_grid(w), current_marks(w), text, sizeof text) < 0) {
        complain(w, "a cell has no candidates, which only the sukaku format can show");
        report_status(w, NULL, "invalid", NULL);
        return OUTCOME_ERROR;
    }
    begin_block(w);
    put_text(w->out, text);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    if (format_is_table()) {
        put_table_row(w);
    } else if (settings.format == FORMAT_SUKAKU) {
        return put_with_marks(w, "sukaku");
    } else if (settings.format == FORMAT_MARKS ||
               (settings.format == FORMAT_SCREEN && current_has_marks(w))) {
        return put_with_marks(w, "marks");
    } else {
        begin_block(w);
        put_grid(w, current_grid(w), NULL);
    }
    return OUTCOME_FINE;
}

static outcome finish(outcome worst, buffer *stats)
{
    static const char closing_tag[] = "</opensudoku>\n";

    (void)stats;
    if (settings.format == FORMAT_OPENSUDOKU)
        output_write(closing_tag, strlen(closing_tag));
    return worst;
}

const command convert_command = {
    .name = "convert",
    .summary = "rewrite puzzles in another format",
    .description =
        "Reads puzzles in any form (lines, drawn grids, CSV, JSON, arrays in code, .sdk,\n"
        "OpenSudoku, pencil marks) and writes them in one. Only marks, sukaku, csv and json\n"
        "hold candidates; the other formats drop them with a warning.\n",
    .examples = "  nonet convert pasted.txt\n"
                "  nonet convert --format opensudoku puzzles.txt -o puzzles.opensudoku\n"
                "  nonet convert --column board --format grid games.csv\n",
    .formats = USUAL_FORMATS | FORMAT_BIT(FORMAT_SDK) | FORMAT_BIT(FORMAT_OPENSUDOKU) |
               FORMAT_BIT(FORMAT_MARKS) | FORMAT_BIT(FORMAT_SUKAKU),
    .columns = columns,
    .first_batch = 1024,
    .begin = begin,
    .answer = answer,
    .finish = finish,
};
