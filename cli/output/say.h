/* What the command tells players, in their language. A message is a whole sentence or label in
 * English, with gaps such as {cell}. po/update.py collects the literals in PUT_SAID and N_. */
#ifndef CLI_SAY_H
#define CLI_SAY_H

#include "base/buffer.h"

/* Settles settings.lang, which the locale gives only to a terminal. */
void choose_language(bool is_for_terminal);

/* The list holds the message, then each gap's name and value, and then NULL. */
void put_message(buffer *out, const char *const *list);

/* How many columns of a terminal the text takes. */
int width_of(const char *text, size_t size);

typedef struct {
    char text[sizeof "-9223372036854775808"];
} numeral;

numeral numeral_of(int64_t number);

/* PUT_SAID(out, "Puzzle {number}", "number", NUMBER(n)) */
#define PUT_SAID(out, ...) put_message(out, (const char *const[]){__VA_ARGS__, NULL})
#define N_(english) english            /* for a message that is said elsewhere */
#define NUMBER(n) (numeral_of(n).text) /* it lasts to the end of its statement */

#endif
