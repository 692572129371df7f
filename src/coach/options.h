/* A context's settings for the coach. */
#ifndef NONET_COACH_OPTIONS_H
#define NONET_COACH_OPTIONS_H

#include <stdbool.h>

#include "base/settings.h"

typedef struct {
    bool notes; /* pencil marks prove nothing, and cannot be wrong */
} coach_options;

/* For a coach_options. */
extern const setting nonet_coach_settings[];

#endif
