/* Writing English about a grid, into a list of char. */
#ifndef NONET_WORDS_TEXT_H
#define NONET_WORDS_TEXT_H

#include "base/buffer.h"
#include "classic/rate/sets.h"

/* Adds to a text, without a NUL. The directives, and what they take:
 *
 *   %s  a string      %n  an int           %r  a rating
 *   %c  a cell        %C  a cell_set *     "r1c1, r1c2 and r1c3"
 *   %d  a digit       %D  a set of them    "1, 2 and 3"
 *   %h  a house       %H  a set of one kind of house, as in "rows 1 and 2"
 *   %k  a house, of which only the kind is written
 *   %>  a depth: starts a new line, indented that far
 *
 * After %, a '|' joins a set with "or". */
void nonet_say(list *text, const char *format, ...);

/* Adds the NUL. */
void nonet_end_text(list *text);

/* What comes before an item of an enumeration: nothing, a comma, or `last_joint`. */
static inline const char *joint(bool first, bool last, const char *last_joint)
{
    return first ? "" : last ? last_joint : ", ";
}

#endif
