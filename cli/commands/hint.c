/* nonet hint */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "input/input.h"
#include "output/steps.h"

static const char *position_argument;
static int reveal = NONET_REVEAL_ALL;

static struct {
    bool found;
    uint8_t entries[NONET_CELLS];
    uint16_t marks[NONET_CELLS];
} position;

static void take_position(const char *value)
{
    position_argument = value;
}

static void take_reveal(const char *value)
{
    static const char *const names[] = {"where", "technique", "all"};

    for (reveal = NONET_REVEAL_WHERE; reveal <= NONET_REVEAL_ALL; reveal++)
        if (strcmp(value, names[reveal]) == 0)
            return;
    die("--reveal takes where, technique or all, not '%s'", value);
}

static void feed_position(nonet_reader *reader, const char *name, const void *bytes, size_t size)
{
    const nonet_record *record;
    int status = nonet_reader_feed(reader, bytes, size);

    while (status >= 0 && (status = nonet_reader_next(reader, &record)) == 1) {
        if (!record->grid && record->line == 0)
            die("%s: %s", name, record->problem);
        if (!record->grid || position.found)
            die("%s:%" PRId64 ": %s", name, record->line,
                record->grid ? "a second grid, but --position takes only one" : record->problem);
        position.found = true;
        memcpy(position.entries, record->grid, sizeof position.entries);
        if (record->candidates)
            memcpy(position.marks, record->candidates, sizeof position.marks);
    }
    if (status < 0)
        die("%s: %s", name, nonet_strerror(status));
}

static void feed_position_file(nonet_reader *reader, const char *name, FILE *file)
{
    char piece[4096];

    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        feed_position(reader, name, piece, size);
    if (ferror(file))
        die("%s: %s", name, strerror(errno));
}

/* Like any input, the position is a file, standard input, or the text itself. */
static void read_position(void)
{
    const char *name = position_argument;
    nonet_reader *reader;
    FILE *file;

    if (!name)
        return;
    if (nonet_reader_new("9x9", &reader) != NONET_OK)
        die("out of memory");
    if (strcmp(name, "-") == 0) {
        if (reads_standard_input(settings.inputs, settings.input_count))
            die("the puzzle and the position cannot both come from standard input");
        feed_position_file(reader, name = "<stdin>", stdin);
    } else if ((file = fopen(name, "rb"))) {
        feed_position_file(reader, name, file);
        fclose(file);
    } else if (errno != EACCES && looks_like_puzzle(name)) {
        feed_position(reader, name = "<position>", position_argument, strlen(position_argument));
    } else {
        die("%s: %s", name, strerror(errno));
    }
    feed_position(reader, name, "", 0);
    nonet_reader_free(reader);
    if (!position.found)
        die("%s: there is no position in it", name);
}

static void put_json(worker *w, const nonet_advice *advice)
{
    begin_row(w, current_grid(w));
    field_text(w, "status", advice->status);
    field_text(w, "text", advice->text);
    if (begin_field(w, "cells"))
        put_json_cells(w->out, advice->cells, advice->cell_count);
    if (begin_field(w, "houses"))
        put_json_houses(w->out, advice->houses, advice->house_count);
    field_text(w, "technique", advice->technique);
    field_text(w, "title", advice->title);
    if (begin_field(w, "mistakes"))
        put_json_candidates(w->out, advice->mistakes, advice->mistake_count);
    field_steps(w, advice->steps, advice->step_count);
    end_row(w);
}

static outcome answer(worker *w)
{
    const nonet_advice *advice;
    int status = nonet_hint(w->context, current_grid(w), current_candidates(w), position.entries,
                            position.marks, reveal, &advice);

    if (status < 0)
        return report_failure(w, status);
    if (settings.format == FORMAT_JSON) {
        put_json(w, advice);
    } else {
        if (current_number(w) > 0)
            put_char(w->out, '\n');
        put_paragraph(w->out, advice->text, 0, 0);
        put_steps(w->out, advice->steps, advice->step_count);
    }
    bool sound = strcmp(advice->status, "step") == 0 || strcmp(advice->status, "solved") == 0;
    return sound ? OUTCOME_FINE : OUTCOME_IMPROPER;
}

const command hint_command = {
    .name = "hint",
    .summary = "find a player's mistakes, or the next step",
    .arguments = "[PUZZLE]",
    .description =
        "Helps a player who is stuck. Mistakes come first: wrong entries, and cells whose pencil\n"
        "marks have lost the right digit, which is not given away. Otherwise it shows the easiest\n"
        "way to the next digit. If the puzzle has several solutions or none, it says which cells\n"
        "or clues to check.\n",
    .examples = "  nonet hint puzzle.txt\n"
                "  nonet hint puzzle.txt --position so-far.txt\n"
                "  nonet hint puzzle.txt --position so-far.txt --reveal where\n",
    .options =
        (const option[]){
            {"position", 0, "GRID", "the player's grid, or its file; it may have pencil marks",
             take_position},
            {"reveal", 0, "WHAT", "where (to look), technique, or all (default)", take_reveal},
            GRIDS_OPTION,
            {0},
        },
    .formats = STEP_FORMATS,
    .columns = (const char *const[]){"status", NULL},
    .first_batch = 1,
    .begin = read_position,
    .answer = answer,
};
