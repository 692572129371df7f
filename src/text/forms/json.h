/* JSON and JSON Lines. It tells the nest the values for as long as the text is exactly JSON. From
 * the first token that is not, such as a comment, the same brackets are read as code. */
#ifndef NONET_JSON_READER_H
#define NONET_JSON_READER_H

#include "text/forms/fpuzzles_watch.h"
#include "text/forms/gnome.h"
#include "text/loose/code.h"

typedef struct {
    nest *nest;
    bool is_exact; /* the open brackets are JSON so far */
    json_parser parser;
    gnome_save gnome;
    fpuzzles_watch fpuzzles;
    buffer keys; /* of the object on a kept line */

    const char *answer_name; /* NULL unless each kept line is to give its answer */
    bool has_answers;        /* some line had that key */
    buffer answer, rest;     /* without its escapes; the line without it */
} json_reader;

/* Before a line that starts an array or an object. */
void nonet_begin_json(json_reader *j, slice text);

/* As nonet_read_code, which it leaves the rest to. */
bool nonet_read_json(json_reader *j, code_reader *code, text_line *line);

/* Reads one of JSON Lines as exactly one record, which keeps the line as its row. */
void nonet_read_json_row(json_reader *j, code_reader *code, const text_line *line);

#endif
