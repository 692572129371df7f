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

/* "regions, killercage" */
void put_rule_names(buffer *out, const nonet_puzzle *puzzle);

#endif
