/* Contexts: their life, their callbacks and their totals. */
#include "api/context.h"

const char *nonet_version(void)
{
    return NONET_VERSION;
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
    (*context)->coaching.language = &(*context)->language;
    return NONET_OK;
}

void nonet_context_free(nonet_context *context)
{
    if (!context)
        return;
    for (int which = 0; which < ROOM_COUNT; which++) {
        room_workspace *workspace = &context->rooms[which];
        if (workspace->memory)
            workspace->release(workspace->memory);
        free(workspace->memory);
    }
    nonet_solver_release(&context->solver);
    nonet_release_language(&context->language);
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
    return context ? context->message.text : "";
}

const char *nonet_cpu(const nonet_context *context)
{
    return (context ? context->solver.path : nonet_best_path())->name;
}

int64_t nonet_total(const nonet_context *context, const char *name)
{
    if (!context || !name)
        return NONET_ERROR_ARGUMENT;
    if (strcmp(name, "guesses") == 0) {
        const searcher *general = context->rooms[ROOM_SEARCH].memory;
        return context->solver.totals.guesses + (general ? general->guesses : 0);
    }
    if (strcmp(name, "progress") == 0)
        return context->crew.thousandths;
    if (strcmp(name, "solutions") == 0)
        return context->crew.solutions;
    if (strcmp(name, "dead ends") == 0)
        return context->crew.dead_ends;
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

int nonet_lend_threads(nonet_context *context, const nonet_threads *threads, void *user)
{
    if (!context || (threads && !(threads->idle && threads->start && threads->join)))
        return refuse(context, "threads need a context, and all three functions");
    context->crew.threads = threads ? *threads : (nonet_threads){0};
    context->crew.user = user;
    return NONET_OK;
}

void nonet_on_trace(nonet_context *context, nonet_trace_callback *trace, void *user)
{
    if (context) {
        context->solver.backtrack.trace = trace;
        context->solver.backtrack.trace_user = user;
    }
}
