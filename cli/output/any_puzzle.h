/* The record being answered, as text, when it is a nonet_puzzle. */
#ifndef CLI_ANY_PUZZLE_H
#define CLI_ANY_PUZZLE_H

#include "commands/command.h"

/* In each of these, `grid` is either current_grid(w), which stands for the puzzle itself, or has a
 * digit for each of its cells. */

/* As nonet_puzzle_write. Returns false if the form cannot hold the puzzle. */
bool put_in_form(worker *w, const char *form, const uint8_t *grid);

/* For a field, and so never in need of an escape: one line of symbols, or a link if it has rules.
 */
void put_any_cells(worker *w, const uint8_t *grid);

/* How the puzzle spells each digit, by that digit. */
enum { SYMBOLS_SIZE = NONET_MOST_CELLS + 2 };
void list_symbols(const nonet_puzzle *puzzle, char symbols[SYMBOLS_SIZE]);

/* Whether a line of symbols of this size is read back without --size. */
static inline bool line_shows_size(int size)
{
    return size == 9 || size == 12 || size == 16 || size == 25;
}

/* "regions, killercage" */
void put_rule_names(buffer *out, const nonet_puzzle *puzzle);

/* "r1c1, killercage (r2c1, r2c2)" */
void put_clues_and_rules(buffer *out, const nonet_board *board, const uint16_t *cells,
                         int cell_count, const nonet_mention *rules, int rule_count);

#endif
