/* Suspects for a broken puzzle of any size and rule. coach/suspects.h has the classic ones. */
#ifndef NONET_MISCOPIES_H
#define NONET_MISCOPIES_H

#include "base/stop.h"
#include "puzzle/puzzle.h"

/* Adds to `found` a nonet_mark for each single clue, added or changed, that gives the puzzle
 * exactly one solution: likeliest first, with those of a cell together. Its effort is bounded, so
 * in a large or hard puzzle it may miss some. Returns NONET_OK or an error. */
int nonet_find_miscopies(const nonet_puzzle *p, int verdict, const stop_signal *stop,
                         buffer *found);

/* Gives in `found` the constraint that an unsolvable puzzle is best without: the first that leaves
 * it one solution, or else any. That is -1 if there is none, within the same effort. */
int nonet_find_misread_constraint(const nonet_puzzle *p, const stop_signal *stop, int *found);

#endif
