/* What commands write, in whichever format was chosen. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "output/any_puzzle.h"
#include "output/writer.h"

/* A command's ways to show one kind of record. `screen` may be NULL, if `plain` serves there too.
 */
typedef void view_function(worker *w, const void *record);
typedef struct {
    view_function *fields, *plain, *screen;
} views;

static inline void show(worker *w, const views *v, const void *record)
{
    if (settings.format->view == VIEW_FIELDS)
        v->fields(w, record);
    else if (settings.format->view == VIEW_SCREEN && v->screen)
        v->screen(w, record);
    else
        v->plain(w, record);
}

/* ---- Fields ----
 *
 * A row starts with its puzzle. In CSV, fields must come in the order of the command's columns;
 * those left out stay empty, and one that is no column appears in JSON only. */

/* `puzzle` is NULL for a record that has none. If it is the record's own grid and that has pencil
 * marks, the row ends with a field "candidates", or they are reported as dropped. With --append,
 * the row starts as it was read instead. */
void begin_row(worker *w, const uint8_t *puzzle);
void end_row(worker *w);

/* One of the command's own words, which needs no escapes. */
void field_name(worker *w, const char *key, const char *name);

/* A NULL text or grid is null in JSON, and empty in CSV. A grid with `marks` is a sukaku. */
void field_text(worker *w, const char *key, const char *text);
void field_grid(worker *w, const char *key, const uint8_t *grid, const uint16_t *marks);
void field_number(worker *w, const char *key, uint64_t number);

/* A puzzle made from the record, which is not classic, with its rules. */
void field_puzzle(worker *w, const char *key, const nonet_puzzle *made);

/* Starts a field whose value the caller writes to w->out. Returns false if the format has no place
 * for it. */
bool begin_field(worker *w, const char *key);

/* "candidates": the record's pencil marks as 729 places, if it has any. */
void field_marks(worker *w);

/* The members of the library's latest record: all of them, or `only` that one. */
void field_members(worker *w, const char *only);

/* ---- Text ---- */

/* Parts a record from the one before, where the format or the command asks for that. */
static inline void begin_block(worker *w)
{
    spacing s = w->command->spacing;

    if ((s == SPACED_BY_FORMAT ? !settings.format->is_one_line : s == ALWAYS_SPACED) &&
        current_number(w) > 0)
        put_char(w->out, '\n');
}

/* If the record has pencil marks, says that the output leaves them out: once for each input. */
void warn_of_dropped_marks(worker *w);

/* put_grid, for a record or a format that is not classic. */
void put_any_grid(worker *w, const uint8_t *grid, const uint8_t *clues);

/* A grid without pencil marks, with its final newline. On the screen, the cells that `clues` fills
 * are set apart; it may be NULL. The record's own grid is reported if it has marks. */
static inline void put_grid(worker *w, const uint8_t *grid, const uint8_t *clues)
{
    if (!current_is_classic(w) || settings.format->holds_rules) {
        put_any_grid(w, grid, clues);
        return;
    }
    if (grid == current_grid(w))
        warn_of_dropped_marks(w);
    settings.format->put_grid(w->out, grid, clues);
}

/* For the commands that pass puzzles on. Without marks, it is put_grid. */
void put_marked_grid(worker *w, const uint8_t *grid, const uint16_t *marks);

/* The record's puzzle, or one made from it, in a form that the next command reads with the options
 * that this one had. The record is not classic. */
void put_passed_on(worker *w, const nonet_puzzle *made);

/* After a grid, moves to where a remark on it goes: beside it, or under it. */
void begin_remark(worker *w);

/* Starts a record with its puzzle, for a remark to follow. */
void put_puzzle_heading(worker *w);

/* ---- Whole records ---- */

/* "unsolvable", "unique" or "multiple". */
const char *verdict_name(int64_t verdict);

/* A view: the record's puzzle, and every member of the library's latest record. */
void put_record_row(worker *w, const void *unused);

/* A record that has only a status, such as "invalid". */
void report_status(worker *w, const uint8_t *puzzle, const char *status, const char *error);

/* A record whose answer is another grid, under this key and with this status in a table. */
void report_grid(worker *w, const char *status, const char *key, const uint8_t *grid,
                 const uint16_t *marks);

/* The record for a library error: "timeout" if the call was stopped. Any other ends the run. */
outcome report_failure(worker *w, int64_t error);

/* "nonet: FILE:LINE: message" on standard error, in the record's turn. */
void complain(worker *w, const char *format, ...) PRINTF_LIKE(2);

/* If the record's clues clash or break a rule, complains of that and returns the member of the
 * library's latest record that tells of it. Otherwise it returns NULL. */
const char *complain_of_findings(worker *w, const nonet_findings *found);
const char *complain_of_clash(worker *w);

#endif
