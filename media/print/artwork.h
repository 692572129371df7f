/* The user's picture for a cover. */
#ifndef MEDIA_ARTWORK_H
#define MEDIA_ARTWORK_H

#include <cairo.h>

/* Reads a JPEG or PNG at its full size. On failure it returns NULL, and says why in `problem`. */
cairo_surface_t *load_artwork(const char *path, char **problem);

/* Fills the current path, cropping the picture evenly. Returns the resolution that it then has. */
int fill_with_artwork(cairo_t *cairo, cairo_surface_t *artwork);

#endif
