/* The batch engine's state.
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
    LEVEL_BITS = 4,
    MAX_DEPTH = (1 << LEVEL_BITS) - 1 /* open guesses in a lane; a deeper search is split up */
};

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

/* Where a digit is in a box, if it is placed: in the third row or column unless in one of these. */
typedef struct {
    lanes placed, row[2], column[2];
} placement;

/* A cell, as four choices of one in three, and some digits for it. */
enum { BAND, STACK, ROW, COLUMN, COORDINATES };
typedef struct {
    lanes at[COORDINATES][3];
    lanes digit[DIGITS];
} lane_guess;

typedef struct {
    lane_box box[9];
    struct {
        lanes odd, many; /* an odd number of candidates; four or more */
    } counted[9][9];     /* per box and cell, as of the last pass */

    /* The depth of the search when each cell was filled, in binary, lowest bit first. Backtracking
     * reopens the cells of the deepest level, so nothing has to be copied on a guess. An open cell
     * holds the present depth. */
    lanes level[9][9][LEVEL_BITS];
    lanes at_depth[MAX_DEPTH + 1]; /* each lane is in exactly one of these */
    lane_guess untried[MAX_DEPTH]; /* entry k was pushed at depth k */

    /* Per box and digit, as of the last branching. A dead end wipes out the lane's digits, but all
     * that backtracking keeps were placed by then. To spare them would cost 10% of a pass. */
    placement saved[9][DIGITS];

    bool has_marks;
    lanes marks[9][DIGITS][9]; /* per box, digit and cell: the pencil marks allow it */
} lane_state;

/* Each kind of pass is compiled apart, so that none pays for the others. */
typedef enum {
    PLAIN,
    MARKED, /* obeys the pencil marks */
    EAGER /* for grids with many solutions, where few guesses fail: deduces less, and guesses on */
} pass_kind;

/* Where a cell of the grid is in its box. */
KERNEL_INLINE int place_in_box(int cell)
{
    return cell / 9 % 3 * 3 + cell % 3;
}

/* The part of `set` in which the pencil marks, if any, allow the digit in the cell. */
KERNEL_INLINE lanes if_allowed(lanes set, const lane_state *s, int box, int digit, int cell,
                               bool marked)
{
    return marked ? set & s->marks[box][digit][cell] : set;
}
