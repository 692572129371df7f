/* nonet convert */
#include "output/report.h"

static const char *columns[] = {"status", "candidates", NULL, NULL};

static const writer prompt_writer = {"prompt", VIEW_PLAIN, .holds_rules = true};

static void begin(void)
{
    if (settings.append)
        columns[2] = "line";
}

static void put_row(worker *w, const void *unused)
{
    (void)unused;
    begin_row(w, current_grid(w));
    field_name(w, "status", "ok");
    if (settings.append) {
        field_marks(w);
        field_grid(w, "line", current_grid(w), NULL);
    }
    end_row(w);
}

static void refuse_record(worker *w, const char *cause)
{
    complain(w, "%s", cause);
    report_status(w, NULL, "invalid", NULL);
    w->batch->worst = OUTCOME_ERROR;
}

static void put_with_marks(worker *w)
{
    char text[NONET_TEXT_SIZE];

    if (nonet_write(settings.format->marks_form, current_grid(w), current_marks(w), text,
                    sizeof text) < 0) {
        refuse_record(w, "a cell has no candidates, which only the sukaku format can show");
        return;
    }
    begin_block(w);
    put_text(w->out, text);
}

static bool format_holds_record(const worker *w)
{
    return current_is_classic(w) || settings.format->view == VIEW_SCREEN ||
           nonet_puzzle_write(settings.format->name, current_puzzle(w), NULL, NULL, 0) >= 0;
}

static void put_prompt(worker *w)
{
    int length = nonet_puzzle_prompt(w->context, current_puzzle(w), NULL, 0);

    if (length < 0) {
        refuse_record(w, nonet_message(w->context));
        return;
    }
    begin_block(w);
    size_t size = (size_t)length + 1;
    if (nonet_puzzle_prompt(w->context, current_puzzle(w), buffer_room(w->out, size), size) < 0)
        die("%s", nonet_message(w->context));
    w->out->length += (size_t)length;
}

static void put_plain(worker *w, const void *unused)
{
    (void)unused;
    if (settings.format == &prompt_writer) {
        put_prompt(w);
    } else if (!format_holds_record(w)) {
        refuse_record(w, "this format cannot hold the puzzle's size or rules; line can");
    } else if (settings.format->is_for_marks) {
        put_with_marks(w);
    } else {
        begin_block(w);
        put_grid(w, current_grid(w), NULL);
    }
}

static void put_for_people(worker *w, const void *unused)
{
    if (current_has_marks(w))
        put_with_marks(w);
    else
        put_plain(w, unused);
}

static outcome answer(worker *w)
{
    show(w, &(views){put_row, put_plain, put_for_people}, NULL);
    return w->batch->worst;
}

const command convert_command = {
    .name = "convert",
    .summary = "rewrite puzzles in another format",
    .description =
        "Reads puzzles in any form (lines, drawn grids, CSV, JSON, arrays in code, .sdk,\n"
        "OpenSudoku, pencil marks, f-puzzles JSON, links, Solo IDs) and writes them in one.\n"
        "A format that cannot hold candidates drops them with a warning. Rules are never\n"
        "dropped: line then writes f-puzzles JSON, and csv and json a link.\n"
        "The format prompt states each puzzle in plain words, for a language model.\n",
    .examples = "  nonet convert pasted.txt\n"
                "  nonet convert --format opensudoku puzzles.txt -o puzzles.opensudoku\n"
                "  nonet convert --rules diagonal --format link puzzle.txt\n"
                "  nonet convert --column board --format grid games.csv\n",
    .formats = (const writer *const[]){USUAL_FORMATS, &sdm_writer, &sdk_writer, &opensudoku_writer,
                                       &marks_writer, &sukaku_writer, &fpuzzles_writer,
                                       &link_writer, &iss_writer, &prompt_writer, NULL},
    .columns = columns,
    .takes_any_puzzle = true,
    .first_batch = 1024,
    .begin = begin,
    .answer = answer,
};
