/* What a reader of any puzzle was told to expect, and the puzzles that its records refer to. A
 * reader made for 9x9 has no scope. */
#ifndef NONET_SCOPE_H
#define NONET_SCOPE_H

#include "puzzle/puzzle.h"
#include "text/records.h"
#include "text/syntax/json_tree.h"

/* It starts out zeroed. */
typedef struct scope {
    int size; /* 0 to go by the text */
    bool has_symbols;
    symbol_set symbols;
    buffer rules; /* to add to every puzzle, between commas */

    buffer puzzles; /* of pointers, so that none moves */
    size_t used;
    nonet_puzzle spare; /* stands in when memory runs out */
    bool failed;

    json_tree tree; /* these two are for whoever reads a link */
    buffer unpacked;
} scope;

/* Whether a line of 81 digits is what it is to a reader made for 9x9. */
static inline bool spells_classic(const scope *s)
{
    return !s || ((s->size == 0 || s->size == DIGITS) && s->symbols == SYMBOLS_1_G);
}

static inline bool leaves_classic_alone(const scope *s)
{
    return spells_classic(s) && !(s && s->rules.size);
}

/* An empty puzzle of a size from 4 to 25. It lasts until `used` is set to 0. */
nonet_puzzle *nonet_borrow_puzzle(scope *s, int size);

/* Makes it the record's, unless it is unsound. */
void nonet_hand_in_puzzle(const nonet_puzzle *p, reading *r);

/* Holds a finished record to the settings. */
void nonet_settle_record(scope *s, reading *r);

void nonet_release_scope(scope *s);

/* The static name of a key or column that seems to hold rules, or NULL. */
const char *nonet_names_rules(slice key);

/* Whether its value says more than "classic" or "false". */
bool nonet_states_rules(slice value);

void nonet_warn_of_rules(reading *r, const char *name);

#endif
