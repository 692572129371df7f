/* ---- Making puzzles ----
 *
 * What to make is given through nonet_set. Each key's default is its first value:
 *   "level"      any, easy, medium, hard or diabolical
 *   "rating"     any, one rating such as 3.2, or a range such as 2.6-4.4
 *   "technique"  any, or the name of one that the solution needs, with nothing harder
 *   "clues"      any, a number such as 30, or a range such as 22-26
 *   "symmetry"   none, or another name from nonet_symmetry_name
 *   "full"       no, or yes for solved grids
 * nonet_total counts the "attempts" that were made to meet them. */

/* Makes puzzles `first` to `first + n - 1` of a seed, each with exactly one solution. A puzzle
 * depends only on the seed, its index and the settings above, in this release and every later one.
 * `puzzles` is n x 81, and so is `solutions`, or NULL. Many at a time is several times faster.
 *
 * Settings that no puzzle can meet fail with NONET_ERROR_ARGUMENT, even if n is 0. Rare ones take
 * as long as they take: after NONET_ERROR_STOPPED the unfinished puzzles are all zeros. */
NONET_API int nonet_generate(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                             uint8_t *puzzles, uint8_t *solutions);

/* Removes redundant clues from n puzzles until none is left, in an order that depends only on the
 * seed and the puzzle's index, which is `first` for the first. Clues that the "symmetry" setting
 * pairs go or stay together; the other settings above play no part.
 *
 * `minimal` is n x 81, and may be the grids themselves. Each puzzle gets a verdict or an error code
 * as from nonet_solve_many, and unless that is NONET_UNIQUE it is copied unchanged. */
NONET_API int nonet_minimize(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                             const uint8_t *grids, uint8_t *minimal, int64_t *verdicts);
