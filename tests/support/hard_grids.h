/* Grids that hang or fool solvers. */
#ifndef TESTS_HARD_GRIDS_H
#define TESTS_HARD_GRIDS_H

/* Both from Peter Norvig's "Solving Every Sudoku Puzzle". The first has no solution, but hides the
 * reason from a search that branches on cells; the second has very many. */
#define NORVIG_IMPOSSIBLE \
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
#define NORVIG_SLOW \
    ".....6....59.....82....8....45........3........6..3.54...325..6.................."
#define NORVIG_SLOW_SMALLEST \
    "138246579659137248274598163745682391813459627926713854487325916362971485591864732"

/* Found by mutating grids for the most guesses: no solution, for want of digits in one house. */
#define TOO_FEW_DIGITS \
    ".67.......83...5.....6..7.............62......38.6........26831.....4............"

/* A 17-clue puzzle from Gordon Royle's collection, less one clue. */
#define SIXTEEN_CLUES \
    ".......1.4.........2...........5.4....8...3....1.9....3..4..2...5.1........8.6..."
#define SIXTEEN_CLUES_COUNT 76215

#define EMPTY_GRID_SMALLEST \
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642"

#endif
