/* Copies of a learner. Solving changes only the solver and the unstated rules, so a copy has its
 * own of those, and points to the original's memory for the rest. */
#include "search/learning/encoding.h"

bool nonet_learner_copy(learner **made, const learner *from, uint64_t seed)
{
    learner *l = *made = *made ? *made : calloc(1, sizeof *l);
    sat *solver = l ? nonet_sat_copy(l->solver, from->solver, seed) : NULL;

    if (!solver)
        return false;
    buffer unstated = l->unstated;
    *l = *from;
    l->solver = solver;
    l->unstated = unstated;
    buffer_clear(&l->unstated);
    buffer_add(&l->unstated, contents(&from->unstated));
    return !l->unstated.failed;
}

void nonet_learner_free_copy(learner *l)
{
    if (!l)
        return;
    nonet_sat_free(l->solver);
    free(l->unstated.bytes);
    free(l);
}

void nonet_learner_start_copy(learner *l, const engine *e)
{
    if (e) {
        l->e = e;
        nonet_sat_assume(l->solver, NULL, 0);
    }
    nonet_start_solver(l);
}

sat *nonet_learner_solver(const learner *l)
{
    return l->solver;
}
