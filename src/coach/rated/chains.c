/* The reasons for chains, link by link, and the names that players give to their shapes. */
#include "classic/rate/chains/engine.h"
#include "coach/rated/words.h"

typedef struct {
    voice voice;
    telling *telling;
    chains *engine;
    step *step; /* the outermost, which gathers every premise */
    int case_number;
} narrator;

static void tell_finding(narrator *n, const finding *f);

/* ---- Names ---- */

/* A chain of one digit, with two strong links and the weak link between them. */
static const char *turbot_title(const graph *g, const inference *links)
{
    int one = group_house(links[2].cause), other = group_house(links[4].cause);
    int between = group_house(
        nonet_group_of_both(g, candidate_of(links[2].node), candidate_of(links[3].node)));

    if (one < FIRST_BOX && other < FIRST_BOX && one / 9 == other / 9 && between < FIRST_BOX)
        return N_("Skyscraper");
    if (one < FIRST_BOX && other < FIRST_BOX && one / 9 != other / 9 && between >= FIRST_BOX)
        return N_("Two-String Kite");
    return N_("Turbot Fish");
}

/* Two cells with the same two candidates, joined by a strong link on one of them. */
static bool is_w_wing(const chains *c, const inference *links)
{
    int one = links[2].cause, other = links[6].cause;

    return is_cell_group(one) && !is_cell_group(links[4].cause) && is_cell_group(other) &&
           c->board->candidates[one] == c->board->candidates[other];
}

static const char *title_of(const chains *c, const finding *f)
{
    static const char *const by_kind[][4] = {
        [KIND_DOUBLE] = {"", N_("Dynamic Double Forcing Chains"),
                         N_("Dynamic Double Forcing Chains Plus"),
                         N_("Nested Double Forcing Chains")},
        [KIND_CELL] = {N_("Cell Forcing Chains"), N_("Dynamic Cell Forcing Chains"),
                       N_("Dynamic Cell Forcing Chains Plus"), N_("Nested Cell Forcing Chains")},
        [KIND_HOUSE] = {N_("Region Forcing Chains"), N_("Dynamic Region Forcing Chains"),
                        N_("Dynamic Region Forcing Chains Plus"),
                        N_("Nested Region Forcing Chains")},
        [KIND_CONTRADICTION] = {"", N_("Dynamic Contradiction Chain"),
                                N_("Dynamic Contradiction Chain Plus"),
                                N_("Nested Contradiction Chain")},
    };
    const inference *links = c->proof.inferences;
    bool through_cells = true;

    if (f->technique >= MULTIPLE_CHAINS)
        return by_kind[f->kind][f->technique - MULTIPLE_CHAINS];
    if (f->technique == X_CHAIN && f->complexity == 6 && is_on(f->subject))
        return turbot_title(&c->graph, links);
    if (f->technique != FORCING_CHAIN)
        return f->technique == MIXED_CYCLE ? N_("Continuous Loop")
                                           : nonet_techniques[f->technique].title;
    for (int i = 1; i < f->complexity; i++)
        through_cells &= !is_on(links[i].node) || is_cell_group(links[i].cause);
    if (through_cells)
        return N_("XY-Chain");
    return f->complexity == 8 && is_on(f->subject) && is_w_wing(c, links)
               ? N_("W-Wing")
               : N_("Alternating Inference Chain");
}

/* ---- Links ---- */

static phrase state_node(const narrator *n, int node)
{
    const vertex *v = vertex_of(&n->engine->graph, node);
    size_t start = n->voice.text->size;

    TELL(n->voice, is_on(node) ? N_("{cell} is {digit}") : N_("{cell} is not {digit}"), "cell",
         CELL(v->cell), "digit", NUMBER(v->digit + 1));
    return nonet_take_phrase(n->voice, start);
}

static void tell_node(const narrator *n, const char *english, int node)
{
    TELL(n->voice, english, "statement", state_node(n, node).text);
}

static void new_line(const narrator *n, int further)
{
    begin_line_at(n->voice.text, n->telling->depth + further);
}

static nonet_candidate candidate_record(const graph *g, int node)
{
    return (nonet_candidate){vertex_of(g, node)->cell, (uint8_t)(vertex_of(g, node)->digit + 1)};
}

