/* The public function that translates a message. */
#include "api/context.h"

int nonet_translate(const nonet_context *context, const char *english, const char *const *gaps,
                    char *text, size_t size)
{
    static const char *const no_gaps[] = {NULL};
    buffer made = {0};

    if (!english || (size && !text))
        return NONET_ERROR_ARGUMENT;
    for (const char *const *gap = gaps; gap && *gap; gap += 2)
        if (!gap[1])
            return NONET_ERROR_ARGUMENT;
    nonet_fill(&made, context ? &context->language : NULL, english, gaps ? gaps : no_gaps);
    return nonet_hand_over(&made, text, size);
}
