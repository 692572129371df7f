#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "nonet.h"

void buffer_grow(buffer *b, size_t extra)
{
    b->capacity = 2 * (b->length + extra) + 256;
    b->bytes = reallocate(b->bytes, b->capacity);
}

void buffer_free(buffer *b)
{
    free(b->bytes);
    *b = (buffer){0};
}

void put_number(buffer *b, uint64_t number)
{
    size_t digits = 1;

    for (uint64_t rest = number; rest >= 10; rest /= 10)
        digits++;
    char *out = buffer_room(b, digits);
    b->length += digits;
    for (; digits > 0; number /= 10)
        out[--digits] = (char)('0' + number % 10);
}

void put_format_list(buffer *b, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0) {
        vsnprintf(buffer_room(b, (size_t)length + 1), (size_t)length + 1, format, again);
        b->length += (size_t)length;
    }
    va_end(again);
}

void put_format(buffer *b, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    put_format_list(b, format, arguments);
    va_end(arguments);
}

/* A multiple of the vector width, so that compilers turn it into a few instructions. */
static void spell_80_cells(char *restrict out, const uint8_t *restrict grid)
{
    for (int cell = 0; cell < 80; cell++)
        out[cell] = (char)(grid[cell] ? '0' + grid[cell] : '.');
}

void put_cells(buffer *b, const uint8_t *grid)
{
    char *out = buffer_room(b, NONET_CELLS);

    spell_80_cells(out, grid);
    out[80] = ".123456789"[grid[80]];
    b->length += NONET_CELLS;
}

void put_json_string(buffer *b, const char *text, size_t size)
{
    size_t room = size * strlen("\\u0000") + sizeof "\"\"";
    int length = nonet_json_string(text, size, buffer_room(b, room), room);

    if (length < 0)
        die("%s", nonet_strerror(length));
    b->length += (size_t)length;
}

void put_harmless(buffer *b, const char *bytes, size_t size)
{
    for (size_t done = 0, control; done < size;) {
        size_t length = harmless_length(bytes + done, size - done, &control);
        put_bytes(b, bytes + done, length);
        for (done += length; control > 0; control--)
            put_format(b, CONTROL_SPELLING, (unsigned char)bytes[done++]);
    }
}
