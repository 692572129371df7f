/* Follows source code, and the literals that are nearly JSON, and tells the nest their values. */
#ifndef NONET_CODE_H
#define NONET_CODE_H

#include "text/loose/nest.h"
#include "text/loose/tokens.h"

typedef struct {
    nest *nest;
    tokenizer tokens;
} code_reader;

/* Reads until a record is ready, and moves the start of the line's text. Returns true when it has
 * read all it can, which in a cut line may be short of the end. */
bool nonet_read_code(code_reader *c, text_line *line);

/* Also ends the open brackets. */
void nonet_end_code(code_reader *c);

#endif
