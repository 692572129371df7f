/* A puzzle's rating, and the whole solution that it is made of. */
#include "coach/coach.h"

int nonet_coach_rate(coach *c, const uint8_t *grid, const uint16_t *candidates, int max)
{
    int status = nonet_grade(c->logic, &c->solver->stop, grid, candidates, max, &c->path.grade);

    c->rating = nonet_rating_record(&c->path.grade);
    return status;
}

static void summarize(const path *p, buffer *text)
{
    const draft *drafts = ITEMS(&p->drafts, draft);
    int count = path_length(p), er = p->grade.er, hardest = 0;

    if (er == NONET_BEYOND_SCALE) {
        buffer_add_text(text, "No technique on the scale makes progress from here.");
    } else if (count == 0) {
        buffer_add_text(text, "The grid is already complete.");
    } else {
        while (drafts[hardest].step.rating < er)
            hardest++;
        nonet_print(text,
                    "Solved in %d step%s. The hardest is step %d (%s), so the puzzle rates %s: %s.",
                    count, count == 1 ? "" : "s", hardest + 1, drafts[hardest].title, RATING(er),
                    nonet_level(er));
    }
    buffer_add_byte(text, '\0');
}

int nonet_coach_explain(coach *c, const uint8_t *grid, const uint16_t *candidates)
{
    int status = nonet_walk(&c->path, c->logic, &c->solver->stop, grid, candidates, true);

    if (status < 0)
        return status;
    summarize(&c->path, &c->text);
    c->rating = nonet_rating_record(&c->path.grade);
    c->explanation = (nonet_explanation){.rating = &c->rating,
                                         .text = ITEMS(&c->text, char),
                                         .step_count = path_length(&c->path),
                                         .steps = nonet_path_publish(&c->path)};
    return c->explanation.steps && !c->text.failed ? NONET_OK : NONET_ERROR_MEMORY;
}
