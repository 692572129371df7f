/* A canvas on cairo, which embeds and subsets the fonts. */
#ifndef MEDIA_PRINTER_H
#define MEDIA_PRINTER_H

#include "../media.h"

extern const media_printing cairo_printing;

#endif
