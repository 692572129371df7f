/* One hard question, put to copies of the learner on all the threads that are idle. */
#ifndef NONET_PORTFOLIO_H
#define NONET_PORTFOLIO_H

#include "search/learning/learner.h"
#include "search/search.h"

/* As nonet_learner_solve on the searcher's learner, but SAT_UNDECIDED means that it was stopped. */
sat_result nonet_ask_learner(searcher *s, uint8_t *solution);

void nonet_portfolio_free(struct portfolio *p);

#endif
