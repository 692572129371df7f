#include "input/batch.h"

#include <stdlib.h>

#include "nonet.h"

bool has_marks(const uint8_t *grid, const uint16_t *candidates)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (!grid[cell] && candidates[cell] != NONET_ALL_DIGITS)
            return true;
    return false;
}

int count_clues(const uint8_t *grid)
{
    int clues = 0;

    for (int cell = 0; cell < NONET_CELLS; cell++)
        clues += grid[cell] != 0;
    return clues;
}

void batch_empty(batch *b)
{
    if (!b->grids) {
        b->grids = allocate(LARGEST_BATCH, NONET_CELLS);
        b->origins = allocate(LARGEST_BATCH, sizeof *b->origins);
    }
    b->size = b->problems.length = b->out.length = b->messages.length = 0;
    b->row_text.length = b->other_lines.length = b->answers.length = 0;
    b->first_with_marks = SIZE_MAX;
    b->has_candidates = b->ends_run = false;
    b->worst = OUTCOME_FINE;
}

void batch_free(batch *b)
{
    free(b->grids);
    free(b->candidates);
    free(b->origins);
    free(b->rows);
    buffer_free(&b->row_text);
    buffer_free(&b->other_lines);
    buffer_free(&b->problems);
    buffer_free(&b->answers);
    buffer_free(&b->out);
    buffer_free(&b->messages);
    *b = (batch){0};
}
