/* Tracing the nodes of a branch back to its assumption. */
#include <string.h>

#include "classic/rate/chains/engine.h"

typedef struct {
    chains *engine;
    const branch *branch;
    inference *next;
} tracer;

/* Lists those of a node's ancestors that are not yet listed, and then the node. */
static void trace(tracer *t, int node)
{
    chains *c = t->engine;
    int cause = t->branch->causes[node];

    if (c->proof.visits[node] == c->proof.visit)
        return;
    c->proof.visits[node] = c->proof.visit;
    if (is_lemma(cause)) {
        const lemma *l = lemma_of(c, t->branch, cause);
        for (int i = 0; i < l->parent_count; i++)
            trace(t, parent_of(c, l, i));
    } else if (cause != ASSUMED && is_on(node)) {
        for (int i = 0; i < group_size(&c->graph, cause); i++)
            if (c->graph.members[cause][i] != candidate_of(node))
                trace(t, off_node(c->graph.members[cause][i]));
    } else if (cause != ASSUMED) {
        trace(t, cause);
    }
    *t->next++ = (inference){(uint16_t)node, (uint16_t)cause};
}

static void add_case(chains *c, const branch *b)
{
    proof *p = &c->proof;

    if (++p->visit == 0) {
        memset(p->visits, 0, sizeof p->visits);
        p->visit = 1;
    }
    p->branches[p->case_count++] = b;
    p->starts[p->case_count] = p->starts[p->case_count - 1];
}

static void add_to_case(chains *c, int node)
{
    proof *p = &c->proof;
    tracer t = {c, p->branches[p->case_count - 1], p->inferences + p->starts[p->case_count]};

    trace(&t, node);
    p->starts[p->case_count] = (int)(t.next - p->inferences);
}

/* The complexities of the different chains among the proof's lemmas. */
static int inner_complexity(const chains *c)
{
    const proof *p = &c->proof;
    int total = 0;

    for (int n = 0, i = 0; n < p->case_count; n++) {
        for (; i < p->starts[n + 1]; i++) {
            if (!is_lemma(p->inferences[i].cause))
                continue;
            const lemma *l = lemma_of(c, p->branches[n], p->inferences[i].cause);
            bool counted = !l->complexity;
            for (int m = 0, j = 0; j < i && !counted; j++) {
                m += j == p->starts[m + 1];
                counted =
                    is_lemma(p->inferences[j].cause) &&
                    lemma_of(c, p->branches[m], p->inferences[j].cause)->signature == l->signature;
            }
            total += counted ? 0 : l->complexity;
        }
    }
    return total;
}

int nonet_complexity(chains *c, branch *const *branches, const int *ends, int count)
{
    proof *p = &c->proof;

    p->case_count = 0;
    for (int i = 0; i < count; i++) {
        add_case(c, branches[i]);
        add_to_case(c, ends[i]);
        if (reached(branches[i], ends[i]))
            branches[i]->sizes[ends[i]] = (int16_t)(p->starts[i + 1] - p->starts[i]);
    }
    return p->starts[count] + (c->rules.level >= 2 ? inner_complexity(c) : 0);
}

static void prove_linear(chains *c, const finding *f)
{
    proof *p = &c->proof;

    c->rules = linear_rules(f->kind);
    add_case(c, nonet_follow(c, f->subject, f->complexity, f->closer != NO_NODE));
    add_to_case(c, f->conclusion);
    if (f->closer == NO_NODE)
        return;
    const uint16_t *groups = vertex_of(&c->graph, f->subject)->groups;
    int last = first_group(c->rules);
    while (partner_in(&c->graph, groups[last], candidate_of(f->subject)) != candidate_of(f->closer))
        last++;
    p->inferences[p->starts[1]++] = (inference){(uint16_t)f->closer, (uint16_t)f->conclusion};
    p->inferences[p->starts[1]++] = (inference){(uint16_t)f->subject, groups[last]};
}

static void prove_case(chains *c, int assumption, int node)
{
    add_case(c, &c->branches[assumption]);
    add_to_case(c, node);
}

static void rely_on_group(const chains *c, int group, step *s)
{
    if (is_cell_group(group)) {
        nonet_step_rely_on_cells(s, c->board, only_cell(group));
    } else {
        int digit = group_digit(group);
        s->absent.of[digit] |= cells_in(group_house(group)) & ~c->board->cells.of[digit];
    }
}

void nonet_prove(chains *c, const finding *f, step *s)
{
    proof *p = &c->proof;

    p->case_count = 0;
    if (is_linear(f)) {
        prove_linear(c, f);
    } else if (f->kind == KIND_CONTRADICTION) {
        prove_case(c, f->subject, opposite(c->branches[f->subject].clash));
        add_to_case(c, c->branches[f->subject].clash);
    } else if (f->kind == KIND_DOUBLE) {
        prove_case(c, f->subject, f->conclusion);
        prove_case(c, opposite(f->subject), f->conclusion);
    } else {
        for (int i = 0; i < group_size(&c->graph, f->subject); i++)
            prove_case(c, on_node(c->graph.members[f->subject][i]), f->conclusion);
        rely_on_group(c, f->subject, s);
    }
    for (const inference *i = p->inferences; i < p->inferences + p->starts[p->case_count]; i++) {
        if (i->cause == ASSUMED)
            continue;
        if (is_on(i->node))
            rely_on_group(c, i->cause, s);
        else if (f->closer != NO_NODE && c->every) /* the scale counts these for an inner cycle */
            rely_on_group(
                c, nonet_group_of_both(&c->graph, candidate_of(i->node), candidate_of(i->cause)),
                s);
    }
}
