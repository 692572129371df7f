/* The data of an OpenSudoku <game>. */
#ifndef NONET_OPENSUDOKU_H
#define NONET_OPENSUDOKU_H

#include "text/loose/scope.h"

/* Fills in the puzzle, or its problem. */
void nonet_read_game_data(scope *s, slice data, reading *r);

#endif
