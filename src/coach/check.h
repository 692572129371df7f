/* Whether a puzzle is sound, minimal and symmetric, and what a draft still allows. */
#ifndef NONET_CHECK_H
#define NONET_CHECK_H

#include "coach/needs.h"

/* It starts out zeroed. */
typedef struct {
    nonet_findings findings;
    nonet_clash clash;
    nonet_prospects prospects;
    nonet_estimate estimate;

    buffer text;
    breach where;
    digit_mask candidates[MOST_CELLS];
    needs needs;
} checker;

void nonet_checker_release(void *memory);

/* Fills in the findings, as nonet_puzzle_check says. */
int nonet_run_check(checker *c, engines e, const nonet_puzzle *p, int verdict,
                    const language *lang);

int nonet_find_prospects(checker *c, engines e, const nonet_puzzle *p);

/* For an unsolvable puzzle whose text left the shape of its boxes open. If the other shape gives it
 * a solution, says so and returns 1. Or else returns 0 or an error. */
int nonet_tell_other_boxes(engines e, const nonet_puzzle *p, voice v);

#endif
