#include "input/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "input/arguments.h"
#include "input/picture.h"
#include "input/rows.h"
#include "output/any_puzzle.h"

enum {
    PIECE_SIZE = 1 << 16,
    /* A writer that has just sent this much is streaming, and worth a moment's wait. */
    STREAMING_PIECE = 4096,
    STREAMING_PAUSE_MS = 5,
    /* After this long without a tenth row, nine rows are taken to be a whole grid. */
    LAST_ROW_PAUSE_MS = 200,
    /* A batch is answered once it has taken this much text, even if that held few records. */
    MOST_BATCH_BYTES = 1 << 21
};

struct input {
    char *const *arguments;
    int count, next;
    const char *text_name;
    bool complete;
    double total_bytes, bytes_read; /* the total is negative if unknown */

    const char *column, *answer;
    const command *command;     /* NULL for an option's value */
    const nonet_puzzle *played; /* the puzzle that it is a position in */
    appended_tables tables;     /* its command is set if rows are kept */

    /* The source being read, if `reader` is set. */
    nonet_reader *reader;
    picture_reader *picture; /* takes its place if the first piece is a picture's */
    const char *name;
    int descriptor; /* -1 for a puzzle given as an argument */
    bool is_typed, may_pause, has_paused_long, ended, had_marks;
    size_t last_piece_size;
    char piece[PIECE_SIZE];
};

static double total_size(const input *in)
{
    double total = 0;
    struct stat file;

    for (int i = 0; i < in->count; i++) {
        if (!is_regular_input(in->arguments[i], &file))
            return -1;
        total += (double)file.st_size;
    }
    return total;
}

input *input_open(char *const *arguments, int count, const char *text_name)
{
    static char *const only_standard_input[] = {"-"};
    input *in = allocate(1, sizeof *in);

    in->arguments = count ? arguments : only_standard_input;
    in->count = count ? count : 1;
    in->text_name = text_name;
    in->complete = true;
    in->total_bytes = total_size(in);
    return in;
}

void input_expect_position(input *in, const nonet_puzzle *puzzle)
{
    in->played = puzzle;
}

void input_follow_settings(input *in, const command *c)
{
    in->command = c;
    in->column = settings.column;
    in->answer = settings.answer;
    in->tables.command = settings.append ? c : NULL;
}

static void close_source(input *in)
{
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
    nonet_reader_free(in->reader);
    in->reader = NULL;
    picture_close(in->picture);
    in->picture = NULL;
}

void input_close(input *in)
{
    if (in->reader)
        close_source(in);
    buffer_free(&in->tables.header);
    buffer_free(&in->tables.preamble);
    free(in);
}

bool input_was_complete(const input *in)
{
    return in->complete;
}

static void report_source(input *in, batch *b, const char *cause)
{
    put_format(&b->messages, "nonet: %s: %s\n", in->name, cause);
    b->worst = OUTCOME_ERROR;
    in->complete = false;
}

static void set_reader(input *in, const char *key, const char *value)
{
    if (value && nonet_reader_set(in->reader, key, value) != NONET_OK)
        die("out of memory");
}

static void open_reader(input *in)
{
    if (nonet_reader_new("any", &in->reader) != NONET_OK)
        die("out of memory");
    set_reader(in, "column", in->column);
    set_reader(in, "answer", in->answer);
    set_reader(in, "rows", in->tables.command ? "keep" : "drop");
    if (in->played) {
        nonet_reader_expect_position(in->reader, in->played);
        return;
    }
    set_reader(in, "size", settings.size);
    set_reader(in, "box", settings.box);
    set_reader(in, "symbols", settings.symbols);
    set_reader(in, "rules", settings.rules);
}

static void open_source(input *in, batch *b)
{
    const char *argument = in->arguments[in->next++];
    struct stat file;

    in->name = is_standard_input(argument) ? "<stdin>" : argument;
    in->descriptor = is_standard_input(argument) ? STDIN_FILENO : open(argument, O_RDONLY);
    if (in->descriptor < 0) {
        int error = errno;
        if (error == EACCES || !looks_like_puzzle(argument)) {
            report_source(in, b, strerror(error));
            return;
        }
        in->name = in->text_name;
    }
    open_reader(in);
    in->tables.is_new_file = true;
    in->ended = in->had_marks = in->has_paused_long = false;
    in->last_piece_size = 0;
    in->may_pause =
        in->descriptor >= 0 && (fstat(in->descriptor, &file) != 0 || !S_ISREG(file.st_mode));
    in->is_typed = in->may_pause && isatty(in->descriptor);
    if (in->descriptor < 0)
        nonet_reader_feed(in->reader, argument, strlen(argument));
}

