/* The caller's stop callback, as long searches carry it. */
#ifndef NONET_STOP_H
#define NONET_STOP_H

#include <stdbool.h>

#include "nonet.h"

typedef struct {
    nonet_stop_callback *callback; /* may be NULL */
    void *user;
} stop_signal;

static inline bool stop_requested(const stop_signal *stop)
{
    return stop->callback && stop->callback(stop->user);
}

#endif
