/* Judges an answer to a puzzle. */
#ifndef NONET_VERIFY_H
#define NONET_VERIFY_H

#include "puzzle/puzzle.h"

/* With more solutions than this, the nearest is not sought. */
enum { MOST_SOLUTIONS_COMPARED = 1000 };

/* It starts out zeroed. */
typedef struct {
    uint8_t answer[MOST_CELLS];
    buffer room; /* for whoever finds the answer in a text */
    nonet_puzzle classic;

    const nonet_puzzle *puzzle;
    cell_id cells[2];
    buffer fault;
    nonet_judgement judgement;
} judge;

void nonet_judge_release(void *memory);

/* Fills in the judgement of `answer`. Returns whether its right cells are still to be counted. */
bool nonet_judge_answer(judge *j, const nonet_puzzle *p, bool is_readable);

/* Counts them against one solution, and keeps the best. It is a nonet_solution_callback. */
int nonet_judge_against(void *memory, const uint8_t *solution);

#endif
