/* What a reader was told to expect, and the puzzles that its records refer to. */
#ifndef NONET_SCOPE_H
#define NONET_SCOPE_H

#include "puzzle/areas.h"
#include "text/records.h"
#include "text/syntax/json_tree.h"

#define RULES_ARE_READ "such rules are read from f-puzzles JSON, links and Solo IDs"
#define SAY_THE_SIZE "if this is a %dx%d puzzle, say so with --size %d"

/* It starts out zeroed. */
typedef struct scope {
    int size, box_height; /* 0 to go by the text */
    bool has_symbols;
    symbol_set symbols;
    buffer rules;     /* to add to every puzzle, between commas */
    bool is_position; /* a player's entries and marks are wanted, with the clues */

    buffer puzzles; /* of pointers, so that none moves */
    size_t used;
    nonet_puzzle spare; /* stands in when memory runs out */
    bool failed;

    json_tree tree; /* these two are for whoever reads a link */
    buffer unpacked;
} scope;

static inline int expected_size(const scope *s)
{
    return s->size ? s->size : DIGITS;
}

/* For cells that are not in rows. Few sizes go without saying there, so that a cut-off 9x9 never
 * passes for a small puzzle. */
static inline bool is_expected(const scope *s, int size)
{
    return s->size ? size == s->size : size == DIGITS || size == 12 || size == 16 || size == 25;
}

/* Whether a line of 81 digits is a classic grid. */
static inline bool spells_classic(const scope *s)
{
    return expected_size(s) == DIGITS && are_usual(s->symbols);
}

static inline bool leaves_classic_alone(const scope *s)
{
    return spells_classic(s) && !s->rules.size && s->box_height % 3 == 0;
}

/* As the setting "symbols" has them. Returns false if the text names no set. */
bool nonet_parse_symbols(slice text, symbol_set *set);

/* An empty puzzle of a size from 4 to 25. It lasts until `used` is set to 0. */
nonet_puzzle *nonet_borrow_puzzle(scope *s, int size);
nonet_puzzle *nonet_borrow_board(scope *s, const nonet_board *b);

/* Makes it the record's, unless it is unsound. */
void nonet_hand_in_puzzle(nonet_puzzle *p, reading *r);

/* The record's puzzle, to be changed. A classic grid becomes one. */
nonet_puzzle *nonet_puzzle_of(scope *s, reading *r);

/* Holds a finished record to the settings. */
void nonet_settle_record(scope *s, reading *r);

void nonet_release_scope(scope *s);

/* Each cell's label, which is its number or else comes from its letter, and its area. */
typedef struct {
    int size;
    uint8_t labels[MOST_CELLS];
    cell_id areas[MOST_CELLS];
} cell_map;

/* Makes its areas the puzzle's regions, or refuses the record if they are not fit to be. */
void nonet_apply_map(scope *s, const cell_map *map, reading *r);

static inline uint8_t letter_label(int letter)
{
    return (uint8_t)(100 + letter);
}

#endif
