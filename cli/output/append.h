/* --append: a table's rows go to the output as they were, with the command's fields added. */
#ifndef CLI_APPEND_H
#define CLI_APPEND_H

#include "commands/command.h"

/* ---- While reading ---- */

/* A zeroed one has seen no table yet. */
typedef struct {
    const command *command;
    int separator;    /* of the tables so far */
    buffer header;    /* their column names */
    bool is_new_file; /* and its header has not come yet */
} appended_tables;

/* Keeps a line of the table, for the batch's next record if `is_record`. Returns NULL, or why it
 * cannot join the rows before it. The first row settles the format of the output. */
const char *keep_row(appended_tables *tables, batch *b, const nonet_row *row, bool is_record);

/* ---- While answering ---- */

/* Writes the headers, titles and empty lines that stand before this record, or after the last. */
void put_lines_before(worker *w, size_t index);

/* The record's row up to the place for new fields, and the rest of it. */
void put_row_start(worker *w);
void put_row_end(worker *w);

/* The key, or another if the record's object has that already. */
void put_new_key(worker *w, const char *key);

#endif
