/* The inside of a context, and what every public function uses to check its arguments. */
#ifndef NONET_CONTEXT_H
#define NONET_CONTEXT_H

#include "base/language.h"
#include "classic/generate/pattern.h"
#include "classic/rate/logic.h"
#include "classic/solve/solver.h"
#include "coach/options.h"
#include "generate/order.h"
#include "search/engines.h"
#include "text/forms/json_writer.h"

/* The parts of the library that keep memory in a context, beside the solver. */
typedef enum {
    ROOM_LOGIC,
    ROOM_COACH,
    ROOM_GENERATE,
    ROOM_MAKER,
    ROOM_JSON,
    ROOM_VERIFY,
    ROOM_SEARCH,
    ROOM_CHECK,
    ROOM_SCAN,
    ROOM_GROUPS,
    ROOM_COUNT
} room;

typedef struct {
    void *memory;
    void (*release)(void *memory);
} room_workspace;

struct nonet_context {
    solver solver; /* also holds the stop signal */
    crew crew;
    room_workspace rooms[ROOM_COUNT];
    request wanted;
    clue_pattern pattern;
    coach_options coaching;
    language language;
    bool describes_numbers; /* where a grid would have letters */
    int64_t attempts;       /* by the generator */
    grade grade;            /* of the latest rating */
    nonet_rating rating;
    any_record latest;
    message message;
};

static inline message *why(nonet_context *context)
{
    return context ? &context->message : NULL;
}

#define refuse(context, ...) nonet_fail(why(context), NONET_ERROR_ARGUMENT, __VA_ARGS__)

static inline int noted(nonet_context *context, int result)
{
    return (int)nonet_noted(why(context), result);
}

/* NONET_OK if the rule set exists. */
static inline int check_rules(const char *rules)
{
    if (!rules)
        return NONET_ERROR_ARGUMENT;
    return strcmp(rules, "9x9") == 0 ? NONET_OK : NONET_ERROR_UNSUPPORTED;
}

/* NONET_OK, or a failure that names the cell at fault. One of the two arrays may be NULL. */
int nonet_check_puzzle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates);

/* The same, and makes a zeroed puzzle of them, which needs no release. */
int nonet_take_grid(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                    nonet_puzzle *puzzle);

/* Empties the context's latest record, for one about this puzzle to be put there. */
static inline any_record *note_record(nonet_context *context, const nonet_puzzle *puzzle)
{
    context->latest = (any_record){.board = puzzle->board, .symbols = puzzle->symbols};
    return &context->latest;
}

/* Gives the one solution, or fails as nonet_solve does or with NONET_ERROR_UNSOLVABLE or
 * NONET_ERROR_MULTIPLE. */
int nonet_require_unique(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         uint8_t *solution);

/* Without a context, `spare` on the caller's stack becomes a solver that never allocates. */
solver *nonet_solver_for(nonet_context *context, solver *spare);

/* A room's memory, zeroed on first use, or NULL if there is none to be had. `release` frees what it
 * points to when the context goes. */
void *nonet_workspace(nonet_context *context, room which, size_t size, void (*release)(void *));

/* The general engine, with the context's stop signal. Without one, `*status` is the failure. */
searcher *nonet_searcher_for(nonet_context *context, const nonet_puzzle *puzzle, int *status);

/* The same with the crew, for a call whose answer does not depend on which solution comes first. */
searcher *nonet_shared_searcher_for(nonet_context *context, const nonet_puzzle *puzzle,
                                    int *status);

/* The crew, at the start of a call. Relaxed stores cost an easy puzzle nothing. */
static inline crew *fresh_crew(nonet_context *context)
{
    atomic_store_explicit(&context->crew.thousandths, 0, memory_order_relaxed);
    atomic_store_explicit(&context->crew.solutions, 0, memory_order_relaxed);
    atomic_store_explicit(&context->crew.dead_ends, 0, memory_order_relaxed);
    return &context->crew;
}

/* Both engines, after one of those calls has succeeded. */
static inline engines engines_of(nonet_context *context)
{
    return (engines){&context->solver, context->rooms[ROOM_SEARCH].memory};
}

static inline logic *logic_of(nonet_context *context)
{
    return nonet_workspace(context, ROOM_LOGIC, sizeof(logic), nonet_logic_release);
}

/* Stores a text as snprintf does, and frees it. */
int nonet_hand_over(buffer *made, char *text, size_t size);

#endif
