/* The reasons for chains, link by link, and the names that players give to their shapes. */
#include "classic/rate/chains/engine.h"
#include "coach/rated/words.h"

typedef struct {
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
        return "Skyscraper";
    if (one < FIRST_BOX && other < FIRST_BOX && one / 9 != other / 9 && between >= FIRST_BOX)
        return "Two-String Kite";
    return "Turbot Fish";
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
        [KIND_DOUBLE] = {"", "Dynamic Double Forcing Chains", "Dynamic Double Forcing Chains Plus",
                         "Nested Double Forcing Chains"},
        [KIND_CELL] = {"Cell Forcing Chains", "Dynamic Cell Forcing Chains",
                       "Dynamic Cell Forcing Chains Plus", "Nested Cell Forcing Chains"},
        [KIND_HOUSE] = {"Region Forcing Chains", "Dynamic Region Forcing Chains",
                        "Dynamic Region Forcing Chains Plus", "Nested Region Forcing Chains"},
        [KIND_CONTRADICTION] = {"", "Dynamic Contradiction Chain",
                                "Dynamic Contradiction Chain Plus", "Nested Contradiction Chain"},
    };
    const inference *links = c->proof.inferences;
    bool through_cells = true;

    if (f->technique >= MULTIPLE_CHAINS)
        return by_kind[f->kind][f->technique - MULTIPLE_CHAINS];
    if (f->technique == X_CHAIN && f->complexity == 6 && is_on(f->subject))
        return turbot_title(&c->graph, links);
    if (f->technique != FORCING_CHAIN)
        return f->technique == MIXED_CYCLE ? "Continuous Loop"
                                           : nonet_techniques[f->technique].title;
    for (int i = 1; i < f->complexity; i++)
        through_cells &= !is_on(links[i].node) || is_cell_group(links[i].cause);
    if (through_cells)
        return "XY-Chain";
    return f->complexity == 8 && is_on(f->subject) && is_w_wing(c, links)
               ? "W-Wing"
               : "Alternating Inference Chain";
}

/* ---- Links ---- */

static void say_node(const narrator *n, const char *before, int node, const char *after)
{
    const vertex *v = vertex_of(&n->engine->graph, node);

    nonet_print(n->telling->text, "%s%s is %s%d%s", before, CELL(v->cell),
                is_on(node) ? "" : "not ", v->digit + 1, after);
}

static void new_line(const narrator *n, int further)
{
    begin_line_at(n->telling->text, n->telling->depth + further);
}

static nonet_candidate candidate_record(const graph *g, int node)
{
    return (nonet_candidate){vertex_of(g, node)->cell, (uint8_t)(vertex_of(g, node)->digit + 1)};
}

static void add_link(const narrator *n, int from, int to)
{
    const graph *g = &n->engine->graph;
    nonet_link *link = n->telling->links ? buffer_extend(n->telling->links, sizeof *link) : NULL;

    if (link)
        *link = (nonet_link){candidate_record(g, from), candidate_record(g, to), is_on(from),
                             is_on(to), (uint16_t)n->case_number};
}

static void tell_off(const narrator *n, inference i)
{
    int group = nonet_group_of_both(&n->engine->graph, candidate_of(i.node), candidate_of(i.cause));

    add_link(n, i.cause, i.node);
    say_node(n, "", i.cause, ", so ");
    if (is_cell_group(group)) {
        nonet_print(n->telling->text, "it is not %d.",
                    vertex_of(&n->engine->graph, i.node)->digit + 1);
    } else {
        say_node(n, "", i.node, "");
        nonet_print(n->telling->text, " (same %s).", KIND(group_house(group)));
    }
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
        nonet_print(n->telling->text, "%s is not %s, so it is %d (its last candidate).",
                    CELL(v->cell), DIGITS_OR(digits), v->digit + 1);
    else
        nonet_print(n->telling->text, "%s %s not %d, so %s is %d (its last place in %s).",
                    CELLS_AND(cells), several_cells(cells) ? "are" : "is", v->digit + 1,
                    CELL(v->cell), v->digit + 1, HOUSE(group_house(i.cause)));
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

    telling inner = {.text = r->outer->telling->text, .depth = r->outer->telling->depth + 2};
    nonet_print(inner.text, "Now use %s: ",
                l->chain ? title_of(l->outer->inner, l->chain)
                         : nonet_techniques[s->technique].title);
    if (l->chain)
        tell_finding(&(narrator){&inner, l->outer->inner, r->outer->step, 0}, l->chain);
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
        say_node(n, "The step that showed that ", earlier->node, " also shows that ");
        say_node(n, "", i->node, ".");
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
    say_node(n, " So ", i->node, ".");
}

/* ---- Findings ---- */

/* Finishes a sentence with the case's assumption, and goes through what follows from it. */
static void tell_case(narrator *n, int case_number, const char *opening)
{
    const proof *p = &n->engine->proof;
    const inference *i = p->inferences + p->starts[case_number],
                    *end = p->inferences + p->starts[case_number + 1];

    n->case_number = case_number;
    say_node(n, opening, i->node, i + 1 < end ? ":" : ", there is nothing more to show.");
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
    buffer *text = n->telling->text;

    if (f->kind == KIND_DOUBLE) {
        say_node(n, "Either ", f->subject, " or it is not.");
    } else if (f->kind == KIND_CELL) {
        nonet_print(text, "The cell %s is %s.", CELL(f->subject),
                    DIGITS_OR(c->board->candidates[f->subject]));
    } else {
        int house = group_house(f->subject), digit = group_digit(f->subject);
        cell_set places = cells_in(house) & c->board->cells.of[digit];
        nonet_print(text, "In %s, the %d must go in %s.", HOUSE(house), digit + 1,
                    CELLS_OR(places));
    }
    new_line(n, 0);
    for (int i = 0; i < c->proof.case_count; i++)
        tell_case(n, i, "If ");
    buffer_add_text(text, "Every case ends the same way.");
}

static void tell_finding(narrator *n, const finding *f)
{
    buffer *text = n->telling->text;

    if (!is_linear(f) && f->kind != KIND_CONTRADICTION) {
        tell_cases(n, f);
        return;
    }
    tell_case(n, 0, "Suppose that ");
    if (f->closer != NO_NODE) {
        say_node(n, "The chain closes into a loop. If instead ", opposite(f->subject),
                 ", the links run backwards and every statement is reversed. Either way, the loop "
                 "rules a digit out of any cell that sees it in both cases.");
    } else if (is_linear(f) ||
               candidate_of(n->engine->branches[f->subject].clash) == candidate_of(f->subject)) {
        buffer_add_text(text, "That contradicts the assumption.");
    } else {
        const vertex *v = vertex_of(&n->engine->graph, n->engine->branches[f->subject].clash);
        nonet_print(text, "Then %s both is and is not %d, which is impossible.", CELL(v->cell),
                    v->digit + 1);
    }
}

void nonet_tell_chain(telling *t, chains *c, step *s)
{
    const finding *f = &c->best;

    nonet_prove(c, f, s);
    t->title = title_of(c, f);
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
    tell_finding(&(narrator){t, c, s, 0}, f);
}
