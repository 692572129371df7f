/* The fields of CSV as RFC 4180 has them, with any separator, and with spaces allowed around the
 * quotes. It is all inline, since a table of puzzles spends much of its time here. */
#ifndef NONET_CSV_H
#define NONET_CSV_H

#include "base/slice.h"

typedef struct {
    slice rest;
    int separator;
    bool finished, in_quotes; /* no field is left; the last one's quote was not closed */
} field_cursor;

/* The quote that closes a field, past any doubled ones, or the end. */
static inline const uint8_t *closing_quote(slice text)
{
    for (;; text.at += 2) {
        text.at = find_byte(text, '"');
        if (length_of(text) < 2 || text.at[1] != '"')
            return text.at;
    }
}

/* The next field, without its quotes. Text after the closing quote makes them part of it. */
static inline slice take_field(field_cursor *c)
{
    slice field = c->rest, inside = c->rest;

    while (!is_empty(inside) && *inside.at == ' ')
        inside.at++;
    bool is_quoted = !is_empty(inside) && *inside.at == '"';
    if (is_quoted) {
        inside.at++;
        c->rest.at = inside.end = closing_quote(inside);
        c->in_quotes = is_empty(c->rest);
    }
    field.end = find_byte(c->rest, c->separator);
    c->finished = field.end == c->rest.end;
    c->rest.at = field.end + !c->finished;
    return is_quoted && has_only((slice){inside.end, field.end}, "\" ") ? inside : field;
}

/* Whether a line that starts between quotes ends between quotes too. */
static inline bool stays_in_quotes(int separator, slice text)
{
    field_cursor c = {.rest = {closing_quote(text), text.end}, .separator = separator};

    if (is_empty(c.rest))
        return true;
    for (take_until(&c.rest, separator); !c.finished;)
        take_field(&c);
    return c.in_quotes;
}

#endif
