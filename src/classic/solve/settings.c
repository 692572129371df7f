/* The solver's settings. */
#include <string.h>

#include "classic/solve/solver.h"

static void choose_method(void *target, int choice)
{
    enum { AUTO, BACKTRACK, SINGLES };
    solver *s = target;

    s->textbook = choice != AUTO;
    s->backtrack.singles_first = choice == SINGLES;
}

static int take_cpu(void *target, const char *value, message *why)
{
    const cpu_path *path = strcmp(value, "auto") == 0 ? nonet_best_path() : nonet_path_named(value);

    if (!path)
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                          "the CPU path '%s' cannot run here; the widest is %s", value,
                          nonet_best_path()->name);
    ((solver *)target)->path = path;
    return NONET_OK;
}

const setting nonet_solver_settings[] = {
    {"method", .choose = choose_method, .choices = CHOICES("auto", "backtrack", "singles")},
    {"cpu", .take = take_cpu,
     .choices = CHOICES("auto", "portable", "sse2", "neon", "simd128", "avx2", "avx512")},
    {0},
};
