/* nonet: a Sudoku engine. This is the whole public interface; docs/library.md is its guide.
 *
 * A GRID is 81 bytes, row by row: 1 to 9 for a clue, 0 for an empty cell. A batch of n grids is
 * one n x 81 array. CANDIDATES are 81 masks in the same order, with bit d-1 set if the cell may
 * hold digit d. Where a function takes both, either may be NULL, and a solution obeys both.
 * CELLS are numbered 0 to 80. HOUSES are numbered 0-8 (rows), 9-17 (columns) and 18-26 (boxes).
 *
 * Failures are the negative codes below. A puzzle without a solution is not a failure.
 *
 * The library does not print, exit, open files, read clocks or start threads. Any number of
 * threads may call it at once, each with its own context. Enumerations may gain members, and
 * records that the library owns may gain fields at their end. */
#ifndef NONET_H
#define NONET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(NONET_BUILDING_SHARED) && defined(_WIN32)
#define NONET_API __declspec(dllexport)
#elif defined(NONET_BUILDING_SHARED)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#define NONET_VERSION "0.2.0"
#define NONET_CELLS 81
#define NONET_ALL_DIGITS 0x1ff
#define NONET_NO_LIMIT INT64_MAX

/* The version of the library that is linked, which may be later than NONET_VERSION. */
NONET_API const char *nonet_version(void);

/* ---- Errors ---- */

enum nonet_error {
    NONET_OK = 0,
    NONET_ERROR_ARGUMENT = -1,    /* a null pointer, an unknown key, a value out of range */
    NONET_ERROR_GRID = -2,        /* a cell above 9, or a mask above NONET_ALL_DIGITS */
    NONET_ERROR_MEMORY = -3,      /* an allocation failed */
    NONET_ERROR_STOPPED = -4,     /* a callback ended the call before it had an answer */
    NONET_ERROR_UNSUPPORTED = -5, /* this build, CPU or format cannot do that */
    NONET_ERROR_UNSOLVABLE = -6,  /* the call needs one solution, and there is none */
    NONET_ERROR_MULTIPLE = -7     /* the call needs one solution, and there are several */
};

/* A fixed phrase for an error code. Never NULL. */
NONET_API const char *nonet_strerror(int error);

/* ---- Contexts ---- */

/* Settings and workspace, for one thread at a time. */
typedef struct nonet_context nonet_context;

/* Makes a context for a rule set. Only "9x9" exists. On failure *context is NULL. */
NONET_API int nonet_context_new(const char *rules, nonet_context **context);
NONET_API void nonet_context_free(nonet_context *context);

/* What went wrong in the context's latest failed call, in detail. Valid until its next call. */
NONET_API const char *nonet_message(const nonet_context *context);

/* Changes a setting; a refused value leaves it as it was. The keys for solving:
 *   "method"  auto (the fast engines; default), backtrack or singles
 *   "cpu"     auto (the widest that runs here; default), portable, sse2, neon, avx2 or avx512 */
NONET_API int nonet_set(nonet_context *context, const char *key, const char *value);

/* The values, from 0, of a context's or a book's setting that takes one of a list. NULL past the
 * last, and for any other key. */
NONET_API const char *nonet_choice(const char *key, int index);

/* The setting "lang", en (default) or zh, gives the language of a context's titles and sentences.
 * Names, keys and nonet_message stay English.
 *
 * This stores one of the messages of po/ in that language, or any other text as it is, and returns
 * the length as snprintf does. `gaps` is NULL, or holds a name, the text to put for {name}, the
 * next name and so on, and then NULL. The context may be NULL, and threads may share it here.
 * Without gaps, it also translates the common errors of nonet_message and of the reader. */
NONET_API int nonet_translate(const nonet_context *context, const char *english,
                              const char *const *gaps, char *text, size_t size);

/* The name of the CPU path in use. The context may be NULL. */
NONET_API const char *nonet_cpu(const nonet_context *context);

/* A total since the context was made: "guesses" by the fast engines, or the backtracker's "pushes"
 * and "pops". A stop callback, or any other thread, may ask how far a call that solves, counts,
 * checks or finds the prospects of one puzzle has got: its "progress" in thousandths, the
 * "solutions" that it has counted, and the "dead ends" that it has learnt from. Each is 0 where it
 * is not known. */
NONET_API int64_t nonet_total(const nonet_context *context, const char *name);

/* Long calls ask `stop` every few milliseconds at most, and fail with NONET_ERROR_STOPPED once it
 * returns nonzero. NULL removes it. */
typedef int nonet_stop_callback(void *user);
NONET_API void nonet_on_stop(nonet_context *context, nonet_stop_callback *stop, void *user);

/* Threads that the caller lends. Each function may be called on any of them. */
typedef void nonet_task(void *work);
typedef struct nonet_threads {
    int (*idle)(void *user); /* how many more could run now; it is asked often */
    void *(*start)(void *user, nonet_task *task, void *work); /* the thread, or NULL if it cannot */
    void (*join)(void *user, void *thread); /* meanwhile, the one that waits counts as idle */
} nonet_threads;

/* Lets a long search of one puzzle use the threads that are idle; docs/library.md lists the calls.
 * Their answers stay the same, and they join every thread before they return. The stop callback may
 * then be called on several threads at once. NULL takes them back. */
NONET_API int nonet_lend_threads(nonet_context *context, const nonet_threads *threads, void *user);

/* The backtracker tells `trace` each move. `entry` is what it keeps on its stack:
 * row * 100 + column * 10 + digit, with row and column from 0. NULL removes it. */
enum nonet_move { NONET_PUSH, NONET_POP };
typedef void nonet_trace_callback(void *user, int move, int entry);
NONET_API void nonet_on_trace(nonet_context *context, nonet_trace_callback *trace, void *user);

/* ---- Solving and counting ----
 *
 * For one puzzle the context may be NULL, and then nothing is allocated. `solution` may be NULL,
 * or the grid itself; it is all zeros when there is no solution or the call was stopped. */

enum nonet_verdict { NONET_UNSOLVABLE = 0, NONET_UNIQUE = 1, NONET_MULTIPLE = 2 };

/* Returns the verdict. Of several solutions it gives the lexicographically smallest. */
NONET_API int nonet_solve(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                          uint8_t *solution);

