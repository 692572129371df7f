/* A VALUE is text that should be one puzzle and nothing else, such as a field or a string. */
#ifndef NONET_VALUE_H
#define NONET_VALUE_H

#include "text/loose/cell_list.h"

enum { LONGEST_VALUE = 8192 };

/* Digits, with spaces as the only blank. */
static inline bool is_spaced_out(slice glyphs)
{
    return has_only(glyphs, "123456789 ") && has_byte(glyphs, ' ') && !has_only(glyphs, " ");
}

/* Folds the text, and undoes the escapes that a table may have kept from a string. `out` needs room
 * for LONGEST_VALUE glyphs, and a longer text loses its end. */
slice nonet_fold_value(slice text, uint8_t *out);

/* Lists the cells of a value: its words, or the glyphs of its runs. Returns false if those are not
 * evenly grouped. */
bool nonet_list_signs(slice glyphs, int64_t line, cell_list *list);

/* Whether the glyphs are as many as a grid has, and letters, digits or one odd blank. */
bool nonet_is_whole_run(const scope *s, slice glyphs);

/* These fill in the puzzle, or its problem. `column` is as for nonet_explain_word. */
void nonet_read_value(scope *s, slice text, reading *r);
void nonet_read_glyphs(scope *s, slice glyphs, reading *r);
void nonet_read_run(scope *s, slice run, size_t column, reading *r);
void nonet_read_spaced_out(scope *s, slice glyphs, reading *r);

#endif
