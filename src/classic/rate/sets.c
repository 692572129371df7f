#include "classic/rate/sets.h"

#define THREE(f, n) f(n), f((n) + 1), f((n) + 2)
#define NINE(f, n) THREE(f, n), THREE(f, (n) + 3), THREE(f, (n) + 6)
#define TWENTY_SEVEN(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)

/* Each of these gives the 27 bits that a set has in one band. */
#define IN_CELL(cell, band) ((cell) / 27 == (band) ? 1ull << (cell) % 27 : 0)
#define IN_ROW(row, band) ((row) / 3 == (band) ? 0x1ffull << (row) % 3 * 9 : 0)
#define IN_COLUMN(column, band) (0x40201ull << (column))
#define IN_BOX(box, band) ((box) / 3 == (band) ? 0x1c0e07ull << (box) % 3 * 3 : 0)
#define IN_PEERS(c, band)                                                           \
    ((IN_ROW((c) / 9, band) | IN_COLUMN((c) % 9, band) | IN_BOX(BOX_OF(c), band)) ^ \
     IN_CELL(c, band))

#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)

/* clang-format off */
#define SET(in, n) {in(n, 0) | in(n, 1) << 27, in(n, 2)}
#define CELL_FACTS(c) {SET(IN_CELL, c), SET(IN_PEERS, c),                       \
                       {FIRST_BOX + BOX_OF(c), (c) / 9, FIRST_COLUMN + (c) % 9}, \
                       {(c) / 9 % 3 * 3 + (c) % 3, (c) % 9, (c) / 9}}
#define NINE_CELLS(first, a, b) {(first), (first) + (a), (first) + 2 * (a),                   \
                                 (first) + (b), (first) + (b) + (a), (first) + (b) + 2 * (a), \
                                 (first) + 2 * (b), (first) + 2 * (b) + (a), (first) + 2 * ((b) + (a))}
#define ROW_FACTS(n) {SET(IN_ROW, n), NINE_CELLS((n) * 9, 1, 3)}
#define COLUMN_FACTS(n) {SET(IN_COLUMN, n), NINE_CELLS(n, 9, 27)}
#define BOX_FACTS(n) {SET(IN_BOX, n), NINE_CELLS((n) / 3 * 27 + (n) % 3 * 3, 1, 9)}
/* clang-format on */

const cell_facts nonet_cells[CELLS] = {TWENTY_SEVEN(CELL_FACTS, 0), TWENTY_SEVEN(CELL_FACTS, 27),
                                       TWENTY_SEVEN(CELL_FACTS, 54)};
const house_facts nonet_houses[HOUSES] = {NINE(ROW_FACTS, 0), NINE(COLUMN_FACTS, 0),
                                          NINE(BOX_FACTS, 0)};
const uint8_t nonet_scan_order[HOUSES] = {NINE(+, FIRST_BOX), NINE(+, FIRST_COLUMN), NINE(+, 0)};

#define COUNTS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2((n) + 1), COUNTS_2((n) + 1), COUNTS_2((n) + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
#define COUNTS_8(n) COUNTS_6(n), COUNTS_6((n) + 1), COUNTS_6((n) + 1), COUNTS_6((n) + 2)
const uint8_t nonet_bit_counts[ALL_DIGITS + 1] = {COUNTS_8(0), COUNTS_8(1)};

cell_set nonet_cells_at(int house, unsigned places)
{
    cell_set cells = {0};

    for (int place; next_bit(&places, &place);)
        cells |= only_cell(cell_at(house, place));
    return cells;
}

unsigned nonet_places_of(int house, cell_set cells)
{
    unsigned places = 0;

    for (int place = 0; place < 9; place++)
        places |= (unsigned)has_cell(cells, cell_at(house, place)) << place;
    return places;
}

cell_set nonet_common_peers(cell_set cells)
{
    cell_set common = ~(cell_set){0};

    for (int cell; next_cell(&cells, &cell);)
        common &= peers_of(cell);
    return common;
}

int nonet_in_peer_order(int cell, cell_set cells, uint8_t listed[20])
{
    int count = 0;

    cells &= peers_of(cell);
    for (int kind = 0; kind < KINDS; kind++) {
        cell_set here = cells & cells_in(nonet_cells[cell].houses[kind]);
        cells ^= here;
        for (int peer; next_cell(&here, &peer);)
            listed[count++] = (uint8_t)peer;
    }
    return count;
}

int nonet_house_of_both(int cell, int peer)
{
    const uint8_t *ours = nonet_cells[cell].houses, *theirs = nonet_cells[peer].houses;

    return ours[ours[BOX] == theirs[BOX] ? BOX : ours[ROW] == theirs[ROW] ? ROW : COLUMN];
}
