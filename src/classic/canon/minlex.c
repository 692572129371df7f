/* The minlex form: sets up the search that suits the grid, and reads off its answer. */
#include <string.h>

#include "base/bytes.h"
#include "classic/canon/canon.h"
#include "classic/canon/search.h"

enum { ALL_LINES = 0x1ff };

/* Counts of the digits in some cells, four bits for each, and on top the count of all clues. */
typedef uint64_t census;
enum { CLUE_COUNT_SHIFT = 60 };

static inline census census_of_triad(const uint8_t *cells)
{
#define ONE(digit) ((census)1 << CLUE_COUNT_SHIFT | (census)1 << 4 * ((digit)-1))
    static const census of_cell[] = {0,      ONE(1), ONE(2), ONE(3), ONE(4),
                                     ONE(5), ONE(6), ONE(7), ONE(8), ONE(9)};
#undef ONE
    return of_cell[cells[0]] + of_cell[cells[1]] + of_cell[cells[2]];
}

static inline void note_twins(minlex_search *s, int transposed, const census of_row[9], int above,
                              int row)
{
    if (of_row[row] == of_row[above] &&
        memcmp(s->rows[transposed][row], s->rows[transposed][above], 9) == 0)
        s->earlier_twins[transposed][row] |= (uint16_t)(1u << above);
}

/* Notes the repeats and twins among the rows, and gives each its merit as a first row. That is
 * higher for more empty triads, then for more with one clue, and so on, and without repeats nothing
 * else counts. */
static void survey_rows(minlex_search *s, int transposed, int merits[9])
{
    static const uint8_t merit_of_clues[] = {64, 16, 4, 1};
    census of_row[9];
    unsigned repeating = 0, empty[3] = {0};

    for (int row = 0; row < 9; row++) {
        census all = 0;
        int merit = 0;
        for (int stack = 0; stack < 3; stack++) {
            census triad = census_of_triad(&s->rows[transposed][row][3 * stack]);
            merit += merit_of_clues[triad >> CLUE_COUNT_SHIFT];
            empty[stack] |= (unsigned)(triad == 0) << row;
            all += triad;
        }
        of_row[row] = all;
        merits[row] = merit;
        repeating |= (unsigned)((all & EVERY_PLACE(14)) != 0) << row;
    }
    s->repeating_rows[transposed] = (uint16_t)repeating;
    for (int stack = 0; stack < 3; stack++)
        s->empty_in_stack[transposed][stack] = (uint16_t)empty[stack];
    for (int top = 0; top < 9; top += 3) {
        note_twins(s, transposed, of_row, top, top + 1);
        note_twins(s, transposed, of_row, top, top + 2);
        note_twins(s, transposed, of_row, top + 1, top + 2);
    }
}

/* Also gives the rows that may come first, of the grid and of its transpose. */
static void load_grid(minlex_search *s, const uint8_t *grid, unsigned first_rows[2])
{
    int merits[2][9], best = 0;

    memcpy(s->rows[0], grid, CELLS);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            s->rows[1][column][row] = grid[9 * row + column];
    for (int transposed = 0; transposed < 2; transposed++) {
        survey_rows(s, transposed, merits[transposed]);
        for (int row = 0; row < 9; row++)
            best = merits[transposed][row] > best ? merits[transposed][row] : best;
    }
    for (int transposed = 0; transposed < 2; transposed++) {
        first_rows[transposed] = any_repeats(s) ? ALL_LINES : 0;
        for (int row = 0; row < 9; row++)
            first_rows[transposed] |= (unsigned)(merits[transposed][row] == best) << row;
    }
}

static layout first_layout(int transposed, unsigned first_rows)
{
    layout start = {.columns = 0x012345678,
                    .free = EVERY_PLACE(1),
                    .transposed = (uint8_t)transposed,
                    .rows_left = ALL_LINES,
                    .next_rows = (uint16_t)first_rows};

    memset(start.labels + 1, UNLABELLED, DIGITS);
    return start;
}

static void write_form(const row_key *keys, uint8_t *form)
{
    unsigned used = 0;

    for (int row = 0; row < 9; row++) {
        row_key key = with_next_labels(keys[row], &used);
        uint64_t cells = key >> 4; /* the first eight, each on its way to a byte */
        cells = (cells << 32 | cells >> 16) & 0x0000ffff0000ffff;
        cells = (cells << 16 | cells >> 8) & 0x00ff00ff00ff00ff;
        store_le64(&form[9 * row], (cells << 8 | cells >> 4) & EVERY_BYTE(15));
        form[9 * row + 8] = (uint8_t)at_place(key, 8);
    }
}

void nonet_minlex(const uint8_t *grid, uint8_t *form)
{
    minlex_search s = {.best = {NO_KEY, NO_KEY}};
    bool full = !memchr(grid, 0, CELLS);
    unsigned first_rows[2];
    frontier f;

    f.depth = f.count = 0;
    load_grid(&s, grid, first_rows);
    for (int transposed = 0; transposed < 2; transposed++) {
        layout start = first_layout(transposed, first_rows[transposed]);
        if (full && !any_repeats(&s))
            nonet_start_full_grid(&s, &f, start);
        else
            *new_layout(&s, &f) = start;
    }
    nonet_extend_layouts(&s, &f);
    write_form(s.best, form);
}
