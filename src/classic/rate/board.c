#include "classic/rate/board.h"

#include <string.h>

/* Adds a candidate or takes it away. Either way a digit starts or stops being lone in a house
 * exactly when it has at most one place there apart from this one. */
static inline void toggle(board *b, int cell, int digit)
{
    const cell_facts *at = &nonet_cells[cell];

    b->candidates[cell] ^= (digit_set)(1u << digit);
    b->cells.of[digit] ^= at->self;
    for (int kind = 0; kind < KINDS; kind++) {
        int house = at->houses[kind];
        unsigned here = 1u << at->places[kind], others = b->places[house][digit] & ~here;
        b->places[house][digit] ^= (uint16_t)here;
        b->lone[house] ^= (digit_set)((unsigned)!(others & (others - 1)) << digit);
    }
}

static inline void fill(board *b, int cell, int digit)
{
    b->grid[cell] = (uint8_t)(digit + 1);
    b->copies[digit]++;
    b->empty_cells--;
    for (int kind = 0; kind < KINDS; kind++) {
        int house = nonet_cells[cell].houses[kind];
        b->nearly_full ^= (house_set)(--b->empty[house] <= 1) << house;
    }
}

void nonet_board_start(board *b, const uint8_t *grid, const uint16_t *allowed)
{
    unsigned taken[HOUSES] = {0}, seen[HOUSES] = {0};
    cell_set empty = {0};

    memset(b, 0, sizeof *b);
    memset(b->empty, 9, sizeof b->empty);
    b->empty_cells = CELLS;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid || !grid[cell]) {
            empty |= only_cell(cell);
            continue;
        }
        fill(b, cell, grid[cell] - 1);
        for (int kind = 0; kind < KINDS; kind++)
            taken[nonet_cells[cell].houses[kind]] |= digit_bit(grid[cell]);
    }
    for (int cell; next_cell(&empty, &cell);) {
        const cell_facts *at = &nonet_cells[cell];
        unsigned digits = allowed ? allowed[cell] : ALL_DIGITS;
        digits &= ~(taken[at->houses[BOX]] | taken[at->houses[ROW]] | taken[at->houses[COLUMN]]);
        b->candidates[cell] = (digit_set)digits;
        for (int kind = 0; kind < KINDS; kind++) {
            int house = at->houses[kind];
            b->lone[house] = (digit_set)((b->lone[house] & ~digits) | (digits & ~seen[house]));
            seen[house] |= digits;
        }
        for (int digit; next_bit(&digits, &digit);) {
            b->cells.of[digit] |= at->self;
            for (int kind = 0; kind < KINDS; kind++)
                b->places[at->houses[kind]][digit] |= (uint16_t)(1u << at->places[kind]);
        }
    }
}

void nonet_board_place(board *b, int cell, int digit)
{
    unsigned digits = b->candidates[cell];
    cell_set peers = b->cells.of[digit] & peers_of(cell);

    for (int other; next_bit(&digits, &other);)
        toggle(b, cell, other);
    for (int peer; next_cell(&peers, &peer);)
        toggle(b, peer, digit);
    fill(b, cell, digit);
}

void nonet_board_remove(board *b, int cell, int digit)
{
    toggle(b, cell, digit);
}

cell_set nonet_cells_with_up_to(const board *b, int most)
{
    cell_set one = {0}, two = {0}, three = {0}, four = {0}; /* or more */

    for (int digit = 0; digit < DIGITS; digit++) {
        four |= three & b->cells.of[digit];
        three |= two & b->cells.of[digit];
        two |= one & b->cells.of[digit];
        one |= b->cells.of[digit];
    }
    return two & ~(most == 2 ? three : four);
}
