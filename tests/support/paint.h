/* Paints a puzzle as a camera or a screen might show it. */
#ifndef TESTS_PAINT_H
#define TESTS_PAINT_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { SIDE = 360, GLYPH_WIDTH = 20, GLYPH_HEIGHT = 28 };

/* From Karla Medium, by Jonny Pinhorn (SIL Open Font License), which the classifier never saw. */
static const uint32_t glyphs[9][GLYPH_HEIGHT] = {
    {0x00000, 0x00000, 0x00380, 0x00f80, 0x03f80, 0x03f80, 0x03b80, 0x00380, 0x00380, 0x00380,
     0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00380,
     0x00380, 0x00380, 0x00380, 0x00380, 0x00380, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x01fe0, 0x07ff8, 0x0fffc, 0x0f03e, 0x1e01e, 0x1e01e, 0x0000e, 0x0001e,
     0x0001e, 0x0003e, 0x000fc, 0x003f8, 0x01fe0, 0x07f80, 0x0fe00, 0x0f000, 0x1e000, 0x1c000,
     0x1c000, 0x1c000, 0x1fffe, 0x1fffe, 0x1fffe, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x03fc0, 0x0fff0, 0x1fff8, 0x1e07c, 0x1e03c, 0x3c03c, 0x0001c, 0x0003c,
     0x0003c, 0x000f8, 0x00ff0, 0x00ff0, 0x000f8, 0x0003c, 0x0001e, 0x0001e, 0x3800e, 0x3c01e,
     0x3e03e, 0x1f07c, 0x0fffc, 0x07ff8, 0x01fe0, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x000f0, 0x000f0, 0x001f0, 0x003f0, 0x003f0, 0x007f0, 0x00f70, 0x01e70,
     0x03c70, 0x03c70, 0x07870, 0x0f070, 0x1e070, 0x3c070, 0x3c078, 0x7ffff, 0x7ffff, 0x3ffff,
     0x00070, 0x00070, 0x00070, 0x00070, 0x00070, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x07ffc, 0x07ffc, 0x07ffc, 0x07000, 0x0f000, 0x0f000, 0x0f000, 0x0f000,
     0x0f000, 0x0ffe0, 0x0fff8, 0x000fc, 0x0003c, 0x0001e, 0x0001e, 0x0001e, 0x1c01e, 0x1c01e,
     0x1e03c, 0x0f07c, 0x0fff8, 0x07ff0, 0x01fc0, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x00fe0, 0x03ff8, 0x07ffc, 0x0f83c, 0x0f01e, 0x1e01e, 0x1e000, 0x1c000,
     0x3c000, 0x3c3c0, 0x3cff8, 0x3dffc, 0x3f83e, 0x3f01e, 0x3e01e, 0x1e00e, 0x1e00e, 0x1e00e,
     0x0f01e, 0x0f83e, 0x07ffc, 0x01ff8, 0x00fe0, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x1fffe, 0x1fffe, 0x1fffe, 0x0003e, 0x0003c, 0x00038, 0x00078, 0x000f8,
     0x000f0, 0x001e0, 0x001e0, 0x003c0, 0x003c0, 0x00780, 0x00780, 0x00f00, 0x01f00, 0x01e00,
     0x03e00, 0x03c00, 0x07c00, 0x07800, 0x0f800, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x03fe0, 0x0fff0, 0x1fff8, 0x3e07c, 0x3c03e, 0x3801e, 0x3c01e, 0x3c01e,
     0x1f03c, 0x0fc78, 0x0fff0, 0x03fe0, 0x1fff8, 0x3e0fc, 0x3803e, 0x7800f, 0x7800f, 0x7800f,
     0x7c00f, 0x3e03e, 0x1fffc, 0x0fff8, 0x03fe0, 0x00000, 0x00000, 0x00000},
    {0x00000, 0x00000, 0x03fc0, 0x0ffe0, 0x1fff0, 0x1e0f8, 0x3e078, 0x3c03c, 0x3c03c, 0x3c03e,
     0x3c03e, 0x3e06e, 0x1e0ee, 0x0ffce, 0x07f8e, 0x01e0e, 0x0001e, 0x0001e, 0x3c01c, 0x3c03c,
     0x1e03c, 0x1f0f8, 0x0fff8, 0x07fe0, 0x01fc0, 0x00000, 0x00000, 0x00000}};

