/* A position as chains see it. Its candidates are numbered by cell and then by digit.
 *
 * A group is the candidates of a cell, or those of a digit in a house: exactly one of them is true.
 * A candidate's rivals are the other members of its four groups. A node is a candidate taken to be
 * on (true) or off (false). */
#ifndef NONET_GRAPH_H
#define NONET_GRAPH_H

#include "classic/rate/board.h"

enum {
    MOST_CANDIDATES = CELLS * DIGITS,
    MOST_NODES = 2 * MOST_CANDIDATES,
    MOST_RIVALS = 28,
    GROUPS = CELLS + HOUSES * DIGITS, /* the cells' come first */
    OWN_GROUPS = 1 + KINDS,
    NO_NODE = -1,
    NO_PARTNER = -1
};

/* A tally of a group's members: their count times TALLY_ONE, plus the XOR of their numbers. When
 * two are left, either one gives the other. */
enum { TALLY_ONE = 1024 };

/* Members are copied to lists of rivals so many at a time, and both have room to spare for it. */
enum { RUN = 8 };

typedef struct {
    uint8_t cell, digit;
    uint8_t cell_rivals, rival_count;
    uint16_t groups[OWN_GROUPS];        /* of its cell, box, row and column */
    uint16_t rivals[MOST_RIVALS + RUN]; /* in the order of those groups */
} vertex;

typedef struct {
    int count;
    vertex vertices[MOST_CANDIDATES];
    uint16_t numbers[CELLS][DIGITS];
    uint16_t tallies[GROUPS];
    uint16_t members[GROUPS + 1][9];
} graph;

void nonet_graph_build(graph *g, const board *b);

/* The first group of two rivals. */
int nonet_group_of_both(const graph *g, int candidate, int rival);

static inline int group_size(const graph *g, int group)
{
    return g->tallies[group] / TALLY_ONE;
}

/* The other member of a group of two. */
static inline int partner_in(const graph *g, int group, int member)
{
    return group_size(g, group) == 2 ? (g->tallies[group] ^ member) % TALLY_ONE : NO_PARTNER;
}

static inline bool is_cell_group(int group)
{
    return group < CELLS;
}

static inline int group_house(int group)
{
    return (group - CELLS) / DIGITS;
}

static inline int group_digit(int group)
{
    return (group - CELLS) % DIGITS;
}

static inline int off_node(int candidate)
{
    return 2 * candidate;
}

static inline int on_node(int candidate)
{
    return 2 * candidate + 1;
}

static inline bool is_on(int node)
{
    return node & 1;
}

static inline int opposite(int node)
{
    return node ^ 1;
}

static inline int candidate_of(int node)
{
    return node >> 1;
}

static inline const vertex *vertex_of(const graph *g, int node)
{
    return &g->vertices[candidate_of(node)];
}

#endif
