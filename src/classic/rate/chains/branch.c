/* Following one assumption, breadth first, in the order that the scale lays down. A candidate that
 * is on turns its rivals off, and a group with one member left turns that on. */
#include <string.h>

#include "classic/rate/chains/engine.h"

typedef struct {
    const graph *graph;
    chain_rules rules;
    branch b;
    int fatal; /* a linear chain's only contradiction */
    uint16_t tallies[GROUPS];
} follower;

static inline bool clashes(follower *f, int node, int trigger, int cause)
{
    if (f->rules.linear ? node != f->fatal : !reached(&f->b, opposite(node)))
        return false;
    f->b.clash = node;
    f->b.clash_size = f->b.sizes[trigger] + 1;
    f->b.causes[node] = (uint16_t)cause;
    return true;
}

/* Both of these return false at a contradiction. */
static inline bool turn_rivals_off(follower *f, int node)
{
    const vertex *v = vertex_of(f->graph, node);
    branch *b = &f->b;
    int first = b->off_count, count = first, i = f->rules.cell_links ? 0 : v->cell_rivals;

    /* Whether a rival is new cannot be predicted, so it is listed without a jump. */
    for (; i < v->rival_count && !clashes(f, off_node(v->rivals[i]), node, node); i++) {
        b->offs[count] = (uint16_t)off_node(v->rivals[i]);
        count += !reached(b, off_node(v->rivals[i]));
    }
    int16_t size = (int16_t)(b->sizes[node] + 1);
    for (int n = first; n < count; n++) {
        int off = b->offs[n];
        b->sizes[off] = size;
        b->causes[off] = (uint16_t)node;
    }
    b->off_count = count;
    return i == v->rival_count;
}

static inline bool turn_partners_on(follower *f, int node)
{
    const vertex *v = vertex_of(f->graph, node);
    branch *b = &f->b;

    for (int i = first_group(f->rules); i < end_of_groups(f->rules); i++) {
        int group = v->groups[i], rest = (f->tallies[group] - TALLY_ONE) ^ candidate_of(node);
        if (f->rules.dynamic)
            f->tallies[group] = (uint16_t)rest;
        if (rest / TALLY_ONE != 1 || reached(b, on_node(rest - TALLY_ONE)))
            continue;
        int partner = on_node(rest - TALLY_ONE);
        if (clashes(f, partner, node, group))
            return false;
        b->sizes[partner] = (int16_t)(b->sizes[node] + 1);
        b->causes[partner] = (uint16_t)group;
        b->ons[b->on_count++] = (uint16_t)partner;
    }
    return true;
}

/* Expands the nodes from these on, until there are no more or one clashes. */
static void expand(follower *f, int next_on, int next_off, int largest)
{
    branch *b = &f->b;

    for (;;) {
        while (next_on < b->on_count)
            if (!turn_rivals_off(f, b->ons[next_on++]))
                return;
        if (next_off == b->off_count || b->sizes[b->offs[next_off]] >= largest ||
            !turn_partners_on(f, b->offs[next_off++]))
            return;
    }
}

static void expand_with_lemmas(chains *c, follower *f)
{
    board position = *c->board;
    branch *b = &f->b;
    int next_on = 0, next_off = 0;

    do {
        expand(f, next_on, next_off, UNREACHED);
        if (b->clash != NO_NODE)
            return;
        for (next_on = b->on_count; next_off < b->off_count; next_off++) {
            const vertex *v = vertex_of(f->graph, b->offs[next_off]);
            nonet_board_remove(&position, v->cell, v->digit);
        }
        nonet_add_lemmas(c, b, &position);
    } while (next_off < b->off_count);
}

static branch begin_branch(const chains *c, int assumption)
{
    size_t stride = table_stride(c);
    uint16_t *tables = ITEMS(&c->tables, uint16_t) + 3 * stride * (size_t)assumption;
    branch b = {.sizes = (int16_t *)tables,
                .causes = tables + stride,
                .ons = tables + 2 * stride,
                .offs = tables + 2 * stride + stride / 2,
                .clash = NO_NODE,
                .first_lemma = COUNT(&c->lemmas, lemma)};

    memset(b.sizes, UNREACHED & 0xff, stride * sizeof *b.sizes);
    b.sizes[assumption] = 1;
    b.causes[assumption] = ASSUMED;
    if (is_on(assumption))
        b.ons[b.on_count++] = (uint16_t)assumption;
    else
        b.offs[b.off_count++] = (uint16_t)assumption;
    return b;
}

branch *nonet_follow(chains *c, int assumption, int largest, bool past_clash)
{
    follower f;

    f.graph = &c->graph;
    f.rules = c->rules;
    f.b = begin_branch(c, assumption);
    f.fatal = past_clash ? NO_NODE : opposite(assumption);
    memcpy(f.tallies, c->graph.tallies, sizeof f.tallies);
    if (c->rules.level > 0)
        expand_with_lemmas(c, &f);
    else
        expand(&f, 0, 0, largest);
    c->branches[assumption] = f.b;
    return &c->branches[assumption];
}
