/* What is asked of an engine, and the engines that answer. */
#ifndef NONET_SEARCH_H
#define NONET_SEARCH_H

#include "base/stop.h"
#include "classic/grid/grid.h"
#include "nonet.h"

/* Not an error for users: the engine leaves the puzzle to another that suits it better. */
enum { SEARCH_GAVE_UP = -100 };

typedef struct {
    int64_t guesses, pushes, pops;
} search_totals;

typedef enum {
    ORDER_QUICK,   /* the best for proper puzzles, turning careful if it seems lost */
    ORDER_CAREFUL, /* slower at each step, but hard to mislead */
    ORDER_READING  /* finds the smallest solution first, but gives up if it seems lost */
} search_order;

/* A search of one puzzle. Engines return the number of solutions found, at most `limit`, or
 * NONET_ERROR_STOPPED or SEARCH_GAVE_UP. */
typedef struct {
    const uint8_t *grid;
    const uint16_t *candidates; /* may be NULL */
    int64_t limit;
    uint8_t *solution;             /* gets the first one found; may be NULL, or the grid */
    nonet_solution_callback *each; /* gets every one; may be NULL */
    void *each_user;
    search_order order; /* for the single-puzzle engine */
    stop_signal stop;
    search_totals *totals;
} search_request;

/* A search of many. A puzzle whose count is negative on entry is passed over. The others must start
 * at 0, and end with their count, NONET_ERROR_STOPPED or SEARCH_GAVE_UP. */
enum { BATCH_MAX = 1 << 16 };
typedef struct {
    size_t size; /* at most BATCH_MAX */
    const uint8_t *grids;
    const uint16_t *candidates; /* may be NULL */
    int64_t limit;
    uint8_t *solutions; /* may be NULL */
    int64_t *counts;

    /* Unless this is NULL, the search pauses as lanes start to fall idle, and marks the puzzles
     * that are still in them. It goes on with those if it `resumes`, beside any new ones. */
    bool *under_way;
    bool resumes;

    stop_signal stop;
    search_totals *totals;
} batch_request;

/* Both fast engines, compiled for one instruction set. */
enum { WORKSPACE_ALIGNMENT = 64 };
typedef struct {
    const char *name;
    int lanes;
    size_t workspace_size;
    int64_t (*search_one)(const search_request *request);
    /* Returns NONET_OK or NONET_ERROR_STOPPED. The workspace need not be initialised. */
    int (*search_batch)(void *workspace, const batch_request *request);
} cpu_path;

/* The widest path that this machine runs. */
const cpu_path *nonet_best_path(void);

/* NULL unless this machine runs a path of that name. */
const cpu_path *nonet_path_named(const char *name);

typedef struct {
    bool singles_first;
    nonet_trace_callback *trace; /* may be NULL */
    void *trace_user;
} backtrack_options;

/* The textbook backtracker. It finds solutions in lexicographic order. */
int64_t nonet_backtrack(const search_request *request, const backtrack_options *options);

#endif
