/* The textbook Sudoku solver, whole. It needs nothing but a C compiler:
 *
 *     cc examples/backtrack.c -o backtrack
 *     ./backtrack < puzzle.txt
 *
 * It reads 81 integers, row by row, with 0 for an empty cell. It fills the empty cells in that
 * order, each with the lowest digit that fits, and remembers every choice on a stack. At a cell
 * where nothing fits, it takes back the latest choice and tries that cell's next digit. */
#include <stdbool.h>
#include <stdio.h>

static int grid[9][9];

/* Each entry is row * 100 + column * 10 + digit. Rows and columns count from 0. */
static int stack[81];
static int depth;

/* Whether no other cell in this row, column or box holds the digit. */
static bool fits(int row, int column, int digit)
{
    for (int i = 0; i < 9; i++) {
        int box_row = row / 3 * 3 + i / 3, box_column = column / 3 * 3 + i % 3;
        if ((i != column && grid[row][i] == digit) || (i != row && grid[i][column] == digit))
            return false;
        if ((box_row != row || box_column != column) && grid[box_row][box_column] == digit)
            return false;
    }
    return true;
}

/* The search tests only the digits that it places, so it would never notice two clues clash. */
static bool clues_fit(void)
{
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            if (grid[row][column] != 0 && !fits(row, column, grid[row][column]))
                return false;
    return true;
}

static bool solve(void)
{
    int cell = 0, digit = 1; /* what to try next */

    while (cell < 81) {
        int row = cell / 9, column = cell % 9;
        if (grid[row][column] != 0) { /* a clue */
            cell++;
            continue;
        }
        while (digit <= 9 && !fits(row, column, digit))
            digit++;

        if (digit <= 9) { /* push, and go on */
            stack[depth++] = row * 100 + column * 10 + digit;
            grid[row][column] = digit;
            cell++;
            digit = 1;
        } else if (depth > 0) { /* a dead end: pop, and go back */
            int entry = stack[--depth];
            row = entry / 100;
            column = entry / 10 % 10;
            grid[row][column] = 0;
            cell = row * 9 + column;
            digit = entry % 10 + 1;
        } else { /* nothing to take back, so everything has been tried */
            return false;
        }
    }
    return true;
}

static bool read_grid(void)
{
    char word[3];

    for (int cell = 0; cell < 81; cell++) {
        if (scanf("%2s", word) != 1 || word[0] < '0' || word[0] > '9' || word[1] != '\0') {
            fprintf(stderr, "row %d, column %d: expected an integer from 0 to 9, then a space\n",
                    cell / 9 + 1, cell % 9 + 1);
            return false;
        }
        grid[cell / 9][cell % 9] = word[0] - '0';
    }
    return true;
}

int main(void)
{
    if (!read_grid())
        return 2;
    if (!clues_fit() || !solve()) {
        puts("There is no solution.");
        return 1;
    }
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            printf("%d%c", grid[row][column], column < 8 ? ' ' : '\n');
    return 0;
}
