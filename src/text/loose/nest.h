/* Follows brackets through JSON and code, token by token, and finds the puzzles among the values.
 * Nothing but the open brackets is kept, so a list may be of any length. */
#ifndef NONET_NEST_H
#define NONET_NEST_H

#include "text/loose/array.h"
#include "text/loose/tokens.h"

enum { DEEPEST_NESTING = 64 };

/* What an object's latest key says about its value. */
typedef enum { KEY_UNKNOWN, KEY_PUZZLE, KEY_INDEX, KEY_MARKS, KEY_IGNORED } key_role;

/* One open bracket. */
typedef struct {
    uint8_t opener;
    int64_t line;
    uint64_t first_record;
    bool has_tokens, is_code;
    bool is_muted;   /* nothing within it is read */
    bool is_spoiled; /* because its record has been refused */
    bool is_wanted;  /* it is within the value of the puzzle's key */
    array items;

    /* For a list of puzzles. */
    bool has_puzzles;
    int barren; /* items before the first puzzle */

    /* For an object. Its `items` hold the candidates. */
    bool is_object, is_json, has_marks, has_contender, is_tied;
    key_role role;
    int rank;           /* of its best key so far */
    uint64_t contender; /* the record from its best value, while no key names the puzzle */
} bracket;

typedef struct {
    record_queue *records;
    const char *chosen_key; /* NULL to go by the usual names */
    int64_t line;
    int depth, objects;
    size_t excess_depth;
    size_t idle_bytes; /* since the last puzzle, read or not */
    bracket open[DEEPEST_NESTING];
} nest;

static inline bracket *innermost(nest *n)
{
    return n->depth ? &n->open[n->depth - 1] : NULL;
}

void nonet_nest_token(nest *n, const token *k);

/* Forgets the brackets that have turned out to hold only code. */
void nonet_nest_line_end(nest *n);

/* Refuses the record being read, and skips the rest of it. */
void nonet_spoil_record(nest *n, const char *problem);

/* The same for a token that is too long to read, which in a list is a record by itself. */
void nonet_refuse_long_token(nest *n);

/* Ends all open brackets, with a refusal if they had begun a record. */
void nonet_abandon_brackets(nest *n);

#endif
