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

/* Gives die() something to do first. */
void before_dying(void (*clean_up)(void));

/* How many of the bytes come before a control character, which a terminal would obey. Tabs and line
 * ends do not count as such. `*control` is the length of that one, or 0. */
size_t harmless_length(const char *bytes, size_t size, size_t *control);

/* What stands for a byte of such a character. */
#define CONTROL_SPELLING "\\x%02x"

/* Writes to standard error, with the control characters of names and values spelt out. */
void write_messages(const char *bytes, size_t size);

/* From now on each line of those messages is translated, unless the translator returns false. */
typedef bool message_translator(const char *english, char *text, size_t size);
void translate_messages_with(message_translator *translator);

/* Opens whichever of the standard descriptors is closed, so that no file takes its place. */
void hold_standard_descriptors(void);

/* Zeroed memory, and realloc. Neither returns on failure. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t size);

double seconds_now(void);

/* The cores that this process may use. */
int usable_cores(void);

#endif
