/* The second stage: cuts text into lines at LF, CRLF or CR. A line longer than LONGEST_RECORD comes
 * in parts, cut at places that depend on the text alone. */
#ifndef NONET_LINES_H
#define NONET_LINES_H

#include "base/buffer.h"

enum { LONGEST_RECORD = 1 << 20 };

typedef struct {
    slice whole; /* as it was written */
    slice text;  /* without a byte-order mark or the line end */
    int64_t number;
    bool is_cut, is_rest; /* more of it follows; some of it came before */
} text_line;

typedef struct {
    slice text; /* decoded, and not yet split */
    bool ended;
    int64_t count;

    buffer begun; /* a line that did not end within one stretch of text */
    size_t lent;  /* how much of that goes at the next call */
    bool in_cut_line;
} line_splitter;

/* Returns false if the text runs out first. The line is valid until the next call. */
bool nonet_next_line(line_splitter *s, text_line *line);

/* Makes the next part of a cut line start at this place in the latest part. */
static inline void unread_from(line_splitter *s, const uint8_t *place)
{
    s->lent = (size_t)(place - s->begun.bytes);
}

static inline bool is_between_lines(const line_splitter *s)
{
    return s->begun.size == s->lent && !s->in_cut_line;
}

#endif
