#include "outline.h"

#include <string.h>

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;

    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;

    while (count-- > 0)
        value = value << 8 | bytes[count];
    return value;
}

enum { TIFF_WIDTH = 0x100, TIFF_HEIGHT = 0x101, TIFF_ORIENTATION = 0x112, TIFF_SHORT = 3 };

/* TIFF and EXIF give a byte order, and the offset of a list of fields of 12 bytes each: a tag, a
 * type, a count and a value. Returns 0 if the field is not there. */
static uint32_t tiff_field(const uint8_t *bytes, size_t size, uint32_t tag)
{
    if (size < 8)
        return 0;
    uint32_t (*number)(const uint8_t *, int) = bytes[0] == 'I' ? little_endian : big_endian;
    uint64_t at = number(bytes + 4, 4) + 2ull;
    for (uint32_t left = at <= size ? number(bytes + at - 2, 2) : 0; left > 0 && at + 12 <= size;
         left--, at += 12)
        if (number(bytes + at, 2) == tag)
            return number(bytes + at + 8, number(bytes + at + 2, 2) == TIFF_SHORT ? 2 : 4);
    return 0;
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
        if (memcmp(bytes + at + 4, "eXIf", 4) == 0 && at + 8 + big_endian(bytes + at, 4) <= size)
            file.orientation =
                tiff_field(bytes + at + 8, big_endian(bytes + at, 4), TIFF_ORIENTATION);
        if (memcmp(bytes + at + 4, "IHDR", 4) == 0 && at + 16 <= size && !file.width) {
            file.width = big_endian(bytes + at + 8, 4);
            file.height = big_endian(bytes + at + 12, 4);
        }
    }
    return file;
}

/* The first chunk has the size, in one of three ways (RFC 9649). */
file_outline outline_of_webp(const uint8_t *bytes, size_t size)
{
    if (size < 30)
        return (file_outline){0};
    file_outline file = {.has_end = size >= little_endian(bytes + 4, 4) + 8ull};
    if (bytes[15] == 'X') {
        file.width = little_endian(bytes + 24, 3) + 1;
        file.height = little_endian(bytes + 27, 3) + 1;
    } else if (bytes[15] == 'L') {
        file.width = (little_endian(bytes + 21, 4) & 0x3fff) + 1;
        file.height = (little_endian(bytes + 21, 4) >> 14 & 0x3fff) + 1;
    } else {
        file.width = little_endian(bytes + 26, 2) & 0x3fff;
        file.height = little_endian(bytes + 28, 2) & 0x3fff;
    }
    return file;
}

file_outline outline_of_tiff(const uint8_t *bytes, size_t size)
{
    uint32_t height = tiff_field(bytes, size, TIFF_HEIGHT);

    return (file_outline){height ? tiff_field(bytes, size, TIFF_WIDTH) : 0, height, true, 0};
}

/* A negative height means that the top row comes first. */
file_outline outline_of_bmp(const uint8_t *bytes, size_t size)
{
    if (size < 26)
        return (file_outline){0};
    uint32_t height = little_endian(bytes + 22, 4);
    return (file_outline){little_endian(bytes + 18, 4), height >> 31 ? 0 - height : height,
                          size >= little_endian(bytes + 2, 4), 0};
}

file_outline outline_of_gif(const uint8_t *bytes, size_t size)
{
    if (size < 10)
        return (file_outline){0};
    return (file_outline){little_endian(bytes + 6, 2), little_endian(bytes + 8, 2),
                          bytes[size - 1] == ';', 0};
}

/* The file is boxes: a length, a name and the data. Within "meta", an "ispe" gives the size of each
 * tile, thumbnail and whole picture, of which the largest counts. */
file_outline outline_of_heif(const uint8_t *bytes, size_t size)
{
    file_outline file = {0};

    for (uint64_t at = 0, length; at + 16 <= size; at += length) {
        length = big_endian(bytes + at, 4);
        length = length == 1 ? big_endian(bytes + at + 12, 4) : length == 0 ? size - at : length;
        file.has_end = length >= 8 && at + length <= size;
        if (!file.has_end)
            break;
        for (uint64_t i = at; memcmp(bytes + at + 4, "meta", 4) == 0 && i + 20 <= at + length;
             i++) {
            uint32_t width = big_endian(bytes + i + 12, 4), height = big_endian(bytes + i + 16, 4);
            if (memcmp(bytes + i, "\0\0\0\x14ispe", 8) == 0 &&
                (uint64_t)width * height > (uint64_t)file.width * file.height) {
                file.width = width;
                file.height = height;
            }
        }
    }
    return file;
}
