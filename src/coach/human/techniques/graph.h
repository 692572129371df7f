/* What alternating inference chains are made of. A node says that a digit is in one of some cells.
 * Of two nodes with a strong link at least one is true, and of two with a weak link at most one. */
#ifndef NONET_CHAIN_GRAPH_H
#define NONET_CHAIN_GRAPH_H

#include "coach/human/table.h"

enum { FISH_BASE = 2 * NONET_MOST_GRIDS * LARGEST_SIZE };

typedef struct {
    cellset cells;
    int digit;
    int first_link; /* of its strong ones, or NONE */
    bool is_true;   /* in the solution */
} chain_node;

typedef struct {
    int from, to, next;
    cause cause;
    int via; /* the house, condition or almost locked set; or a fish's two lines as figures in
                FISH_BASE */
} strong_link;

/* The first `candidate_count` nodes have one cell each. It lives in the finder's spare buffers. */
typedef struct {
    int node_count, candidate_count;
    int words, candidate_words; /* in a row of bits with one for each of those */
    const chain_node *nodes;
    const strong_link *links;
    uint64_t *weak;  /* a row for each node */
    uint64_t *kills; /* a row for each node: the candidates that it rules out */
} chain_graph;

/* For a variety of chain. False if memory ran out. */
bool nonet_chain_graph_build(finder *f, int variety, chain_graph *g);

bool nonet_clash_at_sight(const finder *f, const chain_node *a, const chain_node *b);

/* Makes the step rest on what that clash by a condition needs. */
void nonet_rest_on_clash(finder *f, int index, const chain_node *a, const chain_node *b);

/* The stated condition by which one candidate rules out another, or NONE. */
int nonet_condition_between(const finder *f, const chain_node *a, const chain_node *b);

static inline uint64_t *weak_row(const chain_graph *g, int node)
{
    return g->weak + (size_t)node * (size_t)g->words;
}

static inline uint64_t *kill_row(const chain_graph *g, int node)
{
    return g->kills + (size_t)node * (size_t)g->candidate_words;
}

#endif
