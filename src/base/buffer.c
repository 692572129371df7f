#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

bool nonet_buffer_grow(buffer *b, size_t size)
{
    assert(b->size <= b->capacity);
    size_t capacity = 2 * (b->size + size) + 64;
    uint8_t *bytes = size < SIZE_MAX / 4 - b->size ? realloc(b->bytes, capacity) : NULL;

    b->failed |= !bytes;
    if (!bytes)
        return false;
    b->bytes = bytes;
    b->capacity = capacity;
    return true;
}

void nonet_print(buffer *b, const char *format, ...)
{
    size_t length = 0;

    while (b->capacity - b->size > length || nonet_buffer_grow(b, length)) {
        va_list arguments;
        va_start(arguments, format);
        length =
            (size_t)vsnprintf((char *)b->bytes + b->size, b->capacity - b->size, format, arguments);
        va_end(arguments);
        if (length < b->capacity - b->size) {
            b->size += length;
            return;
        }
    }
}

int nonet_store_text(slice text, char *room, size_t size)
{
    if (size) {
        size_t stored = length_of(text) < size ? length_of(text) : size - 1;
        memcpy(room, text.at, stored);
        room[stored] = '\0';
    }
    return (int)length_of(text);
}
