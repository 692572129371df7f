/* A proof by contradiction, as a step: its events become parts, inferences and premises. */
#include "coach/human/techniques/trial.h"

static const struct {
    cause cause;
    const char *sentence;
} tellings[] = {
    [SUPPOSED] = {CAUSE_SUPPOSITION, N_("Suppose that {to} is {to.digits}.")},
    [ONLY_CANDIDATE] = {CAUSE_CELL, N_("Then {to} can only be {to.digits}.")},
    [ONLY_PLACE] = {CAUSE_HOUSE, N_("The {to.digits} of {via.houses} must be in {to}.")},
    [ONLY_FIT] = {CAUSE_RULE, N_("Then {via.rule} leaves only {to.digits} for {to}.")},
    [NARROWED] = {CAUSE_RULE, N_("Then {via.rule} keeps {to.digits} out of {to}.")},
    [POINTED] = {CAUSE_RULE,
                 N_("Then {via.rule} needs {to.digits} in {via.any}, which keeps it out of {to}.")},
    [LOCKED] = {CAUSE_HOUSE,
                N_("The {to.digits} of {via.houses} is in {via.any}, which keeps it out of {to}.")},
    [NAKED_PAIR] =
        {CAUSE_SET,
         N_("Then {via} are the pair {via.digits}, which keeps {to.digits} out of {to}.")},
    [HIDDEN_PAIR] = {CAUSE_SET, N_("In {via.houses}, {via.digits} fit only in {via}, which keeps "
                                   "{to.digits} out of {to}.")},
    [REFUTED] = {CAUSE_REFUTATION, N_("So {to} is not {to.digits}.")},
    [NO_CANDIDATE] = {CAUSE_CONTRADICTION, N_("That leaves no candidate for {to}.")},
    [NO_PLACE] = {CAUSE_CONTRADICTION, N_("That leaves no place for {to.digits} in {via.houses}.")},
    [BROKEN] = {CAUSE_CONTRADICTION, N_("That leaves no way to complete {via.rule}.")},
};

/* In their place, for a sum that the puzzle does not state. */
static const char *const by_innies[] = {
    [ONLY_FIT] = N_("By the cages of {via.area}, {via.equation}, so {to} is {to.digits}."),
    [NARROWED] =
        N_("By the cages of {via.area}, {via.equation}, which keeps {to.digits} out of {to}."),
    [BROKEN] = N_("By the cages of {via.area}, {via.equation}, which is now impossible."),
};

static bool fills(const event *e)
{
    return e->kind <= ONLY_FIT;
}

static int name_outcome(finder *f, const event *e)
{
    if (e->kind < NO_CANDIDATE)
        return nonet_name(f, e->kind == SUPPOSED ? "supposed" : "node", just(e->cell),
                          fills(e) || e->kind == REFUTED ? e->digits : e->needed, NONE);

    cellset cells = e->kind == BROKEN     ? f->l->conditions[e->via].set
                    : e->kind == NO_PLACE ? holders(f, e->via, first_of(e->digits))
                                          : just(e->cell);
    return nonet_name(f, "contradiction", cells, e->digits & digits_of(f, cells), NONE);
}

/* The cells of a condition, with its sum. Those that are subtracted follow as a part of their own.
 */
static int name_condition(finder *f, int index)
{
    const condition *c = &f->l->conditions[index];
    const fact *sum = last_fact(f->l, c);
    cellset outies = NO_CELLS;

    for (int i = 0; c->constraint == NONE && i < sum->count; i++)
        if (fact_weights(&f->l->facts, sum)[i] < 0)
            include(&outies, fact_cells(&f->l->facts, sum)[i]);
    int via = nonet_add_part(
        f, (part){"via", without(c->set, outies), 0, NONE, index, total_of(f->l, c)});
    if (any(outies))
        nonet_name(f, "outie", outies, 0, NONE);
    return via;
}

/* The house, condition or pair by which it happens, or NONE. */
static int name_means(finder *f, const event *e)
{
    bool is_locked = e->kind == LOCKED;

    switch (e->kind) {
    case ONLY_PLACE:
    case NO_PLACE:
        return nonet_name(f, "via", NO_CELLS, 0, e->via);
    case NAKED_PAIR:
        return nonet_name(f, "via", pair_of(e->via, e->other), e->digits, NONE);
    case HIDDEN_PAIR:
        return nonet_name(f, "via", pair_of(e->cell, e->other), e->digits, e->via);
    case LOCKED:
    case POINTED: {
        cellset all = is_locked ? unit_at(f, e->via)->set : f->l->conditions[e->via].set;
        cellset seen = both(both(all, f->l->peers[e->cell]), f->with[first_of(e->digits)]);
        nonet_rest_on(f, all, e->digits);
        return nonet_add_part(f, (part){"via", seen, e->digits, is_locked ? e->via : NONE,
                                        is_locked ? NONE : e->via, 0});
    }
    default:
        return is_by_condition(e) ? name_condition(f, e->via) : NONE;
    }
}

