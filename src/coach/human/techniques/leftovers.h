/* The law of leftovers, for the techniques that use it. */
#ifndef NONET_LEFTOVERS_H
#define NONET_LEFTOVERS_H

#include "coach/human/table.h"

/* Some lines, and as many regions. */
typedef struct {
    int first_line;
    uint32_t regions;
    cellset sides[2]; /* the cells that are only in the lines, and only in the regions */
} leftover;

#define LEFTOVERS_MATCH                                                    \
    N_("The digits of {line.houses} are those of {region.houses}. So the " \
       "leftovers match: {innie} must hold the same digits as {outie}.")

void nonet_each_leftover(finder *f, void (*each)(finder *f, const leftover *o));

/* Names the parts of that sentence. */
void nonet_name_leftover(finder *f, const leftover *o);

#endif
