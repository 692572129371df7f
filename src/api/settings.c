/* Settings by key. */
#include <string.h>

#include "api/context.h"

static int set_method(nonet_context *context, const char *value)
{
    bool singles = strcmp(value, "singles") == 0, backtrack = strcmp(value, "backtrack") == 0;

    if (!singles && !backtrack && strcmp(value, "auto") != 0)
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "unknown method '%s'; choose auto, backtrack or singles", value);
    context->solver.textbook = singles || backtrack;
    context->solver.backtrack.singles_first = singles;
    return NONET_OK;
}

static int set_cpu(nonet_context *context, const char *value)
{
    const cpu_path *path = nonet_best_path();
    int status = strcmp(value, "auto") == 0 ? NONET_OK : nonet_path_named(value, &path);

    if (status == NONET_ERROR_UNSUPPORTED)
        return nonet_fail(context, status, "the CPU path '%s' cannot run here; the widest is %s",
                          value, path->name);
    if (status != NONET_OK)
        return nonet_fail(
            context, status,
            "unknown CPU path '%s'; choose auto, portable, sse2, neon, avx2 or avx512", value);
    context->solver.path = path;
    return NONET_OK;
}

static const struct {
    const char *key;
    int (*set)(nonet_context *context, const char *value);
} settings[] = {
    {"method", set_method},
    {"cpu", set_cpu},
    {"level", nonet_set_level},
    {"rating", nonet_set_rating},
    {"technique", nonet_set_technique},
    {"clues", nonet_set_clues},
    {"symmetry", nonet_set_symmetry},
    {"full", nonet_set_full},
};

int nonet_set(nonet_context *context, const char *key, const char *value)
{
    if (!context || !key || !value)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "a setting needs a key and a value");
    for (size_t i = 0; i < sizeof settings / sizeof settings[0]; i++)
        if (strcmp(key, settings[i].key) == 0)
            return settings[i].set(context, value);
    return nonet_fail(context, NONET_ERROR_ARGUMENT, "unknown setting '%s'", key);
}
