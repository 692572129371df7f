/* The last resort: suppose a candidate, and reach a contradiction. It is a chain if each digit
 * follows from one before it, and otherwise a net. A net may suppose again within itself, so it
 * never fails. */
#include "coach/human/techniques/trial.h"

enum { UNUSED = -1, USED = -2, NESTED_TRIES = 6, REFUTABLE = 1 << 20 };

/* Past the first number of events a proof is too long to read, so it need only be found quickly.
 * Past the second it is of no use to anybody, and the coach gives up. */
enum { READABLE_EVENTS = 400, MOST_EVENTS = 409600 };

/* Marks the events from `first` on that the last one needs, and returns how many. */
static int mark_needed(const trial *t, int first, bool *is_chain)
{
    int count = 0;

    for (int i = first; i < event_count(t); i++)
        event_at(t, i)->part = i == first || i == event_count(t) - 1 ? USED : UNUSED;
    for (int i = event_count(t); i-- > first;) {
        const event *e = event_at(t, i);
        if (e->part == UNUSED)
            continue;
        count++;
        if (e->kind == REFUTED)
            event_at(t, i - 1)->part = event_at(t, e->via)->part = USED;
        for (int j = 0, sole = NONE; j < e->ground_count; j++) {
            int earlier = grounds_of(t, e)[j].event;
            if (earlier < first)
                continue;
            event_at(t, earlier)->part = USED;
            *is_chain &= sole == NONE || sole == earlier || e->kind >= NO_CANDIDATE;
            sole = earlier;
        }
    }
    return count;
}

static const struct {
    cause cause;
    const char *sentence;
} tellings[] = {
    [SUPPOSED] = {CAUSE_SUPPOSITION, N_("Suppose that {to} is {to.digits}.")},
    [ONLY_CANDIDATE] = {CAUSE_CELL, N_("Then {to} can only be {to.digits}.")},
    [ONLY_PLACE] = {CAUSE_HOUSE, N_("The {to.digits} of {via.houses} must be in {to}.")},
    [NARROWED] = {CAUSE_RULE, N_("Then {via.rule} keeps {to.digits} out of {to}.")},
    [REFUTED] = {CAUSE_REFUTATION, N_("So {to} is not {to.digits}.")},
    [NO_CANDIDATE] = {CAUSE_CONTRADICTION, N_("That leaves no candidate for {to}.")},
    [NO_PLACE] = {CAUSE_CONTRADICTION, N_("That leaves no place for {to.digits} in {via.houses}.")},
    [BROKEN] = {CAUSE_CONTRADICTION, N_("That leaves no way to complete {via.rule}.")},
};

/* A condition's removals are told as later events need them, a cell at a time. */
static void tell_narrowing(const trial *t, int index, inference made)
{
    const condition *c = &t->f->l->conditions[event_at(t, index)->via];
    uint32_t needed[MOST_CELLS] = {0};

    for (int i = index + 1; i < event_count(t); i++)
        for (int j = 0; event_at(t, i)->part != UNUSED && j < event_at(t, i)->ground_count; j++) {
            ground g = grounds_of(t, event_at(t, i))[j];
            needed[g.cell] |= g.event == index ? bit(g.digit) : 0;
        }
    FOR_EACH_CELL (cell, c->set)
        if (needed[cell]) {
            made.to = nonet_name(t->f, "node", just(cell), needed[cell], NONE);
            nonet_infer(t->f, made);
        }
}

