/* The public function that translates a message. */
#include "api/context.h"
#include "base/errors.h"

int nonet_translate(const nonet_context *context, const char *english, const char *const *gaps,
                    char *text, size_t size)
{
    static const char *const no_gaps[] = {NULL};
    const language *lang = context ? &context->language : NULL;
    buffer made = {0};

    if (!english || (size && !text))
        return NONET_ERROR_ARGUMENT;
    for (const char *const *gap = gaps; gap && *gap; gap += 2)
        if (!gap[1])
            return NONET_ERROR_ARGUMENT;
    if (gaps || nonet_look_up(lang, slice_of(english)) ||
        !nonet_translate_error(&made, lang, slice_of(english)))
        nonet_fill(&made, lang, english, gaps ? gaps : no_gaps);
    return nonet_hand_over(&made, text, size);
}
