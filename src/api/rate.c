/* The public functions of the rating scale. */
#include "api/context.h"
#include "classic/rate/scale.h"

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

int nonet_rate(nonet_context *context, const uint8_t *grid, const uint16_t *candidates, int max,
               const nonet_rating **rating)
{
    if (rating)
        *rating = NULL;
    if (!context || !rating)
        return refuse(context, "the call needs a context, and a place for its result");
    context->latest = (any_record){0};
    if (max < 0)
        return refuse(context, "the highest rating cannot be negative");
    int status = nonet_require_unique(context, grid, candidates, NULL);
    if (status < 0)
        return status;
    logic *l = logic_of(context);
    status = l ? nonet_grade(l, &context->solver.stop, grid, candidates,
                             max ? max : NONET_BEYOND_SCALE, &context->grade)
               : NONET_ERROR_MEMORY;
    context->rating = nonet_rating_record(&context->grade);
    if (status == NONET_OK)
        *rating = context->latest.rating = &context->rating;
    return noted(context, status);
}
