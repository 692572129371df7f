/* Several cells at a time in one integer: the first cell is the lowest byte on every machine. */
#ifndef NONET_BYTES_H
#define NONET_BYTES_H

#include <stdint.h>
#include <string.h>

#define EVERY_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define LITTLE_ENDIAN_64(word) __builtin_bswap64(word)
#else
#define LITTLE_ENDIAN_64(word) (word)
#endif

static inline uint64_t load_le64(const void *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return LITTLE_ENDIAN_64(word);
}

static inline void store_le64(void *bytes, uint64_t word)
{
    word = LITTLE_ENDIAN_64(word);
    memcpy(bytes, &word, sizeof word);
}

#endif
