/* What a player is told of a puzzle that has no solution, or several. */
#ifndef NONET_DIAGNOSIS_H
#define NONET_DIAGNOSIS_H

#include "base/stop.h"
#include "coach/human/layout.h"

typedef struct {
    const layout *l; /* it need only have the puzzle, its size and the language */
    const stop_signal *stop;
    buffer *text; /* empty at first */

    uint16_t *cells; /* those to look at, with room for all */
    int cell_count;
    buffer *suspects; /* of nonet_mark. A classic puzzle's are left to coach/suspects.h. */
} diagnosis;

/* Each returns NONET_OK or an error. */
int nonet_tell_no_solution(diagnosis *d);
int nonet_tell_two_solutions(diagnosis *d, const uint8_t *one, const uint8_t *other);

#endif
