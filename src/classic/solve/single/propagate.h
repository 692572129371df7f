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

/* The cells that at least one, and at least two, of some sets of places hold. */
typedef struct {
    bands once, twice;
} overlap;

KERNEL_INLINE overlap join_overlaps(overlap a, overlap b)
{
    return (overlap){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

KERNEL_INLINE overlap overlap_of(const bands places[BOARD_VECTORS])
{
    overlap all = {places[0], {0}};

    UNROLLED_FOR (v, BOARD_VECTORS - 1)
        all = join_overlaps(all, (overlap){places[v + 1], {0}});
    return join_overlaps(all, (overlap){OTHER_DIGIT(all.once), OTHER_DIGIT(all.twice)});
}

/* A digit that is placed in one of these cells keeps nothing else in that row. */
KERNEL_INLINE bands kept_in_rows(bands places, bands cells)
{
    return ~whole_rows(places & cells) | cells;
}

/* Makes passes until one fills no cell. A pass takes as long as its longest chain of dependent
 * steps, so naked and hidden singles are sought side by side. A dead board is left as it was. */
KERNEL_INLINE board_state propagate(board *b)
{
    bands places[BOARD_VECTORS], filled = b->filled;

    UNROLLED_FOR (v, BOARD_VECTORS)
        places[v] = b->places.vector[v] & kept_in_rows(b->places.vector[v], filled);
    for (;;) {
        bands alone[BOARD_VECTORS], faults = {0};

        UNROLLED_FOR (v, BOARD_VECTORS)
            places[v] = keep_band_permutations(places[v]);
        UNROLLED_FOR (v, BOARD_VECTORS)
            places[v] = keep_stack_permutations(places[v]);
        overlap digits = overlap_of(places);
        UNROLLED_FOR (v, BOARD_VECTORS) {
            alone[v] = places[v] & ~whole_rows(after_first_in_row(places[v]));
            faults |= (bands)(places[v] == 0) & every_cell() & ~if_digit(v, DIGITS);
        }
        overlap claims = overlap_of(alone);
        /* A digit with no place in a band; a cell with no digit; one that two digits need; or a
         * filled cell whose digit is not alone in its row, and so is placed there twice. */
        faults |= (every_cell() & ~digits.once) | claims.twice | (filled & ~claims.once);
        if (any_bit(faults))
            return BOARD_DEAD;

        bands single = ~digits.twice, now_filled = (single | claims.once) & every_cell();
        if (!any_bit(now_filled ^ filled)) {
            UNROLLED_FOR (v, BOARD_VECTORS)
                b->places.vector[v] = places[v];
            b->filled = filled;
            return any_bit(digits.twice) ? BOARD_STUCK : BOARD_SOLVED;
        }
        filled = now_filled;
        UNROLLED_FOR (v, BOARD_VECTORS)
            places[v] = ((places[v] & ~claims.once) | alone[v]) & kept_in_rows(places[v], single);
    }
}
