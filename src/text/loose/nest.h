/* Finds the puzzles among nested lists and objects. It knows no syntax: forms/json.c and code.c
 * tell it what they meet. Nothing but the open brackets is kept, so a list may be of any length. */
#ifndef NONET_NEST_H
#define NONET_NEST_H

#include "text/loose/array.h"
#include "text/loose/object.h"

enum { DEEPEST_NESTING = 64 };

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

    /* For a list of puzzles. */
    bool has_puzzles;
    int barren; /* items before the first puzzle */

    /* For telling cages and lines, whatever their schema, from other data. */
    int height;      /* 1 for a list of numbers or of cells' names, 2 for a list of those... */
    bool has_groups; /* of cells */

    /* A brace is an object if a key comes first in it. With quoted keys it is surely data. */
    bool is_object, is_data;
    bool has_non_number; /* NaN or Infinity, after which it was not read as JSON */
    array items;
    object keys;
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
    bracket open[DEEPEST_NESTING]; /* it is large, and need not start out zeroed */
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
