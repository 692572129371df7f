/* OpenSudoku's XML: a puzzle in each <game data="...">, wherever the lines break. */
#ifndef NONET_MARKUP_H
#define NONET_MARKUP_H

#include "text/syntax/lines.h"
#include "text/records.h"

typedef struct {
    record_queue *records;
    bool in_document; /* within <opensudoku> */
    bool in_field;    /* within an element of that, such as its description */
    bool in_tag;
    int quote;
    store tag; /* its text so far, without the angle brackets */
    int64_t tag_line;
} markup_reader;

bool nonet_opens_markup(slice text);

static inline bool is_in_markup(const markup_reader *m)
{
    return m->in_document || m->in_tag;
}

/* Reads until a record is ready, and moves the start of the line's text. Returns true when it has
 * read all it can. */
bool nonet_read_markup(markup_reader *m, text_line *line);

void nonet_end_markup(markup_reader *m);

#endif
