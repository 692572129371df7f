/* Giving each cell of a house a digit of its own, by augmenting paths. Digits count from 0. */
#ifndef NONET_MATCHING_H
#define NONET_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t domains[32]; /* by place; the caller fills these in */
    int holders[32];      /* the place of each digit that is taken */
    uint32_t taken, tried;
} matching;

/* Gives the place a digit, and moves others to make room. */
static inline bool match_place(matching *m, int place)
{
    uint32_t free = m->domains[place] & ~m->taken;

    if (free) {
        m->taken |= free & -free;
        m->holders[__builtin_ctz(free)] = place;
        return true;
    }
    for (uint32_t left; (left = m->domains[place] & ~m->tried);) {
        m->tried |= left & -left;
        if (match_place(m, m->holders[__builtin_ctz(left)])) {
            m->holders[__builtin_ctz(left)] = place;
            return true;
        }
    }
    return false;
}

/* False if some places have fewer digits between them than they need. */
static inline bool match_places(matching *m, int count)
{
    m->taken = 0;
    for (int place = 0; place < count; place++) {
        m->tried = 0;
        if (!match_place(m, place))
            return false;
    }
    return true;
}

#endif
