/* The engine that learns from its conflicts: the plain engine's puzzle, put to a SAT solver. */
#ifndef NONET_LEARNER_H
#define NONET_LEARNER_H

#include "search/plain/engine.h"
#include "search/precedents.h"
#include "search/sat/sat.h"

typedef struct learner learner;

/* Takes the puzzle as it stands at level 0 of the engine, to which the learner then refers. `*made`
 * is NULL, or a learner to use again, and `known` may be NULL. Returns 1, 0 if the puzzle is too
 * large, or NONET_ERROR_MEMORY. */
int nonet_learner_start(learner **made, const engine *e, const precedents *known);
void nonet_learner_free(learner *l);

/* Rules out one solution for good. */
void nonet_learner_forbid(learner *l, const uint8_t *solution);

/* Starts a search below the engine's path. The steps on level 0 are taken for good. */
void nonet_learner_assume(learner *l);

/* As nonet_sat_solve. */
sat_result nonet_learner_solve(learner *l, int64_t *conflicts, uint8_t *solution);

/* ---- copy.c ---- */

/* Makes `*made`, which is NULL or an earlier copy, a learner in the same search, as nonet_sat_copy
 * does. It lasts for that search alone. False if memory ran out. */
bool nonet_learner_copy(learner **made, const learner *from, uint64_t seed);
void nonet_learner_free_copy(learner *l);

/* The slower half of copying, which another thread may do. For questions of its own, the copy
 * needs an engine that has built the same puzzle; otherwise that is NULL. */
void nonet_learner_start_copy(learner *l, const engine *e);

sat *nonet_learner_solver(const learner *l);

#endif
