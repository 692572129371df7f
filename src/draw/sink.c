#include "draw/sink.h"

#include <assert.h>
#include <stdarg.h>

bool nonet_flush(sink *out)
{
    if (out->held && !out->refused)
        out->refused = out->write(out->user, out->bytes, out->held) != 0;
    out->held = 0;
    return !out->refused;
}

static void put_byte(sink *out, int byte)
{
    if (out->held == sizeof out->bytes)
        nonet_flush(out);
    out->bytes[out->held++] = (char)byte;
    out->total++;
}

static void put_digits(sink *out, uint64_t number, unsigned base, int least_digits)
{
    if (number >= base || least_digits > 1)
        put_digits(out, number / base, base, least_digits - 1);
    put_byte(out, "0123456789abcdef"[number % base]);
}

static void put_hundredths(sink *out, unsigned number)
{
    put_digits(out, number / 100, 10, 1);
    if (number % 100) {
        put_byte(out, '.');
        put_digits(out, number / 10 % 10, 10, 1);
    }
    if (number % 10)
        put_digits(out, number % 10, 10, 1);
}

static void put_int(sink *out, char conversion, int value)
{
    assert(value >= 0);
    if (conversion == 'c')
        put_byte(out, value);
    else if (conversion == 'h')
        put_hundredths(out, (unsigned)value);
    else if (conversion == 'x')
        put_digits(out, (unsigned)value, 16, 2);
    else
        put_digits(out, (unsigned)value, 10, 1);
}

void nonet_put(sink *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%')
            put_byte(out, *format);
        else if (*++format == 's')
            for (const char *text = va_arg(arguments, const char *); *text; text++)
                put_byte(out, *text);
        else if (*format == 'o')
            put_digits(out, va_arg(arguments, uint64_t), 10, 10);
        else
            put_int(out, *format, va_arg(arguments, int));
    }
    va_end(arguments);
}
