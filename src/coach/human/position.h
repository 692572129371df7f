/* A puzzle half solved. */
#ifndef NONET_POSITION_H
#define NONET_POSITION_H

#include "coach/human/layout.h"

typedef struct {
    int open_count;
    cellset filled;
    uint32_t marks[MOST_CELLS]; /* a filled cell has its digit alone */
} position;

/* The kinds of single that may be used. */
enum { BY_FULL_HOUSE = 1, BY_HIDDEN_SINGLE = 2, BY_NAKED_SINGLE = 4, BY_ANY_SINGLE = 7 };

/* The clues, with the candidates that they leave. */
void nonet_position_start(const layout *l, position *p);

/* Fills a cell, and takes its digit from its peers. */
void nonet_position_fill(const layout *l, position *p, int cell, int digit);

/* Whether the cell is a single, or one of the digits that it has lost is one in its houses. */
bool nonet_leaves_single(const layout *l, const position *p, int cell, uint32_t lost);

/* Fills singles until there are none. The position must still allow the solution. */
void nonet_position_settle(const layout *l, position *p, unsigned singles);

static inline void copy_position(const layout *l, position *to, const position *from)
{
    memcpy(to, from, offsetof(position, marks) + (size_t)l->cell_count * sizeof *from->marks);
}

#endif
