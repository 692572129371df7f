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

/* The empty cells with two candidates, or if there are none, those with three. */
KERNEL_INLINE bands cells_with_fewest_candidates(const board *b)
{
    bands once = {0}, twice = {0}, thrice = {0}, more = {0};

    UNROLLED_FOR (v, BOARD_VECTORS) {
        more |= thrice & b->places.vector[v];
        thrice |= twice & b->places.vector[v];
        twice |= once & b->places.vector[v];
        once |= b->places.vector[v];
    }
    bands three_and_more = thrice | (twice & OTHER_DIGIT(once));
    bands pairs = every_cell() & ~(b->filled | three_and_more | OTHER_DIGIT(three_and_more));
    if (any_bit(pairs))
        return pairs;
    more |= (thrice & OTHER_DIGIT(once)) | (twice & OTHER_DIGIT(twice));
    return every_cell() & ~(b->filled | more | OTHER_DIGIT(more));
}

/* Of those cells, the one that scores most, or -1 if there is none. It is the score of
 * batch/choose.h, with more weight on the box, and the rest of the cell's row and column added:
 *
 *      2 - 2 | . . . | . . .     The numbers are the points for an empty cell. A filled cell marked
 *      - x - | 1 1 1 | 1 1 1     - scores one.
 *      2 - 2 | . . . | . . .
 *      ------+
 *      . 1 .  and so on down */
KERNEL_INLINE int best_cell(const board *b)
{
#define ROW(r) (FIRST_ROW << 9 * (r))
#define BOX(c) (0007007007u << (c) / 3 * 3)
#define CROSS(r, c) (ROW(r) | ROW_STARTS << (c))
#define PEERS(r, c)                                                   \
    {                                                                 \
        BOX(c) & CROSS(r, c), BOX(c) & ~CROSS(r, c), ROW(r) & ~BOX(c) \
    }
#define THREE(r, c) PEERS(r, c), PEERS(r, (c) + 1), PEERS(r, (c) + 2)
#define NINE(r) THREE(r, 0), THREE(r, 3), THREE(r, 6)
    static const struct {
        uint32_t triads, corners, rest_of_row;
    } peers[27] = {NINE(0), NINE(1), NINE(2)};
    const uint64_t first_column = 01001001001001001;
    bands eligible = cells_with_fewest_candidates(b), empty = every_cell() & ~b->filled;
    int best = -1; /* the score above the cell, so that one comparison keeps both */

    UNROLLED_FOR (band, 3) {
        uint64_t other_bands = (uint64_t)empty[(band + 1) % 3] << 27 | empty[(band + 2) % 3];
        for (uint32_t left = eligible[band]; left; left &= left - 1) {
            unsigned bit = (unsigned)__builtin_ctz(left);
            int score = __builtin_popcount(~empty[band] & peers[bit].triads) +
                        2 * __builtin_popcount(empty[band] & peers[bit].corners) +
                        __builtin_popcount(empty[band] & peers[bit].rest_of_row) +
                        __builtin_popcountll(other_bands >> bit % 9 & first_column);
            int entry = score << 7 | (27 * band + (int)bit);
            best = entry > best ? entry : best;
        }
    }
    return best < 0 ? -1 : best & 127;
}
