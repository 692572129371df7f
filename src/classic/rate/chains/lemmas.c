/* Lemmas: when a dynamic branch is stuck, the levels let other techniques remove candidates from
 * the position that it has reached. */
#include "classic/rate/chains/engine.h"
#include "classic/rate/patterns/patterns.h"

static void take_step(step_search *search)
{
    lemma_search *l = (lemma_search *)search;
    cell_set any = {0};

    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set gone = l->outer->board->cells.of[digit] & ~l->position->cells.of[digit];
        l->parents.of[digit] = search->found.absent.of[digit] & gone;
        any |= l->parents.of[digit];
    }
    if (any_cell(any)) {
        l->any = true;
        l->each(l);
    }
}

static bool try_pattern(lemma_search *l, pattern_finder *find)
{
    find(l->position, 2, &l->search);
    return l->any;
}

static bool try_chains(lemma_search *l, chain_stage stage)
{
    chains *inner = l->outer->inner;

    for (int i = 0, count = nonet_search_chains(inner, stage, true); i < count; i++) {
        const finding *f = l->chain = &inner->against[i];
        const vertex *victim = &inner->graph.vertices[f->victim];
        step *s = nonet_step_begin(&l->search.found, f->technique);
        s->removed.of[victim->digit] = only_cell(victim->cell);
        nonet_prove(inner, f, s);
        take_step(&l->search);
    }
    return l->any;
}

void nonet_find_lemmas(lemma_search *l)
{
    chains *c = l->outer;
    int level = c->rules.level;

    l->search.each = take_step;
    l->chain = NULL;
    l->any = false;
    if (try_pattern(l, nonet_find_locked) || try_pattern(l, nonet_find_hidden_set) ||
        try_pattern(l, nonet_find_naked_set) || try_pattern(l, nonet_find_fish))
        return;
    if (level < 2 || !nonet_chains_load(&c->inner, l->position, c->status) ||
        try_chains(l, level <= 3 ? STAGE_LINEAR : STAGE_DYNAMIC))
        return;
    if (level == 3 || level == 5)
        try_chains(l, level == 3 ? STAGE_MULTIPLE : STAGE_LEVEL_2);
}

static uint64_t signature_of(const chains *c)
{
    uint64_t hash = 0;

    for (int i = 0; i < c->proof.starts[c->proof.case_count]; i++) {
        int node = c->proof.inferences[i].node;
        const vertex *v = vertex_of(&c->graph, node);
        hash += (uint64_t)(1 + is_on(node) + 2 * (v->cell * DIGITS + v->digit));
        hash *= 0x9e3779b97f4a7c15u;
        hash ^= hash >> 32;
    }
    return hash;
}

typedef struct {
    branch *branch;
    int offs_before;
} growth;

/* Records the step at hand, and returns the size of its largest parent, or 0 without memory. */
static int record_lemma(const lemma_search *l, const growth *g)
{
    chains *c = l->outer;
    lemma *made = buffer_extend(&c->lemmas, sizeof *made);
    int largest = 0;

    if (!made)
        return 0;
    *made = (lemma){.first_parent = COUNT(&c->parents, uint16_t), .offs_before = g->offs_before};
    if (l->chain) {
        made->complexity = l->chain->complexity;
        made->signature = signature_of(c->inner);
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = l->parents.of[digit];
        for (int cell; next_cell(&cells, &cell); made->parent_count++) {
            uint16_t *parent = buffer_extend(&c->parents, sizeof *parent);
            if (!parent)
                return 0;
            *parent = (uint16_t)off_node(c->graph.numbers[cell][digit]);
            if (g->branch->sizes[*parent] > largest)
                largest = g->branch->sizes[*parent];
        }
    }
    return largest;
}

static void turn_off(lemma_search *l)
{
    chains *c = l->outer;
    const growth *g = l->user;
    const candidate_set *removed = &l->search.found.removed;
    branch *b = g->branch;
    cell_set cells = nonet_cells_with(removed, ALL_DIGITS);
    int largest = 0;

    for (int cell; next_cell(&cells, &cell);) {
        unsigned digits = nonet_digits_in(removed, only_cell(cell));
        for (int digit; next_bit(&digits, &digit);) {
            int node = off_node(c->graph.numbers[cell][digit]);
            if (reached(b, node))
                continue;
            if (!largest && !(largest = record_lemma(l, g))) {
                c->status->error = NONET_ERROR_MEMORY;
                return;
            }
            b->sizes[node] = (int16_t)(largest + 1);
            b->causes[node] =
                (uint16_t)(FIRST_LEMMA + COUNT(&c->lemmas, lemma) - 1 - b->first_lemma);
            b->offs[b->off_count++] = (uint16_t)node;
        }
    }
}

void nonet_add_lemmas(chains *c, branch *b, const board *position)
{
    growth g = {b, b->off_count};
    lemma_search lemmas = {.outer = c, .position = position, .each = turn_off, .user = &g};

    if (!c->status->error)
        nonet_find_lemmas(&lemmas);
}
