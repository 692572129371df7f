/* What the command asks of other libraries. Linking them would slow every start, so they are in a
 * module that the command loads when it first needs one. The module exports one table. */
#ifndef MEDIA_H
#define MEDIA_H

#include <stdbool.h>

#include "nonet.h"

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
    media_decoder *(*open)(const char *format); /* by gdk-pixbuf's name, such as "jpeg" */
    const char *(*feed)(media_decoder *d, const void *bytes, size_t size);
    const char *(*finish)(media_decoder *d, media_pixels *upright);
    void (*close)(media_decoder *d);
} media_decoding;

/* A canvas that makes files. */
typedef struct {
    const char *format; /* "pdf", "png" or "svg" */
    const char *font;   /* a family or a font file, or NULL */
    const char *lang;
    int dpi;
    bool is_file_each; /* each sheet is a file, which a piece of size 0 ends */
    nonet_bytes_callback *write;
    const char *picture; /* a file to fill the shape whose ink is "picture", or NULL */
    int *picture_dpi;    /* gets the resolution that it has there */
} media_job;

/* `problem` returns NULL, or what has gone wrong, after which nothing more is written. `finish`
 * ends the last file. */
typedef struct {
    nonet_canvas *(*open)(const media_job *job);
    const char *(*problem)(const nonet_canvas *canvas);
    void (*finish)(nonet_canvas *canvas);
    void (*close)(nonet_canvas *canvas);
} media_printing;

typedef struct {
    const media_decoding *decoding;
    const media_printing *printing; /* NULL if it was built without cairo and pango */
} media_module;

#define MEDIA_SYMBOL "nonet_media"

#endif