static bool is_readable(const input *in, int milliseconds)
{
    struct pollfd source = {.fd = in->descriptor, .events = POLLIN};
    return poll(&source, 1, milliseconds) != 0;
}

static bool has_paused(const input *in)
{
    return in->may_pause &&
           !is_readable(in, in->last_piece_size >= STREAMING_PIECE ? STREAMING_PAUSE_MS : 0);
}

static void read_piece(input *in, batch *b)
{
    ssize_t size = 0;

    while (in->descriptor >= 0 && (size = read(in->descriptor, in->piece, PIECE_SIZE)) < 0) {
        if (errno != EINTR && errno != EAGAIN) {
            report_source(in, b, strerror(errno));
            close_source(in);
            return;
        }
        is_readable(in, -1);
    }
    if (in->last_piece_size == 0)
        in->picture = picture_open(in->piece, (size_t)size, in->column || in->tables.command);
    in->last_piece_size = (size_t)size;
    in->bytes_read += (double)size;
    in->ended = size == 0;
    in->has_paused_long = false;
    if (in->picture)
        picture_feed(in->picture, in->piece, (size_t)size);
    else
        nonet_reader_feed(in->reader, in->piece, (size_t)size);
}

static void allow_all_digits(uint16_t *candidates, size_t cells)
{
    for (size_t i = 0; i < cells; i++)
        candidates[i] = NONET_ALL_DIGITS;
}

static void add_candidates(batch *b, const uint16_t *candidates)
{
    if (!b->candidates)
        b->candidates = allocate(LARGEST_BATCH, NONET_CELLS * sizeof *candidates);
    if (!b->has_candidates)
        allow_all_digits(b->candidates, b->size * NONET_CELLS);
    b->has_candidates = true;

    uint16_t *own = b->candidates + b->size * NONET_CELLS;
    if (candidates)
        memcpy(own, candidates, NONET_CELLS * sizeof *candidates);
    else
        allow_all_digits(own, NONET_CELLS);
}

static bool takes_any_puzzle(const input *in)
{
    return !in->command || (in->command->takes_any_puzzle && !method_is_textbook());
}

static void put_refusal(const input *in, const nonet_puzzle *puzzle, buffer *out)
{
    const nonet_board *board = nonet_puzzle_board(puzzle);

    if (in->command->takes_any_puzzle)
        put_format(out, "--method %s", settings.method);
    else
        put_text(out, in->command->name);
    put_format(out, " takes only classic 9x9 puzzles, and this one is %dx%d%s", board->rows,
               board->columns, nonet_puzzle_rule(puzzle, 0) ? " with " : "");
    put_rule_names(out, puzzle);
    put_char(out, '\0');
}

static bool holds_record(const nonet_record *record)
{
    return record->grid || record->puzzle || record->problem;
}

static void add_record(input *in, batch *b, const nonet_record *record)
{
    uint8_t *grid = b->grids + b->size * NONET_CELLS;

    b->origins[b->size] =
        (record_origin){.line = record->line, .problem = (uint32_t)b->problems.length};
    bool keeps_puzzle = record->puzzle && takes_any_puzzle(in);
    if (record->grid)
        memcpy(grid, record->grid, NONET_CELLS);
    else
        memset(grid, keeps_puzzle ? UNCLASSIC_CELL : UNREADABLE_CELL, NONET_CELLS);
    if (keeps_puzzle)
        b->origins[b->size].puzzle = batch_keep_puzzle(b, record->puzzle);
    if (record->problem) {
        put_bytes(&b->problems, record->problem, strlen(record->problem) + 1);
    } else if (!record->grid && !keeps_puzzle) {
        put_refusal(in, record->puzzle, &b->problems);
    } else if (record->warning) {
        b->origins[b->size].has_warning = true;
        put_bytes(&b->problems, record->warning, strlen(record->warning) + 1);
    }
    if (in->answer && record->row && !record->problem) {
        b->origins[b->size].answer = (uint32_t)b->answers.length;
        b->origins[b->size].answer_size = (uint32_t)record->row->answer_size;
        put_bytes(&b->answers, record->row->answer, record->row->answer_size);
    }
    if (in->picture && !record->problem) {
        b->origins[b->size].entries = (uint32_t)b->answers.length;
        b->origins[b->size].has_entries = true;
        picture_entries(in->picture, &b->answers);
    }
    if (record->candidates || b->has_candidates)
        add_candidates(b, record->candidates);
    if (record->candidates && !in->had_marks && has_marks(grid, record->candidates)) {
        in->had_marks = true;
        b->first_with_marks = b->size;
    }
    b->size++;
}

