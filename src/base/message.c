#include "base/message.h"

#include <stdarg.h>
#include <stdio.h>

const char *nonet_strerror(int error)
{
    static const char *const phrases[] = {
        [NONET_OK] = "no error",
        [-NONET_ERROR_ARGUMENT] = "invalid argument",
        [-NONET_ERROR_GRID] = "a cell or its candidates are out of range",
        [-NONET_ERROR_MEMORY] = "out of memory",
        [-NONET_ERROR_STOPPED] = "stopped before there was an answer",
        [-NONET_ERROR_UNSUPPORTED] = "not supported",
        [-NONET_ERROR_UNSOLVABLE] = "the puzzle has no solution",
        [-NONET_ERROR_MULTIPLE] = "the puzzle has more than one solution",
    };
    int count = sizeof phrases / sizeof phrases[0];

    return error <= 0 && error > -count ? phrases[-error] : "unknown error";
}

int nonet_fail(message *why, int error, const char *format, ...)
{
    if (why) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(why->text, sizeof why->text, format, arguments);
        va_end(arguments);
    }
    return error;
}

int64_t nonet_noted(message *why, int64_t result)
{
    if (result < 0)
        nonet_fail(why, (int)result, "%s", nonet_strerror((int)result));
    return result;
}