/* Returns the number of solutions, or `limit` (at least 1) if there are that many or more. Which
 * of them it gives is unspecified, so a limit of 1 is the quickest way to any solution. */
NONET_API int64_t nonet_count(nonet_context *context, const uint8_t *grid,
                              const uint16_t *candidates, int64_t limit, uint8_t *solution);

/* Hands up to `limit` solutions to `each`, in an unspecified order, and returns how many. If `each`
 * returns nonzero, the call fails with NONET_ERROR_STOPPED. */
typedef int nonet_solution_callback(void *user, const uint8_t *solution);
NONET_API int64_t nonet_solutions(nonet_context *context, const uint8_t *grid,
                                  const uint16_t *candidates, int64_t limit,
                                  nonet_solution_callback *each, void *user);

/* The same for n puzzles, several times faster. These need a context, and `solutions` (n x 81, or
 * NULL) must not overlap the grids. Each puzzle gets its own result or error code: a bad grid does
 * not fail the batch. After NONET_ERROR_STOPPED the finished puzzles keep their results, and the
 * others have that code. The stop callback may read the results: a positive one is a lower bound.
 */
NONET_API int nonet_solve_many(nonet_context *context, size_t n, const uint8_t *grids,
                               const uint16_t *candidates, uint8_t *solutions, int64_t *verdicts);
NONET_API int nonet_count_many(nonet_context *context, size_t n, const uint8_t *grids,
                               const uint16_t *candidates, int64_t limit, uint8_t *solutions,
                               int64_t *counts);

/* Cuts a grid into at most `most` (9 or more) grids with further clues, and returns how many. Each
 * solution, under any candidates, belongs to exactly one. They come mixed, for threads to share, or
 * with `in_order` so that all the solutions of one are smaller than those of the next. */
NONET_API int nonet_split(const uint8_t *grid, int in_order, int most, uint8_t *parts);

/* ---- Checking ---- */

/* A rule that the clues break. */
typedef struct nonet_clash {
    const char *text;  /* "r1c1 and r1c9 are both 5 in row 1" */
    const char *rule;  /* "row", "column", "region", or a name from nonet_puzzle_rule */
    const char *house; /* "row 1", if a digit repeats in one; or else NULL */
    int digit;         /* that digit, or else 0 */
    int cell_count;
    const uint16_t *cells;
} nonet_clash;

/* One of a puzzle's constraints. It comes in arrays, so it will never grow. */
typedef struct nonet_mention {
    int index; /* for nonet_puzzle_constraint and nonet_puzzle_remove */
    const char *rule;
    int cell_count;
    const uint16_t *cells;
} nonet_mention;

typedef struct nonet_findings {
    int verdict;
    const char *status; /* the verdict's name: "unsolvable", "unique" or "multiple" */
    int clues, minimal;
    const char *symmetry; /* "none", or names between commas; rotate90 implies rotate180 */
    int redundant_count;  /* as from nonet_redundant_clues; 0 unless the verdict is unique */
    const uint16_t *redundant;
    const nonet_clash *clash; /* the first, or NULL */
    const char *doubt;        /* a sentence, if boxes of another shape would solve it; or NULL */
    int redundant_rule_count; /* the cages, lines and dots of which any one could be removed */
    const nonet_mention *redundant_rules;
} nonet_findings;

/* All that the functions below tell of a puzzle, in one record. The context owns it, as it does a
 * rating. `verdict` saves a search if a batch has given it already; otherwise it is negative. */
NONET_API int nonet_check(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                          int verdict, const nonet_findings **findings);

/* Returns 1 if two clues clash, giving the first such pair in reading order and a house that they
 * share, or else 0. */
NONET_API int nonet_find_clash(const uint8_t *grid, int *first_cell, int *second_cell, int *house);

enum nonet_symmetry {
    NONET_ROTATE180 = 1,
    NONET_ROTATE90 = 2,
    NONET_MIRROR = 4,       /* left to right */
    NONET_FLIP = 8,         /* top to bottom */
    NONET_DIAGONAL = 16,    /* in the line from r1c1 to r9c9 */
    NONET_ANTIDIAGONAL = 32 /* in the line from r1c9 to r9c1 */
};

/* Returns every symmetry that the pattern of the clues has, ORed together. */
NONET_API int nonet_symmetries(const uint8_t *grid);

/* "none" for 0, "rotate180" and so on for one symmetry, or else NULL. */
NONET_API const char *nonet_symmetry_name(int symmetry);

/* Returns how many clues could each be removed alone with the solution staying unique, so 0 for a
 * minimal puzzle, and lists their cells in `cells` (room for 81, or NULL). The context may be NULL.
 * Fails with NONET_ERROR_UNSOLVABLE or NONET_ERROR_MULTIPLE. */
NONET_API int nonet_redundant_clues(nonet_context *context, const uint8_t *grid,
                                    const uint16_t *candidates, uint8_t *cells);

/* ---- Any size, any rules ----
 *
 * A PUZZLE has a board, regions, clues, candidates and constraints; see docs/variants.md. Its
 * arrays and solutions have an item for each cell: those of the board in reading order, and then
 * any extra ones. Digits count from 1 there. It may be a classic one, and then the classic engines
 * answer. Threads may share one that none of them changes. */
typedef struct nonet_puzzle nonet_puzzle;
#define NONET_MOST_CELLS 625
#define NONET_LONGEST_SIDE 32
#define NONET_MOST_GRIDS 16

/* One or more grids, which may overlap. No digit repeats in a row or column of a grid. */
typedef struct nonet_board {
    int rows, columns;
    int lowest, highest; /* the values of the digits: 4 to 25 of them, from 0 or 1 */
    int extra_cells;     /* off the board, and in no house */
    int repeats;         /* 1 if digits may repeat in rows and columns after all */
    int grid_count;      /* 0 for one that covers the board */
    struct nonet_board_grid {
        uint8_t top, left, rows, columns;
    } grids[NONET_MOST_GRIDS];
    uint32_t absent[NONET_LONGEST_SIDE]; /* by row, a bit for each column that has no cell */
    int cell_count;                      /* without the extra ones; the library fills it in */
} nonet_board;

/* The cell at a row and column, from 0, or -1 if there is none. */
NONET_API int nonet_board_cell(const nonet_board *board, int row, int column);

