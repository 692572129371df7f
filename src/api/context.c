/* Contexts: their life, their callbacks and their error messages. */
#include "api/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/rules.h"

const char *nonet_version(void)
{
    return NONET_VERSION;
}

const char *nonet_strerror(int error)
{
    switch (error) {
    case NONET_OK:
        return "no error";
    case NONET_ERROR_ARGUMENT:
        return "invalid argument";
    case NONET_ERROR_GRID:
        return "a cell or its candidates are out of range";
    case NONET_ERROR_MEMORY:
        return "out of memory";
    case NONET_ERROR_STOPPED:
        return "stopped before there was an answer";
    case NONET_ERROR_UNSUPPORTED:
        return "not supported";
    case NONET_ERROR_UNSOLVABLE:
        return "the puzzle has no solution";
    case NONET_ERROR_MULTIPLE:
        return "the puzzle has more than one solution";
    default:
        return "unknown error";
    }
}

int nonet_context_new(const char *rules, nonet_context **context)
{
    if (!context)
        return NONET_ERROR_ARGUMENT;
    *context = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    if (!(*context = calloc(1, sizeof **context)))
        return NONET_ERROR_MEMORY;
    (*context)->solver = (solver){.path = nonet_best_path(), .may_allocate = true};
    return NONET_OK;
}

void nonet_context_free(nonet_context *context)
{
    if (!context)
        return;
    for (int which = 0; which < ROOM_COUNT; which++) {
        room_workspace *workspace = &context->rooms[which];
        if (workspace->memory && workspace->release)
            workspace->release(workspace->memory);
        free(workspace->memory);
    }
    nonet_solver_release(&context->solver);
    free(context);
}

void *nonet_workspace(nonet_context *context, room which, size_t size, void (*release)(void *))
{
    room_workspace *workspace = &context->rooms[which];

    if (!workspace->memory)
        *workspace = (room_workspace){calloc(1, size), release};
    return workspace->memory;
}

const char *nonet_message(const nonet_context *context)
{
    return context ? context->message : "";
}

int nonet_fail(nonet_context *context, int error, const char *format, ...)
{
    if (context) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(context->message, sizeof context->message, format, arguments);
        va_end(arguments);
    }
    return error;
}

int64_t nonet_noted(nonet_context *context, int64_t result)
{
    if (result < 0)
        nonet_fail(context, (int)result, "%s", nonet_strerror((int)result));
    return result;
}

int nonet_check_puzzle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates)
{
    if (!grid && !candidates)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "no puzzle was given");
    if (nonet_cells_in_range(grid, candidates, CELLS))
        return NONET_OK;
    for (int cell = 0; cell < CELLS; cell++) {
        int row = row_of(cell) + 1, column = column_of(cell) + 1;
        if (grid && grid[cell] > DIGITS)
            return nonet_fail(context, NONET_ERROR_GRID, "r%dc%d holds %d; a cell is 0 to 9", row,
                              column, grid[cell]);
        if (candidates && candidates[cell] > ALL_DIGITS)
            return nonet_fail(context, NONET_ERROR_GRID,
                              "the candidates of r%dc%d are %d; a mask is 0 to 511", row, column,
                              candidates[cell]);
    }
    return NONET_ERROR_GRID;
}

const char *nonet_cpu(const nonet_context *context)
{
    return (context ? context->solver.path : nonet_best_path())->name;
}

int64_t nonet_total(const nonet_context *context, const char *name)
{
    if (!context || !name)
        return NONET_ERROR_ARGUMENT;
    if (strcmp(name, "guesses") == 0)
        return context->solver.totals.guesses;
    if (strcmp(name, "pushes") == 0)
        return context->solver.totals.pushes;
    if (strcmp(name, "pops") == 0)
        return context->solver.totals.pops;
    if (strcmp(name, "attempts") == 0)
        return context->attempts;
    return NONET_ERROR_ARGUMENT;
}

void nonet_on_stop(nonet_context *context, nonet_stop_callback *stop, void *user)
{
    if (context)
        context->solver.stop = (stop_signal){stop, user};
}

void nonet_on_trace(nonet_context *context, nonet_trace_callback *trace, void *user)
{
    if (context) {
        context->solver.backtrack.trace = trace;
        context->solver.backtrack.trace_user = user;
    }
}
