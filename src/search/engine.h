/* The general engine's state. docs/engine.md explains the method.
 *
 * A VARIABLE is a cell, or the choice of which set of digits a cage holds. Its DOMAIN is a mask of
 * the values that it may still take. Each narrowing of a domain is an EVENT on the trail, and keeps
 * enough of its reason to be explained later, should a conflict depend on it. */
#ifndef NONET_ENGINE_H
#define NONET_ENGINE_H

#include "rules/facts.h"
#include "search/cell_set.h"

enum {
    MOST_VARIABLES = 1536,
    MOST_SETS = 32, /* the bits of a domain */
    MOST_HOUSES = 128,
    MOST_HOUSES_OF_CELL = 7,
    DEEPEST_PROOF = 12, /* when a learnt clause is shortened */
    NO_EVENT = -1,
    NO_VARIABLE = MOST_VARIABLES
};

/* In a clause: the variable takes one of these values. In an explanation: it has lost them all. So
 * a conflict's explanation is, as it stands, the clause that forbids it. */
typedef struct {
    int variable;
    digit_mask values;
} literal;

typedef enum {
    BY_GUESS,
    BY_PEER,      /* cell `index` holds the digit `detail` */
    BY_HOUSE,     /* in house `index`, the places `detail` have lost the digit */
    BY_LINK,      /* link `index`, from cell `detail` */
    BY_CLAUSE,    /* the clause at `index` */
    BY_PROPAGATOR /* propagator `index`, which knows what `step` and `detail` mean */
} reason_kind;

typedef struct {
    uint8_t kind, step;
    uint16_t digit; /* from 0 */
    int index;
    uint32_t detail;
} reason;

typedef struct {
    uint16_t variable, level;
    int previous; /* the variable's event before this one */
    digit_mask before, removed;
    reason why;
} event;

typedef struct {
    uint64_t words[2];
} house_set;

typedef struct {
    house_set all;
    int count;
    struct {
        int house, row;   /* `row` is where the house starts in `places` */
        digit_mask place; /* the cell's bit there */
    } in[MOST_HOUSES_OF_CELL];
} cell_houses;

/* One direction of a FACT_PAIR. */
typedef struct {
    int next, target; /* `next` is the cell's next link, or -1 */
    const digit_mask *fits, *reverse;
} link_to;

typedef struct engine engine;
typedef struct propagator propagator;

typedef struct {
    /* Narrows domains, or returns false with the conflict noted. */
    bool (*run)(engine *e, const propagator *p, reason why);

    /* Says why the event's variable could not take `values`. `masks` has the domains of the
     * propagator's cells just before the event. Adds to `lost`, which comes zeroed, the values
     * whose loss is the reason: for each cell, and last for the choice. Returns all the values that
     * this rules out. */
    digit_mask (*explain)(const engine *e, const propagator *p, const event *at, digit_mask values,
                          const digit_mask *masks, digit_mask *lost);
} propagator_kind;

/* A cell of a sum. Terms come in groups whose cells have one weight and must differ. */
typedef struct {
    int weight;
    cell_id cell;
    bool ends_group;
} term;

struct propagator {
    const propagator_kind *kind;
    int count, first; /* its cells, in `members`, and a sum's `terms` */
    int choice;       /* a variable, or NO_VARIABLE */
    int first_set, set_count;
    int total, budgets[2];
    int fact;
    bool is_derived;     /* so that the puzzle means the same without it */
    unsigned runs, hits; /* a hit narrows a cell or finds a conflict */
};

typedef struct {
    digit_mask values;
    int clause;
    literal blocker; /* another of the clause's; while it holds, the clause is not read */
} watch;

typedef struct {
    int size;
    uint16_t glue; /* how many levels it spanned */
    uint16_t idle; /* prunings since it took part in a conflict */
    literal literals[];
} clause;

struct engine {
    /* The puzzle. */
    fact_list facts;
    int size, cell_count, variable_count, house_count, set_words;
    digit_mask all_digits;
    cell_id house_cells[MOST_HOUSES][LARGEST_SIZE];
    cell_houses houses_of[MOST_CELLS];
    digit_mask overlaps[MOST_HOUSES * MOST_HOUSES]; /* one house's places that are in another */
    bool has_peers;
    cell_set peers[MOST_CELLS]; /* cells that must differ, though they share no house */
    int first_link[MOST_CELLS];
    buffer links, propagators, members, terms, sets;
    int wake_words;
    buffer wakes; /* for each variable, then for those due to run, a bit for each propagator */
    uint64_t *due;

    /* The position. It is one block, which each guess copies, so that nothing needs undoing:
     *     | domains | latest events | each digit's places in each house | unplaced digits |
     * A digit's places are emptied once it is placed. */
    size_t position_size; /* in masks */
    digit_mask domains[2 * MOST_VARIABLES + MOST_HOUSES * (LARGEST_SIZE + 1)];
    int *latest;
    digit_mask *places, *unplaced;
    digit_mask
        shrunk[MOST_HOUSES]; /* digits that have lost places since they were last looked at */
    buffer saved;            /* the position before each level's guess */

    buffer trail_room;
    event *trail;
    int trail_size, spread, watched; /* the last two count events that have been followed up */
    int level, level_starts[MOST_VARIABLES + 2];
    int floor; /* levels up to this one record which solutions have been given, and must stay */
    event conflict;
    bool out_of_memory;

    /* What has been learnt. */
    buffer clauses, watches[MOST_VARIABLES];
    int clause_count;
    bool ignores_clauses;             /* while the search is plain */
    int64_t glue_total, level_total;  /* of recent clauses, and of their conflicts */
    float shares[MOST_VARIABLES + 2]; /* the part of the whole tree that is left at each level */
    float activity[MOST_VARIABLES], bump;
    digit_mask phases[MOST_VARIABLES]; /* the value that each variable last had */

