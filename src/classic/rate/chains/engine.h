/* What the parts of the chain engine share.
 *
 *   branch.c    follows one assumption
 *   reach.c     follows all of them at once, more roughly
 *   lemmas.c    brings other techniques into a branch that is stuck
 *   linear.c    finds cycles and forcing chains
 *   cycles.c    finds the cycles among those
 *   forcing.c   finds the chains that need a contradiction or several branches
 *   templates.c spares Nishio most of its assumptions
 *   findings.c  ranks what is found
 *   proof.c     traces a finding back to its assumptions */
#ifndef NONET_ENGINE_H
#define NONET_ENGINE_H

#include "base/buffer.h"
#include "classic/rate/chains/chains.h"
#include "classic/rate/chains/reach.h"

/* ---- Branches ---- */

typedef struct {
    bool cell_links;  /* a cell's candidates bear on each other */
    bool house_links; /* a digit's last place in a house goes on */
    bool dynamic;     /* what is off stays off, so groups shrink */
    bool linear;      /* only the opposite of the assumption is a contradiction */
    int level;
} chain_rules;

/* Which of a candidate's groups can turn another on, under the rules. */
static inline int first_group(chain_rules rules)
{
    return !rules.cell_links;
}

static inline int end_of_groups(chain_rules rules)
{
    return rules.house_links ? OWN_GROUPS : 1;
}

/* The size of a node that was not reached. It is one byte twice, and nine of it fit an int16_t. */
enum { UNREACHED = 0x0e0e };

/* An on-node's cause is the group whose other members are off. An off-node's is the on-node that is
 * its rival, or FIRST_LEMMA plus the number of one of the branch's lemmas. */
enum { FIRST_LEMMA = MOST_NODES, ASSUMED = UINT16_MAX };

typedef struct {
    int16_t *sizes;       /* by node: no more than the count of it and its ancestors */
    uint16_t *causes;     /* by node */
    uint16_t *ons, *offs; /* the nodes reached, in order */
    int on_count, off_count;
    int clash; /* the node whose opposite was known; it has a cause, but counts as unreached */
    int clash_size;
    size_t first_lemma;
} branch;

/* A step of another technique that turned a node off. */
typedef struct {
    size_t first_parent;
    int parent_count;
    int offs_before; /* how many of the branch's off-nodes were gone from its position */
    int complexity;  /* of a chain, which `signature` tells from others */
    uint64_t signature;
} lemma;

/* ---- Findings ---- */

/* Of two chains that are equally hard, the earlier kind wins. */
typedef enum {
    KIND_DOUBLE,
    KIND_X,
    KIND_Y,
    KIND_MIXED,
    KIND_CELL,
    KIND_HOUSE,
    KIND_CONTRADICTION
} chain_kind;

typedef struct {
    double difficulty;      /* the rating before it is rounded */
    int rating, complexity; /* 0 for no finding */
    chain_kind kind;
    uint32_t discovery;
    technique technique;
    int subject;    /* the node assumed, or the group whose members are */
    int conclusion; /* a node; for a cycle, its last on-node before the start */
    int closer;     /* a cycle's last off-node, or NO_NODE */
    int victim;     /* when every finding is wanted: the candidate that this one removes */
} finding;

/* Among equal linear chains, the scale takes the first start; and for each, these in order. */
enum { FOUND_AS_CYCLE, FOUND_FROM_ON, FOUND_FROM_OFF };

static inline uint32_t linear_discovery(int start, int found_as)
{
    return (uint32_t)(3 * start + found_as) << 16;
}

/* Two links from an on-node: a rival goes off, and so its partner in a group of two goes on. */
typedef struct {
    uint16_t off, on;
} hop;

typedef struct {
    int first, end;
} hop_range;

/* ---- Proofs ---- */

typedef struct {
    uint16_t node, cause;
} inference;

/* Each case is an assumption and what the finding needs of its branch, causes first. */
typedef struct {
    int case_count;
    const branch *branches[9];
    int starts[10];
    inference inferences[9 * MOST_NODES];
    uint32_t visit, visits[MOST_NODES];
} proof;

/* ---- The engine ---- */

struct chains {
    const board *board;
    search_status *status;
    graph graph;
    reach reach;

