/* What commands write, in the chosen format. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "commands/command.h"

/* ---- Tables: CSV and JSON, through the same calls ----
 *
 * A row starts with its puzzle. In CSV, fields must come in the order of the command's columns;
 * those left out stay empty, and one that is no column appears in JSON only. */

static inline bool format_is_table(void)
{
    return settings.format == FORMAT_CSV || settings.format == FORMAT_JSON;
}

/* What comes before the first record, such as the CSV header. */
void put_header(buffer *out, const command *c);

/* `puzzle` is NULL for a record that has none. If it is the record's own grid and that has pencil
 * marks, the row ends with a field "candidates", or they are reported as dropped. With --append,
 * the row starts as it was read instead. */
void begin_row(worker *w, const uint8_t *puzzle);
void end_row(worker *w);

/* A NULL text or grid is null in JSON, and empty in CSV. */
void field_text(worker *w, const char *key, const char *text);
void field_grid(worker *w, const char *key, const uint8_t *grid);
void field_number(worker *w, const char *key, uint64_t number);
void field_truth(worker *w, const char *key, bool truth);

/* "candidates": the record's pencil marks as 729 places, if it has any. */
void field_marks(worker *w);

/* Starts a field whose value the caller writes to w->out. Returns false if the format has no place
 * for it. */
bool begin_field(worker *w, const char *key);

/* ---- The other formats ---- */

/* Parts a record of several lines from the one before. It does nothing in the line format. */
void begin_block(worker *w);

/* A grid in a format without pencil marks, with its final newline. On the screen, the cells that
 * `clues` fills are set apart; it may be NULL. The record's own grid is reported if it has marks.
 */
void put_grid(worker *w, const uint8_t *grid, const uint8_t *clues);

/* Starts a record outside a table with its puzzle: on the same line, or as a grid above. */
void put_puzzle_heading(worker *w);

/* ---- Any format ---- */

/* "unsolvable", "unique" or "multiple". */
const char *verdict_name(int64_t verdict);

/* A record that has only a status, such as "invalid". */
void report_status(worker *w, const uint8_t *puzzle, const char *status, const char *error);

/* The record for a library error: "timeout" if the call was stopped. Any other ends the run. */
outcome report_failure(worker *w, int64_t error);

/* "nonet: FILE:LINE: message" on standard error, in the record's turn. */
void complain(worker *w, const char *format, ...) PRINTF_LIKE(2);

/* If the record has pencil marks, says that the output leaves them out: once for each input. */
void warn_of_dropped_marks(worker *w);

/* If the record's clues clash, complains about the two cells and their house, and returns true. */
typedef struct {
    int cells[2], house;
} clash;
bool complain_of_clash(worker *w, clash *found);

/* The JSON key "clash". */
void field_clash(worker *w, const clash *found);

#endif
