/* A TEAM is a searcher and its helpers on other threads. Each helper has a copy of the searcher's
 * learner, and all tell each other what they learn. */
#ifndef NONET_TEAM_H
#define NONET_TEAM_H

#include "search/learning/learner.h"
#include "search/search.h"

/* As nonet_learner_solve on the searcher's learner, but SAT_UNDECIDED means that it was stopped.
 * Outside a team, a hard question gets one for itself. */
sat_result nonet_ask_learner(searcher *s, uint8_t *solution);

/* The helper's learner has yet to be started. Its stop signal tells when the team is disbanded. */
typedef void helper_task(searcher *helper, void *work);

/* Adds a helper, if a thread is idle. Until the team is disbanded, no member may give its learner a
 * fact that does not hold for all. */
void nonet_hire(searcher *s, helper_task *task, void *work);

/* Waits for the helpers, if there are any. */
void nonet_disband(searcher *s);

void nonet_team_free(struct team *t);

#endif
