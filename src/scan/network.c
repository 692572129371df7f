#include "scan/network.h"

#include <assert.h>
#include <string.h>

#include "scan/weights.h"

enum { MOST_VALUES = 13 * 13 * 16, MOST_INPUTS = 512, MOST_WINDOWS = 36 * 144 };

/* It cannot overflow: 512 weights under 2^6, and values under 2^15. */
static int32_t dot(const int16_t *weights, const int16_t *values, int count)
{
    int32_t sum = 0;

    for (int i = 0; i < count; i++)
        sum += weights[i] * values[i];
    return sum;
}

/* Copies out what the kernel covers at each place, so that every sum is over one run. */
static void gather(const network_layer *l, int side, const int16_t *in, int16_t *windows)
{
    size_t run = (size_t)l->kernel * (size_t)l->depth;

    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            for (int row = 0; row < l->kernel; row++, windows += run)
                memcpy(windows, in + ((y * l->stride + row) * l->side + x * l->stride) * l->depth,
                       run * sizeof *in);
}

static void convolve(const network_layer *l, int16_t *values, int least)
{
    int side = (l->side - l->kernel) / l->stride + 1, inputs = l->kernel * l->kernel * l->depth;
    int16_t windows[MOST_WINDOWS], weights[MOST_INPUTS];

    assert(side > 0 && l->kernel > 0 && inputs <= MOST_INPUTS &&
           side * side * inputs <= MOST_WINDOWS && side * side * l->maps <= MOST_VALUES);
    gather(l, side, values, windows);
    for (int map = 0; map < l->maps; map++) {
        for (int i = 0; i < inputs; i++)
            weights[i] = (int16_t)l->weights[map * inputs + i];
        for (int place = 0; place < side * side; place++) {
            int64_t sum = dot(weights, windows + place * inputs, inputs);
            sum = sum * l->units[map] / (1 << UNIT_BITS) + l->biases[map];
            values[place * l->maps + map] = (int16_t)(sum < least       ? least
                                                      : sum > INT16_MAX ? INT16_MAX
                                                                        : sum);
        }
    }
}

void nonet_classify(classifier which, const int16_t patch[PATCH * PATCH], int scores[CLASSES])
{
    const network_layer *layers = which == ANY_SYMBOL ? nonet_symbol_layers : nonet_digit_layers;
    int16_t values[MOST_VALUES];
    int known = layers[LAYERS - 1].maps;

    memcpy(values, patch, sizeof *patch * PATCH * PATCH);
    for (int i = 0; i < LAYERS; i++)
        convolve(&layers[i], values, i < LAYERS - 1 ? 0 : INT16_MIN);
    for (int i = 0; i < CLASSES; i++)
        scores[i] = INT16_MIN;
    for (int i = 0; i < known; i++)
        scores[which == PRINTED_DIGITS && i == known - 1 ? STRANGE_INK : i] = values[i];
}

cell_odds nonet_odds_of(const int scores[CLASSES], int views)
{
    cell_odds odds = {.best = 0};

    for (int i = 1; i < CLASSES; i++)
        if (scores[i] > scores[odds.best])
            odds.best = i;
    for (int i = 0; i < CLASSES; i++)
        odds.costs[i] = (scores[odds.best] - scores[i]) / views;
    return odds;
}
