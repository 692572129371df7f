/* A puzzle's rating, and the whole solution that it is made of. */
#include "coach/coach.h"

int nonet_coach_rate(coach *c, const uint8_t *grid, const uint16_t *candidates, int max)
{
    int status = nonet_grade(c->logic, &c->solver->stop, grid, candidates, max, &c->path.grade);

    c->rating = nonet_rating_record(&c->path.grade);
    return status;
}

static void summarize(const path *p, voice v)
{
    const draft *drafts = ITEMS(&p->drafts, draft);
    int count = path_length(p), er = p->grade.er, hardest = 0;

    if (er == NONET_BEYOND_SCALE) {
        TELL(v, "No technique on the scale makes progress from here.");
    } else if (count == 0) {
        TELL(v, "The grid is already complete.");
    } else {
        while (drafts[hardest].step.rating < er)
            hardest++;
        TELL(v,
             count == 1 ? N_("Solved in 1 step. The hardest is step 1 ({technique}), so the puzzle "
                             "rates {rating}: {level}.")
                        : N_("Solved in {count} steps. The hardest is step {number} ({technique}), "
                             "so the puzzle rates {rating}: {level}."),
             "count", NUMBER(count), "number", NUMBER(hardest + 1), "technique",
             drafts[hardest].title, "rating", RATING(er), "level",
             nonet_in(v.language, nonet_level(er)));
    }
    buffer_add_byte(v.text, '\0');
}

int nonet_coach_explain(coach *c, const uint8_t *grid, const uint16_t *candidates)
{
    c->path.language = c->options.language;
    int status = nonet_walk(&c->path, c->logic, &c->solver->stop, grid, candidates, true);

    if (status < 0)
        return status;
    summarize(&c->path, coach_voice(c));
    c->rating = nonet_rating_record(&c->path.grade);
    c->explanation = (nonet_explanation){.rating = &c->rating,
                                         .text = ITEMS(&c->text, char),
                                         .step_count = path_length(&c->path),
                                         .steps = nonet_path_publish(&c->path)};
    return c->explanation.steps && !c->text.failed ? NONET_OK : NONET_ERROR_MEMORY;
}
