/* The random generator: SplitMix64, by Steele, Lea and Flood. Users' seeds depend on its every
 * bit, so it never changes. */
#ifndef NONET_RANDOM_H
#define NONET_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} random_stream;

static inline uint64_t random_next(random_stream *random)
{
    uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* The stream for item `index` of a seeded run, so that no item depends on those before it. */
static inline random_stream random_for(uint64_t seed, uint64_t index)
{
    random_stream random = {seed};
    random.state = random_next(&random) + index;
    random.state = random_next(&random);
    return random;
}

/* 0 to bound-1. The bias is under bound / 2^32. */
static inline int random_below(random_stream *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

static inline void random_shuffle(random_stream *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int other = random_below(random, last + 1);
        uint8_t item = items[other];
        items[other] = items[last];
        items[last] = item;
    }
}

#endif
