/* Moves grids into and out of lanes, for all lanes in one go.
 *
 * A tray holds four bits for each cell of each lane. Eight cells make a word:
 *
 *     bit   28-31  24-27  20-23  16-19  12-15  8-11   4-7    0-3
 *     cell    7      3      6      2      5      1     4      0
 *
 * and the word of lane 32 * w + i is element w of vector i in its block. Transposing each 32x32
 * matrix of bits turns that into one vector for each bit of each cell, and back again. */

enum { TRAY_BLOCKS = (CELLS + 7) / 8 };

typedef struct {
    lanes block[TRAY_BLOCKS][32];
} tray;

#define TRAY_WORD(t, index, lane) WORD_OF((t)->block[index][(lane) % 32], lane)

/* One lane's words. */
typedef struct {
    uint32_t word[TRAY_BLOCKS];
} packed_grid;

KERNEL_INLINE unsigned first_bit_of(unsigned cell)
{
    return cell % 4 * 8 + cell % 8 / 4 * 4;
}

KERNEL_INLINE void set_packed_cell(packed_grid *grid, unsigned cell, int value)
{
    uint32_t *word = &grid->word[cell / 8];
    *word = (*word & ~(15u << first_bit_of(cell))) | (uint32_t)value << first_bit_of(cell);
}

/* Ones in the cells of a word that hold at most `most`. The others carry out of their four bits. */
KERNEL_INLINE uint32_t cells_at_most(uint32_t word, int most)
{
    const uint32_t ones = 0x01010101, low = 15 * ones, gap = (uint32_t)(15 - most) * ones;
    uint32_t over = (((word & low) + gap) >> 4 & ones) | (((word >> 4 & low) + gap) & ones << 4);
    return ~(over * 15);
}

/* After the transposition: the four vectors of a cell, lowest bit first. */
KERNEL_INLINE lanes *tray_cell(tray *t, int cell)
{
    return &t->block[(unsigned)cell / 8][first_bit_of((unsigned)cell)];
}

KERNEL_INLINE void tray_put(tray *t, unsigned lane, const uint8_t *cells)
{
    UNROLLED_FOR (block, TRAY_BLOCKS - 1) {
        uint64_t eight = load_le64(cells + 8 * block);
        TRAY_WORD(t, block, lane) = (uint32_t)(eight | eight >> 28);
    }
    TRAY_WORD(t, TRAY_BLOCKS - 1, lane) = cells[CELLS - 1];
}

/* The words lie `stride` apart. */
KERNEL_INLINE void unpack_grid(const lane_word *words, size_t stride, uint8_t *cells)
{
    UNROLLED_FOR (block, TRAY_BLOCKS - 1) {
        uint64_t word = words[(size_t)block * stride];
        store_le64(cells + 8 * block, (word | word << 28) & EVERY_BYTE(15));
    }
    cells[CELLS - 1] = words[(TRAY_BLOCKS - 1) * stride] & 15;
}

KERNEL_INLINE void tray_get(const tray *t, unsigned lane, uint8_t *cells)
{
    unpack_grid(&TRAY_WORD(t, 0, lane), (size_t)32 * LANE_WORDS, cells);
}

/* One step of a transposition, on `count` rows that lie `stride` apart in the matrix: in each
 * square of side 2 * distance, the upper right and lower left quarters change places. */
KERNEL_INLINE void swap_quarters(lanes *rows, int count, int stride, int distance)
{
    uint32_t low_halves = UINT32_MAX / ((1u << distance) + 1);
    int step = distance / stride;

    UNROLLED_FOR (i, count) {
        if (i & step)
            continue;
        lanes change = (rows[i] >> distance ^ rows[i + step]) & low_halves;
        rows[i + step] ^= change;
        rows[i] ^= change << distance;
    }
}

/* The five steps go in two rounds, each on few enough rows to stay in registers. */
KERNEL_STAGE void transpose_tray(tray *t)
{
    for (int block = 0; block < TRAY_BLOCKS; block++) {
        lanes *matrix = t->block[block];
        for (int first = 0; first < 8; first++) {
            lanes rows[4];
            UNROLLED_FOR (i, 4)
                rows[i] = matrix[first + 8 * i];
            swap_quarters(rows, 4, 8, 16);
            swap_quarters(rows, 4, 8, 8);
            UNROLLED_FOR (i, 4)
                matrix[first + 8 * i] = rows[i];
        }
        for (int first = 0; first < 32; first += 8) {
            swap_quarters(matrix + first, 8, 1, 4);
            swap_quarters(matrix + first, 8, 1, 2);
            swap_quarters(matrix + first, 8, 1, 1);
        }
    }
}

