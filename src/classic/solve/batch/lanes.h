/* The batch engine's state. It is bit-sliced: every vector holds one fact about VECTOR_BITS
 * puzzles, a bit for each, and that bit position is the puzzle's LANE.
 *
 *                     lane 0  lane 1  lane 2 ...
 *     "r1c1 is open"     1       0       1
 *     "r1c2 is open"     0       0       1
 *
 * So deduction is AND, OR and NOT on whole vectors, and nothing in it depends on the width.
 *
 * Candidates are not stored. For each digit in each box, six vectors say which of the box's rows
 * and columns it may still take, and it is a candidate of the open cells where these cross:
 *
 *              column[0] [1] [2]
 *                     1   0   1
 *       row[0] 0      .   .   .
 *       row[1] 1      x   .   x
 *       row[2] 1      x   .   x
 *
 * Nothing is lost, since each rule used here removes whole triads or closes whole cells, and at 256
 * lanes a pass works on 21 kB, inside the first-level cache. */

enum {
    LANES = VECTOR_BITS,
    LANE_WORDS = LANES / 32,
    LEVEL_BITS = 4,
    MAX_DEPTH = (1 << LEVEL_BITS) - 1 /* open guesses in a lane; a deeper search is split up */
};

/* A set of lanes. */
typedef uint32_t lanes __attribute__((vector_size(VECTOR_BITS / 8)));

/* The word of a set that holds a lane. Given a subscript, clang would rewrite the whole vector,
 * which made loading puzzles ten times slower. */
typedef uint32_t lane_word __attribute__((may_alias));
#define WORD_OF(set, lane) (((lane_word *)&(set))[(lane) / 32])

/* Where a digit may go in a box. Once it is placed, one row and one column are left. */
typedef struct {
    lanes row[3], column[3];
    lanes placed;
} digit_in_box;

/* Here digits count from 0, and the cells of a box from 0 to 8 in reading order. */
typedef struct {
    digit_in_box digit[DIGITS];
    lanes open[9]; /* the cells that are still empty */
} lane_box;

/* A cell, as four choices of one in three, and some digits for it. */
enum { BAND, STACK, ROW, COLUMN, COORDINATES };
typedef struct {
    lanes at[COORDINATES][3];
    lanes digit[DIGITS];
} lane_guess;

typedef struct {
    lane_box box[9];
    /* Per box and cell, as last counted: it has two candidates; it has two or three. */
    lanes two[9][9], few[9][9];

    /* The depth of the search when each cell was filled, in binary, lowest bit first. Backtracking
     * reopens the cells of the deepest level, so nothing has to be copied on a guess. */
    lanes level[9][9][LEVEL_BITS];
    lanes at_depth[MAX_DEPTH + 1]; /* each lane is in exactly one of these */
    lane_guess untried[MAX_DEPTH]; /* entry k was pushed at depth k */

    bool has_marks;
    lanes marks[9][DIGITS][9]; /* per box, digit and cell: the pencil marks allow it */
} lane_state;

/* Runs the statement that follows for each lane of a set, which is read word by word as it goes. */
#define FOR_EACH_LANE(lane, set)                                                    \
    for (unsigned word_ = 0; word_ < LANE_WORDS; word_++)                           \
        for (uint32_t left_ = WORD_OF(set, 32 * word_), lane;                       \
             left_ && ((lane) = 32 * word_ + (unsigned)__builtin_ctz(left_), true); \
             left_ &= left_ - 1)

#define NO_LANES ((lanes){0})
#define ALL_LANES (~NO_LANES)

KERNEL_INLINE bool has_lane(const lanes *set, unsigned lane)
{
    return WORD_OF(*set, lane) >> lane % 32 & 1;
}

KERNEL_INLINE void add_lane(lanes *set, unsigned lane)
{
    WORD_OF(*set, lane) |= 1u << lane % 32;
}

KERNEL_INLINE int count_lanes(lanes set)
{
    typedef uint64_t wide __attribute__((vector_size(sizeof(lanes))));
    int count = 0;
    UNROLLED_FOR (i, LANES / 64)
        count += __builtin_popcountll(((wide)set)[i]);
    return count;
}

KERNEL_INLINE bool any_lane(lanes set)
{
    typedef uint64_t wide __attribute__((vector_size(sizeof(lanes))));
    uint64_t bits = 0;
    UNROLLED_FOR (i, LANES / 64)
        bits |= ((wide)set)[i];
    return bits != 0;
}

/* a & ~b. GCC would regroup that with its neighbours, and pay for a separate NOT. */
KERNEL_INLINE lanes without(lanes a, lanes b)
{
#if defined(PATH_TARGET) && VECTOR_BITS == 256 && !defined(__clang__)
    typedef long long words __attribute__((vector_size(32)));
    return (lanes)__builtin_ia32_andnotsi256((words)b, (words)a);
#else
    return a & ~b;
#endif
}

KERNEL_INLINE lanes blend(lanes where, lanes there, lanes elsewhere)
{
    return (there & where) | without(elsewhere, where);
}

KERNEL_INLINE lanes any_of_3(const lanes v[3])
{
    return v[0] | v[1] | v[2];
}

KERNEL_INLINE lanes others_of_3(const lanes v[3], int i)
{
    return v[(i + 1) % 3] | v[(i + 2) % 3];
}

KERNEL_INLINE lanes several_of_3(const lanes v[3])
{
    return (v[0] & v[1]) | (v[2] & (v[0] | v[1]));
}

/* A full adder in every lane. */
KERNEL_INLINE void add_3(lanes a, lanes b, lanes c, lanes *sum, lanes *carry)
{
    lanes odd = a ^ b;
    *sum = odd ^ c;
    *carry = (a & b) | (odd & c);
}

/* Where a cell of the grid is in its box. */
KERNEL_INLINE int place_in_box(int cell)
{
    return cell / 9 % 3 * 3 + cell % 3;
}
