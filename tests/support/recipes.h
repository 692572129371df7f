/* Contexts with the generator's settings. */
#ifndef TESTS_RECIPES_H
#define TESTS_RECIPES_H

#include "support/check.h"

/* From settings such as "level=hard clues=24". */
static inline nonet_context *context_with(const char *settings)
{
    nonet_context *context = test_context();
    char key[32], value[32];

    for (int used; sscanf(settings, " %31[^=]=%31s%n", key, value, &used) == 2; settings += used)
        CHECK_EQUAL(nonet_set(context, key, value), NONET_OK);
    return context;
}

#endif