/* For each digit, the lanes in which four bits spell it. They spell nothing above 9. */
KERNEL_INLINE void spell_digits(const lanes bits[4], lanes spelt[DIGITS][9], int cell)
{
    const lanes pairs[] = {without_either(bits[0], bits[1], bits[2] | bits[3]),
                           without(bits[1], bits[2]), without(bits[2], bits[1]), bits[1] & bits[2],
                           bits[3]};

    spelt[0][cell] = pairs[0];
    UNROLLED_FOR (i, 4) {
        spelt[2 * i + 1][cell] = without(pairs[i + 1], bits[0]);
        spelt[2 * i + 2][cell] = pairs[i + 1] & bits[0];
    }
}

/* A search that ran to its end is back at depth 0, with every level 0. This is for the others. */
KERNEL_INLINE void return_to_top(lane_state *s, lanes returning)
{
    KEPT_FOR (box, 9)
        KEPT_FOR (cell, 9)
            UNROLLED_FOR (bit, LEVEL_BITS)
                s->level[box][cell][bit] &= ~returning;
    KEPT_FOR (k, MAX_DEPTH + 1)
        s->at_depth[k] &= ~returning;
    s->at_depth[0] |= returning;
}

/* In the lanes that are starting, a digit may go anywhere in its box, or is placed as a clue. */
KERNEL_INLINE void start_digit(digit_in_box *d, lanes starting, const lanes clue[9])
{
    lanes here[9], row[3], column[3], in_row[3], in_column[3];

    UNROLLED_FOR (cell, 9)
        here[cell] = held(clue[cell]);
    locate(here, in_row, in_column);
    UNROLLED_FOR (i, 3) {
        row[i] = d->row[i] | starting;
        column[i] = d->column[i] | starting;
    }
    confine(d->row, row, in_row);
    confine(d->column, column, in_column);
    d->placed = or_without(any_of_3(in_row), d->placed, starting);
}

/* Starts the `fresh` lanes on the grids that were put in the tray. */
KERNEL_STAGE void load_clues(lane_state *s, tray *t, const lanes *fresh)
{
    const lanes starting = *fresh;

    transpose_tray(t);
    KEPT_FOR (box, 9) {
        lanes clue[DIGITS][9];
        KEPT_FOR (row, 3) {
            int first = house_cell(FIRST_BOX + box, 3 * row);
            UNROLLED_FOR (column, 3) {
                lanes bits[4], *open = &s->box[box].open[3 * row + column];
                UNROLLED_FOR (bit, 4)
                    bits[bit] = held(tray_cell(t, first + column)[bit] & starting);
                spell_digits(bits, clue, 3 * row + column);
                *open = without_either(*open | starting, bits[0] | bits[1], bits[2] | bits[3]);
            }
        }
        KEPT_FOR (digit, DIGITS)
            start_digit(&s->box[box].digit[digit], starting, clue[digit]);
    }
    if (any_lane(without(starting, s->at_depth[0])))
        return_to_top(s, starting);
}

/* Takes the pencil marks of up to four digits, from `first_digit` on, out of the tray. */
static void load_marks(lane_state *s, tray *t, const lanes *fresh, int first_digit)
{
    transpose_tray(t);
    for (int cell = 0; cell < CELLS; cell++) {
        for (int digit = first_digit; digit < first_digit + 4 && digit < DIGITS; digit++) {
            lanes *mark = &s->marks[box_of(cell)][digit][place_in_box(cell)];
            *mark = blend(*fresh, tray_cell(t, cell)[digit - first_digit], *mark);
        }
    }
}

/* Fills the tray with every lane's grid, 0 in its open cells. */
KERNEL_STAGE void unload_digits(const lane_state *s, tray *t)
{
    for (int box = 0; box < 9; box++) {
        for (int row = 0; row < 3; row++) {
            lanes bits[3][4] = {0};
            UNROLLED_FOR (digit, DIGITS) {
                const digit_in_box *d = &s->box[box].digit[digit];
                UNROLLED_FOR (column, 3)
                    UNROLLED_FOR (bit, 4)
                        if ((digit + 1) >> bit & 1)
                            bits[column][bit] |= d->placed & d->row[row] & d->column[column];
            }
            UNROLLED_FOR (column, 3) {
                lanes *out = tray_cell(t, house_cell(FIRST_BOX + box, 3 * row) + column);
                UNROLLED_FOR (bit, 4)
                    out[bit] = bits[column][bit];
            }
        }
    }
    transpose_tray(t);
}

/* Fills the tray with the level of every cell in every lane. */
static void unload_levels(const lane_state *s, tray *t)
{
    for (int cell = 0; cell < CELLS; cell++)
        UNROLLED_FOR (bit, LEVEL_BITS)
            tray_cell(t, cell)[bit] = s->level[box_of(cell)][place_in_box(cell)][bit];
    transpose_tray(t);
}
