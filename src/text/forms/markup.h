/* Puzzles in XML and HTML: OpenSudoku's <game>s, the rows of a table, and runs between tags. */
#ifndef NONET_MARKUP_H
#define NONET_MARKUP_H

#include "text/loose/loose.h"
#include "text/syntax/xml.h"

typedef struct {
    record_queue *records;
    loose_reader *loose; /* rows go there, as a sheet's would */
    xml_tokenizer tokens;
    buffer text;      /* the latest, without its entities */
    bool in_document; /* within <opensudoku> */
    bool in_field;    /* within an element of that, such as its description */

    int64_t row_line; /* of the open <tr> or <row>, or 0 */
    buffer row;       /* its glyphs, with a tab before each cell */
    int cells;
    bool in_cell, has_other_elements;
} markup_reader;

/* Whether the line is for this stage, if the one before has not made it so. */
bool nonet_is_markup(const markup_reader *m, slice glyphs);

static inline bool is_in_markup(const markup_reader *m)
{
    return m->in_document || m->tokens.in_tag;
}

/* Reads until a record is ready, and moves the start of the line's text. Returns true when it has
 * read all it can. */
bool nonet_read_markup(markup_reader *m, text_line *line);

void nonet_end_markup(markup_reader *m);

#endif
