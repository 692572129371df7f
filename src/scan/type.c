#include "scan/type.h"

#include <stdlib.h>

enum { HEIGHT, ACROSS, DOWN, TRAITS };
enum { NO_TWIN = 2 };

/* In pixels: how much each trait varies in the cleanest print. */
static const float least_spread[TRAITS] = {0.4f, 0.6f, 0.4f};

/* Where the digit starts, going in from one side of the cell, past any line or shadow there. */
static float edge_of(const float profile[CELL_SIDE], int side, int step)
{
    float least = profile[side];
    int at = side;

    for (int i = 1; i <= RIM + 2; i++) {
        float here = profile[side + i * step];
        least = here < least ? here : least;
        at = here < least + 0.12f ? side + i * step : at;
    }
    float edge = 0.4f + 0.6f * least;
    while (at != CELL_SIDE / 2 && profile[at + step] < edge)
        at += step;
    float below = edge - profile[at], above = profile[at + step] - edge;
    return (float)at + (below > 0 && above > 0 ? (float)step * below / (below + above) : 0);
}

static void measure(const uint8_t *corner, const tones *t, float traits[TRAITS])
{
    float rows[CELL_SIDE] = {0}, columns[CELL_SIDE] = {0};

    for (int i = 0; i < CELL_SIDE; i++)
        for (int j = RIM; j < CELL_SIDE - RIM; j++) {
            float in_row =
                (float)(t->ink * (corner[i * GRID_SIDE + j] - t->paper)) / (float)t->full;
            float in_column =
                (float)(t->ink * (corner[j * GRID_SIDE + i] - t->paper)) / (float)t->full;
            rows[i] = in_row > rows[i] ? in_row : rows[i];
            columns[i] = in_column > columns[i] ? in_column : columns[i];
        }
    float top = edge_of(rows, 0, 1), bottom = edge_of(rows, CELL_SIDE - 1, -1);
    traits[HEIGHT] = bottom - top;
    traits[DOWN] = (top + bottom) / 2;
    traits[ACROSS] = (edge_of(columns, 0, 1) + edge_of(columns, CELL_SIDE - 1, -1)) / 2;
}

float nonet_type_height(const lit_grid *lit, int cell)
{
    float traits[TRAITS];

    measure(corner_of(lit->grey, lit->size, cell), &lit->cells[cell], traits);
    return traits[HEIGHT];
}

/* Adds the square of each digit's distance from the usual, in units of the usual distance. The
 * first `models` digits say what is usual. */
static void add_oddness(float traits[][TRAITS], int count, int models, int trait, float *oddness)
{
    float values[GRID_CELLS];

    for (int i = 0; i < models; i++)
        values[i] = traits[i][trait];
    float usual = median(values, models);
    for (int i = 0; i < models; i++)
        values[i] = magnitude(traits[i][trait] - usual);
    float spread = least_spread[trait] + median(values, models);
    for (int i = 0; i < count; i++) {
        float distance = (traits[i][trait] - usual) / spread;
        oddness[i] += distance * distance;
    }
}

/* Blurred a little, so that half a pixel's shift does not tell sharp twins apart. */
static int soft(const uint8_t *at)
{
    return at[0] + at[1] + at[GRID_SIDE] + at[GRID_SIDE + 1];
}

/* One less the square of the correlation of two cells' middles. */
static float unlikeness(const uint8_t *a, const uint8_t *b)
{
    const int64_t n = (CELL_SIDE - 2 * RIM) * (CELL_SIDE - 2 * RIM);
    int sum_a = 0, sum_b = 0, aa = 0, ab = 0, bb = 0;

    for (int y = RIM; y < CELL_SIDE - RIM; y++)
        for (int i = y * GRID_SIDE + RIM; i < y * GRID_SIDE + CELL_SIDE - RIM; i++) {
            int p = soft(a + i), q = soft(b + i);
            sum_a += p;
            sum_b += q;
            aa += p * p;
            ab += p * q;
            bb += q * q;
        }
    float shared = (float)(n * ab - (int64_t)sum_a * sum_b);
    return 1 - shared * shared /
                   (1 + (float)(n * aa - (int64_t)sum_a * sum_a) *
                            (float)(n * bb - (int64_t)sum_b * sum_b));
}

