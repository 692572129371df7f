/* Sets of digits, for any size. */
#ifndef NONET_DIGITS_H
#define NONET_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

/* Bit d-1 stands for digit d. */
typedef uint32_t digit_mask;

static inline digit_mask mask_of(int digit)
{
    return (digit_mask)1 << (digit - 1);
}

/* The digits 1 to `digit`, which may be any number. */
static inline digit_mask mask_up_to(int digit)
{
    return digit <= 0 ? 0 : digit >= 32 ? UINT32_MAX : ((digit_mask)1 << digit) - 1;
}

static inline digit_mask mask_between(int low, int high)
{
    return mask_up_to(high) & ~mask_up_to(low - 1);
}

/* These two need a mask that is not empty. */
static inline int mask_lowest(digit_mask mask)
{
    return __builtin_ctz(mask) + 1;
}

static inline int mask_highest(digit_mask mask)
{
    return 32 - __builtin_clz(mask);
}

/* Spelt out, since without a CPU flag the builtin is a call. */
static inline int mask_size(digit_mask mask)
{
    mask -= mask >> 1 & 0x55555555;
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
    return (int)(((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

static inline bool mask_has_several(digit_mask mask)
{
    return (mask & (mask - 1)) != 0;
}

#endif
