/* Deduction on one board, for all digits and bands at once and without a branch inside a pass.
 *
 * The main rule: a digit takes one triad in each row and each box of a band, so its three triads
 * are a permutation in the band's 3x3 matrix of triads. A triad that lies on no permutation is
 * empty. Likewise for the column triads of a stack. That covers pointing and claiming, and it
 * clears the peers of a digit that is alone in its row. */

typedef enum { BOARD_DEAD, BOARD_STUCK, BOARD_SOLVED } board_state;

/* Each row takes the bits of the row below, and the last row those of the first. The bits above
 * the band are left dirty. */
KERNEL_INLINE bands next_row(bands v)
{
    return v >> 9 | v << 18;
}

/* The whole of every row that has a bit. The sum carries into a row's last bit from any other. */
KERNEL_INLINE bands whole_rows(bands v)
{
    const uint32_t row_heads = WHOLE_BAND & ~ROW_ENDS;
    bands ends = (((v & row_heads) + row_heads) | v) & ROW_ENDS;
    return (ends << 1) - (ends >> 8);
}

/* The first bit of each row dropped. It is wrong if a row is empty, but then the board is dead. */
KERNEL_INLINE bands after_first_in_row(bands v)
{
    return v & (v - ROW_STARTS);
}

KERNEL_INLINE bands keep_band_permutations(bands places)
{
    bands triads = (places | places >> 1 | places >> 2) & TRIAD_STARTS;
    bands next_box = (triads >> 3 & 0011011011u) | (triads << 6 & 0100100100u);
    bands last_box = (triads >> 6 & 0001001001u) | (triads << 3 & 0110110110u);
    /* Whether a row and the next can take the two other boxes, in either order. */
    bands pairs = (next_box & next_row(last_box)) | (last_box & next_row(next_box));
    bands kept = next_row(pairs);
    return places & ((kept << 3) - kept);
}

KERNEL_INLINE bands keep_stack_permutations(bands places)
{
    bands triads = places | places >> 9 | places >> 18;
    bands next_column = (triads >> 1 & 0333u) | (triads << 2 & 0444u);
    bands last_column = (triads >> 2 & 0111u) | (triads << 1 & 0666u);
    bands pairs = (next_column & REORDER_BANDS(last_column, 1, 2, 0)) |
                  (last_column & REORDER_BANDS(next_column, 1, 2, 0));
    bands kept = REORDER_BANDS(pairs, 1, 2, 0);
    return places & (kept | kept << 9 | kept << 18);
}

/* Finishes counting over the digits: so far `once` and `twice` hold each half of a vector apart. */
KERNEL_INLINE void join_counts(bands *once, bands *twice)
{
    bands other = OTHER_DIGIT(*once);
    *twice |= OTHER_DIGIT(*twice) | (*once & other);
    *once |= other;
}

/* Makes passes until one fills no cell. */
KERNEL_INLINE board_state propagate(board *b)
{
    bands *places = b->places.vector;

    for (;;) {
        bands alone[BOARD_VECTORS], claimed = {0}, faults = {0};

        UNROLLED_FOR (v, BOARD_VECTORS) {
            bands placed = places[v] & b->filled;
            bands left = (places[v] & ~whole_rows(placed)) | placed;
            left = keep_stack_permutations(keep_band_permutations(left));
            bands crowded = whole_rows(after_first_in_row(left));
            /* A digit placed twice in a row, or with no place in a band. */
            faults |= (crowded & placed) | ((bands)(left == 0) & every_cell() & ~if_digit(v, 9));
            alone[v] = left & ~crowded;
            claimed |= alone[v];
            places[v] = left;
        }
        claimed |= OTHER_DIGIT(claimed);

        bands once = {0}, twice = {0};
        UNROLLED_FOR (v, BOARD_VECTORS) {
            places[v] = (places[v] & ~claimed) | alone[v];
            twice |= once & places[v];
            once |= places[v];
        }
        join_counts(&once, &twice);
        /* A cell with no candidate, or one that two digits need. */
        if (any_bit(faults | (every_cell() & ~once) | (claimed & twice)))
            return BOARD_DEAD;

        bands fresh = once & ~twice & ~b->filled;
        if (!any_bit(fresh))
            return any_bit(twice) ? BOARD_STUCK : BOARD_SOLVED;
        b->filled |= fresh;
    }
}