/* Names a cell, as in "r4c5", or "x1" for an extra one. The second is its inverse. */
#define NONET_NAME_SIZE 16
NONET_API int nonet_board_name(const nonet_board *board, int cell, char name[NONET_NAME_SIZE]);
NONET_API int nonet_board_find(const nonet_board *board, const char *name);

/* Makes an empty grid with the usual boxes. On failure *puzzle is NULL. */
NONET_API int nonet_puzzle_new(int size, nonet_puzzle **puzzle);
NONET_API void nonet_puzzle_free(nonet_puzzle *puzzle);

/* These replace all of a puzzle, whatever its size was: by another, or by a classic one. */
NONET_API int nonet_puzzle_copy(nonet_puzzle *to, const nonet_puzzle *from);
NONET_API int nonet_puzzle_from_grid(nonet_puzzle *puzzle, const uint8_t *grid,
                                     const uint16_t *candidates);

/* Empties it, and gives it this board, with the usual boxes if those fit its grids. */
NONET_API int nonet_puzzle_reshape(nonet_context *context, nonet_puzzle *puzzle,
                                   const nonet_board *shape);

/* Replaces each array that is not NULL. Regions count from 0, with -1 for a cell in none. In these
 * three calls the context only takes the message, and may be NULL. */
NONET_API int nonet_puzzle_fill(nonet_context *context, nonet_puzzle *puzzle, const uint8_t *clues,
                                const uint32_t *candidates, const int8_t *regions);

/* Adds one constraint, by its rule's name: "antiknight" with neither cells nor values, "killercage"
 * with its cells and its sum, "thermometer" with its cells from the bulb, and so on. */
NONET_API int nonet_puzzle_add(nonet_context *context, nonet_puzzle *puzzle, const char *rule,
                               const int *cells, int cell_count, const int *values,
                               int value_count);

/* A constraint as nonet_puzzle_add takes it. */
typedef struct nonet_constraint {
    const char *rule;
    int cell_count, value_count;
    int cells[NONET_MOST_CELLS];
    const int *values; /* valid until the puzzle changes */
} nonet_constraint;

/* Returns 1 and the constraint with this index, from 0, or else 0. */
NONET_API int nonet_puzzle_constraint(const nonet_puzzle *puzzle, int index,
                                      nonet_constraint *found);

/* Removes one. The later ones move up. */
NONET_API int nonet_puzzle_remove(nonet_puzzle *puzzle, int index);

NONET_API const nonet_board *nonet_puzzle_board(const nonet_puzzle *puzzle);
NONET_API int nonet_puzzle_size(const nonet_puzzle *puzzle); /* how many digits it has */
NONET_API const uint8_t *nonet_puzzle_clues(const nonet_puzzle *puzzle);
NONET_API const uint32_t *nonet_puzzle_candidates(const nonet_puzzle *puzzle);
NONET_API const int8_t *nonet_puzzle_regions(const nonet_puzzle *puzzle);

/* The "title", "author" or "rules" in words that its text stated, or else an empty text. */
NONET_API const char *nonet_puzzle_note(const nonet_puzzle *puzzle, const char *key);

/* The solution that its text stated, if that obeys all of the puzzle; or else NULL. */
NONET_API const uint8_t *nonet_puzzle_solution(const nonet_puzzle *puzzle);

/* From 0, what it has beyond its clues: "samurai" or "board" if that is not one square, "regions"
 * if those are not the usual boxes, the name of each rule, and "candidates" if a cell is limited.
 * NULL past the last. */
NONET_API const char *nonet_puzzle_rule(const nonet_puzzle *puzzle, int index);

/* As nonet_solve, nonet_solutions and nonet_check, but they need a context. `each` may be NULL, to
 * count. */
NONET_API int nonet_puzzle_solve(nonet_context *context, const nonet_puzzle *puzzle,
                                 uint8_t *solution);
NONET_API int64_t nonet_puzzle_solutions(nonet_context *context, const nonet_puzzle *puzzle,
                                         int64_t limit, nonet_solution_callback *each, void *user);
NONET_API int nonet_puzzle_check(nonet_context *context, const nonet_puzzle *puzzle, int verdict,
                                 const nonet_findings **findings);

/* As nonet_split, and `most` may be as low as 1. Each part is an array of clues for
 * nonet_puzzle_fill. The parts depend only on the arguments, and there is always one. */
NONET_API int nonet_puzzle_split(nonet_context *context, const nonet_puzzle *puzzle, int in_order,
                                 int most, uint8_t *parts);

/* As nonet_write, but the text may be of any length. "line", "rows" and "grid" show `digits`, or
 * the clues if that is NULL. "fpuzzles" and "link" hold the whole puzzle, with any `digits` as its
 * solution. A puzzle's rules are never dropped: its "line" is then "fpuzzles", and its "rows" and
 * "grid" fail with NONET_ERROR_UNSUPPORTED. "field" is the shortest text that holds it and needs no
 * escape in JSON or CSV, and "extra" is the digits of the extra cells. */
NONET_API int nonet_puzzle_write(const char *form, const nonet_puzzle *puzzle,
                                 const uint8_t *digits, char *text, size_t size);

/* ---- Setting ---- */

/* How a rule is stated to nonet_puzzle_add, for an editor. */
typedef struct nonet_rule_use {
    const char *rule;
    const char *name; /* "killer cage", for nonet_translate */

    /* "none", "one", "pair", "set", "line", "arrow" (from its bulb), "row" (or column) or
     * "diagonal" (whole, from the clue's end), "clone" (one part, and then the other), or
     * "parts" (a cell named twice running ends one) */
    const char *cells;
    const char *value; /* "none", "optional", "needed", "xv" (5 or 10) or "digits" */
} nonet_rule_use;

/* Returns 1 and the named rule with this index, from 0, or else 0. */
NONET_API int nonet_rule_at(int index, nonet_rule_use *use);

/* What a draft still allows. */
typedef struct nonet_prospects {
    int verdict;
    const char *status;
    const uint32_t *candidates; /* for each cell, the digits that it has in some solution */

    /* If it is unsolvable: clues and constraints that conflict, of which none can be spared. */
    int conflict_count, conflict_rule_count;
    const uint16_t *conflict;
    const nonet_mention *conflict_rules;
} nonet_prospects;

/* The context owns the record until it next checks a puzzle, or makes this call. Meanwhile a stop
 * callback may ask nonet_total for the "progress": how many thousandths of the cells are done. */
