/* Nishio, and multiple, dynamic and nested chains. An assumption whose branch contradicts itself is
 * false; and if some assumptions cover every case, then a node in all their branches is true. */
#include <limits.h>
#include <string.h>

#include "classic/rate/chains/engine.h"
#include "classic/rate/chains/templates.h"

typedef struct {
    chains *engine;
    chain_stage stage;
    bool agreeing[GROUPS]; /* the groups whose members may have a node in common */
    uint32_t tried;        /* how many assumptions and sets of them so far */
} forcing_search;

static technique technique_of(chain_stage stage)
{
    return stage >= STAGE_LEVEL_2 ? NESTED_CHAINS : (technique)(NISHIO + stage - STAGE_NISHIO);
}

/* Within a stage the rating follows from the complexity. */
static int longest_useful(const chains *c)
{
    return c->best.complexity ? c->best.complexity : INT_MAX;
}

static bool could_be_kept(const chains *c, int conclusion, int complexity)
{
    const vertex *v = vertex_of(&c->graph, conclusion);
    int own = candidate_of(conclusion), count = is_on(conclusion) ? v->cell_rivals : 1;

    if (!c->every)
        return complexity <= longest_useful(c);
    for (int i = 0; i < count; i++) {
        int kept = c->against[is_on(conclusion) ? v->rivals[i] : own].complexity;
        if (!kept || complexity <= kept)
            return true;
    }
    return false;
}

static branch *branch_of(chains *c, int assumption)
{
    if (c->followed[assumption])
        return &c->branches[assumption];
    c->followed[assumption] = true;
    return nonet_follow(c, assumption, longest_useful(c) - 1, false);
}

static void offer(forcing_search *s, finding *f, branch *const *branches, const int *ends,
                  int count)
{
    f->technique = technique_of(s->stage);
    f->closer = NO_NODE;
    f->complexity = nonet_complexity(s->engine, branches, ends, count);
    nonet_rate_finding(f, stage_rating(s->stage));
    nonet_offer(s->engine, f);
}

static void try_contradiction(forcing_search *s, int assumption)
{
    branch *b = branch_of(s->engine, assumption);

    if (b->clash == NO_NODE || !could_be_kept(s->engine, opposite(assumption),
                                              b->sizes[opposite(b->clash)] + b->clash_size))
        return;
    finding f = {.kind = KIND_CONTRADICTION,
                 .discovery = ++s->tried << 16,
                 .subject = assumption,
                 .conclusion = opposite(assumption)};
    offer(s, &f, (branch *[]){b, b}, (int[]){b->clash, opposite(b->clash)}, 2);
}

/* Adds up each node's sizes in the branches, and returns the least sum. */
static int add_sizes(const chains *c, branch *const *branches, int count, int16_t *restrict sums)
{
    size_t length = table_stride(c);
    int16_t least = INT16_MAX;

    memcpy(sums, branches[0]->sizes, length * sizeof *sums);
    for (int i = 1; i < count; i++) {
        const int16_t *restrict sizes = branches[i]->sizes;
        for (size_t node = 0; node < length; node++)
            sums[node] = (int16_t)(sums[node] + sizes[node]);
    }
    for (size_t node = 0; node < length; node++)
        least = (int16_t)(sums[node] < least ? sums[node] : least);
    return least;
}

static void try_cases(forcing_search *s, chain_kind kind, int subject, branch *const *branches,
                      int count)
{
    chains *c = s->engine;
    const branch *first = branches[0];
    int16_t sums[MOST_NODES + 16];
    int least = add_sizes(c, branches, count, sums), ends[9];

    if (least >= UNREACHED || least > longest_useful(c))
        return;
    s->tried++;
    for (int n = 0; n < first->on_count + first->off_count; n++) {
        int node = n < first->on_count ? first->ons[n] : first->offs[n - first->on_count];
        if (sums[node] >= UNREACHED || !could_be_kept(c, node, sums[node]))
            continue;
        finding f = {.kind = kind,
                     .discovery = s->tried << 16 | (uint32_t)n,
                     .subject = subject,
                     .conclusion = node};
        for (int i = 0; i < count; i++)
            ends[i] = node;
        offer(s, &f, branches, ends, count);
    }
}

