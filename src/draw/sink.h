/* Bytes on their way to the caller's callback. */
#ifndef NONET_SINK_H
#define NONET_SINK_H

#include <stdbool.h>

#include "nonet.h"

enum { LONGEST_PIECE = 512 };

typedef struct {
    nonet_bytes_callback *write;
    void *user;
    uint64_t total; /* every byte so far, held or handed over */
    bool refused;   /* the callback returned nonzero, and gets nothing more */
    size_t held;
    char bytes[8 * LONGEST_PIECE];
} sink;

/* As printf, for at most LONGEST_PIECE bytes at a time. */
void nonet_put(sink *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same without a format, for what a book has hundreds of thousands of. */
void nonet_put_text(sink *out, const char *text);

typedef struct {
    char text[16];
} decimal;

/* Hundredths as "12.5", for a "%s". A "%f" would follow the caller's locale. */
decimal nonet_decimal(int hundredths);
#define DECIMAL(hundredths) nonet_decimal(hundredths).text

/* Hands over what is held. Returns false if the callback has refused anything. */
bool nonet_flush(sink *out);

/* Hands over what is held, and then no bytes, which parts one file from the next. */
void nonet_end_file(sink *out);

#endif
