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

/* An exact set of grids, for one thread at a time. Filled with minlex forms, it finds equivalent
 * puzzles. On failure *set is NULL. */
typedef struct nonet_grid_set nonet_grid_set;
NONET_API int nonet_grid_set_new(const char *rules, nonet_grid_set **set);
NONET_API void nonet_grid_set_free(nonet_grid_set *set);

/* Returns 1 if the grid is new, and 0 if the set held it already. */
NONET_API int nonet_grid_set_add(nonet_grid_set *set, const uint8_t *grid);

/* Returns 1 if the set holds the grid, or else 0. */
NONET_API int nonet_grid_set_has(const nonet_grid_set *set, const uint8_t *grid);

/* ---- Drawing and printing ---- */

/* Draws any grid as an <svg> element, which serves as a file and inside HTML. The cells that
 * `clues` fills are set apart from the other digits; if it is NULL, every digit is a clue. If there
 * are `candidates`, the empty cells show them. Like snprintf, it returns the length of the whole
 * text and stores what fits, with a NUL. */
NONET_API int nonet_svg(const uint8_t *grid, const uint8_t *clues, const uint16_t *candidates,
                        char *text, size_t size);

/* Puzzles to be printed, for one thread at a time. On failure *book is NULL. In the calls on a book
 * the context may be NULL, but only a context can tell what went wrong in detail. */
typedef struct nonet_book nonet_book;
NONET_API int nonet_book_new(const char *rules, nonet_book **book);
NONET_API void nonet_book_free(nonet_book *book);

/* Changes a setting; a refused value leaves it as it was. The keys:
 *   "format"      pdf (default), or svg, which holds one puzzle
 *   "title"       one line of UTF-8 (default: none)
 *   "title-page"  yes, no or auto (default): if there are a title and five pages of puzzles
 *   "paper"       a4 (default) or letter
 *   "per-page"    1, 2, 4 (default) or 6
 *   "answers"     yes or no (default): add the solutions
 *   "marks"       yes or no (default): draw the candidates that the clues leave
 * Text that the format cannot show fails with NONET_ERROR_UNSUPPORTED, so set the format first. */
NONET_API int nonet_book_set(nonet_context *context, nonet_book *book, const char *key,
                             const char *value);

/* Adds a puzzle, with `label` (such as its level; may be NULL) to stand beside its number. Any
 * candidates are drawn. Fails with NONET_ERROR_UNSOLVABLE or NONET_ERROR_MULTIPLE. */
NONET_API int nonet_book_add(nonet_context *context, nonet_book *book, const uint8_t *grid,
                             const uint16_t *candidates, const char *label);

/* Hands the file to `write` in pieces. The same book always gives the same bytes. If `write`
 * returns nonzero, the call fails with NONET_ERROR_STOPPED. */
typedef int nonet_bytes_callback(void *user, const void *bytes, size_t size);
NONET_API int nonet_book_write(nonet_context *context, const nonet_book *book,
                               nonet_bytes_callback *write, void *user);
