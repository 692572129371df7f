#include "scan/seeds.h"

#include <stdlib.h>

#include "nonet.h"

enum {
    REACH = 4,      /* a pixel is compared with the mean of those this near */
    FAINTEST = 2,   /* and is ink if it differs by more than this */
    SMALLEST = 60,  /* pixels in a patch */
    LARGEST = 6000, /* a larger one is found on a smaller level */
};

typedef struct {
    int width, height;
    uint8_t *open;  /* paper that no patch has taken; never on the picture's edge */
    int32_t *patch; /* the indices of a patch's pixels */
} search;

/* Ink is judged against its surroundings, so shadows and tinted cells do not count. `sums` has
 * room for a sum of the pixels above and to the left of each. */
static void mark_paper(search *s, const image *im, polarity lines, int32_t *sums)
{
    int width = im->width, height = im->height;

    for (int y = 0; y < height; y++)
        for (int x = 0, row = 0; x < width; x++) {
            row += im->grey[y * width + x];
            sums[y * width + x] = row + (y ? sums[(y - 1) * width + x] : 0);
        }
    for (int y = 1; y < height - 1; y++) {
        int top = y > REACH ? y - REACH - 1 : 0,
            bottom = y + REACH < height ? y + REACH : height - 1;
        const int32_t *above = sums + top * width, *below = sums + bottom * width;
        for (int x = 1; x < width - 1; x++) {
            int left = x > REACH ? x - REACH - 1 : 0,
                right = x + REACH < width ? x + REACH : width - 1;
            int count = (bottom - top) * (right - left);
            int sum = (below[right] - below[left]) - (above[right] - above[left]);
            s->open[y * width + x] =
                lines * (im->grey[y * width + x] * count - sum) <= FAINTEST * count;
        }
    }
}

static int flood(search *s, int start)
{
    const int steps[] = {1, -1, s->width, -s->width};
    uint8_t *open = s->open;
    int32_t *patch = s->patch;
    int count = 1;

    patch[0] = start;
    open[start] = 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 4; way++) {
            int next = patch[i] + steps[way];
            if (open[next]) {
                open[next] = 0;
                patch[count++] = next;
            }
        }
    return count;
}

static point place_of(const search *s, int i)
{
    int row = s->patch[i] / s->width;

    return (point){(float)(s->patch[i] - row * s->width) + 0.5f, (float)row + 0.5f};
}

/* The patch's pixel that is farthest from a point or, given an `axis`, farthest clockwise of it. */
static point farthest(const search *s, int count, point from, const point *axis)
{
    point best = from;
    float most = 0;

    for (int i = 0; i < count; i++) {
        point offset = minus(place_of(s, i), from);
        float distance = axis ? cross(*axis, offset) : squared(offset);
        if (distance > most) {
            most = distance;
            best = place_of(s, i);
        }
    }
    return best;
}

/* Whether the patch is nearly a square, as seen from some angle. A digit may take part of it. */
static bool fit_cell(const search *s, int count, frame *cell)
{
    point a = farthest(s, count, place_of(s, count / 2), NULL), c = farthest(s, count, a, NULL);
    point diagonal = minus(c, a), back = minus(a, c);
    point b = farthest(s, count, a, &back), d = farthest(s, count, a, &diagonal);
    point right = between(minus(b, a), minus(c, d), 0.5f);
    point down = between(minus(d, a), minus(c, b), 0.5f);
    float area = cross(right, down), skew = squared(minus(plus(a, c), plus(b, d)));

    if ((float)count < 0.5f * area || (float)count > 1.45f * area || skew > 0.1f * area ||
        squared(right) + squared(down) > 2.7f * area)
        return false;
    while (right.x < magnitude(down.x)) {
        point turned = times(right, -1);
        right = down;
        down = turned;
    }
    /* The lines lie a little outside the paper. */
    float growth = 1.06f + 16 / area;
    *cell = (frame){between(between(a, c, 0.5f), between(b, d, 0.5f), 0.5f), times(right, growth),
                    times(down, growth)};
    cell->at = in_frame(cell, -0.5f, -0.5f);
    return true;
}

static int keep_largest(frame *seeds, int count, frame seed)
{
    int place = count;

    for (; place > 0 && cell_area(&seeds[place - 1]) < cell_area(&seed); place--)
        if (place < MOST_SEEDS)
            seeds[place] = seeds[place - 1];
    if (place < MOST_SEEDS)
        seeds[place] = seed;
    return count + (count < MOST_SEEDS);
}

int nonet_find_seeds(const image *im, polarity lines, frame seeds[MOST_SEEDS])
{
    int size = im->width * im->height, count = NONET_ERROR_MEMORY;
    search s = {im->width, im->height, calloc((size_t)size, 1),
                calloc((size_t)size, sizeof(int32_t))};

    if (s.open && s.patch) {
        mark_paper(&s, im, lines, s.patch);
        count = 0;
        for (int start = 0; start < size; start++) {
            int area = s.open[start] ? flood(&s, start) : 0;
            float unit = 1 / im->scale;
            frame f;
            if (area >= SMALLEST && area <= LARGEST && fit_cell(&s, area, &f))
                count = keep_largest(
                    seeds, count,
                    (frame){times(f.at, unit), times(f.right, unit), times(f.down, unit)});
        }
    }
    free(s.open);
    free(s.patch);
    return count;
}
