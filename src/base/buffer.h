/* Memory that grows, for text or for items of any one type. */
#ifndef NONET_BUFFER_H
#define NONET_BUFFER_H

#include <assert.h>
#include <stdlib.h>

#include "base/slice.h"

/* A zeroed buffer is empty. One that could not grow drops what is added, and says so until it is
 * cleared, so that a writer need ask only once, at its end. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} buffer;

#define ITEMS(b, type) ((type *)(void *)(b)->bytes)
#define COUNT(b, type) ((b)->size / sizeof(type))

/* Makes room for more than `size` further bytes. */
bool nonet_buffer_grow(buffer *b, size_t size);

/* Adds `size` bytes for the caller to fill, or returns NULL. Earlier ones may move. */
static inline void *buffer_extend(buffer *b, size_t size)
{
    if (b->capacity - b->size <= size && !nonet_buffer_grow(b, size))
        return NULL;
    b->size += size;
    return b->bytes + b->size - size;
}

static inline void buffer_add(buffer *b, slice text)
{
    void *room = is_empty(text) ? NULL : buffer_extend(b, length_of(text));
    if (room)
        memcpy(room, text.at, length_of(text));
}

static inline void buffer_add_item(buffer *b, const void *item, size_t size)
{
    void *room = buffer_extend(b, size);

    if (room)
        memcpy(room, item, size);
}

static inline void buffer_add_text(buffer *b, const char *text)
{
    buffer_add(b, slice_of(text));
}

static inline void buffer_add_byte(buffer *b, uint8_t byte)
{
    buffer_add(b, (slice){&byte, &byte + 1});
}

/* Not printf: an explanation has thousands of these, and a table of answers millions. */
static inline void buffer_add_number(buffer *b, int number)
{
    uint8_t digits[sizeof "2147483647"], *end = digits + sizeof digits, *at = end;

    assert(number >= 0);
    do
        *--at = (uint8_t)('0' + number % 10);
    while ((number /= 10) > 0);
    buffer_add(b, (slice){at, end});
}

/* Adds text as printf makes it, without a NUL. */
void nonet_print(buffer *b, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline slice contents(const buffer *b)
{
    return b->bytes ? (slice){b->bytes, b->bytes + b->size} : slice_of("");
}

static inline void buffer_clear(buffer *b)
{
    b->size = 0;
    b->failed = false;
}

/* As snprintf does: stores what fits with a NUL, and returns the whole length. */
int nonet_store_text(slice text, char *room, size_t size);

#endif