static void try_group(forcing_search *s, int group)
{
    chains *c = s->engine;
    branch *branches[9];
    int count = group_size(&c->graph, group);

    if (count < 2 || !s->agreeing[group])
        return;
    for (int i = 0; i < count; i++)
        branches[i] = branch_of(c, on_node(c->graph.members[group][i]));
    try_cases(s, is_cell_group(group) ? KIND_CELL : KIND_HOUSE, group, branches, count);
}

/* Without lemmas, nothing follows from a candidate being off unless it is in a group of two. */
static bool matters_when_off(const chains *c, const vertex *v)
{
    bool matters = c->rules.level > 0;

    for (int i = first_group(c->rules); i < OWN_GROUPS; i++)
        matters |= group_size(&c->graph, v->groups[i]) == 2;
    return matters;
}

static void try_candidate(forcing_search *s, int number)
{
    chains *c = s->engine;
    const vertex *v = &c->graph.vertices[number];
    int on = on_node(number), off = off_node(number);

    if (c->rules.dynamic)
        try_contradiction(s, on);
    if (c->rules.dynamic && matters_when_off(c, v)) {
        try_contradiction(s, off);
        if (v->cell_rivals >= 2)
            try_cases(s, KIND_DOUBLE, on, (branch *[]){branch_of(c, on), branch_of(c, off)}, 2);
    }
    for (int i = 1; i < OWN_GROUPS; i++)
        if (c->graph.members[v->groups[i]][0] == number)
            try_group(s, v->groups[i]);
}

/* Nishio sees one digit at a time, so it cannot refute what holds in a template of that digit. */
static void search_nishio(forcing_search *s)
{
    chains *c = s->engine;
    const candidate_set *now = &c->board->cells;
    template_cover covers[DIGITS];

    for (int digit = 0; digit < DIGITS; digit++)
        covers[digit] = any_cell(now->of[digit] ^ c->without_nishio.of[digit])
                            ? nonet_cover_with_templates(now->of[digit])
                            : (template_cover){.in_some = now->of[digit]};
    for (int number = 0; number < c->graph.count; number++) {
        const vertex *v = &c->graph.vertices[number];
        if (!has_cell(covers[v->digit].in_some, v->cell))
            try_contradiction(s, on_node(number));
        if (has_cell(covers[v->digit].in_all, v->cell) && matters_when_off(c, v))
            try_contradiction(s, off_node(number));
    }
    if (!c->best.complexity)
        c->without_nishio = *now;
}

void nonet_search_forcing(chains *c, chain_stage stage)
{
    forcing_search s = {.engine = c, .stage = stage};

    c->rules = (chain_rules){.cell_links = stage != STAGE_NISHIO,
                             .house_links = true,
                             .dynamic = stage != STAGE_MULTIPLE,
                             .level = stage > STAGE_DYNAMIC ? (int)stage - STAGE_DYNAMIC : 0};
    memset(c->followed, 0, 2 * (size_t)c->graph.count);
    buffer_clear(&c->lemmas);
    buffer_clear(&c->parents);
    if (stage == STAGE_NISHIO) {
        search_nishio(&s);
        return;
    }
    if (stage == STAGE_MULTIPLE)
        nonet_reach_agreeing_groups(&c->reach, s.agreeing);
    else
        memset(s.agreeing, true, sizeof s.agreeing);
    for (int cell = 0; cell < CELLS && !c->status->error; cell++) {
        int count = group_size(&c->graph, cell);
        /* The scale's multiple chains pass over bivalue cells, and the houses that start there. */
        if (count < (stage == STAGE_MULTIPLE ? 3 : 2))
            continue;
        for (int i = 0; i < count; i++)
            try_candidate(&s, c->graph.members[cell][i]);
        try_group(&s, cell);
        if (c->rules.level > 0 && !c->status->error && stop_requested(c->status->stop))
            c->status->error = NONET_ERROR_STOPPED;
    }
}
