/* Points in a picture, and the little arithmetic that the scanner needs.
 *
 * The scanner only adds, subtracts, multiplies and divides, which IEEE 754 defines to the bit, so a
 * picture is read alike on every CPU. gcc does not fuse these operations in ISO C; clang is told.
 */
#ifndef NONET_GEOMETRY_H
#define NONET_GEOMETRY_H

#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

#include <stdlib.h>

/* The top left pixel covers (0, 0) to (1, 1). */
typedef struct {
    float x, y;
} point;

static inline point plus(point a, point b)
{
    return (point){a.x + b.x, a.y + b.y};
}

static inline point minus(point a, point b)
{
    return (point){a.x - b.x, a.y - b.y};
}

static inline point times(point a, float factor)
{
    return (point){a.x * factor, a.y * factor};
}

static inline point between(point a, point b, float share)
{
    return plus(a, times(minus(b, a), share));
}

/* The area that two vectors span: positive if `b` is clockwise from `a`, as a picture is seen. */
static inline float cross(point a, point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float squared(point a)
{
    return a.x * a.x + a.y * a.y;
}

static inline float magnitude(float x)
{
    return x < 0 ? -x : x;
}

/* A place, and the steps from it to the next cell to the right and the next cell down. */
typedef struct {
    point at, right, down;
} frame;

static inline point in_frame(const frame *f, float x, float y)
{
    return plus(f->at, plus(times(f->right, x), times(f->down, y)));
}

static inline float cell_area(const frame *f)
{
    return cross(f->right, f->down);
}

/* For qsort. */
static inline int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Sorts the values too. */
static inline float median(float *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_floats);
    return values[count / 2];
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

#endif
