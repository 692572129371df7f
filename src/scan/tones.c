#include "scan/tones.h"

#include <stdlib.h>

enum {
    REACH = 8,       /* no digit is solid for this far all round a pixel */
    PEAK_RANK = 8,   /* the ink's strength is that of the middle's eighth strongest pixel */
    FAINTEST_INK = 8 /* in levels of grey */
};

/* Of a cell's pixels that are `inset` from its sides, the grey that `rank` of them are below. A
 * negative rank counts from the lightest. */
static int ranked_grey(const uint8_t *corner, int inset, int rank)
{
    int counts[256] = {0}, side = CELL_SIDE - 2 * inset, grey = 0;

    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            counts[corner[(inset + y) * GRID_SIDE + inset + x]]++;
    for (rank += rank < 0 ? side * side : 0; (rank -= counts[grey]) >= 0;)
        grey++;
    return grey;
}

tones nonet_cell_tones(const uint8_t *corner)
{
    int paper = ranked_grey(corner, MARGIN, PATCH * PATCH / 2);

    return (tones){.paper = paper,
                   .darker = paper - ranked_grey(corner, RIM, PEAK_RANK - 1),
                   .lighter = ranked_grey(corner, RIM, -PEAK_RANK) - paper};
}

/* Shadow dims dark ink's contrast along with its paper. */
static float lighting(const tones *t, polarity ink)
{
    return ink == DARK_INK ? (float)t->paper + 16 : 256;
}

/* Apps show the chosen cell in reverse. Unlike the light beyond a shadow, its digit keeps out of
 * the corners. */
static bool is_reversed(const uint8_t *corner, const tones *t, polarity opposite, int least)
{
    int ink = strength(t, opposite), far = CELL_SIDE - 1 - RIM;

    for (int i = 0; i < 4; i++)
        if (opposite * (corner[(i & 1 ? far : RIM) * GRID_SIDE + (i & 2 ? far : RIM)] - t->paper) >
            ink / 2)
            return false;
    return ink > least / 2 && ink > 3 * strength(t, (polarity)-opposite);
}

/* Each cell's ink is stretched to full strength, unless it is under half as strong as the grid's
 * usual ink. So grain, and print that shows through the page, stay faint. Returns the usual ink. */
static polarity measure_tones(const uint8_t *straight, int size, tones *all)
{
    float strengths[GRID_CELLS];
    int balance = 0, cells = size * size;

    for (int cell = 0; cell < cells; cell++) {
        all[cell] = nonet_cell_tones(corner_of(straight, size, cell));
        balance += all[cell].lighter - all[cell].darker;
    }
    polarity ink = balance > 0 ? LIGHT_INK : DARK_INK,
             opposite = balance > 0 ? DARK_INK : LIGHT_INK;
    for (int cell = 0; cell < cells; cell++)
        strengths[cell] = (float)strength(&all[cell], ink) / lighting(&all[cell], ink);
    qsort(strengths, (size_t)cells, sizeof *strengths, compare_floats);

    for (tones *t = all; t < all + cells; t++) {
        int least = (int)(strengths[cells - fewest_clues(size) * 2 / 3] * lighting(t, ink) / 2);
        least = least > FAINTEST_INK ? least : FAINTEST_INK;
        t->ink = is_reversed(corner_of(straight, size, (int)(t - all)), t, opposite, least)
                     ? opposite
                     : ink;
        t->full = strength(t, t->ink) > least ? strength(t, t->ink) : least;
    }
    return ink;
}

/* Gives each pixel the lightest grey within REACH of it in its column, with the bits of `flip`
 * inverted. The result is transposed, so that a second call does the rows. */
static void spread(const uint8_t *in, uint8_t *out, int side, uint8_t flip)
{
    for (int y = 0; y < side; y++) {
        uint8_t most[GRID_SIDE] = {0};
        for (int near = y > REACH ? y - REACH : 0; near <= y + REACH && near < side; near++)
            for (int left = 0; left < side; left += CELL_SIDE) {
                const uint8_t *run = in + near * GRID_SIDE + left;
                for (int x = 0; x < CELL_SIDE; x++)
                    most[left + x] = run[x] > most[left + x] ? run[x] : most[left + x];
            }
        for (int x = 0; x < side; x++)
            out[x * GRID_SIDE + y] = most[x] ^ flip;
    }
}

void nonet_light_evenly(const uint8_t *straight, int size, lit_grid *lit)
{
    polarity ink = measure_tones(straight, size, lit->cells);
    int side = size * CELL_SIDE;
    uint8_t flip = ink == DARK_INK ? 0 : 0xff, *paper = lit->grey;

    /* A morphological closing wipes out strokes and keeps the edges of shadows. */
    for (int i = 0; i < side * GRID_SIDE; i++)
        paper[i] = straight[i] ^ flip;
    spread(paper, lit->spare, side, 0);
    spread(lit->spare, paper, side, 0xff);
    spread(paper, lit->spare, side, 0);
    spread(lit->spare, paper, side, flip ^ 0xff);

    for (int y = 0; y < side; y++)
        for (int x = 0, i = y * GRID_SIDE; x < side; x++, i++) {
            const tones *t = &lit->cells[y / CELL_SIDE * size + x / CELL_SIDE];
            int grey = straight[i];
            if (t->ink == ink)
                grey = ink == DARK_INK ? grey * (t->paper + 1) / (paper[i] + 1)
                                       : grey - paper[i] + t->paper;
            lit->grey[i] = (uint8_t)(grey < 255 ? grey : 255);
        }
    lit->size = size;
    lit->ink = measure_tones(lit->grey, size, lit->cells);
}
