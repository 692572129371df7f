/* The public function that explains a whole solution. */
#include "api/logic.h"
#include "coach/phrases.h"

static void summarize(logic *l)
{
    const grade *g = &l->grade;
    const draft *drafts = l->path.drafts.items;
    int count = (int)l->path.drafts.count, hardest = 0;

    if (g->er == NONET_BEYOND_SCALE) {
        nonet_say(&l->text, "No technique on the scale makes progress from here.");
    } else if (count == 0) {
        nonet_say(&l->text, "The grid is already complete.");
    } else {
        while (drafts[hardest].step.rating < g->er)
            hardest++;
        nonet_say(&l->text,
                  "Solved in %n step%s. The hardest is step %n (%s), so the puzzle rates %r: %s.",
                  count, count == 1 ? "" : "s", hardest + 1, drafts[hardest].title, g->er,
                  nonet_level(g->er));
    }
    nonet_end_text(&l->text);
}

int nonet_explain(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                  const nonet_explanation **explanation)
{
    logic *l = NULL;
    int status = nonet_begin_logic(context, explanation, &l);

    if (explanation)
        *explanation = NULL;
    if (!l || !explanation || (status = nonet_require_unique(context, grid, candidates, NULL)) < 0)
        return status;
    if ((status = nonet_walk(l, grid, candidates, true)) < 0)
        return (int)nonet_noted(context, status);

    summarize(l);
    l->explanation = (nonet_explanation){.rating = nonet_rating_record(l),
                                         .text = l->text.items,
                                         .step_count = (int)l->path.drafts.count,
                                         .steps = nonet_path_publish(&l->path)};
    if (!l->explanation.steps || l->text.failed)
        return (int)nonet_noted(context, NONET_ERROR_MEMORY);
    *explanation = &l->explanation;
    return NONET_OK;
}
