#include "text/syntax/json_tree.h"

void nonet_grow_tree(json_tree *t, const json_token *k)
{
    uint32_t count = (uint32_t)COUNT(&t->nodes, json_node);

    if (k->kind == JSON_CLOSE) {
        uint32_t opened = t->open[--t->depth];
        if (opened < count)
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

bool nonet_parse_tree(json_tree *t, slice text)
{
    json_parser parser = {0};

    clear_tree(t);
    do {
        json_token k = nonet_take_json(&parser, &text, false);
        if (k.kind <= JSON_INVALID)
            return false;
        nonet_grow_tree(t, &k);
    } while (parser.depth > 0);
    return has_only(text, " \t\r\n") && !tree_has_failed(t);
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
