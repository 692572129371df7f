/* Where the single-puzzle engine usually guesses. */

KERNEL_INLINE unsigned candidates_in(const board *b, int cell)
{
    unsigned digits = 0;
    UNROLLED_FOR (digit, DIGITS)
        digits |= (unsigned)has_candidate(b, digit, cell) << digit;
    return digits;
}

static inline candidate first_candidate_in(const board *b, int cell)
{
    return (candidate){__builtin_ctz(candidates_in(b, cell)), cell};
}

/* The guess that leads to the smallest solution first. */
static candidate choose_in_order(const board *b)
{
    int band = 0;
    while (b->filled[band] == WHOLE_BAND)
        band++;
    return first_candidate_in(b, 27 * band + __builtin_ctz(~b->filled[band]));
}

KERNEL_INLINE bands cells_with_two_candidates(const board *b)
{
    bands once = {0}, twice = {0}, thrice = {0};

    UNROLLED_FOR (v, BOARD_VECTORS) {
        thrice |= twice & b->places.vector[v];
        twice |= once & b->places.vector[v];
        once |= b->places.vector[v];
    }
    thrice |= OTHER_DIGIT(thrice) | (twice & OTHER_DIGIT(once)) | (once & OTHER_DIGIT(twice));
    return every_cell() & ~b->filled & ~thrice;
}

/* Of the cells with two candidates, the one that scores most, as in batch/choose.h: a point for
 * each empty cell of its box, row and column, none for those in its own triads. Returns -1 if there
 * is no such cell. */
KERNEL_INLINE int best_pair_cell(const board *b)
{
#define SCORING(row, column)                                            \
    ((FIRST_ROW << 9 * (row) ^ 07u << (9 * (row) + (column) / 3 * 3)) | \
     (0007007007u << (column) / 3 * 3 & ~(FIRST_ROW << 9 * (row) | ROW_STARTS << (column))))
#define SCORING_ROW(r)                                                                        \
    SCORING(r, 0), SCORING(r, 1), SCORING(r, 2), SCORING(r, 3), SCORING(r, 4), SCORING(r, 5), \
        SCORING(r, 6), SCORING(r, 7), SCORING(r, 8)
    static const uint32_t scoring_in_band[27] = {SCORING_ROW(0), SCORING_ROW(1), SCORING_ROW(2)};
    const uint64_t first_column = 01001001001001001;
    bands pairs = cells_with_two_candidates(b), empty = every_cell() & ~b->filled;
    int best = -1; /* the score above the cell, so that one comparison keeps both */

    UNROLLED_FOR (band, 3) {
        uint64_t other_bands = (uint64_t)empty[(band + 1) % 3] << 27 | empty[(band + 2) % 3];
        for (uint32_t left = pairs[band]; left; left &= left - 1) {
            unsigned bit = (unsigned)__builtin_ctz(left);
            int score = __builtin_popcount(empty[band] & scoring_in_band[bit]) +
                        __builtin_popcountll(other_bands >> bit % 9 & first_column);
            int entry = score << 7 | (27 * band + (int)bit);
            best = entry > best ? entry : best;
        }
    }
    return best < 0 ? -1 : best & 127;
}
