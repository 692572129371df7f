/* What a drawing shows of one cell, in words for a reader who cannot see it. */
#ifndef NONET_COVERING_H
#define NONET_COVERING_H

#include "puzzle/voice.h"

/* Adds a line for the cell's region, if that is no usual box, and for each constraint on it. */
void nonet_tell_covering(voice v, const nonet_puzzle *p, int cell);

#endif
