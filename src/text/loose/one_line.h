/* Puzzles that take one line, with whatever else is on it. */
#ifndef NONET_ONE_LINE_H
#define NONET_ONE_LINE_H

#include "text/loose/scope.h"

/* Each takes the line's glyphs, and returns false if the line is not of its kind. Otherwise it
 * fills in the puzzle, or its problem. */

/* A line with a long run among its fields, a link, or nine runs of nine. */
bool nonet_read_fields(scope *s, slice line, reading *r);

/* A line of more cells than a row has, each a word or a field. */
bool nonet_read_spread(scope *s, slice line, reading *r);

/* A line with spaces as blanks. */
bool nonet_read_spaced_line(scope *s, slice line, reading *r);

#endif
