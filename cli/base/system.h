/* Exit statuses, messages, memory and time. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* How a record or a run went, from best to worst. The worst decides the exit status. */
typedef enum { OUTCOME_FINE, OUTCOME_IMPROPER, OUTCOME_TIMEOUT, OUTCOME_ERROR } outcome;

int exit_status(outcome worst);

static inline outcome worse(outcome a, outcome b)
{
    return a > b ? a : b;
}

/* Prints "nonet: MESSAGE" on standard error, and exits with the status for an error. */
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);

/* Zeroed memory, and realloc. Neither returns on failure. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t size);

double seconds_now(void);

/* The cores that this process may use. */
int usable_cores(void);

#endif
