#include "scan/lines.h"

/* Distances are in steps, of which a cell has 32. */
#define STEP (1.0f / 32)
enum {
    FLANK = 3, /* a line is compared with the paper this far to each side */
    SWAY = 6,  /* a crossing may be this far from where it is expected */
    ARM = SWAY + FLANK + 1,
    PROFILE = 2 * ARM + 1
};

/* In levels of grey. A line is measured along its length, so it may be fainter than the grain. */
#define FAINTEST_LINE 0.8f

static float ridge(const float *at)
{
    return at[0] - (at[-FLANK] + at[FLANK]) / 2;
}

/* Where the line is in the profiles across its thirds, in cells from their middle. Near ones are
 * preferred. It may be dark or light, since dark themes have both. */
static float line_offset(float thirds[3][PROFILE])
{
    float heights[2 * SWAY + 1], most = FAINTEST_LINE * PROFILE / 2;
    int best = -1;

    for (int i = 0; i <= 2 * SWAY; i++) {
        float parts[3];
        for (int third = 0; third < 3; third++) {
            const float *at = &thirds[third][ARM + i - SWAY];
            parts[third] = (ridge(at - 1) + 2 * ridge(at) + ridge(at + 1)) / 4;
        }
        /* Digits and pencil marks keep away from the crossing itself, and a line does not. */
        float whole = parts[0] + parts[1] + parts[2];
        float near = whole * parts[1] > 0 ? 5 * magnitude(parts[1]) : 0;
        heights[i] = clamped(near + magnitude(whole) / 3, magnitude(whole));
    }
    for (int i = 1; i < 2 * SWAY; i++) {
        float height = heights[i] * (1 - (float)((i - SWAY) * (i - SWAY)) / 64);
        if (height > most && heights[i] > heights[i - 1] && heights[i] >= heights[i + 1]) {
            most = height;
            best = i;
        }
    }
    if (best < 0)
        return 0;
    float rise = heights[best] - heights[best - 1], fall = heights[best] - heights[best + 1];
    return ((float)(best - SWAY) + (rise - fall) / (2 * (rise + fall))) * STEP;
}

point nonet_find_crossing(const image *im, const frame *expected)
{
    float columns[3][PROFILE] = {{0}}, rows[3][PROFILE] = {{0}};

    for (int y = 0; y < PROFILE; y++)
        for (int x = 0; x < PROFILE; x++) {
            float grey =
                grey_at(im, in_frame(expected, (float)(x - ARM) * STEP, (float)(y - ARM) * STEP));
            columns[3 * y / PROFILE][x] += grey;
            rows[3 * x / PROFILE][y] += grey;
        }
    return in_frame(expected, line_offset(columns), line_offset(rows));
}

bool nonet_is_ruled(const image *im, point from, point to, point across)
{
    enum { PIECES = 6, PIECE = 3, SLACK = 1, HALF = FLANK + SLACK };
    const frame side = {from, minus(to, from), across};
    float profiles[PIECES][2 * HALF + 1] = {{0}};

    /* A grid may be cropped to its own border, but no line is seen beyond the picture. */
    if (!is_inside(im, in_frame(&side, 0.5f, -0.1f)) && !is_inside(im, in_frame(&side, 0.5f, 0.1f)))
        return false;
    for (int i = 0; i < PIECES * PIECE; i++)
        for (int y = -HALF; y <= HALF; y++)
            profiles[i / PIECE][y + HALF] +=
                grey_at(im, in_frame(&side, 0.14f + 0.72f * (float)i / (PIECES * PIECE - 1),
                                     (float)y * STEP));

    /* Text and grain are strong in places. A line is about as strong in every piece but one. */
    for (int shift = -SLACK; shift <= SLACK; shift++) {
        float mean = 0;
        int weak = 0;
        for (int i = 0; i < PIECES; i++)
            mean += ridge(&profiles[i][HALF + shift]) / PIECES;
        if (magnitude(mean) < FAINTEST_LINE * PIECE)
            continue;
        for (int i = 0; i < PIECES; i++)
            weak += ridge(&profiles[i][HALF + shift]) / mean < 0.45f;
        if (weak <= 1)
            return true;
    }
    return false;
}
