/* Where a context keeps the logic engine. */
#ifndef NONET_API_LOGIC_H
#define NONET_API_LOGIC_H

#include "api/context.h"
#include "logic/rating.h"

/* NULL if there is no memory for it. */
static inline logic *nonet_logic_of(nonet_context *context)
{
    return nonet_workspace(context, ROOM_LOGIC, nonet_logic_size(), nonet_logic_release);
}

#endif
