/* How a puzzle spells its digits, with one character each. */
#ifndef NONET_SYMBOLS_H
#define NONET_SYMBOLS_H

#include <stdbool.h>

#define USUAL_SYMBOLS "123456789ABCDEFGHIJKLMNOP"
#define FROM_ZERO "0123456789ABCDEFGHIJKLMNO"

/* The symbols of the digits in order. A zeroed set is the usual one. */
typedef struct {
    char letters[28];
} symbol_set;

static inline bool are_usual(symbol_set set)
{
    return !set.letters[0];
}

/* A dot for 0. */
static inline char symbol_of(symbol_set set, int digit)
{
    return (char)(!digit ? '.' : (are_usual(set) ? USUAL_SYMBOLS : set.letters)[digit - 1]);
}

#endif
