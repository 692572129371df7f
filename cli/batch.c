#include "batch.h"

#include <stdlib.h>

#include "nonet.h"

void batch_empty(batch *b)
{
    if (!b->grids) {
        b->grids = allocate(LARGEST_BATCH, NONET_CELLS);
        b->origins = allocate(LARGEST_BATCH, sizeof *b->origins);
    }
    b->size = b->problems.length = b->out.length = b->messages.length = 0;
    b->has_candidates = false;
    b->worst = OUTCOME_FINE;
}

void batch_free(batch *b)
{
    free(b->grids);
    free(b->candidates);
    free(b->origins);
    buffer_free(&b->problems);
    buffer_free(&b->out);
    buffer_free(&b->messages);
    *b = (batch){0};
}
