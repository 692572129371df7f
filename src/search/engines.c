#include "search/engines.h"

#include "classic/solve/answers.h"

int64_t nonet_count_any(engines e, const nonet_puzzle *p, int64_t limit, uint8_t *solution)
{
    uint16_t masks[CELLS];

    if (!nonet_is_classic(p))
        return nonet_search_count(e.general, p, limit, solution);
    const uint16_t *candidates = nonet_classic_candidates(p, masks);
    if (!solution)
        return nonet_solver_count(e.classic, p->clues, candidates, limit, NULL);
    int64_t count = nonet_answer(e.classic, p->clues, candidates,
                                 limit > NONET_MULTIPLE ? limit : NONET_MULTIPLE, true, solution);
    return count < limit ? count : limit;
}
