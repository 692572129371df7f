/* The public functions that rate a puzzle and describe the scale. */
#include "api/logic.h"

const char *nonet_level(int rating)
{
    return rating < 15 ? "easy" : rating < 25 ? "medium" : rating < 50 ? "hard" : "diabolical";
}

const nonet_technique *nonet_technique_at(int index)
{
    return index >= 0 && index < TECHNIQUE_COUNT ? &nonet_techniques[index] : NULL;
}

int nonet_begin_logic(nonet_context *context, const void *result, logic **l)
{
    if (!context || !result)
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "the call needs a context, and a place for its result");
    if (!(*l = nonet_logic_of(context)))
        return (int)nonet_noted(context, NONET_ERROR_MEMORY);
    (*l)->status = (search_status){&context->solver.stop, NONET_OK};
    list_clear(&(*l)->text);
    return NONET_OK;
}

const nonet_rating *nonet_rating_record(logic *l)
{
    const grade *g = &l->grade;
    bool named = !g->exceeded && g->hardest != NO_TECHNIQUE;

    l->rating = (nonet_rating){.er = g->er,
                               .ep = g->ep,
                               .ed = g->ed,
                               .exceeded = g->exceeded,
                               .level = g->exceeded ? NULL : nonet_level(g->er),
                               .hardest = named ? nonet_techniques[g->hardest].name : NULL,
                               .technique_count = TECHNIQUE_COUNT,
                               .counts = g->counts};
    return &l->rating;
}

int nonet_rate(nonet_context *context, const uint8_t *grid, const uint16_t *candidates, int max,
               const nonet_rating **rating)
{
    logic *l = NULL;
    int status = nonet_begin_logic(context, rating, &l);

    if (rating)
        *rating = NULL;
    if (!l || !rating)
        return status;
    if (max < 0)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "the highest rating cannot be negative");
    if ((status = nonet_require_unique(context, grid, candidates, NULL)) < 0)
        return status;
    status =
        nonet_grade(l, l->status.stop, grid, candidates, max ? max : NONET_BEYOND_SCALE, &l->grade);
    if (status == NONET_OK)
        *rating = nonet_rating_record(l);
    return (int)nonet_noted(context, status);
}
