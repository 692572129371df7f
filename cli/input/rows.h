/* For --append: keeps the lines of a table in their batches, to be written with the answers. */
#ifndef CLI_ROWS_H
#define CLI_ROWS_H

#include "commands/command.h"

/* A zeroed one has seen no table yet. */
typedef struct {
    const command *command;
    int separator;    /* of the tables so far */
    buffer header;    /* their column names */
    bool is_new_file; /* and its header has not come yet */
    bool has_lines;
    buffer preamble; /* the lines before the first that shows which kind of table this is */
} appended_tables;

/* Keeps a line of the table, for the batch's next record if `is_record`. Returns NULL, or why it
 * cannot join the rows before it. The first row settles the format of the output. */
const char *keep_row(appended_tables *tables, batch *b, const nonet_row *row_as_read,
                     bool is_record);

#endif
