/* Nets that suppose again within a supposition. At each fork, every candidate that has few rivals
 * is tried both ways, and the one that achieves most is taken. */
#include "coach/human/techniques/trial.h"

enum { FIRST_CHOICES = 6, REFUTABLE = 1 << 20 };

/* In events. A longer proof is of no use to anybody. */
enum { MOST_LENGTH = 16 * READABLE_LENGTH };

typedef struct {
    trial t;
    int length, most; /* of the branches that have been closed */
} nest;

typedef struct {
    int cell, digit;
    int64_t promise;
} choice;

/* About as many as the cells that have been filled. */
static int progress_since(const trial *t, bookmark before)
{
    return (t->change_count - before.changes) / 4;
}

/* How much supposing a candidate and denying it both achieve. Contradictions count most, and short
 * proofs of them best. The probes leave no trace. */
static int64_t promise_of(trial *t, int cell, int digit)
{
    bookmark before = bookmark_of(t);
    int cost = nonet_trial_suppose(t, cell, digit) ? nonet_trial_prove(t, before.events, false) : 0;
    int64_t with = progress_since(t, before);

    go_back(t, before);
    bool ends = nonet_trial_refute(t, cell, digit, NONE);
    int64_t denied = progress_since(t, before) + 1;
    go_back(t, before);
    if (!cost)
        return ends ? 0 : with * denied; /* then its rival is the one to suppose */
    return REFUTABLE + REFUTABLE * (ends ? 4 * t->f->l->cell_count : denied + 2) / (cost + 2);
}

/* The candidates with the fewest rivals in their cell, or with one in a house. */
static void list_forks(const trial *t, uint32_t *forks)
{
    const layout *l = t->f->l;
    int fewest = LARGEST_SIZE;

    for (int cell = 0; cell < l->cell_count; cell++)
        if (!has(&t->filled, cell) && mask_size(t->marks[cell]) < fewest)
            fewest = mask_size(t->marks[cell]);
    for (int cell = 0; cell < l->cell_count; cell++)
        forks[cell] = mask_size(t->marks[cell]) == fewest ? t->marks[cell] : 0;
    for (int house = 0; house < l->house_count; house++)
        for (int digit = 0; digit < l->size; digit++)
            FOR_EACH_BIT (seat,
                          mask_size(t->places[house][digit]) == 2 ? t->places[house][digit] : 0)
                forks[l->units[house].cells[seat]] |= bit(digit);
}

static bool must_give_up(finder *f)
{
    return f->work > f->most_work || nonet_finder_must_end(f);
}

/* Keeps the `count` most promising, in order. Outside every supposition only a false one will do.
 */
static void choose_forks(nest *n, choice *best, int count)
{
    trial *t = &n->t;
    uint32_t forks[MOST_CELLS];

    list_forks(t, forks);
    for (int i = 0; i < count; i++)
        best[i] = (choice){NONE, NONE, NONE};
    for (int cell = 0; cell < t->f->l->cell_count; cell++) {
        if (!forks[cell] || has(&t->filled, cell) || must_give_up(t->f))
            continue;
        FOR_EACH_BIT (digit, forks[cell] & ~(t->change_count ? 0 : bit(t->f->l->solution[cell]))) {
            choice next = {cell, digit, promise_of(t, cell, digit)};
            for (int i = 0; i < count; i++)
                if (next.promise > best[i].promise) {
                    choice beaten = best[i];
                    best[i] = next;
                    next = beaten;
                }
            if (best->promise >= REFUTABLE && n->length > READABLE_LENGTH)
                return;
        }
    }
}

/* Reaches a contradiction from a false candidate and undoes it, unless the proof grows too long. */
static bool disprove(nest *n, choice supposed)
{
    trial *t = &n->t;
    bookmark before = bookmark_of(t);
    int length = n->length;

    for (bool is_over = nonet_trial_suppose(t, supposed.cell, supposed.digit); !is_over;) {
        int inner = event_count(t);
        choice next;
        if (t->depth == DEEPEST_SUPPOSITION || n->length > n->most)
            return false;
        choose_forks(n, &next, 1);
        t->depth++;
        if (next.cell == NONE || must_give_up(t->f) || !disprove(n, next))
            return false;
        t->depth--;
        is_over = nonet_trial_refute(t, next.cell, next.digit, inner);
    }
    n->length = length + nonet_trial_prove(t, before.events, true);
    nonet_trial_undo(t, before);
    return true;
}

/* Each round allows longer proofs, so that no poor first choice takes all the time. One that is too
 * long to read need only be found quickly. */
void nonet_spot_nested_nets(finder *f, int unused)
{
    static const wording words = {N_("Nested Forcing Net"), ""};
    choice best[FIRST_CHOICES];
    bool is_found = false;
    nest n = {.length = 0};

    (void)unused;
    if (!nonet_trial_begin(&n.t, f, true))
        return;
    choose_forks(&n, best, FIRST_CHOICES);
    for (n.most = READABLE_LENGTH; !is_found && n.most <= MOST_LENGTH; n.most *= 4)
        for (int i = 0; i < FIRST_CHOICES && best[i].cell != NONE && !must_give_up(f); i++) {
            go_back(&n.t, (bookmark){0});
            n.length = n.t.depth = 0;
            if (!disprove(&n, best[i]))
                continue;
            is_found = true;
            nonet_report_net(&n.t, &words, n.length);
            if (n.most > READABLE_LENGTH)
                return;
            n.most = 2 * n.length < n.most ? 2 * n.length : n.most;
        }
}
