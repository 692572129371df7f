/* Guessing and going back, in the plain engine. */
#ifndef NONET_BACKTRACK_H
#define NONET_BACKTRACK_H

#include "search/plain/engine.h"

/* The open cell with the most failures for each candidate, or NO_VARIABLE. */
int nonet_choose_cell(const engine *e);

/* Starts a level, on which the cell holds the digit. Every event so far must have been followed
 * up. False if memory ran out. */
bool nonet_guess(engine *e, int cell, digit_mask digit);

/* Adds to the level that the cell holds the digit, or does not. That must leave it a candidate. */
void nonet_take_step(engine *e, int cell, digit_mask digit, bool holds);

void nonet_go_back(engine *e, int level);

/* All is known under the latest guess, so the level below takes its opposite. Returns its cell. */
int nonet_reverse_guess(engine *e);

#endif