/* Returns false if the next record is not a plain one. */
static bool add_plain_records(input *in, batch *b, size_t most)
{
    int64_t line;

    if (in->picture || b->has_candidates)
        return false;
    size_t count = nonet_reader_grids(in->reader, most, b->grids + b->size * NONET_CELLS, &line);
    record_origin *origins = b->origins + b->size;
    for (size_t i = 0; i < count; i++)
        origins[i] = (record_origin){.line = line + (int64_t)i};
    b->size += count;
    return count > 0;
}

/* A row that cannot be kept ends its input, so that -o never replaces a table with less of it. */
static void take_row(input *in, batch *b, const nonet_record *record)
{
    bool is_record = holds_record(record);
    const char *problem =
        record->row ? keep_row(&in->tables, b, record->row, is_record) : record->problem;

    if (problem) {
        put_format(&b->messages, "nonet: %s:%" PRId64 ": %s\n", in->name, record->line, problem);
        b->worst = OUTCOME_ERROR;
        in->complete = false;
        close_source(in);
    } else if (is_record) {
        add_record(in, b, record);
    }
}

static void finish_source(input *in, batch *b)
{
    const char *warning = nonet_reader_warning(in->reader);

    if (warning)
        put_format(&b->messages, "nonet: %s: warning: %s\n", in->name, warning);
    close_source(in);
}

/* Returns false if the batch should be answered first. */
static bool await_input(input *in, batch *b)
{
    if (!has_paused(in)) {
        read_piece(in, b);
        return true;
    }
    if (b->size > 0 || b->other_lines.length > 0)
        return false;
    const char *doubt = in->is_typed ? nonet_reader_doubt(in->reader) : NULL;
    if (doubt) {
        put_format(&b->messages, "nonet: %s\n", doubt);
        return false;
    }
    if (in->has_paused_long || is_readable(in, LAST_ROW_PAUSE_MS)) {
        read_piece(in, b);
    } else {
        in->has_paused_long = true;
        nonet_reader_pause(in->reader);
    }
    return true;
}

static int next_picture_record(input *in, batch *b, const nonet_record **record)
{
    picture_use use = {.is_position = in->played != NULL};

    if (in->command)
        use = (picture_use){settings.rules, settings.size, settings.box, false,
                            strcmp(in->command->name, "hint") == 0};
    return picture_next(in->picture, &use, record, in->name, &b->messages);
}

bool input_fill(input *in, batch *b, size_t most)
{
    if (!in->reader && in->next == in->count)
        return false;
    if (!in->reader)
        open_source(in, b);
    b->source = in->name;
    double enough = in->bytes_read + MOST_BATCH_BYTES;

    while (in->reader && batch_load(b) < most) {
        if (add_plain_records(in, b, most - batch_load(b)))
            continue;
        const nonet_record *record;
        int found = in->picture ? next_picture_record(in, b, &record)
                                : nonet_reader_next(in->reader, &record);
        if (found < 0) {
            die("%s: %s", in->name, nonet_strerror(found));
        } else if (!found && in->ended) {
            finish_source(in, b);
        } else if (!found) {
            if (in->bytes_read > enough || !await_input(in, b))
                break;
        } else if (record->line == 0) {
            report_source(in, b, record->problem);
            close_source(in);
        } else if (in->tables.command) {
            take_row(in, b, record);
        } else if (holds_record(record)) {
            add_record(in, b, record);
        }
    }
    b->fraction_read = in->total_bytes > 0 ? in->bytes_read / in->total_bytes : -1;
    return true;
}
