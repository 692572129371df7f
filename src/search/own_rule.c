/* A rule's own pruning. It gives no reasons, so the reason is all that its other cells have lost.
 */
#include "search/engine.h"

static bool run(engine *e, const propagator *p, reason why)
{
    const cell_id *cells = members_of(e, p);
    digit_mask masks[MOST_CELLS];

    if (!nonet_prune_fact(&e->facts, fact_at(&e->facts, p->fact), e->domains, masks))
        masks[0] = 0;
    for (int i = 0; i < p->count; i++) {
        why.detail = (uint32_t)i;
        if (!narrow(e, cells[i], masks[i], why))
            return false;
    }
    return true;
}

static digit_mask explain(const engine *e, const propagator *p, const event *at, digit_mask values,
                          const digit_mask *masks, digit_mask *lost)
{
    (void)e;
    for (int i = 0; i < p->count; i++)
        lost[i] = i == (int)at->why.detail ? 0 : ~masks[i];
    return values;
}

const propagator_kind nonet_own_rule = {run, explain};