    chain_rules rules;
    bool followed[MOST_NODES];
    branch branches[MOST_NODES]; /* by assumption */
    buffer tables;               /* of uint16_t: the branches' arrays */
    buffer lemmas, parents;      /* of lemma, and of uint16_t nodes */
    hop hops[2 * GROUPS * MOST_RIVALS + 1];
    int hop_count;
    hop_range hop_ranges[MOST_CANDIDATES];

    bool
        every; /* the best finding against each candidate is wanted, and not only the best of all */
    finding best, against[MOST_CANDIDATES];
    candidate_set removed; /* by the best, if that is a cycle */
    proof proof;

    /* The last positions in which these searches, which see one digit at a time, found nothing. */
    candidate_set without_x_chains, without_nishio;

    chains *inner; /* for lemmas that are chains */
};

/* The length of a branch's arrays by node: a multiple of 16, with some to spare. */
static inline size_t table_stride(const chains *c)
{
    return (size_t)(c->graph.count / 8 + 1) * 16;
}

static inline bool reached(const branch *b, int node)
{
    return b->sizes[node] != UNREACHED;
}

static inline bool is_lemma(int cause)
{
    return cause >= FIRST_LEMMA && cause != ASSUMED;
}

static inline const lemma *lemma_of(const chains *c, const branch *b, int cause)
{
    return ITEMS(&c->lemmas, lemma) + b->first_lemma + (cause - FIRST_LEMMA);
}

static inline int parent_of(const chains *c, const lemma *l, int index)
{
    return ITEMS(&c->parents, uint16_t)[l->first_parent + (size_t)index];
}

static inline bool is_linear(const finding *f)
{
    return f->kind >= KIND_X && f->kind <= KIND_MIXED;
}

static inline chain_rules linear_rules(chain_kind kind)
{
    return (chain_rules){
        .cell_links = kind != KIND_X, .house_links = kind != KIND_Y, .linear = true};
}

/* Follows an assumption under the engine's rules. It may leave out nodes above `largest` in size.
 * The proof of a cycle has no use for the contradiction, and goes `past_clash`. */
branch *nonet_follow(chains *c, int assumption, int largest, bool past_clash);

/* A search for lemmas in the position that a branch has reached. `search.each` is given every step
 * of the first technique that has one which rests on the branch. */
typedef struct lemma_search {
    step_search search; /* first, so that the finders' pointer leads back here */
    chains *outer;
    const board *position;
    void (*each)(struct lemma_search *lemmas);
    void *user;

    candidate_set parents; /* of the step: what it needs of the branch's removals */
    const finding *chain;  /* if it is one; the inner engine then holds its proof */
    bool any;
} lemma_search;
void nonet_find_lemmas(lemma_search *lemmas);

/* Turns off what the lemmas remove from `position`, which lacks all the branch's off-nodes. */
void nonet_add_lemmas(chains *c, branch *b, const board *position);

/* For each candidate, no more than the length of a cycle from it that removes anything, or 0 if
 * there is none. */
typedef struct {
    bool any;
    uint16_t least_length[MOST_CANDIDATES];
} cycle_starts;

void nonet_search_linear(chains *c);
void nonet_search_cycles(chains *c, chain_kind kind, technique t, const cycle_starts *starts);
void nonet_search_forcing(chains *c, chain_stage stage);

/* Searches, and returns how many findings there are: in `best`, or with `every`, in order at the
 * start of `against`. */
int nonet_search_chains(chains *c, chain_stage stage, bool every);

/* Rates a finding, from its technique's `base` rating and its complexity. */
void nonet_rate_finding(finding *f, int base);

/* Keeps a finding if it is the best so far. A cycle comes with what it removes. */
void nonet_offer(chains *c, const finding *f);
void nonet_offer_cycle(chains *c, const finding *f, const candidate_set *removed);

/* The highest complexity with which a chain of this base rating could still be kept. */
int nonet_longest_useful(const chains *c, int base);

/* The same for this finding, given its kind, technique and discovery, which settle ties. */
int nonet_longest_winning(const chains *c, finding f);

/* The complexity of a finding whose branches reach these ends. */
int nonet_complexity(chains *c, branch *const *branches, const int *ends, int count);

/* Fills the engine's proof, and adds to a step the candidates that it needs to be absent. */
void nonet_prove(chains *c, const finding *f, step *s);

#endif
