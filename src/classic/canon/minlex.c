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
            s->repeats |= has_repeat(cells);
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

/* Sorting the cells of a row that repeats a digit would not find its smallest order, so such a grid
 * starts with its columns in every order. This adds those that keep the first `place` columns. */
static void start_every_order(minlex_search *s, frontier *f, layout l, int place, unsigned left)
{
    if (place == 9) {
        *new_layout(s, f) = l;
        return;
    }
    unsigned stack = place % 3 ? 7u << l.columns[place - 1] / 3 * 3 : left;
    for (unsigned columns = left & stack; columns; columns &= columns - 1) {
        int column = __builtin_ctz(columns);
        if (s->earlier_twins[!l.transposed][column] & left)
            continue;
        l.columns[place] = (uint8_t)column;
        l.free_columns[place / 3] = 0;
        start_every_order(s, f, l, place + 1, left & ~(1u << column));
    }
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
        if (s.repeats)
            start_every_order(&s, &f, first_layout(transposed), 0, ALL_LINES);
        else if (full)
            nonet_start_full_grid(&s, &f, first_layout(transposed));
        else
            *new_layout(&s, &f) = first_layout(transposed);
    }
    nonet_extend_layouts(&s, &f);
    write_form(s.best, form);
}
