/* Steps in a player's words. A reason says why a step holds, from its premises alone, so that it
 * stays true where a hint leaves other candidates standing. A conclusion says what follows. */
#ifndef NONET_WORDS_H
#define NONET_WORDS_H

#include "classic/rate/chains/chains.h"
#include "coach/rated/path.h"
#include "coach/rated/phrases.h"

typedef struct {
    voice voice;
    buffer *links; /* of chain_link */
    int depth;     /* how far its further lines are indented */

    /* Filled in with the reason. */
    const char *title;
    candidate_set pattern;
} telling;

void nonet_tell_pattern(telling *t, const board *b, const step *s);

/* For the step that nonet_find_chain has just given. It also fills in the step's premises, and its
 * pattern: the cell or house where the chain starts, and as other cells all that it passes. */
void nonet_tell_chain(telling *t, chains *c, step *s);

void nonet_tell_conclusion(voice v, const step *s);

#endif
