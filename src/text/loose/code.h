/* Decides which lines are JSON or code, and hands their tokens on. */
#ifndef NONET_BRACKETS_H
#define NONET_BRACKETS_H

#include "text/syntax/lines.h"
#include "text/loose/nest.h"

typedef struct {
    tokenizer tokens;
    store keys; /* of the object on a kept line */
    nest nest;
} bracket_reader;

/* Whether a line starts an array or an object. Brackets round a word, a clue or one row do not. */
bool nonet_opens_brackets(const text_line *line);

static inline bool is_in_brackets(const bracket_reader *b)
{
    return b->nest.depth > 0 || b->tokens.in_block_comment;
}

/* Whether a line goes on with the open brackets. If not, they were never closed. */
bool nonet_continues_brackets(bracket_reader *b, const text_line *line);

/* Reads until a record is ready, and moves the start of the line's text. Returns true when it has
 * read all it can, which in a cut line may be short of the end. */
bool nonet_read_brackets(bracket_reader *b, text_line *line);

/* Reads one of JSON Lines as exactly one record, which keeps the line as its row. */
void nonet_read_json_row(bracket_reader *b, const text_line *line);

void nonet_end_brackets(bracket_reader *b);

#endif
