/* Following many assumptions at once through a position that does not change. It tells what each
 * reaches within so many links, though not by which path. */
#ifndef NONET_REACH_H
#define NONET_REACH_H

#include "classic/rate/chains/graph.h"

/* A bit for each candidate of one block, standing for the assumption that it is on. */
enum { BLOCK = 256, BLOCK_WORDS = BLOCK / 64 };
typedef struct {
    uint64_t words[BLOCK_WORDS];
} assumptions;

enum { NEAR_LINKS = 4 };

typedef struct {
    uint16_t from, to;
} edge;

typedef struct {
    const graph *graph;
    bool cell_links;

    /* Only "linked" candidates, which are in a group of two, can lie within a chain. A strong edge
     * joins the two of such a group, and a weak edge joins rivals. */
    int linked_count, strong_count, weak_count;
    uint16_t linked[MOST_CANDIDATES + 1];
    bool is_linked[MOST_CANDIDATES];
    edge strong[2 * GROUPS + 2], weak[MOST_CANDIDATES * MOST_RIVALS + 1];

    /* For each linked candidate, the assumptions that are its rivals, that have turned it on, and
     * that have turned it off. */
    int first; /* of the block */
    int links; /* taken so far; the last of them turned candidates on */
    assumptions rivals[MOST_CANDIDATES], on[MOST_CANDIDATES], off[MOST_CANDIDATES];
    assumptions near_off[MOST_CANDIDATES]; /* `off` as it was at NEAR_LINKS */
    assumptions members[GROUPS];
} reach;

void nonet_reach_link(reach *r, const graph *g, bool cell_links, bool house_links);

/* Takes up the block of assumptions that starts at `first`. */
void nonet_reach_begin(reach *r, int first);

/* Takes two more links, and tells whether they led anywhere new. */
bool nonet_reach_advance(reach *r);

/* Marks the groups of which every member, through links of any kind, turns off one same candidate.
 */
void nonet_reach_agreeing_groups(reach *r, const graph *g, bool agreeing[GROUPS]);

static inline assumptions either(assumptions a, assumptions b)
{
    for (int i = 0; i < BLOCK_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline assumptions both(assumptions a, assumptions b)
{
    for (int i = 0; i < BLOCK_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline assumptions without(assumptions a, assumptions b)
{
    for (int i = 0; i < BLOCK_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool any_assumption(assumptions a)
{
    uint64_t any = 0;

    for (int i = 0; i < BLOCK_WORDS; i++)
        any |= a.words[i];
    return any;
}

static inline bool next_assumption(const reach *r, assumptions *set, int *candidate)
{
    for (int i = 0; i < BLOCK_WORDS; i++) {
        if (!set->words[i])
            continue;
        *candidate = r->first + 64 * i + __builtin_ctzll(set->words[i]);
        set->words[i] &= set->words[i] - 1;
        return true;
    }
    return false;
}

static inline bool has_assumption(const reach *r, const assumptions *set, int candidate)
{
    unsigned bit = (unsigned)(candidate - r->first);
    return bit < BLOCK && set->words[bit / 64] >> bit % 64 & 1;
}

#endif
