/* Tells the lines that hold no puzzle from those that hold one, whole or damaged. All take glyphs.
 */
#ifndef NONET_PROSE_H
#define NONET_PROSE_H

#include "base/buffer.h"

static inline bool is_comment(slice line)
{
    line = trim(line);
    return starts_with(line, "#") || starts_with(line, "//") || starts_with(line, "% ");
}

slice nonet_without_comment(slice line);

/* Nine dashes may be an empty row, so they are not counted here. */
bool nonet_is_ruler(slice line);

/* The ruler under the header of a Markdown table with a grid's columns. */
bool nonet_is_divider(slice line);

/* Whether the line is words, and not cells with some damage. */
bool nonet_is_title(slice line);

/* Whether a word has a long run with a digit in it, or is as long as a puzzle and no real word. */
bool nonet_suggests_puzzle(slice word);
bool nonet_has_puzzle_word(slice text);

/* Whether it has a word of some language. */
bool nonet_has_word(slice text);

#endif
