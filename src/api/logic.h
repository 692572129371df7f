/* Where a context keeps the logic engine. */
#ifndef NONET_API_LOGIC_H
#define NONET_API_LOGIC_H

#include "api/context.h"
#include "classic/rate/logic.h"

/* NULL if there is no memory for it. */
static inline logic *nonet_logic_of(nonet_context *context)
{
    return nonet_workspace(context, ROOM_LOGIC, nonet_logic_size(), nonet_logic_release);
}

/* Checks what every call of the engine needs, and readies it. On failure *l stays as it is. */
int nonet_begin_logic(nonet_context *context, const void *result, logic **l);

/* The public record of the engine's grade. */
const nonet_rating *nonet_rating_record(logic *l);

#endif
