/* Judges an answer to a puzzle. */
#ifndef NONET_VERIFY_H
#define NONET_VERIFY_H

#include "rules/rules.h"

/* With more solutions than this, the nearest is not sought. */
enum { MOST_SOLUTIONS_COMPARED = 1000 };

/* It starts out zeroed. */
typedef struct {
    uint8_t answer[MOST_CELLS];
    buffer room; /* for whoever finds the answer in a text */
    const language *language;

    const nonet_puzzle *puzzle;
    breach where;
    cell_id wrong[MOST_CELLS];
    bool defies_extra_cells; /* the answer fills the board, and no digits in those go with it */
    bool was_compared;
    buffer fault;
    nonet_judgement judgement;
} judge;

void nonet_judge_release(void *memory);

/* Fills in the judgement of `answer`. `solution` is the only one, or NULL if that is not known.
 * Returns whether the right cells are still to be counted. */
bool nonet_judge_answer(judge *j, const nonet_puzzle *p, bool is_readable, const uint8_t *solution);

/* Counts them against one solution, and keeps the best. It is a nonet_solution_callback. */
int nonet_judge_against(void *memory, const uint8_t *solution);

#endif
