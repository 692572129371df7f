#include "outline.h"

#include <string.h>

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;

    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* A marker is FF and a code (ITU T.81, B.1). Segments are stepped over, thumbnails with them. */
file_outline outline_of_jpeg(const uint8_t *bytes, size_t size)
{
    file_outline file = {0};

    for (size_t at = 0; at + 1 < size && !file.has_end; at++) {
        int code = bytes[at + 1];
        if (bytes[at] != 0xff || code < 0xc0 || code == 0xff || (code >= 0xd0 && code <= 0xd8))
            continue;
        file.has_end = code == 0xd9;
        if (at + 9 > size)
            break;
        bool starts_frame = code < 0xd0 && code != 0xc4 && code != 0xc8 && code != 0xcc;
        if (starts_frame && !file.width) {
            file.height = big_endian(bytes + at + 5, 2);
            file.width = big_endian(bytes + at + 7, 2);
        }
        at += big_endian(bytes + at + 2, 2) + 1;
    }
    return file;
}

/* After the signature come chunks: a length, a name, the data and a checksum. */
file_outline outline_of_png(const uint8_t *bytes, size_t size)
{
    file_outline file = {0};

    for (uint64_t at = 8; at + 8 <= size && !file.has_end;
         at += 12ull + big_endian(bytes + at, 4)) {
        file.has_end = memcmp(bytes + at + 4, "IEND", 4) == 0;
        if (memcmp(bytes + at + 4, "IHDR", 4) == 0 && at + 16 <= size && !file.width) {
            file.width = big_endian(bytes + at + 8, 4);
            file.height = big_endian(bytes + at + 12, 4);
        }
    }
    return file;
}
