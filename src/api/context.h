/* The inside of a context, and what every public function uses to check its arguments. */
#ifndef NONET_CONTEXT_H
#define NONET_CONTEXT_H

#include "classic/generate/wishes.h"
#include "nonet.h"
#include "classic/solve/solver.h"

/* The parts of the library that keep memory in a context, beside the solver. */
typedef enum { ROOM_LOGIC, ROOM_GENERATE, ROOM_COUNT } room;

typedef struct {
    void *memory;
    void (*release)(void *memory);
} room_workspace;

struct nonet_context {
    solver solver; /* also holds the stop signal */
    room_workspace rooms[ROOM_COUNT];
    recipe_settings wanted;
    int64_t attempts; /* by the generator */
    char message[256];
};

/* Notes the message, if there is a context, and returns the error. */
int nonet_fail(nonet_context *context, int error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Passes a result through, noting the standard message if it is an error. */
int64_t nonet_noted(nonet_context *context, int64_t result);

/* NONET_OK, or a failure that names the cell at fault. One of the two arrays may be NULL. */
int nonet_check_puzzle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates);

/* Gives the one solution, or fails as nonet_solve does or with NONET_ERROR_UNSOLVABLE or
 * NONET_ERROR_MULTIPLE. */
int nonet_require_unique(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         uint8_t *solution);

/* A room's memory, zeroed on first use, or NULL if there is none to be had. `release` (may be NULL)
 * frees what it points to when the context goes. */
void *nonet_workspace(nonet_context *context, room which, size_t size, void (*release)(void *));

#endif