/* A cell that runs out is told with the cells that took its last digits. */
static void name_blockers(const trial *t, const event *e, inference *made)
{
    cellset blockers = NO_CELLS;

    for (int i = 0; i < e->premise_count; i++) {
        const event *taker = event_at(t, grounds_of(t, e)[i].event);
        if (fills(taker) && taker->cell != e->cell)
            include(&blockers, taker->cell);
    }
    if (!any(blockers))
        return;
    made->via = nonet_name(t->f, "via", blockers, 0, NONE);
    made->sentence = N_("That leaves no candidate for {to}, which sees {via}.");
}

/* A small clue that breaks is told with what its cells have left. */
static void name_remains(const trial *t, const event *e, inference *made)
{
    const condition *c = &t->f->l->conditions[e->via];

    if (set_size(c->set) > MOST_TRIED_CELLS)
        return;
    FOR_EACH_LISTED (cell, c->cells)
        if (!t->marks[*cell] || e != event_at(t, event_count(t) - 1))
            return;
    FOR_EACH_LISTED (cell, c->cells)
        nonet_name(t->f, "left", just(*cell), t->marks[*cell], NONE);
    made->sentence = N_("Now {left.each}, which {via.rule} does not allow.");
}

/* Links each candidate that the event needs gone to what took it, and to the event. */
static void tell(const trial *t, event *e, int branch)
{
    finder *f = t->f;
    uint32_t digits;
    cellset scope = nonet_event_scope(t, e, &digits);
    inference made = {.from_true = e->kind == SUPPOSED || e->kind == REFUTED,
                      .to_true = fills(e),
                      .cause = tellings[e->kind].cause,
                      .branch = branch,
                      .depth = e->depth};

    made.from = made.to = e->part = name_outcome(f, e);
    made.via = name_means(f, e);
    nonet_rest_on(f, scope, digits);
    for (int i = 0; i < e->premise_count; i++) {
        premise g = grounds_of(t, e)[i];
        const event *taker = event_at(t, g.event);
        if (i > 0)
            nonet_infer(f, made);
        made.from =
            fills(taker) ? nonet_name(f, "node", just(g.cell), g.digits, NONE) : taker->part;
        if (fills(taker))
            nonet_infer(f, (inference){taker->part, made.from, NONE, true, false,
                                       taker->cell == g.cell ? CAUSE_CELL : CAUSE_PEER, branch,
                                       e->depth, NULL});
    }
    made.sentence = is_by_condition(e) && e->via >= f->l->stated_count ? by_innies[e->kind]
                                                                       : tellings[e->kind].sentence;
    if (e->kind == NO_CANDIDATE)
        name_blockers(t, e, &made);
    if (e->kind == BROKEN && e->via < f->l->stated_count)
        name_remains(t, e, &made);
    nonet_infer(f, made);
}

/* How many candidates follow the first event's, once it is gone. */
static int count_sequels(trial *t)
{
    bookmark proved = {event_count(t), 0, t->premises->size};
    int count = -1;

    nonet_trial_undo(t, proved);
    nonet_trial_refute(t, event_at(t, 0)->cell, first_of(event_at(t, 0)->digits), NONE);
    for (int i = 0; i < t->change_count; i++)
        count += mask_size(t->changes[i].digits);
    go_back(t, proved);
    return count;
}

void nonet_report_net(trial *t, const wording *words, int length)
{
    finder *f = t->f;
    int branches[DEEPEST_SUPPOSITION + 1] = {0}, branch_count = 0; /* the open one, by depth */

    if (nonet_finder_must_end(f))
        return;
    nonet_begin(f, words);
    for (event *e = event_at(t, 0); e < event_at(t, event_count(t)); e++) {
        if (e->needed && e->kind == SUPPOSED)
            branches[e->depth] = branch_count++;
        if (e->needed)
            tell(t, e, branches[e->depth]);
    }
    if (length > READABLE_LENGTH)
        f->draft.preface =
            N_("This argument is too long to find by hand, but each line can be checked.");
    f->draft.sequels = count_sequels(t);
    f->draft.effort = 3 * length;
    f->draft.weight += length / 8 < MOST_ADDED_WEIGHT ? length / 8 : MOST_ADDED_WEIGHT;
    nonet_strike(f, just(event_at(t, 0)->cell), event_at(t, 0)->digits);
    nonet_finish(f);
}
