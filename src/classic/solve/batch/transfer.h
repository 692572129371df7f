/* Moves grids into and out of lanes, for all lanes in one go.
 *
 * A tray holds four bits for each cell of each lane. Sixteen cells make two words:
 *
 *     bit     28-31  24-27  20-23  16-19  12-15  8-11   4-7    0-3
 *     first    11      3     10      2      9      1     8      0
 *     second   15      7     14      6     13      5    12      4
 *
 * and the word of lane 32 * w + i is element w of vector i in its block. Transposing each 32x32
 * matrix of bits turns that into one vector for each bit of each cell, and back again. */

enum { TRAY_BLOCKS = (CELLS + 7) / 8 };

typedef struct {
    lanes vector[32 * TRAY_BLOCKS];
} tray;

#define TRAY_WORD(t, block, lane) WORD_OF((&(t)->vector[(lane) % 32])[32 * (block)], lane)

/* One lane's words. */
typedef struct {
    uint32_t word[TRAY_BLOCKS];
} packed_grid;

/* Where each cell's four bits start, counting on through the words. */
#define BIT_OF(cell) ((cell) / 16 * 64 + (cell) % 8 * 8 + (cell) / 8 % 2 * 4)
#define BITS_OF_3(cell) BIT_OF(cell), BIT_OF((cell) + 1), BIT_OF((cell) + 2)
#define BITS_OF_9(cell) BITS_OF_3(cell), BITS_OF_3((cell) + 3), BITS_OF_3((cell) + 6)
#define BITS_OF_27(cell) BITS_OF_9(cell), BITS_OF_9((cell) + 9), BITS_OF_9((cell) + 18)
static const uint16_t first_bit_of[CELLS] = {BITS_OF_27(0), BITS_OF_27(27), BITS_OF_27(54)};

KERNEL_INLINE void set_packed_cell(packed_grid *grid, unsigned cell, int value)
{
    uint32_t *word = &grid->word[first_bit_of[cell] / 32], shift = first_bit_of[cell] % 32;
    *word = (*word & ~(15u << shift)) | (uint32_t)value << shift;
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
    return &t->vector[first_bit_of[cell]];
}

KERNEL_INLINE void tray_put(tray *t, unsigned lane, const uint8_t *cells)
{
    UNROLLED_FOR (pair, TRAY_BLOCKS / 2) {
        uint64_t sixteen = load_le64(cells + 16 * pair + 8) << 4 | load_le64(cells + 16 * pair);
        TRAY_WORD(t, 2 * pair, lane) = (uint32_t)sixteen;
        TRAY_WORD(t, 2 * pair + 1, lane) = (uint32_t)(sixteen >> 32);
    }
    TRAY_WORD(t, TRAY_BLOCKS - 1, lane) = cells[CELLS - 1];
}

/* The words lie `stride` apart. */
KERNEL_INLINE void unpack_grid(const lane_word *words, size_t stride, uint8_t *cells)
{
    UNROLLED_FOR (pair, TRAY_BLOCKS / 2) {
        const lane_word *first = words + 2 * (size_t)pair * stride;
        uint64_t sixteen = first[0] | (uint64_t)first[stride] << 32;
        store_le64(cells + 16 * pair, sixteen & EVERY_BYTE(15));
        store_le64(cells + 16 * pair + 8, sixteen >> 4 & EVERY_BYTE(15));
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
        lanes *matrix = &t->vector[32 * block];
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
        UNROLLED_FOR (cell, 9)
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
        const int corner = house_cell(FIRST_BOX + box, 0);
        UNROLLED_FOR (cell, 9) {
            const lanes *stored = tray_cell(t, corner + cell / 3 * 9 + cell % 3);
            lanes bits[4], *open = &s->box[box].open[cell];
            UNROLLED_FOR (bit, 4)
                bits[bit] = held(stored[bit] & starting);
            spell_digits(bits, clue, cell);
            *open = without_either(*open | starting, bits[0] | bits[1], bits[2] | bits[3]);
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