static int likeliest_digit(const cell_odds *odds)
{
    int best = 1;

    for (int digit = 2; digit <= LARGEST_GRID; digit++)
        best = odds->costs[digit] < odds->costs[best] ? digit : best;
    return best;
}

float nonet_unlikeness(const lit_grid *lit, int cell, int other)
{
    float least = NO_TWIN;

    for (int shift = 0; shift < 9; shift++)
        least = smaller(least, unlikeness(corner_of(lit->grey, lit->size, cell),
                                          corner_of(lit->grey, lit->size, other) +
                                              (shift / 3 - 1) * GRID_SIDE + shift % 3 - 1));
    return least;
}

/* How unlike a cell is to the likest of the others with its digit, or NO_TWIN. */
static float nearest_twin(const lit_grid *lit, const cell_odds *odds, int cell, const int *others,
                          int count)
{
    float least = NO_TWIN;

    for (const int *other = others; other < others + count; other++)
        if (*other != cell && likeliest_digit(&odds[*other]) == likeliest_digit(&odds[cell]))
            least = smaller(least, nonet_unlikeness(lit, cell, *other));
    return least;
}

static void shift_strangeness(cell_odds *odds, int cheaper)
{
    int least = odds->costs[STRANGE_INK] -= cheaper;

    odds->best = STRANGE_INK;
    for (int i = 0; i < STRANGE_INK; i++)
        if (odds->costs[i] < least)
            least = odds->costs[odds->best = i];
    for (int i = 0; i < CLASSES; i++)
        odds->costs[i] -= least;
}

/* Lists the inked cells. The models for the rest come first: all of them or, where much is written
 * by hand, those that look most like print. */
static int list_inked(const cell_odds *odds, int size, int *cells, int *models)
{
    int count = 0, strange = 0, printed = 0;

    for (int cell = 0; cell < size * size; cell++) {
        if (odds[cell].best == 0)
            continue;
        int place = count++, cost = odds[cell].costs[STRANGE_INK];
        for (; place > 0 && odds[cells[place - 1]].costs[STRANGE_INK] < cost; place--)
            cells[place] = cells[place - 1];
        cells[place] = cell;
        strange += cost == 0;
        printed += cost > 2 * ONE;
    }
    *models = strange > 4 && printed >= fewest_clues(size) ? printed : count;
    return count;
}

void nonet_compare_type(const lit_grid *lit, cell_odds *odds)
{
    float traits[GRID_CELLS][TRAITS], oddness[GRID_CELLS] = {0}, twins[GRID_CELLS],
                                      sorted[GRID_CELLS];
    int cells[GRID_CELLS], models, count = list_inked(odds, lit->size, cells, &models), twinned = 0;

    for (int i = 0; i < count; i++)
        measure(corner_of(lit->grey, lit->size, cells[i]), &lit->cells[cells[i]], traits[i]);
    for (int trait = 0; trait < TRAITS && count > 0; trait++)
        add_oddness(traits, count, models, trait, oddness);
    for (int i = 0; i < count; i++)
        if ((twins[i] = nearest_twin(lit, odds, cells[i], cells, models)) < NO_TWIN && i < models)
            sorted[twinned++] = twins[i];
    float usual = twinned ? median(sorted, twinned) + 0.03f : 1;

    /* Print seldom has an oddness above 15, or is twice as unlike its twin as is usual, and
     * handwriting is seldom below either. The evidence is in logarithms of odds. */
    for (int i = 0; i < count; i++) {
        float evidence = clamped(oddness[i] / 2.5f, 17) - 3;
        if (twins[i] < NO_TWIN)
            evidence += clamped(3 * twins[i] / usual - 1, 12) - 5;
        /* Letters and pairs of figures differ in height and place, even in print. */
        if (lit->size > DIGITS)
            evidence = smaller(evidence, 4);
        if (!lit->cells[cells[i]].is_recoloured)
            shift_strangeness(&odds[cells[i]], (int)(ONE * evidence));
    }
}
