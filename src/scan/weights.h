/* The digit classifiers' layers, which tools/digits makes. */
#ifndef NONET_WEIGHTS_H
#define NONET_WEIGHTS_H

#include <stdint.h>

enum { LAYERS = 5, UNIT_BITS = 24 };

/* A convolution over a square of side x side places, each with `depth` values. */
typedef struct {
    int side, depth, kernel, stride, maps;
    const int8_t *weights; /* by map, row, column and depth */
    const int32_t *units;  /* what a weight of 1 is worth in each map, times 2^UNIT_BITS */
    const int32_t *biases;
} network_layer;

extern const network_layer nonet_digit_layers[LAYERS], nonet_symbol_layers[LAYERS];

#endif