/* Links each candidate that the event needs gone to what took it, and to the event. */
static void tell(const trial *t, int index, int branch)
{
    finder *f = t->f;
    event *e = event_at(t, index);
    bool by_condition = e->kind == NARROWED || e->kind == BROKEN;
    bool by_house = e->kind == ONLY_PLACE || e->kind == NO_PLACE;
    cellset cells = by_condition   ? f->l->conditions[e->via].set
                    : e->cell >= 0 ? just(e->cell)
                                   : holders(f, e->via, e->digit);
    uint32_t digits = by_condition || e->kind == NO_CANDIDATE ? digits_of(f, cells) : bit(e->digit);
    inference made = {
        .via = NONE, .to_true = e->kind <= ONLY_PLACE, tellings[e->kind].cause, branch, e->depth};

    made.from = made.to = e->part = nonet_name(f,
                                               e->kind == SUPPOSED       ? "supposed"
                                               : e->kind >= NO_CANDIDATE ? "contradiction"
                                                                         : "node",
                                               cells, digits, NONE);
    if (by_house || by_condition)
        made.via = nonet_add_part(
            f, (part){"via", NO_CELLS, 0, by_house ? e->via : NONE, by_house ? NONE : e->via, 0});
    made.from_true = e->kind == SUPPOSED || e->kind == REFUTED;
    bool is_pending = false;
    for (int i = 0; i < e->ground_count; i++) {
        ground g = grounds_of(t, e)[i];
        if (g.event == NONE) {
            nonet_rest_on(f, just(g.cell), bit(g.digit));
            continue;
        }
        if (is_pending)
            nonet_infer(f, made);
        const event *taker = event_at(t, g.event);
        made.from = taker->kind == REFUTED
                        ? taker->part
                        : nonet_name(f, "node", just(g.cell), bit(g.digit), NONE);
        if (taker->kind <= ONLY_PLACE)
            nonet_infer(f, (inference){taker->part, made.from, NONE, true, false,
                                       taker->cell == g.cell ? CAUSE_CELL : CAUSE_PEER, branch,
                                       e->depth, NULL});
        is_pending = e->kind != NARROWED;
    }
    made.sentence = tellings[e->kind].sentence;
    if (e->kind == NARROWED)
        tell_narrowing(t, index, made);
    else
        nonet_infer(f, made);
}

static void report(const trial *t, int variety, int length)
{
    static const wording words[] = {
        {N_("Forcing Chain"), ""}, {N_("Forcing Net"), ""}, {N_("Nested Forcing Net"), ""}};
    finder *f = t->f;
    int branches[MOST_CELLS] = {0}, branch_count = 0; /* the one that is open, by depth */

    nonet_begin(f, &words[variety]);
    for (int i = 0; i < event_count(t); i++) {
        const event *e = event_at(t, i);
        if (e->part == UNUSED)
            continue;
        if (e->kind == SUPPOSED)
            branches[e->depth] = branch_count++;
        tell(t, i, branches[e->depth]);
    }
    f->draft.effort = 3 * length;
    f->draft.weight += length / 8 < MOST_ADDED_WEIGHT ? length / 8 : MOST_ADDED_WEIGHT;
    nonet_strike(f, just(event_at(t, 0)->cell), bit(event_at(t, 0)->digit));
    nonet_finish(f);
}

typedef struct {
    int cell, digit;
    int64_t promise;
} choice;

/* How much supposing a candidate and denying it both achieve. Contradictions count most, and short
 * proofs of them best. The probes leave no trace. */
static int64_t promise_of(trial *t, const position *p, int cell, int digit)
{
    bookmark before = bookmark_of(t);
    int first = event_count(t);
    bool unused = true;
    position probe;

    copy_position(t->f->l, &probe, p);
    int cost = nonet_trial_suppose(t, &probe, cell, digit) ? mark_needed(t, first, &unused) : 0;
    int64_t with = p->open_count - probe.open_count;
    go_back(t, before);
    copy_position(t->f->l, &probe, p);
    bool ends = nonet_trial_refute(t, &probe, cell, digit, before);
    int64_t denied = p->open_count - probe.open_count + 1;
    go_back(t, before);
    if (!cost)
        return ends ? 0 : with * denied; /* then its rival is the one to suppose */
    return REFUTABLE + (int64_t)REFUTABLE *
                           (ends ? 4 * t->f->l->size * t->f->l->size : denied + 2) / (cost + 2);
}

