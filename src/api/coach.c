/* The public functions whose records a context owns: findings, ratings, explanations and advice. */
#include "coach/coach.h"

#include "api/context.h"

const nonet_technique *nonet_technique_at(int index)
{
    return index >= 0 && index < TECHNIQUE_COUNT ? &nonet_techniques[index] : NULL;
}

int nonet_parse_rating(const char *text)
{
    int rating;

    return text && (text = nonet_take_rating(text, &rating)) && !*text ? rating
                                                                       : NONET_ERROR_ARGUMENT;
}

/* Readies the context's coach. Without one, `*status` is the failure. */
static coach *begin(nonet_context *context, const void *result, int *status)
{
    if (!context || !result) {
        *status = refuse(context, "the call needs a context, and a place for its result");
        return NULL;
    }
    coach *c = nonet_workspace(context, ROOM_COACH, sizeof *c, nonet_coach_release);
    context->latest = (any_record){0};
    if (!c || !(c->logic = logic_of(context))) {
        *status = noted(context, NONET_ERROR_MEMORY);
        return NULL;
    }
    c->solver = &context->solver;
    c->options = context->coaching;
    buffer_clear(&c->text);
    return c;
}

int nonet_check(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                int verdict, const nonet_findings **findings)
{
    int status;
    coach *c = begin(context, findings, &status);

    if (findings)
        *findings = NULL;
    if (!c || (status = nonet_check_puzzle(context, grid, candidates)) < 0)
        return status;
    if (verdict > NONET_MULTIPLE)
        return refuse(context, "%d is not a verdict", verdict);
    if ((status = nonet_coach_check(c, grid, candidates, verdict)) == NONET_OK)
        *findings = context->latest.findings = &c->findings;
    return noted(context, status);
}

int nonet_rate(nonet_context *context, const uint8_t *grid, const uint16_t *candidates, int max,
               const nonet_rating **rating)
{
    int status;
    coach *c = begin(context, rating, &status);

    if (rating)
        *rating = NULL;
    if (c && max < 0)
        return refuse(context, "the highest rating cannot be negative");
    if (!c || (status = nonet_require_unique(context, grid, candidates, NULL)) < 0)
        return status;
    if ((status = nonet_coach_rate(c, grid, candidates, max ? max : NONET_BEYOND_SCALE)) ==
        NONET_OK)
        *rating = context->latest.rating = &c->rating;
    return noted(context, status);
}

int nonet_explain(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                  const nonet_explanation **explanation)
{
    int status;
    coach *c = begin(context, explanation, &status);

    if (explanation)
        *explanation = NULL;
    if (!c || (status = nonet_require_unique(context, grid, candidates, NULL)) < 0)
        return status;
    if ((status = nonet_coach_explain(c, grid, candidates)) == NONET_OK)
        *explanation = context->latest.explanation = &c->explanation;
    return noted(context, status);
}

int nonet_hint(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
               const uint8_t *entries, const uint16_t *marks, int reveal,
               const nonet_advice **advice)
{
    int status;
    coach *c = begin(context, advice, &status);

    if (advice)
        *advice = NULL;
    if (!c || (status = nonet_check_puzzle(context, grid, candidates)) < 0 ||
        ((entries || marks) && (status = nonet_check_puzzle(context, entries, marks)) < 0))
        return status;
    if (reveal < NONET_REVEAL_WHERE || reveal > NONET_REVEAL_ALL)
        return refuse(context, "%d is not a level of revelation", reveal);
    if ((status = nonet_coach_hint(c, grid, candidates, entries, marks, reveal)) == NONET_OK)
        *advice = context->latest.advice = &c->advice;
    return noted(context, status);
}
