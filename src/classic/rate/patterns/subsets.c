/* The search that sets, fish, and the third types of unique loop and BUG have in common. */
#include "classic/rate/patterns/patterns.h"

typedef struct {
    const uint16_t *masks;
    int bits, count;
    subset *found;
} choosing;

/* The highest member is chosen first, which puts the subsets in order. */
static void choose(choosing *c, unsigned among, int size, unsigned chosen, unsigned covered)
{
    unsigned lower = 0;

    for (int i; next_bit(&among, &i);) {
        unsigned wider = covered | c->masks[i], with = chosen | 1u << i;
        if (bit_count(wider) > c->bits)
            continue;
        if (size == 1 && bit_count(wider) == c->bits)
            c->found[c->count++] = (subset){(uint16_t)with, (uint16_t)wider};
        else if (size > 1 && bit_count(lower) >= size - 1)
            choose(c, lower, size - 1, with, wider);
        lower |= 1u << i;
    }
}

int nonet_subsets(const uint16_t masks[9], unsigned among, int size, int bits, unsigned start,
                  subset found[MOST_SUBSETS])
{
    choosing c = {masks, bits, 0, found};

    choose(&c, among, size, 0, start);
    return c.count;
}