static void add_link(const narrator *n, int from, int to)
{
    const graph *g = &n->engine->graph;
    chain_link *link = n->telling->links ? buffer_extend(n->telling->links, sizeof *link) : NULL;

    if (link)
        *link = (chain_link){candidate_record(g, from), candidate_record(g, to), is_on(from),
                             is_on(to), (uint16_t)n->case_number};
}

static void tell_off(const narrator *n, inference i)
{
    static const char *const by_house[] = {[HOUSE_ROW] = N_("{cause}, so {effect} (same row)."),
                                           [HOUSE_COLUMN] =
                                               N_("{cause}, so {effect} (same column)."),
                                           [HOUSE_BOX] = N_("{cause}, so {effect} (same box).")};
    int group = nonet_group_of_both(&n->engine->graph, candidate_of(i.node), candidate_of(i.cause));

    add_link(n, i.cause, i.node);
    if (is_cell_group(group))
        TELL(n->voice, "{cause}, so it is not {digit}.", "cause", state_node(n, i.cause).text,
             "digit", NUMBER(vertex_of(&n->engine->graph, i.node)->digit + 1));
    else
        TELL(n->voice, by_house[group_house(group) / DIGITS], "cause", state_node(n, i.cause).text,
             "effect", state_node(n, i.node).text);
}

static void tell_on(const narrator *n, inference i)
{
    const graph *g = &n->engine->graph;
    const vertex *v = vertex_of(g, i.node);
    cell_set cells = {0};
    unsigned digits = 0;

    for (int m = 0; m < group_size(g, i.cause); m++) {
        int other = g->members[i.cause][m];
        if (other == candidate_of(i.node))
            continue;
        add_link(n, off_node(other), i.node);
        cells |= only_cell(g->vertices[other].cell);
        digits |= 1u << g->vertices[other].digit;
    }
    if (is_cell_group(i.cause))
        TELL(n->voice, "{cell} is not {others}, so it is {digit} (its last candidate).", "cell",
             CELL(v->cell), "others", DIGITS_OR(n->voice, digits), "digit", NUMBER(v->digit + 1));
    else
        TELL(n->voice,
             several_cells(cells)
                 ? N_("{others} are not {digit}, so {cell} is {digit} (its last place in {house}).")
                 : N_("{others} is not {digit}, so {cell} is {digit} (its last place in {house})."),
             "others", CELLS_AND(n->voice, cells), "digit", NUMBER(v->digit + 1), "cell",
             CELL(v->cell), "house", HOUSE(n->voice, group_house(i.cause)));
}

/* ---- Lemmas: the search keeps only their parents, so each is looked for again ---- */

typedef struct {
    const narrator *outer;
    const vertex *victim; /* NULL once it is told */
} retelling;

static void tell_if_wanted(lemma_search *l)
{
    retelling *r = l->user;
    const step *s = &l->search.found;

    if (!r->victim || !has_cell(s->removed.of[r->victim->digit], r->victim->cell))
        return;
    r->victim = NULL;

    voice v = r->outer->voice;
    telling inner = {v, .depth = r->outer->telling->depth + 2};
    TELL(v, "Now use {technique}:", "technique",
         nonet_in(v.language, l->chain ? title_of(l->outer->inner, l->chain)
                                       : nonet_techniques[s->technique].title));
    tell_space(v);
    if (l->chain)
        tell_finding(&(narrator){v, &inner, l->outer->inner, r->outer->step, 0}, l->chain);
    else
        nonet_tell_pattern(&inner, l->position, s);
    for (int digit = 0; digit < DIGITS; digit++)
        r->outer->step->absent.of[digit] |= s->absent.of[digit];
}

static void tell_lemma(const narrator *n, const inference *i)
{
    chains *c = n->engine;
    const branch *b = c->proof.branches[n->case_number];
    const lemma *l = lemma_of(c, b, i->cause);
    const inference *earlier = c->proof.inferences + c->proof.starts[n->case_number];

    for (int p = 0; p < l->parent_count; p++)
        add_link(n, parent_of(c, l, p), i->node);
    while (earlier->cause != i->cause)
        earlier++;
    if (earlier < i) {
        TELL(n->voice, "The step that showed that {earlier} also shows that {statement}.",
             "earlier", state_node(n, earlier->node).text, "statement",
             state_node(n, i->node).text);
        return;
    }
    board position = *c->board;
    for (int gone = 0; gone < l->offs_before; gone++) {
        const vertex *v = vertex_of(&c->graph, b->offs[gone]);
        nonet_board_remove(&position, v->cell, v->digit);
    }
    retelling r = {n, vertex_of(&c->graph, i->node)};
    nonet_find_lemmas(
        &(lemma_search){.outer = c, .position = &position, .each = tell_if_wanted, .user = &r});
    tell_space(n->voice);
    tell_node(n, N_("So {statement}."), i->node);
}

