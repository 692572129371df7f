/* The game IDs of Simon Tatham's Solo, such as 3x3:e6d4a7_1b..., bare or in a link. */
#ifndef NONET_SOLO_H
#define NONET_SOLO_H

#include "text/loose/scope.h"

/* Returns false if the word is none. Otherwise it fills in the puzzle, or its problem. */
bool nonet_read_solo(scope *s, slice word, reading *r);

#endif
