/* Text that grows as it is written. A zeroed buffer is empty. The library's is not public, and
 * this one need not be checked: if it cannot grow, the command dies. */
#ifndef CLI_BUFFER_H
#define CLI_BUFFER_H

#include <stdarg.h>
#include <string.h>

#include "base/system.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
} buffer;

void buffer_grow(buffer *b, size_t extra);
void buffer_free(buffer *b);

/* Room for `size` more bytes, which count once the caller adds them to the length. */
static inline char *buffer_room(buffer *b, size_t size)
{
    if (b->capacity - b->length <= size)
        buffer_grow(b, size);
    return b->bytes + b->length;
}

static inline void put_bytes(buffer *b, const void *bytes, size_t size)
{
    memcpy(buffer_room(b, size), bytes, size);
    b->length += size;
}

static inline void put_text(buffer *b, const char *text)
{
    put_bytes(b, text, strlen(text));
}

static inline void put_char(buffer *b, char character)
{
    put_bytes(b, &character, 1);
}

/* The text so far as a string, until more is written. */
static inline const char *text_of(buffer *b)
{
    *buffer_room(b, 1) = '\0';
    return b->bytes;
}

void put_number(buffer *b, uint64_t number);
void put_format(buffer *b, const char *format, ...) PRINTF_LIKE(2);
void put_format_list(buffer *b, const char *format, va_list arguments);

/* 81 characters, with a dot for each empty cell. */
void put_cells(buffer *b, const uint8_t *grid);

/* With its quotes. */
void put_json_string(buffer *b, const char *text, size_t size);

/* The same bytes, with their control characters spelt out. */
void put_harmless(buffer *b, const char *bytes, size_t size);

#endif
