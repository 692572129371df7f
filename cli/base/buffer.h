/* Text that grows as it is written. A zeroed buffer is empty. */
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

void put_number(buffer *b, uint64_t number);
void put_format(buffer *b, const char *format, ...) PRINTF_LIKE(2);
void put_format_list(buffer *b, const char *format, va_list arguments);

/* 81 characters, with a dot for each empty cell. */
void put_cells(buffer *b, const uint8_t *grid);

/* "r4c5", and "row 4", "column 5" or "box 5". */
void put_cell_name(buffer *b, int cell);
void put_house_name(buffer *b, int house);

/* With its quotes. The text must be UTF-8. */
void put_json_string(buffer *b, const char *text);
void put_json_bytes(buffer *b, const char *text, size_t size);

#endif