/* The candidates with the fewest rivals in their cell or in a house. */
static void list_forks(const layout *l, const position *p, uint32_t *forks)
{
    int fewest = LARGEST_SIZE;

    for (int cell = 0; cell < l->cell_count; cell++)
        if (!has(&p->filled, cell) && mask_size(p->marks[cell]) < fewest)
            fewest = mask_size(p->marks[cell]);
    for (int cell = 0; cell < l->cell_count; cell++)
        forks[cell] = mask_size(p->marks[cell]) == fewest ? p->marks[cell] : 0;
    for (int house = 0; house < l->house_count; house++) {
        const cell_id *cells = l->units[house].cells;
        uint32_t once = 0, twice = 0, thrice = 0;
        for (int i = 0; i < l->size; i++) {
            thrice |= twice & p->marks[cells[i]];
            twice |= once & p->marks[cells[i]];
            once |= p->marks[cells[i]];
        }
        for (int i = 0; i < l->size; i++)
            forks[cells[i]] |= p->marks[cells[i]] & twice & ~thrice;
    }
}

/* Keeps the `count` most promising, in order. Outside every supposition only a false one will do.
 */
static void choose_forks(trial *t, const position *p, choice *best, int count)
{
    uint32_t forks[MOST_CELLS];

    list_forks(t->f->l, p, forks);
    for (int i = 0; i < count; i++)
        best[i] = (choice){NONE, NONE, NONE};
    for (int cell = 0; cell < t->f->l->cell_count && !nonet_finder_must_end(t->f); cell++)
        FOR_EACH_BIT (digit, has(&p->filled, cell) ? 0 : forks[cell]) {
            if (p == t->f->p && is_true(t->f, cell, digit))
                continue;
            choice next = {cell, digit, promise_of(t, p, cell, digit)};
            for (int i = 0; i < count; i++)
                if (next.promise > best[i].promise) {
                    choice beaten = best[i];
                    best[i] = next;
                    next = beaten;
                }
            if (best->promise >= REFUTABLE && event_count(t) > READABLE_EVENTS)
                return;
        }
}

/* Reaches a contradiction from a false candidate, unless that takes more than `most` events. */
static bool disprove(trial *t, const position *outer, choice supposed, int most)
{
    position *p = malloc(sizeof *p); /* the depth has no small bound */

    if (!p)
        return t->f->error = NONET_ERROR_MEMORY, false;
    copy_position(t->f->l, p, outer);
    bool is_over = nonet_trial_suppose(t, p, supposed.cell, supposed.digit), goes_on = true;
    while (!is_over && goes_on) {
        bookmark before = bookmark_of(t);
        choice next;
        choose_forks(t, p, &next, 1);
        t->depth++;
        goes_on = !t->f->error && next.cell != NONE && event_count(t) < most &&
                  disprove(t, p, next, most);
        t->depth--;
        is_over = goes_on && nonet_trial_refute(t, p, next.cell, next.digit, before);
    }
    free(p);
    return is_over;
}

/* Each round allows longer proofs, so that no poor first choice takes all the time. */
static void find_nested(trial *t)
{
    choice best[NESTED_TRIES];
    bool is_found = false, unused = true;

    choose_forks(t, t->f->p, best, NESTED_TRIES);
    for (int most = READABLE_EVENTS; !is_found && most <= MOST_EVENTS; most *= 4)
        for (int i = 0; i < NESTED_TRIES && best[i].cell != NONE && !t->f->error; i++) {
            go_back(t, (bookmark){0, 0});
            if (!disprove(t, t->f->p, best[i], most))
                continue;
            is_found = true;
            report(t, NESTED_NETS, mark_needed(t, 0, &unused));
            if (most > READABLE_EVENTS)
                return;
            most = 2 * event_count(t) < most ? 2 * event_count(t) : most;
        }
}

void nonet_spot_forcing(finder *f, int variety)
{
    trial t;
    position p;

    if (!nonet_trial_begin(&t, f))
        return;
    if (variety == NESTED_NETS) {
        find_nested(&t);
        return;
    }
    for (int cell = 0; cell < f->l->cell_count && !nonet_finder_must_end(f); cell++)
        FOR_EACH_BIT (digit, f->open[cell] & ~bit(f->l->solution[cell])) {
            bool is_chain = true;
            go_back(&t, (bookmark){0, 0});
            copy_position(f->l, &p, f->p);
            int length =
                nonet_trial_suppose(&t, &p, cell, digit) ? mark_needed(&t, 0, &is_chain) : 0;
            if (length && is_chain == (variety == FORCING_CHAINS))
                report(&t, variety, length);
        }
}
