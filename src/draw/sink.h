/* Bytes on their way to the caller's callback. */
#ifndef NONET_SINK_H
#define NONET_SINK_H

#include <stdbool.h>

#include "nonet.h"

typedef struct {
    nonet_bytes_callback *write;
    void *user;
    uint64_t total; /* every byte so far, held or handed over */
    bool refused;   /* the callback returned nonzero, and gets nothing more */
    size_t held;
    char bytes[4096];
} sink;

/* Like printf, with conversions of its own, none of which depends on the locale:
 *   %s  a string    %c  a byte     %d  an int    %x  an int, as two hexadecimal digits
 *   %h  an int in hundredths, as a decimal       %o  a uint64_t, as ten digits */
void nonet_put(sink *out, const char *format, ...);

/* Hands over what is held. Returns false if the callback has refused anything. */
bool nonet_flush(sink *out);

#endif
