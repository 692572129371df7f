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

#define NONET_VERSION "0.1.0"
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

/* The name of the CPU path in use. The context may be NULL. */
NONET_API const char *nonet_cpu(const nonet_context *context);

/* A total since the context was made: "guesses" by the fast engines, or the backtracker's "pushes"
 * and "pops". */
NONET_API int64_t nonet_total(const nonet_context *context, const char *name);

/* Long calls ask `stop` every few milliseconds at most, and fail with NONET_ERROR_STOPPED once it
 * returns nonzero. NULL removes it. */
typedef int nonet_stop_callback(void *user);
NONET_API void nonet_on_stop(nonet_context *context, nonet_stop_callback *stop, void *user);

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

/* ---- Checking ---- */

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

#include "nonet_text.h"
#include "nonet_logic.h"
#include "nonet_generate.h"
#include "nonet_canon.h"

#ifdef __cplusplus
}
#endif

#endif
