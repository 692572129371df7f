/* JPEG and PNG files to pixels, by gdk-pixbuf. */
#ifndef MEDIA_DECODE_H
#define MEDIA_DECODE_H

#include "media.h"

extern const media_decoding pixbuf_decoding;

#endif
