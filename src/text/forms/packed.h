/* The one-line spellings of other programs. Each is exact, so it needs no guess but whether it is
 * meant. */
#ifndef NONET_PACKED_H
#define NONET_PACKED_H

#include "text/loose/scope.h"

/* Returns false if the glyphs hold none. Otherwise it fills in the puzzle, or its problem. */
bool nonet_read_packed(scope *s, slice glyphs, reading *r);

/* A field of a table, or a string: one of those, or else as nonet_read_value. */
void nonet_read_field(scope *s, slice text, reading *r);

#endif
