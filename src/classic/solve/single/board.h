/* The single-puzzle engine's board, and the way in and out of it.
 *
 * The places of one digit in one band are 27 bits of a word:
 *
 *      0  1  2 |  3  4  5 |  6  7  8
 *      9 10 11 | 12 13 14 | 15 16 17         so bit k of band b is cell 27 * b + k
 *     18 19 20 | 21 22 23 | 24 25 26
 *
 * A digit takes four words, the last always zero, and a vector holds one or two digits:
 *
 *     | band 0 | band 1 | band 2 | 0 | band 0 | band 1 | band 2 | 0 |
 *     '---------- digit d -----------'-------- digit d + 1 ---------'
 *
 * With two to a vector there is a tenth digit, which has no places. */

#if VECTOR_BITS >= 256
#define DIGITS_PER_VECTOR 2
#define IN_EACH_DIGIT(a, b, c, d) a, b, c, d, a, b, c, d
#define REORDER_BANDS(v, a, b, c) SHUFFLE(v, a, b, c, 3, 4 + (a), 4 + (b), 4 + (c), 7)
#define OTHER_DIGIT(v) SHUFFLE(v, 4, 5, 6, 7, 0, 1, 2, 3)
#else
#define DIGITS_PER_VECTOR 1
#define IN_EACH_DIGIT(a, b, c, d) a, b, c, d
#define REORDER_BANDS(v, a, b, c) SHUFFLE(v, a, b, c, 3)
#define OTHER_DIGIT(v) ((void)(v), (bands){0})
#endif

enum { BOARD_VECTORS = (DIGITS + DIGITS_PER_VECTOR - 1) / DIGITS_PER_VECTOR };

/* In octal, each digit is a row's triad and each three digits are a row. */
#define WHOLE_BAND 0777777777u
#define FIRST_ROW 0000000777u
#define ROW_STARTS 0001001001u
#define ROW_ENDS 0400400400u
#define TRIAD_STARTS 0111111111u

typedef uint32_t bands __attribute__((vector_size(16 * DIGITS_PER_VECTOR)));

typedef struct {
    union {
        bands vector[BOARD_VECTORS];
        uint32_t word[BOARD_VECTORS * DIGITS_PER_VECTOR][4];
    } places;
    bands filled; /* cells known to have one candidate, repeated for each digit of a vector */
} board;

/* A digit, from 0, in a cell. */
typedef struct {
    int digit, cell;
} candidate;

KERNEL_INLINE bands every_cell(void)
{
    return (bands){IN_EACH_DIGIT(WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0)};
}

KERNEL_INLINE bool any_bit(bands v)
{
    typedef long long halves __attribute__((vector_size(sizeof(bands))));
#ifdef PATH_TARGET
    return !__builtin_ia32_ptestz256((halves)v, (halves)v);
#else
    halves folded = (halves)(v | OTHER_DIGIT(v));
    return (folded[0] | folded[1]) != 0;
#endif
}

/* All ones in the words of vector v that belong to the digit. */
KERNEL_INLINE bands if_digit(int v, int digit)
{
#if DIGITS_PER_VECTOR == 2
    const bands digit_of_word = {0, 0, 0, 0, 1, 1, 1, 1};
#else
    const bands digit_of_word = {0};
#endif
    return (bands)(digit_of_word + (uint32_t)(v * DIGITS_PER_VECTOR) == (uint32_t)digit);
}

KERNEL_INLINE bands only_cell(int cell)
{
    const bands band_of_word = {IN_EACH_DIGIT(0, 1, 2, 3)};
    return (bands)(band_of_word == (uint32_t)cell / 27) & 1u << (uint32_t)cell % 27;
}

static inline bool has_candidate(const board *b, int digit, int cell)
{
    return b->places.word[digit][cell / 27] >> cell % 27 & 1;
}

