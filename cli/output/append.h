/* --append: a table's rows go to the output as they were, with the command's fields added. */
#ifndef CLI_APPEND_H
#define CLI_APPEND_H

#include "commands/command.h"

/* "solution", or if `names` has that, "nonet_solution", then "nonet_solution_2" and so on. */
void put_unused_name(buffer *out, const char *names, const char *name);

size_t without_line_end(const char *text, size_t size);

/* A file's last line may lack its end, and yet have another row after it. */
void put_rest_of_line(buffer *out, const char *text, size_t size);

/* Writes the headers, titles and empty lines that stand before this record, or after the last. */
void put_lines_before(worker *w, size_t index);

/* The record's row, and its text. In JSON Lines its keys follow that, each with a newline. */
static inline const kept_row *current_row(const worker *w)
{
    return &w->batch->rows[w->index];
}

static inline const char *row_text(const worker *w)
{
    return w->batch->row_text.bytes + current_row(w)->start;
}

/* Writes the row from the place for new fields on, or else all of it. */
void put_row_end(worker *w, bool was_begun);

#endif
