/* What the command asks of other libraries. Linking them would slow every start, so they are in a
 * module that the command loads when it first needs one. The module exports one table. */
#ifndef MEDIA_H
#define MEDIA_H

#include <stddef.h>
#include <stdint.h>

/* As nonet_scan takes them. */
typedef struct {
    const uint8_t *bytes;
    int width, height, channels;
    size_t stride;
} media_pixels;

typedef struct media_decoder media_decoder;

/* `feed` and `finish` return NULL, or what is wrong with the picture, after which only `close` may
 * be called. That text and the pixels belong to the decoder. */
typedef struct {
    media_decoder *(*open)(const char *format); /* "jpeg" or "png" */
    const char *(*feed)(media_decoder *d, const void *bytes, size_t size);
    const char *(*finish)(media_decoder *d, media_pixels *upright);
    void (*close)(media_decoder *d);
} media_decoding;

typedef struct {
    const media_decoding *decoding;
} media_module;

#define MEDIA_SYMBOL "nonet_media"

#endif
