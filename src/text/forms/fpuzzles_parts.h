/* What the two halves of the f-puzzles reader share. Each function that returns a truth has
 * refused the record if that is false. */
#ifndef NONET_FPUZZLES_PARTS_H
#define NONET_FPUZZLES_PARTS_H

#include "rules/rules.h"
#include "text/loose/beside.h"

typedef struct {
    scope *scope;
    const json_tree *tree;
    nonet_puzzle *puzzle;
    reading *record;
    bool has_blank_xv;
} fpuzzles;

#define REFUSED(f, ...) (nonet_refuse((f)->record, __VA_ARGS__), false)

/* Absent, null, false, "", [] or {}. */
static inline bool says_nothing(const json_node *value)
{
    return !value || is_one_of(value->type, "nf") || (value->span == 1 && value->length == 0);
}

static inline const json_node *member_of(const fpuzzles *f, const json_node *object,
                                         const char *key)
{
    return nonet_find_member(f->tree, object, key);
}

/* Whether the key is among words that each have a space after them. */
bool nonet_is_among(const fpuzzles *f, const json_node *key, const char *words);

/* A whole number from 0, written as a number or a string; or else -1. */
int nonet_whole_number(const fpuzzles *f, const json_node *value);

/* The start of a key or value. */
key_name nonet_excerpt(const fpuzzles *f, const json_node *node);

/* Whether the list names just the cells of one of the puzzle's lines, in order. */
bool nonet_traces_line(const fpuzzles *f, const json_node *names);

/* The list under a rule's key. */
bool nonet_read_constraints(fpuzzles *f, rule_id rule, const json_node *list);

#endif
