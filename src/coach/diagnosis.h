/* What a player is told of a puzzle that has no solution, or several. */
#ifndef NONET_DIAGNOSIS_H
#define NONET_DIAGNOSIS_H

#include "coach/human/layout.h"
#include "search/engines.h"

typedef struct {
    const layout *l; /* it need only have the puzzle and the language */
    engines engines;
    buffer *text; /* empty at first */

    cellset cells;    /* those to look at */
    buffer *suspects; /* of nonet_candidate */
} diagnosis;

/* Returns NONET_OK or an error. */
int nonet_diagnose(diagnosis *d, int verdict);

#endif
