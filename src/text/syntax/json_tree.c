#include "text/syntax/json_tree.h"

static inline void grow(json_tree *t, const json_token *k)
{
    uint32_t count = (uint32_t)COUNT(&t->nodes, json_node);

    if (k->kind == JSON_CLOSE) {
        uint32_t opened = t->open[--t->depth];
        if (t->nodes.bytes && opened < count)
            ITEMS(&t->nodes, json_node)[opened].span = count - opened;
        return;
    }
    json_node *node = buffer_extend(&t->nodes, sizeof *node);
    uint8_t type = k->kind == JSON_KEY ? ':' : k->kind == JSON_STRING ? '"' : *k->text.at;
    size_t start = t->text.size;

    if (k->kind == JSON_OPEN)
        t->open[t->depth++] = count;
    else
        buffer_add(&t->text,
                   has_byte(k->text, '\\') ? nonet_unescape(k->text, &t->unescaped) : k->text);
    if (node)
        *node = (json_node){type, 1, (uint32_t)start, (uint32_t)(t->text.size - start)};
}

void nonet_grow_tree(json_tree *t, const json_token *k)
{
    grow(t, k);
}

json_kind nonet_extend_tree(json_tree *t, int depth, json_parser *p, slice *text, bool is_cut)
{
    for (;;) {
        /* Most cells of most puzzles are this. */
        while (p->wants == WANTS_COMMA && !(p->objects & 1) && p->depth < DEEPEST_JSON &&
               length_of(*text) >= 3 && memcmp(text->at, ",{}", 3) == 0) {
            json_node *node = buffer_extend(&t->nodes, sizeof *node);
            if (node)
                *node = (json_node){'{', 1, 0, 0};
            text->at += 3;
        }
        json_token k = nonet_take_json(p, text, is_cut);
        if (k.kind > JSON_INVALID)
            grow(t, &k);
        if (k.kind <= JSON_INVALID || t->depth == depth)
            return k.kind;
    }
}

bool nonet_parse_tree(json_tree *t, slice text)
{
    clear_tree(t);
    return nonet_extend_tree(t, 0, &(json_parser){0}, &text, false) > JSON_INVALID &&
           has_only(text, " \t\r\n") && !tree_has_failed(t);
}

void nonet_release_tree(json_tree *t)
{
    free(t->nodes.bytes);
    free(t->text.bytes);
    free(t->unescaped.bytes);
}

const json_node *nonet_find_member(const json_tree *t, const json_node *object, const char *key)
{
    FOR_EACH_KEY (member, object)
        if (node_spells(t, member, key))
            return member + 1;
    return NULL;
}
