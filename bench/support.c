/* Failure, memory, time and the one context. */
#include <stdarg.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

void die(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void *resize(void *memory, size_t count, size_t size)
{
    if (count > SIZE_MAX / size - 1 || !(memory = realloc(memory, (count + 1) * size)))
        die("out of memory");
    return memory;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

nonet_context *shared_context(void)
{
    static nonet_context *context;

    if (!context) {
        const char *cpu = getenv("NONET_CPU");
        if (nonet_context_new("9x9", &context) != NONET_OK)
            die("out of memory");
        if (cpu && *cpu && nonet_set(context, "cpu", cpu) != NONET_OK)
            die("NONET_CPU: %s", nonet_message(context));
    }
    return context;
}

int64_t checked(int64_t result)
{
    if (result < 0)
        die("%s", nonet_strerror((int)result));
    return result;
}
