/* Suppose a candidate, and reach a contradiction. It is a chain if each digit follows from one
 * before it, and otherwise a net. */
#include "coach/human/techniques/trial.h"

enum { WIDEST_CHOICE = 5 };

/* A search that has a step ends after this much. A third of it makes a hard killer's text a sixth
 * longer. */
enum { ENOUGH_WORK = 1000000 };

static bool is_chain(const trial *t)
{
    for (const event *e = event_at(t, 0); e < event_at(t, event_count(t) - 1); e++)
        for (int i = 1; e->needed && i < e->premise_count; i++)
            if (grounds_of(t, e)[i].event != grounds_of(t, e)->event)
                return false;
    return true;
}

/* What a harmless supposition leads to is harmless too. */
static void note_harmless(const trial *t, uint32_t *harmless)
{
    for (const event *e = event_at(t, 0); e < event_at(t, event_count(t)); e++)
        harmless[e->cell] |= e->kind <= ONLY_FIT ? e->digits : 0;
}

/* The candidates of its cell, or its digit's places in a house, whichever are fewest. */
static int narrowest_choice(const finder *f, int cell, int digit)
{
    int fewest =
        mask_size(f->open[cell]) < WIDEST_CHOICE ? mask_size(f->open[cell]) : WIDEST_CHOICE;

    FOR_EACH_LISTED (house, f->l->house_lists[cell])
        if (mask_size(f->places[*house][digit]) < fewest)
            fewest = mask_size(f->places[*house][digit]);
    return fewest < 2 ? 2 : fewest;
}

static void try_candidate(trial *t, int variety, int cell, int digit)
{
    static const wording words[] = {[FORCING_CHAINS] = {N_("Forcing Chain"), ""},
                                    [FORCING_NETS] = {N_("Forcing Net"), ""},
                                    [RICH_NETS] = {N_("Forcing Net"), ""}};

    if (nonet_trial_suppose(t, cell, digit)) {
        int length = nonet_trial_prove(t, 0, true);
        if (variety == RICH_NETS || is_chain(t) == (variety == FORCING_CHAINS))
            nonet_report_net(t, &words[variety], length);
    } else {
        note_harmless(t, t->f->harmless);
    }
    go_back(t, (bookmark){0});
}

/* Candidates with few rivals come first, since their removal achieves most. */
void nonet_spot_forcing(finder *f, int variety)
{
    int64_t enough = f->purpose == FOR_LIST ? INT64_MAX : f->work + ENOUGH_WORK;
    trial t;

    if (!nonet_trial_begin(&t, f, variety == RICH_NETS))
        return;
    if (variety == RICH_NETS)
        memset(f->harmless, 0, sizeof f->harmless);
    for (int width = 2; width <= WIDEST_CHOICE; width++)
        for (int cell = 0; cell < f->l->cell_count; cell++)
            FOR_EACH_BIT (digit, f->open[cell] & ~bit(f->l->solution[cell]) & ~f->harmless[cell]) {
                if (narrowest_choice(f, cell, digit) != width)
                    continue;
                if ((f->work > enough && length_of_book(&f->found)) || nonet_finder_must_end(f))
                    return;
                try_candidate(&t, variety, cell, digit);
            }
}

/* The last resort, which is no argument: the search that proved the solution unique also shows that
 * a cell can hold nothing else. It takes the goal, or else the digit from which most follows. */
void nonet_spot_brute_force(finder *f, int unused)
{
    static const wording words = {
        N_("Brute Force"),
        N_("No argument that is short enough to read was found here. A "
           "computer's search of all the cases rules out the other candidates of "
           "{cell}.")};
    int best = f->goal, most = 0;
    trial t;

    (void)unused;
    if (!nonet_trial_begin(&t, f, true))
        return;
    for (int cell = 0; f->goal == NONE && cell < f->l->cell_count; cell++) {
        nonet_trial_suppose(&t, cell, f->l->solution[cell]);
        if (t.change_count > most)
            best = cell, most = t.change_count;
        go_back(&t, (bookmark){0});
        if (nonet_finder_must_end(f))
            return;
    }
    nonet_begin(f, &words);
    nonet_rest_on(f, f->l->clues, f->l->all);
    nonet_name(f, "cell", just(best), f->open[best], NONE);
    f->draft.cell = best;
    f->draft.digit = f->l->solution[best];
    nonet_finish(f);
}
