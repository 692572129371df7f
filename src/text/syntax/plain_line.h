/* The fast path for the commonest form: 81 characters, each a digit or a dot. */
#ifndef NONET_PLAIN_LINE_H
#define NONET_PLAIN_LINE_H

#include <string.h>

#include "base/bytes.h"
#include "base/slice.h"
#include "classic/grid/grid.h"

typedef uint8_t sixteen __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

static inline sixteen load_sixteen(const uint8_t *text)
{
    sixteen characters;
    memcpy(&characters, text, sizeof characters);
    return characters;
}

static inline bool any_set(sixteen flags)
{
    return ((halves)flags)[0] | ((halves)flags)[1];
}

/* The greater, or else the lesser, in each place. Each compiler knows one form as one instruction.
 */
static inline sixteen extreme_of(sixteen a, sixteen b, bool greater)
{
#ifdef __clang__
    sixteen keeps = (sixteen)(greater ? a > b : a < b);
    return (a & keeps) | (b & ~keeps);
#else
    for (int i = 0; i < 16; i++)
        a[i] = (greater ? a[i] > b[i] : a[i] < b[i]) ? a[i] : b[i];
    return a;
#endif
}

/* Some flag must be set. */
static inline int first_set(sixteen flags)
{
    uint64_t low = LITTLE_ENDIAN_64(((halves)flags)[0]);
    uint64_t high = LITTLE_ENDIAN_64(((halves)flags)[1]);
    return low ? __builtin_ctzll(low) / 8 : 8 + __builtin_ctzll(high) / 8;
}

/* Whether sixteen characters are all digits or dots. */
static inline bool are_plain_cells(const uint8_t *text)
{
    sixteen characters = load_sixteen(text);
    return !any_set((sixteen)((characters - '0' > DIGITS) & (characters != '.')));
}

/* Whether a text has only digits, dots, spaces and bars, as most lines of most grids do. */
static inline bool is_bare(slice text)
{
    for (; length_of(text) >= 16; text.at += 16) {
        sixteen c = load_sixteen(text.at);
        if (any_set((sixteen)((c - '0' > DIGITS) & (c != '.') & (c != ' ') & (c != '|'))))
            return false;
    }
    while (!is_empty(text) && (is_digit(*text.at) || is_one_of(*text.at, ". |")))
        text.at++;
    return is_empty(text);
}

/* Returns false, leaving the grid unspecified, if some character is neither. Zeros in a line that
 * ends with a dot are left to the general reader too, since the line may have been cut off. */
static inline bool read_plain_cells(const uint8_t *text, uint8_t *grid)
{
    sixteen highest = {0}, lowest = ~highest;

#pragma GCC unroll 6
    for (int group = 0; group < 6; group++) {
        int first = group < 5 ? 16 * group : CELLS - 16; /* the last overlaps */
        sixteen characters = load_sixteen(text + first), values = characters - '0';
        sixteen cells = values & ~(sixteen)(characters == '.');
        highest = extreme_of(highest, cells, true);
        lowest = extreme_of(lowest, values, false);
        memcpy(grid + first, &cells, 16);
    }
    sixteen strays = (sixteen)(highest > DIGITS), zeros = (sixteen)(lowest == 0);
    return !any_set(strays | (zeros & (uint8_t) - (text[CELLS - 1] == '.')));
}

#endif