typedef struct {
    const char *puzzle;
    int size;            /* cells to a side; 0 for 9 */
    const char *written; /* digits that are larger, slanted and off centre; may be NULL */
    bool marks, dark, highlight, mirrored;
    int quarter_turns, blur, grain;
    double tilt, perspective, bend, shadow, shift;
} scene;

/* Whether a digit of that height, centred on (0, 0), covers the point. */
static inline bool is_inked(int digit, double x, double y, double height)
{
    int column = (int)(x / height * 24 + GLYPH_WIDTH / 2.0 + 100) - 100;
    int row = (int)(y / height * 24 + GLYPH_HEIGHT / 2.0 + 100) - 100;

    return digit >= 1 && digit <= 9 && column >= 0 && column < GLYPH_WIDTH && row >= 0 &&
           row < GLYPH_HEIGHT && (glyphs[digit - 1][row] >> (GLYPH_WIDTH - 1 - column) & 1);
}

static inline bool is_ruled(double place)
{
    int line = (int)(place + 0.5);
    double half_width = line % 3 ? 0.02 : 0.045;

    return place > line - half_width && place < line + half_width;
}

/* From 0 for paper to 1 for ink, at a place in cells from the grid's corner. */
static inline double ink_at(const scene *s, int size, double x, double y)
{
    if (x < -0.04 || y < -0.04 || x > size + 0.04 || y > size + 0.04)
        return 0;
    if (is_ruled(x) || is_ruled(y))
        return 0.8;
    int row = (int)y, column = (int)x, cell = (row * size + column) % 81;
    x -= column + 0.5;
    y -= row + 0.5;
    if (is_inked(s->puzzle[cell] - '0', x, y, 0.55) ||
        (s->written && is_inked(s->written[cell] - '0', x + 0.2 * y - 0.08, y + 0.06, 0.7)))
        return 1;
    for (int i = cell % 3; s->marks && s->puzzle[cell] == '.' && i < 9; i += 2 + cell % 5) {
        int right = i % 3 - 1, down = i / 3 - 1;
        if (is_inked(i + 1, x - 0.3 * right, y - 0.3 * down, 0.2))
            return 0.7;
    }
    return s->highlight && (row == 3 || column == 6) ? 0.25 : 0;
}

/* The picture runs from -1 to 1 each way. */
static inline double grey_seen(const scene *s, double x, double y)
{
    int size = s->size ? s->size : 9;
    double light = x + y > 0.3 ? 1 - s->shadow : 1;

    x = (s->mirrored ? -x : x) + s->shift;
    for (int i = 0; i < s->quarter_turns; i++) {
        double was = x;
        x = y;
        y = -was;
    }
    double scale = 0.66 * size / (1 + s->perspective * y);
    double ink = ink_at(s, size, size / 2.0 + scale * (x + s->tilt * y),
                        size / 2.0 + scale * (y - s->tilt * x + s->bend * x * x));
    return light * (s->dark ? 30 + 190 * ink : 225 - 190 * ink);
}

/* Fills SIDE x SIDE bytes of grey. */
static inline void paint(const scene *s, uint8_t *grey)
{
    random_stream random = {1};

    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE, column = i % SIDE;
        double sum = 0;
        for (int part = 0; part < 2; part++)
            sum += grey_seen(s, (2 * column + part + 0.5) / SIDE - 1,
                             (2 * row + part + 0.5) / SIDE - 1);
        grey[i] = (uint8_t)(sum / 2);
    }
    for (int pass = 0; pass < s->blur; pass++)
        for (int i = 0; i < SIDE * (SIDE - 1) - 1; i++)
            grey[i] =
                (uint8_t)((grey[i] + grey[i + 1] + grey[i + SIDE] + grey[i + SIDE + 1] + 2) / 4);
    for (int i = 0; i < SIDE * SIDE; i++)
        grey[i] = (uint8_t)(grey[i] + random_below(&random, s->grain + 1));
}

#endif
