#include "scan/image.h"

#include <stdlib.h>

enum {
    SMALLEST_SIDE = 64,
    /* A larger picture is shrunk first. This leaves 20 pixels to a cell of a grid that is a tenth
     * as wide as the picture. */
    MOST_PIXELS = 4 << 20
};

/* Luma, by the weights of ITU-R BT.601. What is transparent shows white paper. */
static inline uint8_t grey_of(const uint8_t *pixel, int channels)
{
    int grey = channels < 3 ? pixel[0] : (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8;

    return (uint8_t)(channels % 2 ? grey : 255 - (255 - grey) * pixel[channels - 1] / 255);
}

/* Each pixel of `out` becomes the mean of a square of the source's. */
static inline void average(image *out, const pixels *source, int factor, int channels)
{
    for (int y = 0; y < out->height; y++) {
        const uint8_t *square = source->bytes + (size_t)y * (size_t)factor * source->stride;
        uint8_t *row = out->grey + y * out->width;
        for (int x = 0, width = out->width; x < width; x++, square += factor * channels) {
            int sum = factor * factor / 2;
            for (int down = 0; down < factor; down++)
                for (int i = 0; i < factor; i++)
                    sum += grey_of(square + (size_t)down * source->stride + i * channels, channels);
            row[x] = (uint8_t)(sum / (factor * factor));
        }
    }
}

static bool shrink(image *out, const pixels *source, int factor, float scale)
{
    *out = (image){NULL, source->width / factor, source->height / factor, scale / (float)factor};
    if (!(out->grey = calloc((size_t)out->width, (size_t)out->height)))
        return false;
    /* With constants for the usual cases, the compiler unrolls the squares and does not divide. */
    if (factor == 2 && source->channels == 1)
        average(out, source, 2, 1);
    else if (factor == 2)
        average(out, source, 2, source->channels);
    else if (factor == 1)
        average(out, source, 1, source->channels);
    else
        average(out, source, factor, source->channels);
    return true;
}

bool nonet_pyramid_build(pyramid *p, const pixels *source)
{
    pixels from = *source;
    float scale = 1;
    int factor = 1;

    p->source = source;
    while ((from.width / factor) * (from.height / factor) > MOST_PIXELS)
        factor++;
    for (p->count = 0; p->count < MOST_LEVELS; factor = 2) {
        if (from.width / factor < SMALLEST_SIDE || from.height / factor < SMALLEST_SIDE)
            break;
        image *level = &p->levels[p->count++];
        if (!shrink(level, &from, factor, scale))
            return false;
        from = (pixels){level->grey, level->width, level->height, 1, (size_t)level->width};
        scale = level->scale;
    }
    return true;
}

void nonet_pyramid_release(pyramid *p)
{
    while (p->count > 0)
        free(p->levels[--p->count].grey);
}

const image *nonet_level_for(const pyramid *p, float area, float side)
{
    const image *level = &p->levels[p->count - 1];

    while (level > p->levels && area * level->scale * level->scale < side * side)
        level--;
    return level;
}
