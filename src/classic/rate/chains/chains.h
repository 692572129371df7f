/* Chains: every technique that assumes something of a candidate and follows the consequences. */
#ifndef NONET_CHAINS_H
#define NONET_CHAINS_H

#include "base/stop.h"
#include "classic/rate/step.h"

/* In the order that they are tried. A level allows other techniques within a dynamic chain. */
typedef enum {
    STAGE_LINEAR, /* cycles and forcing chains */
    STAGE_NISHIO,
    STAGE_MULTIPLE,
    STAGE_DYNAMIC,
    STAGE_LEVEL_1,
    STAGE_LEVEL_2,
    STAGE_LEVEL_3,
    STAGE_LEVEL_4,
    STAGE_LEVEL_5
} chain_stage;

/* The lowest rating of a stage's steps. */
static inline int stage_rating(chain_stage stage)
{
    return stage == STAGE_LINEAR ? 65 : 70 + 5 * (int)stage;
}

/* What all the searches of one call share. Once `error` is set they wind up, with no result. */
typedef struct {
    const stop_signal *stop;
    int error;
} search_status;

typedef struct chains chains;

/* Takes up a position, which must stay as it is while it is searched. *c is made on first use. */
bool nonet_chains_load(chains **c, const board *b, search_status *status);
void nonet_chains_free(chains *c);

/* Gives the stage's best step: its rating and what follows, but nothing of why. */
bool nonet_find_chain(chains *c, chain_stage stage, step *s);

#endif
