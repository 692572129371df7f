/* The textbook backtracker. It visits the empty cells in reading order, tries digits upwards, and
 * keeps its placements on a stack. It shares no search code with the fast engines, so the tests
 * can hold them to its answers. */
#include <string.h>

#include "classic/solve/search.h"

enum { MOVES_BETWEEN_STOP_CHECKS = 4096 };

typedef struct {
    const search_request *request;
    const backtrack_options *options;
    uint8_t grid[CELLS];
    int stack[CELLS]; /* each entry is row * 100 + column * 10 + digit */
    int depth;
} backtracker;

/* Whether the cell may hold the digit: its pencil marks allow it, and no other cell of its row,
 * column or box has it. */
static bool fits(const backtracker *b, int cell, int digit)
{
    int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;

    if (b->request->candidates && !(b->request->candidates[cell] & digit_bit(digit)))
        return false;
    for (int i = 0; i < 9; i++) {
        int in_row = row * 9 + i, in_column = i * 9 + column, in_box = corner + i / 3 * 9 + i % 3;
        if ((b->grid[in_row] == digit && in_row != cell) ||
            (b->grid[in_column] == digit && in_column != cell) ||
            (b->grid[in_box] == digit && in_box != cell))
            return false;
    }
    return true;
}

/* The lowest digit above `tried` that fits the cell, or 0. */
static int next_digit(const backtracker *b, int cell, int tried)
{
    for (int digit = tried + 1; digit <= 9; digit++)
        if (fits(b, cell, digit))
            return digit;
    return 0;
}

/* The search only tests the digits that it places, so it would never notice clashing clues. */
static bool clues_fit(const backtracker *b)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (b->grid[cell] && !fits(b, cell, b->grid[cell]))
            return false;
    return true;
}

/* Fills each cell that has one candidate, until none is left. These are forced, so they never go
 * on the stack. Returns false if a cell has no candidate at all. */
static bool fill_singles(backtracker *b)
{
    for (bool filled = true; filled;) {
        filled = false;
        for (int cell = 0; cell < CELLS; cell++) {
            if (b->grid[cell])
                continue;
            int digit = next_digit(b, cell, 0);
            if (!digit)
                return false;
            if (!next_digit(b, cell, digit)) {
                b->grid[cell] = (uint8_t)digit;
                filled = true;
            }
        }
    }
    return true;
}

static void push(backtracker *b, int cell, int digit)
{
    int entry = cell / 9 * 100 + cell % 9 * 10 + digit;

    b->stack[b->depth++] = entry;
    b->grid[cell] = (uint8_t)digit;
    b->request->totals->pushes++;
    if (b->options->trace)
        b->options->trace(b->options->trace_user, NONET_PUSH, entry);
}

/* Takes back the latest placement, and tells which it was. */
static void pop(backtracker *b, int *cell, int *digit)
{
    int entry = b->stack[--b->depth];

    *cell = entry / 100 * 9 + entry / 10 % 10;
    *digit = entry % 10;
    b->grid[*cell] = 0;
    b->request->totals->pops++;
    if (b->options->trace)
        b->options->trace(b->options->trace_user, NONET_POP, entry);
}

int64_t nonet_backtrack(const search_request *request, const backtrack_options *options)
{
    backtracker b = {.request = request, .options = options};
    int64_t found = 0;
    int cell = 0, tried = 0;

    memcpy(b.grid, request->grid, CELLS);
    if (!clues_fit(&b) || (options->singles_first && !fill_singles(&b)))
        return 0;

    for (unsigned moves = 1;; moves++) {
        if (moves % MOVES_BETWEEN_STOP_CHECKS == 0 && stop_requested(&request->stop))
            return NONET_ERROR_STOPPED;
        while (cell < CELLS && b.grid[cell])
            cell++;

        if (cell < CELLS) {
            int digit = next_digit(&b, cell, tried);
            if (digit) {
                push(&b, cell, digit);
                tried = 0;
                continue;
            }
        } else {
            if (found == 0 && request->solution)
                memcpy(request->solution, b.grid, CELLS);
            if (request->each && request->each(request->each_user, b.grid))
                return NONET_ERROR_STOPPED;
            if (++found == request->limit)
                return found;
        }

        /* A dead end or a solution. With nothing to take back, everything has been tried. */
        if (b.depth == 0)
            return found;
        pop(&b, &cell, &tried);
    }
}
