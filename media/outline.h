/* What a picture's file says of itself, without decoding it. Some loaders decode all of a picture
 * before they tell its size, and fill the missing part of a short file without a word. */
#ifndef MEDIA_OUTLINE_H
#define MEDIA_OUTLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t width, height; /* 0 until the header has come */
    bool has_end;
    uint32_t orientation; /* as in EXIF, where the loader does not give it; or 0 */
} file_outline;

file_outline outline_of_jpeg(const uint8_t *bytes, size_t size);
file_outline outline_of_png(const uint8_t *bytes, size_t size);
file_outline outline_of_webp(const uint8_t *bytes, size_t size);
file_outline outline_of_tiff(const uint8_t *bytes, size_t size);
file_outline outline_of_bmp(const uint8_t *bytes, size_t size);
file_outline outline_of_gif(const uint8_t *bytes, size_t size);
file_outline outline_of_heif(const uint8_t *bytes, size_t size);

#endif
