/* The minlex form: sets up the search that suits the grid, and reads off its answer. */
#include <string.h>

#include "classic/canon/canon.h"
#include "classic/canon/search.h"

enum { ALL_LINES = 0x1ff };

static bool has_repeat(const uint8_t *row)
{
    unsigned seen = 0, twice = 0;

    for (int i = 0; i < 9; i++) {
        twice |= seen & 1u << row[i];
        seen |= 1u << row[i];
    }
    return twice > 1;
}

static void load_grid(minlex_search *s, const uint8_t *grid)
{
    memcpy(s->rows[0], grid, CELLS);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            s->rows[1][column][row] = grid[9 * row + column];

    for (int transposed = 0; transposed < 2; transposed++) {
        for (int row = 0; row < 9; row++) {
            const uint8_t *cells = s->rows[transposed][row];
            s->repeating_rows[transposed] |= (uint16_t)(has_repeat(cells) << row);
            for (int above = row / 3 * 3; above < row; above++)
                if (memcmp(cells, s->rows[transposed][above], 9) == 0)
                    s->earlier_twins[transposed][row] |= (uint16_t)(1u << above);
        }
    }
}

static layout first_layout(int transposed)
{
    layout start = {.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                    .free_columns = {3, 3, 3},
                    .transposed = (uint8_t)transposed,
                    .rows_left = ALL_LINES};

    memset(start.labels + 1, UNLABELLED, DIGITS);
    return start;
}

static void write_form(const row_key *keys, uint8_t *form)
{
    unsigned used = 0;

    for (int row = 0; row < 9; row++) {
        for (int shift = 32; shift >= 0; shift -= 4) {
            unsigned label = keys[row] >> shift & 15;
            used += label == UNLABELLED;
            *form++ = (uint8_t)(label == UNLABELLED ? used : label);
        }
    }
}

void nonet_minlex(const uint8_t *grid, uint8_t *form)
{
    minlex_search s = {.best = {NO_KEY, NO_KEY}};
    bool full = !memchr(grid, 0, CELLS);
    frontier f;

    f.depth = f.count = 0;
    load_grid(&s, grid);
    for (int transposed = 0; transposed < 2; transposed++) {
        if (full && !any_repeats(&s))
            nonet_start_full_grid(&s, &f, first_layout(transposed));
        else
            *new_layout(&s, &f) = first_layout(transposed);
    }
    nonet_extend_layouts(&s, &f);
    write_form(s.best, form);
}
