/* The state of a reader, and the choice of a stage for each line. */
#ifndef NONET_ROUTE_H
#define NONET_ROUTE_H

#include "text/forms/json.h"
#include "text/forms/killers.h"
#include "text/forms/markup.h"
#include "text/forms/table.h"
#include "text/loose/brackets.h"
#include "text/syntax/decode.h"

/* What is still to be done with the line at hand: nothing, to route it again, or a stage's work. */
typedef enum { ROUTE_NONE, ROUTE_AGAIN, ROUTE_BRACKETS, ROUTE_MARKUP } route;

typedef enum { PLAIN_NONE, PLAIN_LINES, PLAIN_ROWS } plain_form;

struct nonet_reader {
    /* The short cut of plain.h, and the record that the caller has. */
    line_splitter lines;
    plain_form plain;
    int64_t given; /* how many records, leaving out those that are only rows */
    nonet_record record;
    uint8_t grid[CELLS];

    bool was_fed, finished;
    decoder decoder;
    text_line line;
    bool is_unfinished; /* some stage has more to do with the line */
    route route;
    buffer glyphs;

    buffer column, answer; /* the settings, each with a NUL */
    bool keeps_rows;
    bool has_header; /* the table's header is borne out */
    bool has_objects;
    buffer preamble; /* the lines before a kept table */

    buffer iss; /* ISS's notation that the next line may go on with */
    int64_t iss_line;
    bool iss_is_wrapped, iss_is_listed; /* the second, if the line before was a whole puzzle */

    record_queue records;
    scope scope;
    cage_list cages;
    loose_reader loose;
    table table;
    markup_reader markup;
    json_reader json;
    code_reader code;
    char warning[96];
    bool takes_only_classic;
    nest nest; /* last, since most of it need not be zeroed */
};

static inline bool needs_table(const nonet_reader *r)
{
    return r->keeps_rows || r->column.size;
}

/* Whether no stage has anything in hand, or would do other than read a plain line as a puzzle. */
static inline bool expects_puzzles(const nonet_reader *r)
{
    return !r->iss.size && !r->table.separator && !needs_table(r) && is_at_rest(&r->loose) &&
           !r->cages.cells && spells_classic(r->records.scope) && !is_in_markup(&r->markup) &&
           !is_in_brackets(&r->code);
}

/* Gives the line at hand to its stage, or goes on with it. Returns true when it is done with. */
bool nonet_route_line(nonet_reader *r);

/* Reads the ISS notation in hand, if there is any. */
void nonet_end_iss(nonet_reader *r);

/* Tells every stage that the text has ended. */
void nonet_end_routes(nonet_reader *r);

/* Refuses the whole text, and reads no more of it. */
reading *nonet_refuse_text(nonet_reader *r);

#endif
