/* The life of a chain engine, and the ranking of what it finds. */
#include <limits.h>
#include <stdlib.h>

#include "classic/rate/chains/engine.h"

/* A chain gains a tenth when its complexity passes each of 6, 8, 10, 14, 18, 26, 34, 50 and so on.
 */
static int longest_with(int tenths)
{
    return 2 + ((tenths % 2 ? 6 : 4) << tenths / 2);
}

/* The scale ranks by sums of doubles, in which 6.6 + 0.6 comes just before 7.0 + 0.2. */
void nonet_rate_finding(finding *f, int base)
{
    double added = 0;
    int tenths = 0;

    for (; f->complexity > longest_with(tenths); tenths++)
        added += 0.1;
    f->difficulty = base / 10.0 + added;
    f->rating = base + tenths;
}

int nonet_longest_useful(const chains *c, int base)
{
    if (!c->best.complexity)
        return INT_MAX;
    if (c->best.rating < base)
        return 0;
    finding longest = {.complexity = longest_with(c->best.rating - base)};
    nonet_rate_finding(&longest, base);
    if (longest.difficulty < c->best.difficulty)
        return longest.complexity;
    int easier = c->best.rating == base ? 0 : longest_with(c->best.rating - base - 1);
    if (longest.difficulty > c->best.difficulty || c->best.complexity < easier)
        return easier;
    return c->best.complexity < longest.complexity ? c->best.complexity : longest.complexity;
}

static int compare(const void *one, const void *other)
{
    const finding *a = one, *b = other;

    if (a->difficulty != b->difficulty)
        return a->difficulty < b->difficulty ? -1 : 1;
    if (a->complexity != b->complexity)
        return a->complexity - b->complexity;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    if (a->discovery != b->discovery)
        return a->discovery < b->discovery ? -1 : 1;
    return a->victim - b->victim;
}

int nonet_longest_winning(const chains *c, finding f)
{
    int base = nonet_techniques[f.technique].lowest;

    f.complexity = nonet_longest_useful(c, base);
    if (!c->best.complexity)
        return f.complexity;
    nonet_rate_finding(&f, base);
    return f.complexity - (compare(&f, &c->best) > 0);
}

static bool keep_better(finding *kept, finding f, int victim)
{
    f.victim = victim;
    if (kept->complexity && compare(&f, kept) >= 0)
        return false;
    *kept = f;
    return true;
}

void nonet_offer(chains *c, const finding *f)
{
    const vertex *v = vertex_of(&c->graph, f->conclusion);

    if (!c->every)
        keep_better(&c->best, *f, 0);
    else if (!is_on(f->conclusion))
        keep_better(&c->against[candidate_of(f->conclusion)], *f, candidate_of(f->conclusion));
    else
        for (int i = 0; i < v->cell_rivals; i++)
            keep_better(&c->against[v->rivals[i]], *f, v->rivals[i]);
}

void nonet_offer_cycle(chains *c, const finding *f, const candidate_set *removed)
{
    if (!c->every) {
        if (keep_better(&c->best, *f, 0))
            c->removed = *removed;
        return;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = removed->of[digit];
        for (int cell; next_cell(&cells, &cell);) {
            int victim = c->graph.numbers[cell][digit];
            keep_better(&c->against[victim], *f, victim);
        }
    }
}

int nonet_search_chains(chains *c, chain_stage stage, bool every)
{
    int count = 0;

    c->every = every;
    c->best.complexity = 0;
    for (int i = 0; every && i < c->graph.count; i++)
        c->against[i].complexity = 0;
    if (stage == STAGE_LINEAR)
        nonet_search_linear(c);
    else
        nonet_search_forcing(c, stage);
    if (c->status->error)
        return 0;
    if (!every)
        return c->best.complexity != 0;
    for (int i = 0; i < c->graph.count; i++)
        if (c->against[i].complexity)
            c->against[count++] = c->against[i];
    qsort(c->against, (size_t)count, sizeof(finding), compare);
    return count;
}

bool nonet_find_chain(chains *c, chain_stage stage, step *s)
{
    const finding *f = &c->best;

    if (!nonet_search_chains(c, stage, false))
        return false;
    nonet_step_begin(s, f->technique);
    s->rating = f->rating;
    s->complexity = f->complexity;

    const vertex *v = vertex_of(&c->graph, f->conclusion);
    if (f->closer != NO_NODE) {
        s->removed = c->removed;
    } else if (is_on(f->conclusion)) {
        s->cell = v->cell;
        s->digit = v->digit;
    } else {
        s->removed.of[v->digit] = only_cell(v->cell);
    }
    return true;
}

bool nonet_chains_load(chains **engine, const board *b, search_status *status)
{
    if (!status->error && stop_requested(status->stop))
        status->error = NONET_ERROR_STOPPED;
    if (!*engine && !(*engine = calloc(1, sizeof **engine)))
        status->error = NONET_ERROR_MEMORY;
    if (status->error)
        return false;

    chains *c = *engine;
    c->board = b;
    c->status = status;
    nonet_graph_build(&c->graph, b);
    buffer_clear(&c->tables);
    if (!nonet_reach_load(&c->reach, &c->graph) ||
        !buffer_extend(&c->tables, 3 * table_stride(c) * table_stride(c) * sizeof(uint16_t)))
        status->error = NONET_ERROR_MEMORY;
    return !status->error;
}

void nonet_chains_free(chains *c)
{
    while (c) {
        chains *inner = c->inner;
        free(c->reach.effects.bytes);
        free(c->tables.bytes);
        free(c->lemmas.bytes);
        free(c->parents.bytes);

        free(c);
        c = inner;
    }
}