NONET_API int nonet_puzzle_prospects(nonet_context *context, const nonet_puzzle *puzzle,
                                     const nonet_prospects **prospects);

/* As nonet_minimize, in place. It removes the clues that are not needed, and then the cages, lines
 * and dots. Returns the verdict. Unless that is NONET_UNIQUE, the puzzle is unchanged. */
NONET_API int nonet_puzzle_minimize(nonet_context *context, uint64_t seed, uint64_t index,
                                    nonet_puzzle *puzzle);

/* Makes `puzzle` the draft with few further clues, so that it has one solution. They are given
 * digits, and before those any kinds that "rules" names. It also obeys "level" and "symmetry", and
 * in all else is as nonet_puzzle_generate. */
NONET_API int nonet_puzzle_finish(nonet_context *context, uint64_t seed, uint64_t index,
                                  const nonet_puzzle *draft, nonet_puzzle *puzzle,
                                  uint8_t *solution, const char **level);

/* The number of solutions: "exact", an "estimate" from random samples, or a "limit" that it is
 * known to reach where those tell too little. */
typedef struct nonet_estimate {
    double count;
    int error; /* of an estimate, in per cent: four standard errors */
    const char *status;
} nonet_estimate;

/* The context owns the record, as it does the prospects. */
NONET_API int nonet_puzzle_estimate(nonet_context *context, const nonet_puzzle *puzzle,
                                    const nonet_estimate **estimate);

/* ---- Judging answers ---- */

typedef struct nonet_judgement {
    /* The first that applies of "unreadable", "changes-clue", "breaks-rule", "incomplete" and
     * "correct". Any lawful completion is correct. */
    const char *status;
    const uint8_t *grid; /* what was found in the answer, or NULL */
    int empty_cells;     /* the puzzle's */
    int right_cells;     /* of those, how many agree with the nearest solution; -1 if the puzzle has
                          * no solution, or over 1,000, to compare a faulty grid with */
    const char *fault;   /* the first, or NULL */
    int cell_count;
    const uint16_t *cells; /* of the fault */
    int wrong_count;
    const uint16_t *wrong_cells; /* those filled otherwise than in that solution, if it is known */
} nonet_judgement;

/* Judges the answer in `size` bytes of any text, such as a model's reply; see docs/datasets.md. The
 * context owns the record until its next such call. `solution` saves a search if a batch has proved
 * it the only one; otherwise it is NULL. */
NONET_API int nonet_verify(nonet_context *context, const nonet_puzzle *puzzle,
                           const uint8_t *solution, const char *answer, size_t size,
                           const nonet_judgement **judgement);

/* ---- Reading and writing text ---- */

/* Turns bytes into records. It gives the same records wherever the bytes are cut into pieces. */
typedef struct nonet_reader nonet_reader;

/* A line of a table as it was written, for a caller that adds fields to it. */
typedef struct nonet_row {
    const char *text;   /* with its line end, and no NUL after it; UTF-16 has become UTF-8 */
    size_t size;        /* of the text */
    size_t end;         /* where new fields belong; 0 after an open quote, or if it is not JSON */
    size_t missing;     /* how many fields it has fewer than the header */
    const char *names;  /* a header's columns or an object's keys, each with a newline, or NULL */
    int separator;      /* ',', '\t' or ';'; '{' in JSON Lines; 0 for a title or an empty line */
    const char *answer; /* a record's, for nonet_verify, if the reader has that setting; or NULL */
    size_t answer_size;
} nonet_row;

/* One puzzle, or one place where a puzzle could not be read. The reader owns it, until the next
 * call on that reader. */
typedef struct nonet_record {
    const uint8_t *grid;        /* NULL if the record could not be read */
    const uint16_t *candidates; /* NULL unless the text had pencil marks */
    const char *problem;        /* why there is no grid, or else NULL */
    int64_t line;               /* where the record or its fault is, from 1; 0 for the whole text */
    const nonet_row *row;       /* NULL unless "rows" is "keep" */

    /* From a reader made for "any". A puzzle that is not classic has no grid, and one that is has
     * `puzzle` only if the text could say more than a grid, such as a title. */
    const nonet_puzzle *puzzle;
    const char *warning; /* of a rule that the text may state, but that was not applied; or NULL */
} nonet_record;

/* Makes a reader for one text. It takes "9x9" puzzles alone, or "any". On failure *reader is NULL.
 */
NONET_API int nonet_reader_new(const char *rules, nonet_reader **reader);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Changes a setting, before the first piece. With these three, a text that is no table is refused:
 *   "column"  the name of the column or JSON key that holds the puzzles
 *   "answer"  the name of the one that holds an answer to each; then rows are always kept
 *   "rows"    drop (default), or keep: each record has its `row`, and each line that is no record,
 *             such as the header, comes as a record with no grid, puzzle or problem
 * These tell of the puzzles, as docs/variants.md explains:
 *   "size"    4 to 25; by default the text must show it
 *   "box"     the rows and columns of a box, as in 3x2; likewise
 *   "symbols" 1-G, 0-F, A-P, or the letters in order; likewise
 *   "rules"   those to add to every puzzle, as in "diagonal,antiknight" */
NONET_API int nonet_reader_set(nonet_reader *reader, const char *key, const char *value);

/* Before the first piece: the text is a player's position in this puzzle, and has its size and
 * symbols. Where a format tells entries and pencil marks from clues, the records then hold them. */
NONET_API int nonet_reader_expect_position(nonet_reader *reader, const nonet_puzzle *puzzle);

/* Lends the reader the next piece, which must stay as it is until nonet_reader_next returns 0.
 * A size of 0 ends the text. */
NONET_API int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size);

/* Returns 1 and the next record, 0 when the pieces so far hold no more, or an error code. */
NONET_API int nonet_reader_next(nonet_reader *reader, const nonet_record **record);

/* A short cut for large files, to try before each nonet_reader_next. It takes up to `most` of the
 * next records for as long as each is a plain line or row that gives only a grid, and returns how
 * many, often 0. They are on consecutive lines from *first_line, which may be NULL. All `most`
 * grids may be written to. */
NONET_API size_t nonet_reader_grids(nonet_reader *reader, size_t most, uint8_t *grids,
                                    int64_t *first_line);

