#include "text/forms/fpuzzles_watch.h"

#include <stdio.h>

#include "text/forms/fpuzzles.h"

enum { SIGN_DEPTH = 4 };         /* the object, its grid, a row and a cell */
enum { ROOM_FOR_AUTOMATA = 16 }; /* how many times as long a puzzle with custom rules may be */

static const json_node *open_node(const json_tree *t, int depth)
{
    return ITEMS(&t->nodes, json_node) + t->open[depth];
}

static bool ends_with_sign(const json_tree *t)
{
    if (t->depth < SIGN_DEPTH || tree_has_failed(t))
        return false;
    const json_node *cell = open_node(t, t->depth - 1), *grid = open_node(t, t->depth - 3);
    if (grid->type != '[' || open_node(t, t->depth - 2)->type != '[' || grid[-1].type != ':' ||
        !node_spells(t, grid - 1, "grid"))
        return false;
    /* Only on a board of nonet's own may absent cells come before the first. */
    bool is_sign = grid == cell - 2;
    for (const json_node *key = open_node(t, t->depth - SIGN_DEPTH); key < grid && !is_sign; key++)
        is_sign = key->type == ':' && node_spells(t, key, "nonet_board");
    return is_sign;
}

static void finish_object(fpuzzles_watch *w, nest *n)
{
    const bracket *opened = &n->open[w->nest_depth];
    scope *s = n->records->scope;
    reading r;

    begin_reading(&r, opened->line);
    s->failed |= tree_has_failed(&w->tree);
    if (!opened->is_muted && !s->failed)
        nonet_read_fpuzzles(s, &w->tree, open_node(&w->tree, w->tree_depth), &r);
    nonet_replace_object(n, w->nest_depth, s->failed ? NULL : &r);
    forget_tokens(w);
}

bool nonet_watch_for_fpuzzles(fpuzzles_watch *w, nest *n, const json_token *k)
{
    json_tree *t = &w->tree;
    bool opens_object = k->kind == JSON_OPEN && *k->text.at == '{';

    if (t->depth && ((n->depth && innermost(n)->keys.rank) ||
                     t->text.size + COUNT(&t->nodes, json_node) > LONGEST_RECORD)) {
        forget_tokens(w);
    }
    if (t->depth == 0 && !opens_object)
        return false;
    if (t->depth == 0)
        clear_tree(t);
    nonet_grow_tree(t, k);
    if (!opens_object || !ends_with_sign(t) || n->depth < SIGN_DEPTH - 1 || n->excess_depth)
        return false;
    w->tree_depth = t->depth - SIGN_DEPTH;
    w->nest_depth = n->depth - (SIGN_DEPTH - 1);
    return w->is_within = true;
}

json_kind nonet_follow_fpuzzles(fpuzzles_watch *w, nest *n, json_parser *p, text_line *line)
{
    const uint8_t *start = line->text.at;

    if (n->open[w->nest_depth].is_muted) /* it is too long, or not wanted */
        w->tree.nodes.size = w->tree.text.size = 0;
    json_kind last = nonet_extend_tree(&w->tree, w->tree_depth, p, &line->text, line->is_cut);
    slice taken = {start, line->text.at};
    if (!w->has_custom_rules && has_byte(taken, '_')) /* few have one, and it is quick to find */
        w->has_custom_rules = contains(taken, "\"nonet_rules\"");
    nonet_nest_advance(n, length_of(taken) / (w->has_custom_rules ? ROOM_FOR_AUTOMATA : 1));
    if (w->tree.depth == w->tree_depth)
        finish_object(w, n);
    return last;
}

void nonet_spoil_fpuzzles(fpuzzles_watch *w, nest *n)
{
    char problem[80];

    if (w->is_within) {
        int depth = w->nest_depth + w->tree.depth - w->tree_depth;
        snprintf(problem, sizeof problem, "the f-puzzles JSON is damaged on line %ld",
                 (long)n->line);
        n->depth = w->nest_depth + 1;
        nonet_spoil_record(n, problem);
        for (int open = n->depth; open < depth; open++)
            nonet_nest_open(n, '[');
    }
    forget_tokens(w);
}

bool nonet_continues_fpuzzles(slice text)
{
    if (starts_with(text, "{\"") && (contains(text, "\"grid\"") || contains(text, "\"puzzle\"")))
        return false;
    return length_of(text) < DIGITS || is_one_of(*text.at, " \t\",:[]{}");
}
