/* Text in any script, with pango. */
#ifndef MEDIA_FONTS_H
#define MEDIA_FONTS_H

#include <pango/pangocairo.h>

#include "nonet.h"

/* In the canvas's unit. */
#define POINT 100.0

typedef struct font_set font_set;

/* `font` is a family, a font file or NULL. If it cannot be had, `*problem` says so. It sets
 * variables of the environment, so no other thread may be running. */
font_set *open_fonts(const char *font, const char *lang, gboolean has_colour, char **problem);
void close_fonts(font_set *fonts);

int digit_height_of(font_set *fonts);
void measure_with(font_set *fonts, const nonet_text *text, nonet_extent *extent);
void show_with(font_set *fonts, const nonet_text *text, cairo_t *on);

#endif
