#include "classic/generate/singles.h"

#define BOX(r, c) (FIRST_BOX + (r) / 3 * 3 + (c) / 3)
#define ADDRESS(r, c)                                                                     \
    {                                                                                     \
        IN_VIEW(ROW_VIEW, 1 << (c)) | IN_VIEW(COLUMN_VIEW, 1 << (r)) |                    \
            IN_VIEW(BOX_VIEW, 1 << ((r) % 3 * 3 + (c) % 3)),                              \
            1 << (r) | 1 << (FIRST_COLUMN + (c)) | 1 << BOX(r, c), r, FIRST_COLUMN + (c), \
            BOX(r, c)                                                                     \
    }
#define ROW(r)                                                                                \
    ADDRESS(r, 0), ADDRESS(r, 1), ADDRESS(r, 2), ADDRESS(r, 3), ADDRESS(r, 4), ADDRESS(r, 5), \
        ADDRESS(r, 6), ADDRESS(r, 7), ADDRESS(r, 8)

const cell_address nonet_cell_addresses[CELLS] = {ROW(0), ROW(1), ROW(2), ROW(3), ROW(4),
                                                  ROW(5), ROW(6), ROW(7), ROW(8)};

/* It works down from the solution, since most grids that come here are full. */
void nonet_index_clues(const uint8_t *grid, const uint8_t *solution, clue_index *x)
{
    for (int house = 0; house < HOUSES; house++)
        x->taken[house] = IN_VIEW(house / 9, 0777) | IN_VIEW(CELL_VIEW, ALL_DIGITS);
    for (int digit = 0; digit <= DIGITS; digit++)
        x->houses[digit] = (1u << HOUSES) - 1;
    for (int cell = 0; cell < CELLS; cell++)
        if (!grid[cell])
            toggle_clue(x, cell, solution[cell]);
}

bool nonet_singles_reach(const clue_index *clues, const uint8_t *solution, int goal,
                         single_kind kind)
{
    clue_index x = *clues;
    bool progress = true, stuck = true;

    while (progress && stuck) {
        if (goal != ALL_CELLS && is_single(&x, goal, solution[goal], kind))
            return true;
        progress = stuck = false;
        for (int row = 0; row < 9; row++) {
            for (unsigned empty = set_of_view(~x.taken[row], ROW_VIEW); empty; empty &= empty - 1) {
                int cell = 9 * row + __builtin_ctz(empty);
                bool single = is_single(&x, cell, solution[cell], kind);
                if (single && cell == goal)
                    return true;
                if (single)
                    toggle_clue(&x, cell, solution[cell]);
                progress |= single;
                stuck |= !single;
            }
        }
    }
    return !stuck;
}
