/* The techniques of the scale, in the order that they are tried, and what each can rate. */
#ifndef NONET_TECHNIQUE_H
#define NONET_TECHNIQUE_H

#include "classic/grid/grid.h"
#include "nonet.h"

typedef enum {
    NO_TECHNIQUE = -1,
    FULL_HOUSE,
    HIDDEN_SINGLE,
    DIRECT_POINTING,
    DIRECT_CLAIMING,
    DIRECT_HIDDEN_PAIR,
    NAKED_SINGLE,
    DIRECT_HIDDEN_TRIPLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    X_WING,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    XY_WING,
    XYZ_WING,
    UNIQUE_RECTANGLE,
    UNIQUE_LOOP,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    BUG,
    ALIGNED_PAIR,
    X_CYCLE,
    Y_CYCLE,
    X_CHAIN,
    MIXED_CYCLE,
    FORCING_CHAIN,
    ALIGNED_TRIPLE,
    NISHIO,
    MULTIPLE_CHAINS,
    DYNAMIC_CHAINS,
    DYNAMIC_CHAINS_PLUS,
    NESTED_CHAINS,
    TECHNIQUE_COUNT
} technique;

/* Each one's name, title and range of ratings. */
extern const nonet_technique nonet_techniques[TECHNIQUE_COUNT];

/* False for a technique that an earlier one always pre-empts. */
bool nonet_technique_occurs(technique t);

#endif
