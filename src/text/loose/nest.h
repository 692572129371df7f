/* Finds the puzzles among nested lists and objects. It knows no syntax: forms/json.c and code.c
 * tell it what they meet. Nothing but the open brackets is kept, so a list may be of any length. */
#ifndef NONET_NEST_H
#define NONET_NEST_H

#include "text/loose/array.h"
#include "text/loose/object.h"
#include "text/loose/scope.h"

enum { DEEPEST_NESTING = 64, SIGNS_KEPT = 1024 };

/* One open bracket. */
typedef struct {
    uint8_t opener;
    int64_t line;
    uint64_t first_record;
    bool has_items;
    bool is_opaque;  /* its own items are not cells, nor its inner lists rows */
    bool is_muted;   /* nothing within it is read */
    bool is_spoiled; /* because its record has been refused */
    bool is_wanted;  /* it is within the value of the puzzle's key */
    array items;
    size_t first_sign;
    int written_rows, written_width; /* of its strings that are rows of another size */

    /* For a list of puzzles. */
    bool has_puzzles;
    int barren; /* items before the first puzzle */

    /* A brace is an object if a key comes first in it. With quoted keys it is surely data. */
    bool is_object, is_data;
    object keys;
    const char *rules_key, *unread_rules; /* the latest key, if it names rules; one that had some */
} bracket;

typedef struct {
    record_queue *records;
    const char *chosen_key; /* NULL to go by the usual names */
    void (*read_value)(scope *s, slice text, reading *r);
    buffer unescaped; /* for whoever hands in a string */
    int64_t line;
    int depth, objects;
    size_t excess_depth; /* of the brackets beyond DEEPEST_NESTING, in which nothing is read */
    size_t idle_bytes;   /* since the last puzzle, read or not */
    uint8_t signs[SIGNS_KEPT]; /* a ring of the latest items, for an array of another size */
    size_t sign_count;
    bracket open[DEEPEST_NESTING];
} nest;

static inline bracket *innermost(nest *n)
{
    return n->depth ? &n->open[n->depth - 1] : NULL;
}

/* A name, such as `true` or a variable, is never meant as a puzzle, so none is missed there. */
typedef enum { VALUE_TEXT, VALUE_NULL, VALUE_NAME } value_kind;

void nonet_nest_open(nest *n, uint8_t opener);
void nonet_nest_close(nest *n);
void nonet_nest_key(nest *n, slice key, bool is_quoted);
void nonet_nest_value(nest *n, slice text, value_kind kind);

/* A value that has been read already. */
void nonet_nest_puzzle(nest *n, const reading *puzzle);

/* Ends the open object at this depth, and all within it, as one puzzle. That may be NULL. */
void nonet_replace_object(nest *n, int depth, const reading *puzzle);

/* A line end or the like, which may end a row of cells. */
void nonet_nest_break(nest *n);

/* Counts the text that was gone through, and refuses a record that grows too long. */
void nonet_nest_advance(nest *n, size_t bytes);

/* Refuses the record being read, and skips the rest of it. */
void nonet_spoil_record(nest *n, const char *problem);

/* The same for a value that is too long to read, which in a list is a record by itself. */
void nonet_refuse_long_value(nest *n);

/* Whether the bracket holds part of a puzzle, or of a list of them. */
bool nonet_has_begun_record(const bracket *b);

/* Ends all open brackets, with a refusal if they had begun a record. */
void nonet_abandon_brackets(nest *n);

#endif