/* Gathers one bit of each of eight bytes: the product lines them up in its top byte. */
KERNEL_INLINE uint32_t gather_bits(uint64_t bytes, int bit)
{
    return (uint32_t)((bytes >> bit & EVERY_BYTE(1)) * UINT64_C(0x0102040810204080) >> 56);
}

/* The reverse: eight bits become the low bits of eight bytes. */
KERNEL_INLINE uint64_t spread_bits(uint32_t bits)
{
    uint64_t one_each = EVERY_BYTE(bits & 0xff) & UINT64_C(0x8040201008040201);
    return (one_each + EVERY_BYTE(0x7f)) >> 7 & EVERY_BYTE(1);
}

/* Where a band's four groups of eight cells start. The last overlaps, to stay inside the grid. */
KERNEL_INLINE int group_start(int group)
{
    return group < 3 ? 8 * group : 19;
}

KERNEL_INLINE uint32_t gather_band(const uint8_t *cells, int bit)
{
    uint32_t band = 0;
#ifdef __SSE2__
    UNROLLED_FOR (half, 2) { /* these overlap too */
        typedef char bytes __attribute__((vector_size(16)));
        uint16_t pairs __attribute__((vector_size(16)));
        memcpy(&pairs, cells + 11 * half, sizeof pairs);
        band |= (uint32_t)__builtin_ia32_pmovmskb128((bytes)(pairs << (7 - bit))) << 11 * half;
    }
#else
    UNROLLED_FOR (group, 4)
        band |= gather_bits(load_le64(cells + group_start(group)), bit) << group_start(group);
#endif
    return band;
}

/* The cells whose byte has this bit set. */
KERNEL_INLINE bands cells_with_bit(const uint8_t *cells, int bit)
{
    uint32_t top = gather_band(cells, bit), middle = gather_band(cells + 27, bit),
             bottom = gather_band(cells + 54, bit);
    return (bands){IN_EACH_DIGIT(top, middle, bottom, 0)};
}

static void apply_marks(board *b, const uint16_t *candidates)
{
    uint8_t low[CELLS], high[CELLS];

    for (int cell = 0; cell < CELLS; cell++) {
        low[cell] = (uint8_t)candidates[cell];
        high[cell] = (uint8_t)(candidates[cell] >> 8);
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        int v = digit / DIGITS_PER_VECTOR;
        bands allowed = cells_with_bit(digit < 8 ? low : high, digit % 8);
        b->places.vector[v] &= allowed | ~if_digit(v, digit);
    }
}

static void load_board(board *b, const uint8_t *grid, const uint16_t *candidates)
{
    bands plane[4];

    UNROLLED_FOR (bit, 4)
        plane[bit] = cells_with_bit(grid, bit);
    b->filled = plane[0] | plane[1] | plane[2] | plane[3];
    UNROLLED_FOR (v, BOARD_VECTORS) {
        b->places.vector[v] = (bands){0};
        UNROLLED_FOR (k, DIGITS_PER_VECTOR) {
            int digit = v * DIGITS_PER_VECTOR + k;
            bands given = every_cell();
            UNROLLED_FOR (bit, 4)
                given &= (digit + 1) >> bit & 1 ? plane[bit] : ~plane[bit];
            if (digit < DIGITS)
                b->places.vector[v] |= (given | (every_cell() & ~b->filled)) & if_digit(v, digit);
        }
    }
    if (candidates)
        apply_marks(b, candidates);
}

/* Every cell of the board must be filled. */
static void store_solution(const board *b, uint8_t *solution)
{
    UNROLLED_FOR (band, 3) {
        uint32_t plane[4] = {0};
        UNROLLED_FOR (digit, DIGITS)
            UNROLLED_FOR (bit, 4)
                if ((digit + 1) >> bit & 1)
                    plane[bit] |= b->places.word[digit][band];
        UNROLLED_FOR (group, 4) {
            uint64_t eight = 0;
            UNROLLED_FOR (bit, 4)
                eight |= spread_bits(plane[bit] >> group_start(group)) << bit;
            store_le64(solution + 27 * band + group_start(group), eight);
        }
    }
}
