#include "draw/sink.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool nonet_flush(sink *out)
{
    if (out->held && !out->refused)
        out->refused = out->write(out->user, out->bytes, out->held) != 0;
    out->held = 0;
    return !out->refused;
}

void nonet_end_file(sink *out)
{
    if (nonet_flush(out))
        out->refused = out->write(out->user, "", 0) != 0;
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

void nonet_put_text(sink *out, const char *text)
{
    size_t length = strlen(text);

    assert(length <= LONGEST_PIECE);
    if (sizeof out->bytes - out->held < length)
        nonet_flush(out);
    memcpy(out->bytes + out->held, text, length);
    out->held += length;
    out->total += length;
}

decimal nonet_decimal(int hundredths)
{
    unsigned whole = (unsigned)abs(hundredths) / 100, part = (unsigned)abs(hundredths) % 100;
    decimal d = {"-"};
    int sign = hundredths < 0, length = sign + 1;

    for (unsigned rest = whole; rest >= 10; rest /= 10)
        length++;
    for (int i = length; i-- > sign; whole /= 10)
        d.text[i] = (char)('0' + whole % 10);
    if (part) {
        d.text[length] = '.';
        d.text[length + 1] = (char)('0' + part / 10);
        d.text[length + 2] = (char)(part % 10 ? '0' + part % 10 : '\0');
    }
    return d;
}
