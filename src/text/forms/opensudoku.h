/* The data of an OpenSudoku <game>. */
#ifndef NONET_OPENSUDOKU_H
#define NONET_OPENSUDOKU_H

#include "text/records.h"

/* Fills in the puzzle, or its problem. */
void nonet_read_game_data(slice data, reading *r);

#endif