    /* Room for learning. `needed` is all zeros between conflicts. */
    digit_mask needed[MOST_VARIABLES];
    literal learnt[MOST_VARIABLES + 1], reasons[(DEEPEST_PROOF + 2) * MOST_VARIABLES];
    buffer verdicts;
};

/* ---- build.c, derive.c and extremes.c ---- */

/* Sets the engine up, with more derived facts if `thorough`. Returns 1, 0 if there is plainly no
 * solution, or NONET_ERROR_MEMORY. */
int nonet_engine_build(engine *e, const nonet_puzzle *p, bool thorough);
void nonet_engine_free(engine *e);

/* These add to the facts what follows from them. The last two need the houses and peers. */
void nonet_derive_houses(fact_list *facts);
void nonet_derive_sums(engine *e, bool thorough);
void nonet_derive_extremes(engine *e);

/* ---- even_covers.c ---- */

/* False proves that there is no solution. Every cage must have a set. */
bool nonet_parity_allows(const engine *e);

/* ---- groups.c ---- */

/* Orders the terms into groups, and returns by how much that tightens each bound of their sum. */
int nonet_group_terms(const engine *e, term *terms, int count);

static inline bool is_one_group(const term *terms, int count)
{
    int groups = 0;

    for (int i = 0; i < count; i++)
        groups += terms[i].ends_group;
    return groups == 1;
}

/* ---- propagate.c ---- */

/* Follows every event up. False means a conflict. */
bool nonet_propagate(engine *e);

/* Stops waking derived sums that have seldom found anything. */
void nonet_retire_idle(engine *e);

/* Takes the reason's digit from a house, except from some cells. */
bool nonet_clear_outside(engine *e, int house, const cell_id *spared, int count, reason why);

/* Starts a position off. False if a digit has no place in some house. */
bool nonet_find_lone_places(engine *e);

/* ---- set_choice.c, linear_sum.c and own_rule.c ---- */

extern const propagator_kind nonet_set_choice, nonet_linear_sum, nonet_own_rule;

/* ---- clauses.c ---- */

bool nonet_visit_watches(engine *e, int variable);

/* Keeps a clause, watching its first two literals, and returns where it is. */
int nonet_keep_clause(engine *e, const literal *literals, int size, int glue);

/* Forgets the less useful half. The engine must be at its floor. */
void nonet_prune_clauses(engine *e);
void nonet_forget_clauses(engine *e);

/* ---- learn.c ---- */

/* Learns a clause from the conflict, goes back to where it first applies, and applies it. Returns
 * false instead, at the conflict's level, if that is not above the floor. */
bool nonet_learn(engine *e);

/* ---- Shared steps ---- */

static inline bool conflict_at(engine *e, int variable, reason why)
{
    e->conflict = (event){.variable = (uint16_t)variable, .why = why};
    return false;
}

/* Keeps only the values `kept`. False means a conflict. */
static inline bool narrow(engine *e, int variable, digit_mask kept, reason why)
{
    digit_mask before = e->domains[variable];

    if (!(before & ~kept))
        return true;
    if (!(before & kept))
        return conflict_at(e, variable, why);
    e->trail[e->trail_size] = (event){
        (uint16_t)variable, (uint16_t)e->level, e->latest[variable], before, before & ~kept, why};
    e->latest[variable] = e->trail_size++;
    e->domains[variable] = before & kept;
    return true;
}

/* The domains as they were when the level ended. */
static inline const digit_mask *domains_at(const engine *e, int level)
{
    return level == e->level ? e->domains
                             : ITEMS(&e->saved, digit_mask) + (size_t)level * e->position_size;
}

static inline void go_back(engine *e, int level)
{
    if (level == e->level)
        return;
    memcpy(e->domains, domains_at(e, level), e->position_size * sizeof(digit_mask));
    e->trail_size = e->spread = e->watched = e->level_starts[level + 1];
    e->level = level;
    memset(e->shrunk, 0, (size_t)e->house_count * sizeof *e->shrunk);
    for (int i = 0; i < e->wake_words; i++)
        e->due[i] = 0;
}

/* A variable's domain before the event at `time`. */
static inline digit_mask domain_before(const engine *e, int variable, int time)
{
    digit_mask domain = e->domains[variable];

    for (int at = e->latest[variable]; at >= time; at = e->trail[at].previous)
        domain = e->trail[at].before;
    return domain;
}

static inline clause *clause_at(const engine *e, int where)
{
    return (clause *)(void *)(e->clauses.bytes + where);
}

static inline const cell_id *members_of(const engine *e, const propagator *p)
{
    return ITEMS(&e->members, cell_id) + p->first;
}

static inline house_set shared_houses(house_set a, house_set b)
{
    return (house_set){{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
}

static inline bool has_houses(house_set houses)
{
    return (houses.words[0] | houses.words[1]) != 0;
}

static inline bool has_house(house_set houses, int house)
{
    return houses.words[house >> 6] >> (house & 63) & 1;
}

/* Takes one out of a set that is not empty. */
static inline int take_house(house_set *houses)
{
    uint64_t low = houses->words[0], high = houses->words[1];

    *houses = (house_set){{low & (low - 1), low ? high : high & (high - 1)}};
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high);
}

static inline bool must_differ(const engine *e, int a, int b)
{
    return has_houses(shared_houses(e->houses_of[a].all, e->houses_of[b].all)) ||
           (e->has_peers && has_cell(&e->peers[a], b));
}

static inline int lowest_bit(uint32_t mask)
{
    return __builtin_ctz(mask);
}

#endif
