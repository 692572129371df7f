/* Sentences, wrapped for a terminal. */
#ifndef CLI_PARAGRAPH_H
#define CLI_PARAGRAPH_H

#include "base/buffer.h"

/* Adds a text of one or more lines, and a newline. The line so far is `column` wide, and further
 * lines start at `indent`. On a terminal, long lines are wrapped. */
void put_paragraph(buffer *out, const char *text, int column, int indent);

#endif
