/* A VALUE is text that should be one puzzle and nothing else, such as a field or a string. */
#ifndef NONET_VALUE_H
#define NONET_VALUE_H

#include "text/loose/cells.h"

enum { LONGEST_VALUE = 4096 };

/* Digits, with spaces as the only blank. */
static inline bool is_spaced_out(slice glyphs)
{
    return has_only(glyphs, "123456789 ") && has_byte(glyphs, ' ') && !has_only(glyphs, " ");
}

/* Folds the text, and undoes the escapes that a table may have kept from a string. `out` needs room
 * for LONGEST_VALUE glyphs, and a longer text loses its end. */
slice nonet_fold_value(slice text, uint8_t *out);

/* These fill in the puzzle, or its problem. */
void nonet_read_value(slice text, reading *r);
void nonet_read_glyphs(slice glyphs, reading *r);
void nonet_read_spaced_out(slice glyphs, reading *r);

/* The candidates that a table or an object gives beside a puzzle, as 729 places. */
#define MARKS_NAME "candidates"
#define MARKS_UNREAD \
    "'" MARKS_NAME "' was not read: only a string of 729 places is understood there"
void nonet_apply_marks(const digit_set *marks, reading *r);

/* Returns false if the text is not meant as such candidates. */
bool nonet_read_marks(slice text, reading *marks);

/* How strongly a column's or key's name says that it holds the puzzle; 0 for not at all. If the
 * caller chose a name, no other counts. */
int nonet_rank_name(slice name, const char *chosen);

#endif
