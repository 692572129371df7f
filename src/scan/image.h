/* A picture in grey, at several sizes. */
#ifndef NONET_IMAGE_H
#define NONET_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "scan/geometry.h"

/* The caller's picture, as nonet_scan describes it. */
typedef struct {
    const uint8_t *bytes;
    int width, height, channels;
    size_t stride;
} pixels;

typedef struct {
    uint8_t *grey;
    int width, height;
    float scale; /* its pixels to one of the caller's */
} image;

/* Whether ink is darker or lighter than the paper, as a factor that makes it positive. */
typedef enum { DARK_INK = -1, LIGHT_INK = 1 } polarity;

enum { MOST_LEVELS = 8 };

/* Each level is half as wide as the one before. A picture too small to hold a grid has none. */
typedef struct {
    image levels[MOST_LEVELS];
    int count;
    const pixels *source;
} pyramid;

/* Returns false if memory ran out. Either way the pyramid must be released. */
bool nonet_pyramid_build(pyramid *p, const pixels *source);
void nonet_pyramid_release(pyramid *p);

/* The smallest level that keeps `side` pixels across a cell of that area, or else the first. */
const image *nonet_level_for(const pyramid *p, float area, float side);

static inline bool is_inside(const image *im, point at)
{
    at = times(at, im->scale);
    return at.x >= 0 && at.y >= 0 && at.x <= (float)im->width && at.y <= (float)im->height;
}

static inline float clamped(float x, float most)
{
    return x > 0 ? (x < most ? x : most) : 0;
}

/* The grey at a point of the caller's picture. Beyond an edge, the edge goes on. */
static inline float grey_at(const image *im, point at)
{
    float x = clamped(at.x * im->scale - 0.5f, (float)im->width - 1.25f);
    float y = clamped(at.y * im->scale - 0.5f, (float)im->height - 1.25f);
    int column = (int)x, row = (int)y;
    const uint8_t *above = im->grey + row * im->width + column, *below = above + im->width;
    float right = x - (float)column, down = y - (float)row;
    float top = (float)above[0] + right * (float)(above[1] - above[0]);
    float bottom = (float)below[0] + right * (float)(below[1] - below[0]);

    return top + down * (bottom - top);
}

#endif