/* For interactive input, after nonet_reader_next has returned 0. A grid is held until the line
 * after it shows that it has no tenth row; this lets it go now. Returns 1 if there was one. */
NONET_API int nonet_reader_pause(nonet_reader *reader);

/* For a person who is typing, after nonet_reader_next has returned 0. If a row of the unfinished
 * grid is too short, says so once; or else gives NULL. If the message asks for that row again, the
 * next row takes its place. */
NONET_API const char *nonet_reader_doubt(nonet_reader *reader);

/* After the last record: a doubt about the whole text, such as a wrong count, or else NULL. */
NONET_API const char *nonet_reader_warning(const nonet_reader *reader);

/* Writes a puzzle in a form: "line", "sdm", "rows", "grid", "sdk" or "opensudoku" (one element),
 * or "marks" or "sukaku", which alone hold candidates. Like snprintf, it returns the length of the
 * whole text and stores what fits, with a NUL. NONET_TEXT_SIZE is enough for each of these. */
#define NONET_TEXT_SIZE 2048
NONET_API int nonet_write(const char *form, const uint8_t *grid, const uint16_t *candidates,
                          char *text, size_t size);

/* As nonet_board_name, for a square with `size` cells to a side. */
NONET_API int nonet_cell_name(int size, int cell, char name[NONET_NAME_SIZE]);

/* A key of a JSON object, and its value as JSON text. It comes in arrays, so it will never grow. */
typedef struct nonet_member {
    const char *key, *value;
} nonet_member;

/* Gives the context's latest findings, prospects, judgement, rating or advice as the members of
 * a JSON object, as the command writes them, and returns how many. With `positions`, each step has
 * its "grid" and "candidates". They last as long as that record, or until the next such call. */
NONET_API int nonet_json(nonet_context *context, int positions, const nonet_member **members);

/* Writes any bytes as a JSON string, with its quotes, as nonet_write does a puzzle. A byte that is
 * not UTF-8 becomes U+FFFD. */
NONET_API int nonet_json_string(const void *bytes, size_t count, char *text, size_t size);

/* ---- Rating ----
 *
 * A RATING is in tenths on the scale of Sudoku Explainer 1.2.1, so 72 means 7.2. The calls of this
 * section and the next need a context, which owns the records that they give until its next call
 * that checks, rates, explains, hints or generates. After a failure the record is NULL. */

/* The rating of a puzzle that defeats every technique. */
#define NONET_BEYOND_SCALE 200

/* "easy" below 15, "medium" below 25, "hard" below 50, or else "diabolical". */
NONET_API const char *nonet_level(int rating);

/* Reads a rating such as "7" or "7.2", or fails with NONET_ERROR_ARGUMENT. */
NONET_API int nonet_parse_rating(const char *text);

typedef struct nonet_technique {
    const char *name;    /* "x-wing": never changes */
    const char *title;   /* "X-Wing" */
    int lowest, highest; /* the ratings that its steps can have */
} nonet_technique;

/* The techniques, from 0, in the order that they are tried. NULL when there is no such index. */
NONET_API const nonet_technique *nonet_technique_at(int index);

typedef struct nonet_rating {
    int er;              /* the hardest step */
    int ep;              /* the hardest step up to the first placement */
    int ed;              /* the first step */
    int exceeded;        /* 1 if it stopped at `max`: then `er` is only a lower bound above `max`,
                          * the texts are NULL, and the other fields cover the steps so far */
    const char *level;   /* of `er` */
    const char *hardest; /* the name of the first technique to reach `er`; NULL if there is none */
    int technique_count;
    const int *counts; /* the number of steps, by the index of nonet_technique_at */
} nonet_rating;

/* Rates a puzzle, stopping once its rating is known to exceed `max` (0 for no such limit). A full
 * grid rates 0. Fails with NONET_ERROR_UNSOLVABLE or NONET_ERROR_MULTIPLE. */
NONET_API int nonet_rate(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         int max, const nonet_rating **rating);

/* ---- Explaining and hinting ----
 *
 * See docs/coach.md. Titles and texts are UTF-8 in the context's language, and their wording may
 * change. An array with a count of 0 may be NULL. The settings:
 *   "style"    human (default): as a good player would go; or rating: the steps that nonet_rate
 *              counts, if the puzzle is classic
 *   "without"  human techniques to leave out, between commas; nonet_choice("practice", i) has them
 *   "notes"    no (default): a player's marks list all that a cell can hold; or yes: they
 *              are neither checked nor built on, and nor are the puzzle's, unless it needs them
 *   "drafts"   no (default): explaining a puzzle with several solutions is NONET_ERROR_MULTIPLE; or
 *              yes: it goes as far as logic does, and its status is "multiple" */

/* These three come in arrays, so they will never grow. */
typedef struct nonet_candidate {
    uint16_t cell, digit;
} nonet_candidate;

/* Something that a step's argument speaks of. */
typedef struct nonet_part {
    const char *role;  /* "base", "fin", "pivot"... Several parts may share one. */
    const char *house; /* "row 4", or NULL */
    const char *rule;  /* as for nonet_puzzle_add, or NULL */
    const uint16_t *cells;
    int cell_count;
    uint32_t digits; /* as a mask */
    int sum;         /* or 0 */
} nonet_part;

/* "If `from` is true (1) or false (0), then `to` is true or false." A part is true if one of its
 * cells holds one of its digits. In a net, the links that lead to one part do so together. */
typedef struct nonet_link {
    const nonet_part *from, *to;
    const nonet_part *via; /* the house, set or rule that it goes by, or NULL */

    /* "cell", "house", "peer", "set", "fish", "rule", "supposition", "contradiction" or
     * "refutation" */
    const char *cause;
    int from_true, to_true;
    int branch, depth; /* which supposition it is under, from 0, and how many enclose that */
} nonet_link;

typedef struct nonet_step {
    const char *technique; /* its name: "forcing-chain" */
    const char *title;     /* what players call this very shape: "W-Wing" */
    const char *text;      /* why it holds and what follows; a chain takes a line for each link */
    const char *brief;     /* for a single, "r4c5=7 (box 5)"; or NULL */
    const char *eureka;    /* a chain in that notation, or NULL */
    int rating;            /* in the human style, a weight on about that scale */
    int branching;         /* 1 for a forcing chain or net */

    /* The position before the step. A filled cell's candidates are its digit. */
    const uint8_t *grid;
    const uint32_t *candidates;

    /* What follows. A placement also takes its digit from its peers, which is not listed. */
    int placed_count, removed_count;
    const nonet_candidate *placed, *removed;

    /* What justifies it: its parts, the cells, houses and candidates of those, and any links. */
    int part_count, cell_count, house_count, pattern_count, link_count;
    const nonet_part *parts;
    const uint16_t *cells;
    const char *const *houses;
    const nonet_candidate *pattern;
    const nonet_link *links;
} nonet_step;

