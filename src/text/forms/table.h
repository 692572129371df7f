/* Tables with a header that names the puzzle's column: CSV, with commas, tabs or semicolons. */
#ifndef NONET_TABLE_H
#define NONET_TABLE_H

#include "text/records.h"
#include "text/syntax/lines.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    record_queue *records;
    const char *chosen_column; /* NULL to go by the usual names */
    const char *answer_name;   /* NULL unless each row is to give its answer */
    bool keeps_rows;

    int separator; /* 0 until there is a header */
    size_t columns, puzzle_column, answer_column;
    bool has_notes; /* some column may change the puzzle */
    bool has_rows;
    bool is_ambiguous;    /* two columns have the puzzle's name */
    buffer names, topics; /* of its columns */

    buffer open_row; /* the lines so far of a row with a line end between quotes */
    int64_t open_line;
    bool is_open;
} table;

/* Returns true, and takes the columns from it, if the line is a header. */
bool nonet_take_header(table *t, slice text);

/* Whether answers are wanted, and the header has no column for them beside the puzzle's. */
bool nonet_lacks_answers(const table *t);

/* Whether a line under a possible header is empty or a comment, and so shows nothing. */
bool nonet_is_before_rows(const table *t, slice text, slice glyphs);

/* Whether this line, the first under a header, bears out that it was one and not a title. */
bool nonet_bears_out_header(const table *t, slice text, slice glyphs);

/* Adds the header as a record, if rows are kept. */
void nonet_pass_header(table *t, const text_line *line);

/* Returns false if the line only showed where the row before it ends, and must be given again. */
bool nonet_add_table_line(table *t, const text_line *line);

void nonet_end_table(table *t);

/* Adds a record that only passes the text on. */
reading *nonet_pass_text(record_queue *records, slice text, int64_t line);

#endif
