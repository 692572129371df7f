/* Makes puzzles of any size and rules. docs/generating.md states the method.
 *
 *   order      what is asked for, and the table of the words of "rules"
 *   grids      a solved grid, by one of the ways in `fill`, with a jigsaw's `regions`
 *   draft      one attempt: lines and dots from src/rules, `cages`, and `givens`
 *   grader     its level, by `basics`, `innies` and the `marking`, which reasons on a `frame`
 *
 * Users' seeds depend on every random choice, constant and deduction in this directory. That is why
 * it calls neither the engine nor the coach, which are free to change. */
#ifndef NONET_MAKER_H
#define NONET_MAKER_H

#include "base/stop.h"
#include "generate/order.h"

/* Workspace for one thread. A zeroed one of nonet_maker_size bytes is ready. */
typedef struct maker maker;
extern const size_t nonet_maker_size;
void nonet_maker_release(void *memory);

/* Readies the maker for an order, or refuses one whose rules no grid is found to obey. */
int nonet_maker_take(maker *m, const order *o, const stop_signal *stop, message *why);

/* As nonet_puzzle_generate. It adds to `attempts`. */
int nonet_maker_make(maker *m, uint64_t seed, uint64_t index, nonet_puzzle *puzzle,
                     uint8_t *solution, const char **level, int64_t *attempts, message *why);

#endif
