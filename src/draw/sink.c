#include "draw/sink.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool nonet_flush(sink *out)
{
    if (out->held && !out->refused)
        out->refused = out->write(out->user, out->bytes, out->held) != 0;
    out->held = 0;
    return !out->refused;
}

void nonet_put(sink *out, const char *format, ...)
{
    va_list arguments;

    if (sizeof out->bytes - out->held <= LONGEST_PIECE)
        nonet_flush(out);
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(out->bytes + out->held, LONGEST_PIECE + 1, format, arguments);
    va_end(arguments);
    assert(length <= LONGEST_PIECE);
    out->held += length;
    out->total += length;
}

decimal nonet_decimal(int hundredths)
{
    decimal d;
    char *end = d.text + sizeof d.text, *start = end;

    assert(hundredths >= 0);
    *--start = '\0';
    for (int place = -2; place <= 0 || hundredths; place++, hundredths /= 10) {
        if (place == 0 && *start)
            *--start = '.';
        if (place >= 0 || *start || hundredths % 10)
            *--start = (char)('0' + hundredths % 10);
    }
    memmove(d.text, start, (size_t)(end - start));
    return d;
}
