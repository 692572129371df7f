/* The spellings of digits with one character each. They are named by their range in a 16x16. */
#ifndef NONET_SYMBOLS_H
#define NONET_SYMBOLS_H

typedef enum { SYMBOLS_1_G, SYMBOLS_0_F, SYMBOLS_A_P } symbol_set;

/* A dot for 0. */
static inline char symbol_of(symbol_set set, int digit)
{
    static const char *const sets[] = {".123456789ABCDEFGHIJKLMNOP", ".0123456789ABCDEFGHIJKLMNO",
                                       ".ABCDEFGHIJKLMNOPQRSTUVWXY"};
    return sets[set][digit];
}

#endif