/* An explanation has the status "unique", or "stuck" if its techniques do not fill the grid. A hint
 * holds nothing that its level of revelation hides, and has one of these:
 *
 *   status        cells
 *   "step"        where to look; there may be houses instead
 *   "mistake"     those of the mistakes
 *   "solved"      none
 *   "multiple"    where two of the puzzle's solutions differ
 *   "unsolvable"  the clues or the constraint that the text blames */
typedef struct nonet_advice {
    const char *status;
    const char *text; /* to stand before a hint's steps, or after an explanation's */

    /* An explanation's hardest step, or a hint's first; or else NULL. */
    const char *technique, *title;

    /* An explanation's. A classic puzzle has its rating in either style, and the level of that. */
    int weight; /* of the hardest step */
    const char *level;
    const nonet_rating *rating;

    int cell_count, house_count, mistake_count, suspect_count, step_count;
    const uint16_t *cells;
    const char *const *houses;
    const nonet_candidate *mistakes; /* a wrong digit, or 0 where marks have lost the right one */
    const nonet_candidate *suspects; /* each clue that would mend the puzzle, likeliest first */
    const nonet_step *const *steps;
    int shown_count; /* how many of the steps to show: all, or as much of a hint as fits a screen */
} nonet_advice;

/* Gives the steps that fill the grid. Fails as nonet_rate does. */
NONET_API int nonet_puzzle_explain(nonet_context *context, const nonet_puzzle *puzzle,
                                   const nonet_advice **advice);

/* Advises a player who has filled in `entries` (with or without the clues) and pencilled `marks` (0
 * for a cell not yet marked). Either may be NULL. The goal is a cell to fill, or one of those
 * below. A puzzle without exactly one solution is not a failure here. */
enum nonet_goal { NONET_MISTAKES_ONLY = -3, NONET_ONE_STEP = -2, NONET_NEXT_DIGIT = -1 };
enum nonet_reveal { NONET_REVEAL_WHERE, NONET_REVEAL_TECHNIQUE, NONET_REVEAL_ALL };
NONET_API int nonet_puzzle_hint(nonet_context *context, const nonet_puzzle *puzzle,
                                const uint8_t *entries, const uint32_t *marks, int goal, int reveal,
                                const nonet_advice **advice);

/* The same two for a classic grid. The goal is the next digit. */
NONET_API int nonet_explain(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                            const nonet_advice **advice);
NONET_API int nonet_hint(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         const uint8_t *entries, const uint16_t *marks, int reveal,
                         const nonet_advice **advice);

/* Lists the human steps that a position offers, easiest first, or else its mistakes. `techniques`
 * are names between commas, or NULL for all. Fails as nonet_rate does. */
NONET_API int nonet_puzzle_steps(nonet_context *context, const nonet_puzzle *puzzle,
                                 const uint8_t *entries, const uint32_t *marks,
                                 const char *techniques, const nonet_advice **advice);

/* Makes a classic puzzle as nonet_generate does, and a position in it (entries with the clues, and
 * marks) from which the named technique is the easiest way on. They depend on the seed, the index
 * and the settings, but may change from one release to the next. */
NONET_API int nonet_practice(nonet_context *context, const char *name, uint64_t seed,
                             uint64_t index, uint8_t *grid, uint8_t *entries, uint16_t *marks);

/* ---- A board to play on ---- */

/* Gives each set of cells whose digits must differ, and returns how many: rows, columns, regions,
 * diagonals, cages, pairs a knight's move apart and so on. Each has its `cells`, and its `house` if
 * a step may name it. The context owns them until its next such call. */
NONET_API int nonet_puzzle_groups(nonet_context *context, const nonet_puzzle *puzzle,
                                  const nonet_part **groups);

/* Lists in `cells` (room for all) the filled cells of `digits` that break a rule, and returns how
 * many. It does not search, nor look at the clues. A full grid with none obeys every rule. */
NONET_API int nonet_puzzle_clashes(const nonet_puzzle *puzzle, const uint8_t *digits,
                                   uint16_t *cells);

/* For a reader who cannot see the drawing: a line for each cage, line or dot on a cell, and for its
 * region if that is no box. In all else it is as nonet_puzzle_describe. */
NONET_API int nonet_puzzle_describe_cell(nonet_context *context, const nonet_puzzle *puzzle,
                                         int cell, char *text, size_t size);

/* ---- Making puzzles ----
 *
 * What to make is given through nonet_set. Each key's default is its first value:
 *   "level"      any, easy, medium, hard or diabolical
 *   "rating"     any, one rating such as 3.2, or a range such as 2.6-4.4
 *   "technique"  any, or the name of one that the solution needs, with nothing harder
 *   "clues"      any, a number such as 30, or a range such as 22-26
 *   "symmetry"   none, or another name from nonet_symmetry_name
 *   "full"       no, or yes for solved grids
 *   "pattern"    any, or the cells of a classic puzzle's clues: a drawing, with . for the others
 *   "size"       9, or 4 to 25
 *   "rules"      none, or a list such as "killer,diagonal"; docs/generating.md has the words
 * nonet_total counts the "attempts" that were made to meet them. */

/* Makes puzzles `first` to `first + n - 1` of a seed, each with exactly one solution. A puzzle
 * depends only on the seed, its index and the settings above, in this release and every later one.
 * `puzzles` is n x 81, and so is `solutions`, or NULL. Many at a time is several times faster.
 *
 * Settings that no puzzle can meet fail with NONET_ERROR_ARGUMENT, even if n is 0. Rare ones take
 * as long as they take: after NONET_ERROR_STOPPED the unfinished puzzles are all zeros. */
NONET_API int nonet_generate(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                             uint8_t *puzzles, uint8_t *solutions);

