/* Decides which lines belong to an array or an object. */
#ifndef NONET_BRACKETS_H
#define NONET_BRACKETS_H

#include "text/loose/code.h"

/* Whether a line starts one. Brackets round a word, a clue or one row do not. */
bool nonet_opens_brackets(const text_line *line);

static inline bool is_in_brackets(const code_reader *c)
{
    return c->nest->depth > 0 || c->tokens.in_block_comment;
}

/* Whether a line goes on with the open brackets. If not, they were never closed. */
bool nonet_continues_brackets(const code_reader *c, slice text);

#endif
