/* The plain engine, which deduces and backtracks. docs/engine.md explains the method.
 *
 * A VARIABLE is a cell, or the choice of which set of digits a cage holds. Its DOMAIN is a mask of
 * the values that it may still take. Each narrowing of a domain is an EVENT, to be followed up. */
#ifndef NONET_ENGINE_H
#define NONET_ENGINE_H

#include "rules/facts.h"
#include "puzzle/cellset.h"

enum {
    MOST_VARIABLES = 1536,
    MOST_SETS = 32, /* the bits of a domain */
    MOST_HOUSES = 128,
    MOST_HOUSES_OF_CELL = 7,
    NO_PROPAGATOR = -1,
    NO_VARIABLE = MOST_VARIABLES
};

typedef struct {
    int variable, propagator; /* the one that caused it, if any */
    digit_mask removed, after;
} event;

/* A guess that a cell holds a digit, or a finding that it does or does not. */
typedef struct {
    cell_id cell;
    uint8_t digit; /* from 0 */
    bool holds;
} step;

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
    const digit_mask *fits;
} link_to;

typedef struct engine engine;
typedef struct propagator propagator;

/* Narrows domains. False means a conflict. */
typedef bool pruning(engine *e, const propagator *p);

/* A cell of a sum. Terms come in groups whose cells have one weight and must differ. */
typedef struct {
    int weight;
    cell_id cell;
    bool ends_group;
} term;

struct propagator {
    pruning *prune;
    int count, first; /* its cells, in `members`, and a sum's `terms` */
    int choice;       /* a variable, or NO_VARIABLE */
    int first_set, set_count;
    int total, budgets[2];
    int fact;
    bool is_derived;     /* so that the puzzle means the same without it */
    uint64_t runs, hits; /* a hit narrows a cell or finds a conflict */
};

struct engine {
    /* The puzzle. */
    fact_list facts;
    int size, cell_count, variable_count, house_count, set_words;
    digit_mask all_digits;
    cell_id house_cells[MOST_HOUSES][LARGEST_SIZE];
    cell_houses houses_of[MOST_CELLS];
    digit_mask overlaps[MOST_HOUSES * MOST_HOUSES]; /* one house's places that are in another */
    bool is_thorough, has_peers;
    cellset peers[MOST_CELLS]; /* cells that must differ, though they share no house */
    int first_link[MOST_CELLS];
    buffer links, propagators, members, terms, sets;
    int wake_words;
    buffer wakes; /* for each variable, then for those due to run, a bit for each propagator */
    uint64_t *due;

    /* The position. It is one block, which each guess copies, so that nothing needs undoing:
     *     | domains | each digit's places in each house | unplaced digits |
     * A digit's places are emptied once it is placed. */
    size_t position_size; /* in masks */
    digit_mask domains[MOST_VARIABLES + MOST_HOUSES * (LARGEST_SIZE + 1)];
    digit_mask *places, *unplaced;
    digit_mask
        shrunk[MOST_HOUSES]; /* digits that have lost places since they were last looked at */
    buffer saved;            /* the position before each level's guess */

    buffer event_room;
    event *events; /* those not yet followed up start at `followed` */
    int event_count, followed;
    int running; /* a propagator, or NO_PROPAGATOR */
    int emptied; /* the variable that a conflict left without a value, or NO_VARIABLE */

    /* The way here. Each level but 0 starts with a guess, and goes on with guesses reversed. */
    step path[MOST_CELLS * (LARGEST_SIZE + 1)];
    int path_size, level, level_starts[MOST_CELLS + 2];
    float failures[MOST_CELLS]; /* how often each cell has failed, plus a little */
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

/* Takes a digit, counted from 0, from a house, except from some cells. */
bool nonet_clear_outside(engine *e, int house, int digit, const cell_id *spared, int count);

/* Starts a position off. False if a digit has no place in some house. */
bool nonet_find_lone_places(engine *e);

/* ---- matching.c ---- */

/* As nonet_propagate, and also finds every naked and hidden set, at several times the cost. */
bool nonet_propagate_fully(engine *e);

/* ---- set_choice.c and linear_sum.c ---- */

pruning nonet_prune_choice, nonet_prune_linear_sum;

/* ---- Shared steps ---- */

/* Keeps only the values `kept`. False means a conflict. */
static inline bool narrow(engine *e, int variable, digit_mask kept)
{
    digit_mask before = e->domains[variable];

    if (!(before & ~kept))
        return true;
    if (!(before & kept)) {
        e->emptied = variable;
        return false;
    }
    e->events[e->event_count++] = (event){variable, e->running, before & ~kept, before & kept};
    e->domains[variable] = before & kept;
    return true;
}

/* The domains as they were when the level ended. */
static inline const digit_mask *domains_at(const engine *e, int level)
{
    return level == e->level ? e->domains
                             : ITEMS(&e->saved, digit_mask) + (size_t)level * e->position_size;
}

static inline const cell_id *members_of(const engine *e, const propagator *p)
{
    return ITEMS(&e->members, cell_id) + p->first;
}

static inline const term *terms_of(const engine *e, const propagator *p)
{
    return ITEMS(&e->terms, term) + p->first;
}

static inline const digit_mask *sets_of(const engine *e, const propagator *p)
{
    return ITEMS(&e->sets, digit_mask) + p->first_set;
}

static inline int propagator_count(const engine *e)
{
    return (int)COUNT(&e->propagators, propagator);
}

static inline propagator *propagator_at(const engine *e, int index)
{
    return ITEMS(&e->propagators, propagator) + index;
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
           (e->has_peers && has(&e->peers[a], b));
}

/* The lowest bit, from `least` on, that is not taken. */
static inline int first_free(uint64_t taken, int least)
{
    return __builtin_ctzll((taken + ((uint64_t)1 << least)) & ~taken);
}

#endif
