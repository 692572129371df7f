/* The canvases that the library has of its own. All measure text as Helvetica. */
#ifndef NONET_FORMATS_H
#define NONET_FORMATS_H

#include "base/buffer.h"
#include "base/canvas.h"
#include "draw/sink.h"

/* Draws nothing. */
extern const canvas nonet_blind_canvas;

/* ---- SVG: a file for each sheet, a pixel to the point ---- */

typedef struct {
    sink *out;
    bool is_file_each; /* the sink is told where each file ends */
    bool is_layer;     /* it has no size or ground, and CSS may change its colours */
    point origin;      /* of a layer's view */
} svg_writer;

canvas nonet_svg_canvas(svg_writer *svg);

/* ---- PDF: a page for each sheet ---- */

/* Zeroed but for the first two. */
typedef struct {
    sink *out;
    bool is_file_each; /* each page is a file, and the sink is told where it ends */
    bool out_of_memory;
    uint64_t start;  /* of the file, among the sink's bytes */
    uint64_t stream; /* where the page's contents start in the file */
    buffer offsets;  /* of uint64_t, by object */
    int height;      /* of the page */

    /* What the page has set so far, which need not be said again. */
    nonet_shape pen;
    nonet_text font;
} pdf_writer;

canvas nonet_pdf_canvas(pdf_writer *pdf);

/* Ends the file, if one is open, and frees the writer's memory. */
void nonet_end_pdf(pdf_writer *pdf);

#endif