/* Makes puzzle `index` of a seed in any size and rules (if it is not classic, the promise holds
 * within a minor version), and replaces all of `puzzle` by it. Without a `puzzle` it only checks
 * the settings. `solution` and `level` may be NULL; a full grid has no level, and nor has a classic
 * puzzle, which nonet_rate rates.
 *
 * Only a classic puzzle has a "rating", "technique" or "pattern". Any other is sought for a bounded
 * number of attempts, and then the call fails with NONET_ERROR_ARGUMENT. */
NONET_API int nonet_puzzle_generate(nonet_context *context, uint64_t seed, uint64_t index,
                                    nonet_puzzle *puzzle, uint8_t *solution, const char **level);

/* Removes redundant clues from n puzzles until none is left, in an order that depends only on the
 * seed and the puzzle's index, which is `first` for the first. Clues that the "symmetry" setting
 * pairs go or stay together; the other settings above play no part.
 *
 * `minimal` is n x 81, and may be the grids themselves. Each puzzle gets a verdict or an error code
 * as from nonet_solve_many, and unless that is NONET_UNIQUE it is copied unchanged. */
NONET_API int nonet_minimize(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                             const uint8_t *grids, uint8_t *minimal, int64_t *verdicts);

/* ---- Equivalent puzzles ----
 *
 * Two grids are equivalent if one becomes the other by renaming digits, transposing, and permuting
 * bands, stacks, the rows of a band and the columns of a stack. These functions take any grid:
 * empty or full, with any number of solutions, even with clues that clash. The context may be NULL,
 * and a result may be stored over its source. */

/* Gives the minlex form: of all equivalent grids, the smallest in reading order. Two grids are
 * equivalent exactly if their forms are equal. It allocates nothing. */
NONET_API int nonet_canon(nonet_context *context, const uint8_t *grid, uint8_t *form);

/* Gives a random equivalent puzzle. The rearrangement depends on `seed` and `index` alone, in every
 * release, so a puzzle and its solution shuffled alike still belong together. Each of `grid` and
 * `candidates` that is given needs its place for the result. */
NONET_API int nonet_shuffle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                            uint64_t seed, uint64_t index, uint8_t *shuffled_grid,
                            uint16_t *shuffled_candidates);

/* The same for any puzzle, by the moves that its rules allow. `shuffled` is another puzzle. */
NONET_API int nonet_puzzle_shuffle(const nonet_puzzle *puzzle, uint64_t seed, uint64_t index,
                                   nonet_puzzle *shuffled);

/* Gives 81 digits for a nonet_grid_set, which equivalent puzzles share, or with `exact` only equal
 * ones. They are a classic grid's own, or its minlex form. For any other puzzle they spell a 64-bit
 * hash, which may change from one release to the next. */
NONET_API int nonet_puzzle_fingerprint(const nonet_puzzle *puzzle, int exact, uint8_t *form);

/* An exact set of grids, for one thread at a time. Filled with minlex forms, it finds equivalent
 * puzzles. On failure *set is NULL. */
typedef struct nonet_grid_set nonet_grid_set;
NONET_API int nonet_grid_set_new(const char *rules, nonet_grid_set **set);
NONET_API void nonet_grid_set_free(nonet_grid_set *set);

/* Returns 1 if the grid is new, and 0 if the set held it already. */
NONET_API int nonet_grid_set_add(nonet_grid_set *set, const uint8_t *grid);

/* Returns 1 if the set holds the grid, or else 0. */
NONET_API int nonet_grid_set_has(const nonet_grid_set *set, const uint8_t *grid);

/* ---- Reading pictures ---- */

#define NONET_MOST_PIXELS 100000000

/* One grid of a picture. The members before `side` give the clues of a classic 9x9. */
typedef struct nonet_reading {
    int sure;         /* if 0, the grid is only the best guess, for a person to check */
    const char *text; /* why it is not sure, or else which cells were settled; may be empty */
    const uint8_t *grid;
    const uint8_t *confidence; /* in each cell of the grid, by its looks alone, from 0 to 100 */

    /* The cells in doubt, and the unclear ones that were settled by asking for one solution. */
    int doubtful_count, settled_count;
    const uint8_t *doubtful, *settled;

    /* The grid as it was seen, upright and square: side x side bytes of grey. */
    int side;
    const uint8_t *straightened;

    /* The puzzle of any size, with its regions and cages, as nonet_puzzle_write's "line". */
    const char *line;
    int sure_of_line; /* `sure` is this, for a classic puzzle */
    int size;
    const uint8_t *entries;    /* the player's digits: size x size, with 0 for none */
    int may_hide_entries;      /* it has no solution, and some "clues" may be a player's */
    const char *missing_rules; /* if all is sure but for a marking: its usual "rules"; or NULL */
} nonet_reading;

typedef struct nonet_picture {
    int reading_count; /* 0 if there is no grid with printed digits */
    const nonet_reading *const *readings;
} nonet_picture;

/* Reads the grid that a photograph or screenshot is of, or all those of a page in reading order. A
 * pixel has 1 to 4 `channels` of a byte each: grey, grey and alpha, RGB or RGBA. Rows are `stride`
 * bytes apart. The context owns the record until it scans again, and nonet_json can give it. */
NONET_API int nonet_scan(nonet_context *context, const uint8_t *bytes, int width, int height,
                         int channels, size_t stride, const nonet_picture **picture);

/* ---- Drawing and printing ---- */

/* Draws any grid as an <svg> element, which serves as a file and inside HTML. The cells that
 * `clues` fills are set apart from the other digits; if it is NULL, every digit is a clue. If there
 * are `candidates`, the empty cells show them. Like snprintf, it returns the length of the whole
 * text and stores what fits, with a NUL. */
NONET_API int nonet_svg(const uint8_t *grid, const uint8_t *clues, const uint16_t *candidates,
                        char *text, size_t size);

/* The same for any puzzle, with all its rules. A "picture" shows its clues, or else `digits` with
 * the clues set apart. A "layer" has no digits, and is for a web page to lay its own cells over;
 * see docs/drawing.md. */
NONET_API int nonet_puzzle_svg(const char *form, const nonet_puzzle *puzzle, const uint8_t *digits,
                               char *text, size_t size);

/* Gives lines for a reader, in the context's language: the puzzle's kind, such as "Killer Sudoku",
 * and then a sentence for each rule. It stores them as nonet_svg does. The context may be NULL.
 * Its setting "digits" is symbols (default), or numbers for a board that writes 10 and not A. */
