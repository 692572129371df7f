/* What the command tells players, in their language. A message is a whole sentence or label in
 * English, with gaps such as {cell}. po/update.py collects the literals in PUT_SAID and N_. */
#ifndef CLI_SAY_H
#define CLI_SAY_H

#include "base/buffer.h"

/* Settles settings.lang, which the locale gives only to a terminal. */
void choose_language(bool is_for_terminal);

bool is_translated(void);

/* As nonet_translate. */
void put_message(buffer *out, const char *english, const char *const *gaps);

/* Adds a message, padded to so many columns. */
void put_label(buffer *out, const char *english, int width);

/* Adds an item of a list, after a comma unless it is the first. */
void put_item(buffer *out, const char *item, bool is_first);

/* How many columns of a terminal the text takes. */
int width_of(const char *text, size_t size);

typedef struct {
    char text[128];
} gap_text;

gap_text text_of_number(uint64_t number);
gap_text text_of_message(const char *english);

/* PUT_SAID(out, "Puzzle {number}", "number", NUMBER(n)) */
#define PUT_SAID(out, ...) PUT_MESSAGE(out, __VA_ARGS__, NULL)
#define PUT_MESSAGE(out, english, ...) put_message(out, english, (const char *const[]){__VA_ARGS__})
#define N_(english) english /* for a message that is said elsewhere */

/* For gaps: a number, and a short name from the library. Each lasts to the end of its statement. */
#define NUMBER(n) (text_of_number((uint64_t)(n)).text)
#define SAID(english) (text_of_message(english).text)

#endif