/* ---- Findings ---- */

/* States the case's assumption, and goes through what follows from it. */
static void tell_case(narrator *n, int case_number, const char *opening)
{
    const proof *p = &n->engine->proof;
    const inference *i = p->inferences + p->starts[case_number],
                    *end = p->inferences + p->starts[case_number + 1];

    n->case_number = case_number;
    tell_node(n, i + 1 < end ? opening : N_("If {statement}, there is nothing more to show."),
              i->node);
    while (++i < end) {
        new_line(n, 1);
        if (is_lemma(i->cause))
            tell_lemma(n, i);
        else if (is_on(i->node))
            tell_on(n, *i);
        else
            tell_off(n, *i);
    }
    new_line(n, 0);
}

static void tell_cases(narrator *n, const finding *f)
{
    const chains *c = n->engine;
    voice v = n->voice;

    if (f->kind == KIND_DOUBLE) {
        tell_node(n, N_("Either {statement} or it is not."), f->subject);
    } else if (f->kind == KIND_CELL) {
        TELL(v, "The cell {cell} is {digits}.", "cell", CELL(f->subject), "digits",
             DIGITS_OR(v, c->board->candidates[f->subject]));
    } else {
        int house = group_house(f->subject), digit = group_digit(f->subject);
        cell_set places = cells_in(house) & c->board->cells.of[digit];
        TELL(v, "In {house}, the {digit} must go in {cells}.", "house", HOUSE(v, house), "digit",
             NUMBER(digit + 1), "cells", CELLS_OR(v, places));
    }
    new_line(n, 0);
    for (int i = 0; i < c->proof.case_count; i++)
        tell_case(n, i, N_("If {statement}:"));
    TELL(v, "Every case ends the same way.");
}

static void tell_finding(narrator *n, const finding *f)
{
    if (!is_linear(f) && f->kind != KIND_CONTRADICTION) {
        tell_cases(n, f);
        return;
    }
    tell_case(n, 0, N_("Suppose that {statement}:"));
    if (f->closer != NO_NODE) {
        tell_node(n,
                  N_("The chain closes into a loop. If instead {statement}, the links run "
                     "backwards and every statement is reversed. Either way, the loop rules a "
                     "digit out of any cell that sees it in both cases."),
                  opposite(f->subject));
    } else if (is_linear(f) ||
               candidate_of(n->engine->branches[f->subject].clash) == candidate_of(f->subject)) {
        TELL(n->voice, "That contradicts the assumption.");
    } else {
        const vertex *v = vertex_of(&n->engine->graph, n->engine->branches[f->subject].clash);
        TELL(n->voice, "Then {cell} both is and is not {digit}, which is impossible.", "cell",
             CELL(v->cell), "digit", NUMBER(v->digit + 1));
    }
}

void nonet_tell_chain(telling *t, chains *c, step *s)
{
    const finding *f = &c->best;

    nonet_prove(c, f, s);
    t->title = nonet_in(t->voice.language, title_of(c, f));
    t->pattern = (candidate_set){0};
    for (int i = 0; i < c->proof.starts[c->proof.case_count]; i++) {
        const vertex *v = vertex_of(&c->graph, c->proof.inferences[i].node);
        t->pattern.of[v->digit] |= only_cell(v->cell) & ~s->removed.of[v->digit];
        s->other_cells |= only_cell(v->cell);
    }
    if (f->kind == KIND_HOUSE)
        s->houses = 1u << group_house(f->subject);
    else
        s->cells =
            only_cell(f->kind == KIND_CELL ? f->subject : vertex_of(&c->graph, f->subject)->cell);
    tell_finding(&(narrator){t->voice, t, c, s, 0}, f);
}
