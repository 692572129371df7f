/* JSON's tokens kept as a tree, for a format whose keys may come in any order. */
#ifndef NONET_JSON_TREE_H
#define NONET_JSON_TREE_H

#include "text/syntax/json.h"

/* The nodes stand in the order of the text. An object's children are its keys, and a key's value
 * is the node after it. */
typedef struct {
    uint8_t type;  /* '{', '[', ':' for a key, '"' for a string, or else a literal's first byte */
    uint32_t span; /* of a value: how many nodes it has, with itself */
    uint32_t start, length; /* in the tree's text, where strings have no escapes */
} json_node;

/* A zeroed one is empty. */
typedef struct {
    buffer nodes, text, unescaped;
    uint32_t open[DEEPEST_JSON];
    int depth;
} json_tree;

void nonet_grow_tree(json_tree *t, const json_token *k);

/* Adds tokens until the tree is back at this depth, or the parser gives none. It returns the last.
 */
json_kind nonet_extend_tree(json_tree *t, int depth, json_parser *p, slice *text, bool is_cut);

/* Makes the tree of a whole text. Returns false if that is not exactly one value. */
bool nonet_parse_tree(json_tree *t, slice text);

void nonet_release_tree(json_tree *t);

static inline void clear_tree(json_tree *t)
{
    t->nodes.size = t->text.size = 0;
    t->depth = 0;
}

static inline bool tree_has_failed(const json_tree *t)
{
    return t->nodes.failed || t->text.failed || t->unescaped.failed;
}

static inline slice text_of_node(const json_tree *t, const json_node *node)
{
    const uint8_t *start = contents(&t->text).at + node->start;
    return (slice){start, start + node->length};
}

static inline bool node_spells(const json_tree *t, const json_node *node, const char *word)
{
    return spells(text_of_node(t, node), word);
}

#define FOR_EACH_ITEM(item, list)                                              \
    for (const json_node *(item) = (list) + 1; (item) < (list) + (list)->span; \
         (item) += (item)->span)
#define FOR_EACH_KEY(key, object)                                                  \
    for (const json_node *(key) = (object) + 1; (key) < (object) + (object)->span; \
         (key) += 1 + (key)[1].span)

static inline int count_items(const json_node *list)
{
    int count = 0;

    FOR_EACH_ITEM (item, list)
        count++;
    return count;
}

/* The value of an object's key, or NULL. */
const json_node *nonet_find_member(const json_tree *t, const json_node *object, const char *key);

#endif
