#include "input/batch.h"

#include <stdlib.h>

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

const nonet_puzzle *batch_keep_puzzle(batch *b, const nonet_puzzle *puzzle)
{
    nonet_puzzle **copy = &b->puzzles[b->puzzle_count++];

    if ((!*copy && nonet_puzzle_new(9, copy) < 0) || nonet_puzzle_copy(*copy, puzzle) < 0)
        die("out of memory");
    return *copy;
}

void batch_empty(batch *b)
{
    if (!b->grids) {
        b->grids = allocate(LARGEST_BATCH, NONET_CELLS);
        b->origins = allocate(LARGEST_BATCH, sizeof *b->origins);
    }
    b->size = b->puzzle_count = b->problems.length = b->out.length = b->messages.length = 0;
    b->row_text.length = b->other_lines.length = b->answers.length = 0;
    b->first_with_marks = SIZE_MAX;
    b->has_candidates = b->ends_run = false;
    b->worst = OUTCOME_FINE;
}

void batch_free(batch *b)
{
    for (int i = 0; i < MOST_PUZZLES; i++)
        nonet_puzzle_free(b->puzzles[i]);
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