NONET_API int nonet_puzzle_describe(nonet_context *context, const nonet_puzzle *puzzle, char *text,
                                    size_t size);

/* The same, but states the whole puzzle, with each clue's cells, as a task for a language model. */
NONET_API int nonet_puzzle_prompt(nonet_context *context, const nonet_puzzle *puzzle, char *text,
                                  size_t size);

/* For drawing in text. Each cell gets in `cages` the first cell of its killer cage, or -1, and in
 * `sums` that cage's sum if it is that first cell, or else 0. A cage that is in pieces, or overlaps
 * an earlier one, is left out: it returns how many were. */
NONET_API int nonet_puzzle_cages(const nonet_puzzle *puzzle, int *cages, int *sums);

/* Puzzles to be printed, for one thread at a time. On failure *book is NULL. In the calls on a book
 * the context may be NULL, but only a context can tell what went wrong in detail. */
typedef struct nonet_book nonet_book;
NONET_API int nonet_book_new(const char *rules, nonet_book **book);
NONET_API void nonet_book_free(nonet_book *book);

/* Changes a setting; a refused value leaves it as it was. The keys:
 *   "format"        pdf (default), svg, or canvas for nonet_book_draw
 *   "layout"        pages (default); picture, which holds one puzzle, as an SVG's "pages" do; or
 *                   pictures: one for each puzzle, each followed by one of its answer
 *   "title"         one line of UTF-8 (default: none)
 *   "front-matter"  any text, to stand before the puzzles
 *   "subtitle", "author", "imprint"   each as the title
 *   "back-matter"   any text, to stand last
 *   "section-names" a line for each section, in their order
 *   "hints"         yes or no (default). Set it, "sections" and "lang" before adding puzzles.
 *   "part"          inside (default), or cover
 *   "stock"         white (default) or cream: the paper, whose thickness makes the spine
 *   "cover-art"     drawn (default), or picture: a canvas puts its own where the ink is "picture"
 *   "lang"          of its labels, as for a context
 *   "title-page"    yes, no or auto (default): if there are a title and five pages of puzzles
 *   "paper"         a4 (default), letter, a5, legal, or a size such as 6x9in or 170x240mm
 *   "margin", "gutter"   a length such as 0.5in, 12mm or 36pt, or auto (default)
 *   "per-page", "answers-per-page"   see nonet_choice (default: up to 4 and 12, as fit)
 *   "first-number"  of the first puzzle (default: 1)
 *   "sort"          none (default) or rating
 *   "answers", "marks", "sections", "large-print", "bare"   yes or no (default)
 * docs/printing.md says what each does.
 * Text that the format cannot show fails with NONET_ERROR_UNSUPPORTED, so set the format first. */
NONET_API int nonet_book_set(nonet_context *context, nonet_book *book, const char *key,
                             const char *value);

/* Adds a puzzle, with `label` (such as its level; may be NULL) to stand beside its number. Any
 * candidates are drawn. Fails with NONET_ERROR_UNSOLVABLE or NONET_ERROR_MULTIPLE. */
NONET_API int nonet_book_add(nonet_context *context, nonet_book *book, const uint8_t *grid,
                             const uint16_t *candidates, const char *label);

/* The same for any puzzle, with a context. A label that names a level, such as "easy", is shown in
 * the book's language. The level and then `rating` decide the order of a sorted book. Returns 0, or
 * if the puzzle was added before, which addition that was, from 1. */
NONET_API int nonet_book_add_puzzle(nonet_context *context, nonet_book *book,
                                    const nonet_puzzle *puzzle, const char *label, int rating);

/* Hands the file to `write` in pieces; with "pictures", a piece of size 0 ends each file. The same
 * book always gives the same bytes. If `write` returns nonzero, the call fails with
 * NONET_ERROR_STOPPED. A layout that would need text under 7 points fails before any is written. */
typedef int nonet_bytes_callback(void *user, const void *bytes, size_t size);
NONET_API int nonet_book_write(nonet_context *context, const nonet_book *book,
                               nonet_bytes_callback *write, void *user);

/* A CANVAS is the caller's own way to draw, such as a graphics library with fonts. Lengths are
 * hundredths of a point, from a sheet's top left corner. */
typedef struct nonet_point {
    int x, y;
} nonet_point;

typedef struct nonet_ink {
    const char *name;
    uint32_t rgb;
} nonet_ink;

/* A line through the points, or a circle around one. Corners are round. */
typedef struct nonet_shape {
    const nonet_point *points;
    int count, radius;
    const nonet_ink *fill, *stroke; /* either may be NULL */
    int width, round;               /* of the stroke; its ends are round, or else square */
    int dash, gap;                  /* it is solid if the gap is 0 */
} nonet_shape;

/* One line of UTF-8, with no NUL after it. */
typedef struct nonet_text {
    const char *bytes;
    size_t length;
    nonet_point at; /* on its baseline */
    int align;      /* 0, 1 or 2: its left end, middle or right end is there */
    int size, bold;
    int room; /* the width of its paragraph, or 0 */
    const nonet_ink *ink;
    int turned; /* 1 on a cover's spine: a quarter turn clockwise about `at` */
} nonet_text;

/* Of as much of a text as fits its room, or of all if that is 0. */
typedef struct nonet_extent {
    size_t length;
    int width;
    int32_t missing; /* a character that the canvas cannot show, or 0 */
} nonet_extent;

typedef struct nonet_sheet {
    int width, height;
    const char *title; /* the book's, which may be empty */
} nonet_sheet;

typedef struct nonet_canvas {
    void *user;
    int has_colour;   /* or else all inks are grey */
    int digit_height; /* in thousandths of a text's size */
    void (*begin_sheet)(void *user, const nonet_sheet *sheet);
    void (*end_sheet)(void *user);
    void (*shape)(void *user, const nonet_shape *shape);
    void (*text)(void *user, const nonet_text *text);
    void (*measure)(void *user, const nonet_text *text, nonet_extent *extent);
} nonet_canvas;

/* Draws each page or picture as a sheet. A missing character fails with NONET_ERROR_UNSUPPORTED,
 * before any sheet is begun. */
NONET_API int nonet_book_draw(nonet_context *context, const nonet_book *book,
                              const nonet_canvas *target);

#ifdef __cplusplus
}
#endif

#endif
