/* Following all assumptions at once through a position that does not change. It tells what each
 * reaches within so many links, though not by which path. */
#ifndef NONET_REACH_H
#define NONET_REACH_H

#include "base/buffer.h"
#include "classic/rate/chains/graph.h"

/* A bit for each candidate of one block, standing for the assumption that it is on. */
enum { BLOCK = 128, MOST_BLOCKS = (MOST_CANDIDATES + BLOCK - 1) / BLOCK };
typedef uint64_t assumptions __attribute__((vector_size(BLOCK / 8), aligned(8)));

enum { NEAR_LINKS = 4, HISTORY = 4 };

/* What the assumptions of one block have done to a candidate. */
typedef struct {
    assumptions on, off;
    assumptions rivals;            /* which turn it off with their first link */
    assumptions near_off;          /* `off` as it was at NEAR_LINKS */
    assumptions on_after[HISTORY]; /* `on` after so many pairs of links, modulo HISTORY */
} effects;

/* It holds both ways. */
typedef struct {
    uint16_t ends[2];
} edge;

/* Only "linked" candidates, which are in a group of two, can lie within a chain. A strong edge
 * joins the two of such a group, and a weak edge joins rivals. */
typedef struct {
    int linked_count, strong_count, weak_count;
    bool is_linked[MOST_CANDIDATES];
    uint16_t linked[MOST_CANDIDATES + 1];
    edge strong[GROUPS + 1], weak[MOST_CANDIDATES * MOST_RIVALS / 2 + 1];
} network;

/* The kinds of group of two. */
enum { CELL_LINKS = 1, HOUSE_LINKS = 2 };

typedef struct {
    const graph *graph;
    int blocks;
    assumptions members[MOST_BLOCKS][GROUPS];
    uint8_t kinds_of[MOST_CANDIDATES];
    network whole, part;
    const network *net; /* one of those */

    int links;                        /* taken so far; the last of them turned candidates on */
    buffer effects;                   /* by block and then by candidate, for the linked ones */
    assumptions refuted[MOST_BLOCKS]; /* those that have turned on one of their rivals */
} reach;

/* Takes up a position, or returns false without the memory for it. */
bool nonet_reach_load(reach *r, const graph *g);

/* Each of these starts afresh: with every link, or with the strong links of one kind and the weak
 * links of houses, between some of the candidates. */
void nonet_reach_begin(reach *r);
void nonet_reach_begin_within(reach *r, unsigned kind, const candidate_set *within);

/* Takes two more links, and tells whether they led anywhere new. */
bool nonet_reach_advance(reach *r);

/* Marks the groups of which every member, through links of any kind, turns off one same candidate.
 */
void nonet_reach_agreeing_groups(reach *r, bool agreeing[GROUPS]);

static inline effects *effects_in(const reach *r, int block)
{
    return ITEMS(&r->effects, effects) + (size_t)block * (size_t)r->graph->count;
}

/* Those of the assumption's block. */
static inline const effects *effects_on(const reach *r, int candidate, int assumption)
{
    return effects_in(r, (int)((unsigned)assumption / BLOCK)) + candidate;
}

static inline bool any_assumption(assumptions set)
{
    return set[0] | set[1];
}

/* A word of a set. Given a subscript, the compilers would copy the whole vector first. */
typedef uint64_t assumption_word __attribute__((may_alias));

/* For these two, the set is that of the candidate's block. */
static inline void add_assumption(assumptions *set, int candidate)
{
    ((assumption_word *)set)[(unsigned)candidate % BLOCK / 64] |= UINT64_C(1)
                                                                  << (unsigned)candidate % 64;
}

static inline bool has_assumption(const assumptions *set, int candidate)
{
    return ((const assumption_word *)set)[(unsigned)candidate % BLOCK / 64] >>
               (unsigned)candidate % 64 &
           1;
}

static inline bool next_assumption(assumptions *set, int block, int *candidate)
{
    if (!any_assumption(*set))
        return false;
    bool high = !(*set)[0];
    *candidate = BLOCK * block + 64 * high + __builtin_ctzll(high ? (*set)[1] : (*set)[0]);
    *set &= *set - (assumptions){1, high};
    return true;
}

static inline bool turns_on(const reach *r, int assumption, int candidate)
{
    return has_assumption(&effects_on(r, candidate, assumption)->on, assumption);
}

static inline bool turns_off(const reach *r, int assumption, int candidate)
{
    return has_assumption(&effects_on(r, candidate, assumption)->off, assumption);
}

/* No more than the links by which an assumption has turned a candidate on. */
static inline int least_links_to_on(const reach *r, int assumption, int candidate)
{
    const assumptions *history = effects_on(r, candidate, assumption)->on_after;

    for (int age = 1, pairs = r->links / 2; age < HISTORY && pairs > 0; age++, pairs--)
        if (!has_assumption(&history[(pairs - 1) % HISTORY], assumption))
            return 2 * pairs;
    return 0;
}

/* The same for a candidate that it has turned off. */
static inline int least_links_to_off(const reach *r, int assumption, int candidate)
{
    const effects *e = effects_on(r, candidate, assumption);

    if (has_assumption(&e->rivals, assumption))
        return 1;
    return r->links < NEAR_LINKS || has_assumption(&e->near_off, assumption) ? 3 : NEAR_LINKS + 1;
}

#endif
