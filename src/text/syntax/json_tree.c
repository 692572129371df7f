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

/* ---- A short cut, which saves a sixth of the time to count easy jigsaws. Each step returns where
 * it has ended, or NULL. It reads a copy that ends in zeros, so its loops need no bound. ---- */

enum { LONGEST_SIMPLE_ITEM = 64 };

typedef struct {
    const uint8_t *first;
    size_t start; /* of `first`, in the tree's text */
    json_node *next;
} short_cut;

static inline void add_node(short_cut *c, uint8_t type, const uint8_t *at, const uint8_t *end)
{
    *c->next++ =
        (json_node){type, 1, (uint32_t)(c->start + (size_t)(at - c->first)), (uint32_t)(end - at)};
}

static inline const uint8_t *take_word(short_cut *c, const uint8_t *at, uint8_t type)
{
    const uint8_t *end = at + 1;

    if (*at != '"')
        return NULL;
    while (is_letter(*end) || is_digit(*end))
        end++;
    add_node(c, type, at + 1, end);
    return *end == '"' ? end + 1 : NULL;
}

static inline const uint8_t *take_simple_value(short_cut *c, const uint8_t *at)
{
    const uint8_t *end = at + (memcmp(at, "true", 4) == 0 ? 4 : *at == '0');

    if (end == at)
        while (is_digit(*end))
            end++;
    add_node(c, *at, at, end);
    return end > at ? end : NULL;
}

static inline const uint8_t *take_flat_object(short_cut *c, const uint8_t *at)
{
    json_node *object = c->next++;

    if (at[1] == '}')
        at++;
    else
        do
            if (!(at = take_word(c, at + 1, ':')) || *at != ':' ||
                !(at = take_simple_value(c, at + 1)))
                return NULL;
        while (*at == ',');
    *object = (json_node){'{', (uint32_t)(c->next - object), 0, 0};
    return *at == '}' ? at + 1 : NULL;
}

/* Takes a list's next item, if it is like ,"R1C1" or ,{"value":8,"given":true} */
static inline bool take_simple_item(json_tree *t, slice *text)
{
    enum { MOST_NODES = LONGEST_SIMPLE_ITEM / 2 + 2 };

    if (length_of(*text) <= LONGEST_SIMPLE_ITEM || *text->at != ',')
        return false;
    size_t node_bytes = t->nodes.size, start = t->text.size;
    json_node *nodes = buffer_extend(&t->nodes, MOST_NODES * sizeof *nodes);
    uint8_t *copy = buffer_extend(&t->text, LONGEST_SIMPLE_ITEM + sizeof "true");
    short_cut c = {copy, start, nodes};
    const uint8_t *end = NULL;

    if (nodes && copy) {
        memcpy(copy, text->at, LONGEST_SIMPLE_ITEM);
        memset(copy + LONGEST_SIMPLE_ITEM, 0, sizeof "true");
        end = copy[1] == '{' ? take_flat_object(&c, copy + 1) : take_word(&c, copy + 1, '"');
    }
    size_t length = end && (*end == ',' || *end == ']') ? (size_t)(end - copy) : 0;
    t->nodes.size = node_bytes + (length ? (size_t)(c.next - nodes) * sizeof *nodes : 0);
    t->text.size = start + length;
    text->at += length;
    return length > 0;
}

json_kind nonet_extend_tree(json_tree *t, int depth, json_parser *p, slice *text, bool is_cut)
{
    for (;;) {
        if (p->wants == WANTS_COMMA && p->depth && !(p->objects & 1) && p->depth < DEEPEST_JSON)
            while (take_simple_item(t, text))
                continue;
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
