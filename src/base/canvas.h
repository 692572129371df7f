/* The one drawing interface is nonet_canvas, in nonet.h. These are its inks and its shorthands.
 *
 * Lengths are whole hundredths of a point, so the bytes are the same on every machine. */
#ifndef NONET_CANVAS_H
#define NONET_CANVAS_H

#include "base/slice.h"
#include "nonet.h"

enum { POINT = 100, INCH = 72 * POINT };

typedef nonet_canvas canvas;
typedef nonet_point point;

typedef enum {
    INK_PAPER,
    INK_TEXT,
    INK_MUTED,
    INK_GRID,
    INK_FAINT_GRID,
    INK_WALL,
    INK_CLUE,
    INK_BULB,
    INK_SHAFT,
    INK_WHITE_DOT,
    INK_BLACK_DOT,
    INK_COUNT
} ink_id;

/* By ink_id. The first three are the same in both. */
extern const nonet_ink nonet_colours[INK_COUNT], nonet_greys[INK_COUNT];

/* Which part of a text stands at its x, in halves of its width. */
enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline point moved(point from, int right, int down)
{
    return (point){from.x + right, from.y + down};
}

/* The style with these words. */
static inline nonet_text saying(nonet_text style, slice words)
{
    style.bytes = (const char *)words.at;
    style.length = length_of(words);
    return style;
}

static inline nonet_extent extent_of(const canvas *c, nonet_text text)
{
    nonet_extent extent = {0};

    c->measure(c->user, &text, &extent);
    return extent;
}

static inline void draw_text(const canvas *c, nonet_text text, point baseline)
{
    text.at = baseline;
    if (text.length)
        c->text(c->user, &text);
}

static inline void draw_line(const canvas *c, point from, point to, nonet_shape pen)
{
    pen.points = (point[]){from, to};
    pen.count = 2;
    c->shape(c->user, &pen);
}

static inline void draw_circle(const canvas *c, point centre, int radius, nonet_shape pen)
{
    pen.points = &centre;
    pen.count = 1;
    pen.radius = radius;
    c->shape(c->user, &pen);
}

static inline void fill_rectangle(const canvas *c, point corner, int width, int height,
                                  const nonet_ink *ink)
{
    point corners[] = {corner, moved(corner, width, 0), moved(corner, width, height),
                       moved(corner, 0, height)};

    c->shape(c->user, &(nonet_shape){.points = corners, .count = 4, .fill = ink});
}

#endif
