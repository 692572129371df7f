/* The one drawing interface, and the two formats behind it.
 *
 * Lengths are whole hundredths of a point, so the bytes are the same on every machine. The origin
 * is the page's top left corner. A shade runs from 0 (black) to 100 (white). */
#ifndef NONET_CANVAS_H
#define NONET_CANVAS_H

#include "draw/font.h"
#include "draw/sink.h"

enum { POINT = 100, BLACK = 0, DARK_GREY = 33, LIGHT_GREY = 90, WHITE = 100 };

typedef struct {
    int x, y, width, height;
} rectangle;

typedef struct {
    int width, shade;
} pen;

/* Which part of a text stands at its x, in halves of its width. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

typedef struct {
    int size;
    bool bold;
    int shade;
    alignment align;
} text_style;

typedef struct canvas canvas;
struct canvas {
    void (*fill)(canvas *c, rectangle area, int shade);
    /* With square ends, so that lines meet in clean corners. */
    void (*line)(canvas *c, int x1, int y1, int x2, int y2, pen p);
    /* The text is UTF-8, and all of it within the format's font. */
    void (*text)(canvas *c, int x, int baseline, text_style style, const char *text);
    sink *out;
};

static inline int width_of(const char *text, text_style style)
{
    return nonet_text_width(text, style.bold) * style.size / 1000;
}

/* The style, made smaller if the text would be wider than `width`. */
static inline text_style fitted(text_style style, const char *text, int width)
{
    int natural = width_of(text, style);

    if (natural > width)
        style.size = style.size * width / natural;
    return style;
}

/* ---- SVG: one picture, a pixel to the point ---- */

canvas nonet_begin_svg(sink *out, int width, int height, const char *title);
void nonet_end_svg(canvas *c);

/* ---- PDF: pages of one size ---- */

typedef struct {
    int width, height, page_count;
    const char *title; /* may be empty */
    void (*draw_page)(canvas *c, int index, const void *subject);
    const void *subject;
} pdf_document;

/* Returns false, having written nothing, if there is no memory. */
bool nonet_write_pdf(sink *out, const pdf_document *document);

#endif
