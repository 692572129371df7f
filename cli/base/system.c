#include "base/system.h"

#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "output/destination.h"

int exit_status(outcome worst)
{
    static const int statuses[] = {
        [OUTCOME_FINE] = 0, [OUTCOME_IMPROPER] = 1, [OUTCOME_TIMEOUT] = 3, [OUTCOME_ERROR] = 2};
    return statuses[worst];
}

void die(const char *format, ...)
{
    va_list arguments;

    output_discard();
    va_start(arguments, format);
    fputs("nonet: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    fflush(stderr);
    /* Not exit(): other threads may still be at work. */
    _exit(exit_status(OUTCOME_ERROR));
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        die("out of memory");
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        die("out of memory");
    return memory;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
