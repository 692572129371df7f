/* A house holds each of some digits once. If its clues and cells need so many of them between them,
 * only the rest are left for any other. With two digits that is a killer pair; with the low digits
 * it counts whispers, and with the even ones dots. */
#include "coach/human/techniques/cluster.h"

enum {
    LARGEST_COUNTED = 9, /* every set of digits is tried */
    MOST_SETS = 126,     /* of one size among so many */
    MOST_SHARES = 12,
    MOST_STEPS = 2 /* in a house */
};

/* A clue's empty cells in the house, and the sets of digits that they can hold. */
typedef struct {
    cluster clue;
    cellset cells;
    uint32_t seats;
    int set_count;
    uint32_t sets[MOST_SETS];
    int least, most; /* of the counted digits */
    bool is_narrowed[MOST_SETS];
    uint32_t kept[MOST_SETS][MOST_CLUSTER_CELLS]; /* what each set then leaves to the clue */
} share;

typedef struct {
    finder *f;
    int house, share_count;
    uint32_t counted;
    share shares[MOST_SHARES];
} tally;

/* A claim about a share: that it needs `number` of the digits, or with at most so many holds only
 * the `kept` marks. */
typedef struct {
    const share *s;
    uint32_t counted;
    int number;
    const uint32_t *kept;
} claim;

static void confine(const share *s, const uint32_t *given, uint32_t set, uint32_t *marks)
{
    copy_cluster_marks(&s->clue, marks, given);
    FOR_EACH_CELL (cell, s->cells)
        marks[cell] &= set;
}

static bool can_hold(finder *f, const share *s, const uint32_t *given, uint32_t set)
{
    uint32_t marks[MOST_CELLS], held = 0;

    confine(s, given, set, marks);
    FOR_EACH_CELL (cell, s->cells)
        held |= marks[cell];
    return held == set && nonet_cluster_can_fill(f, &s->clue, marks);
}

static bool needs_so_many(finder *f, const void *about, const uint32_t *given)
{
    const claim *c = about;

    for (uint32_t set = 1; set <= f->l->all; set++)
        if (mask_size(set) == mask_size(c->s->seats) && mask_size(set & c->counted) < c->number &&
            can_hold(f, c->s, given, set))
            return false;
    return true;
}

static void keep_within_limit(finder *f, const claim *c, const uint32_t *given, uint32_t *kept)
{
    const cluster *clue = &c->s->clue;
    uint32_t marks[MOST_CELLS];

    FOR_EACH_CELL (cell, clue->set)
        kept[cell] = 0;
    for (uint32_t set = 1; set <= f->l->all; set++) {
        if (mask_size(set) != mask_size(c->s->seats) || mask_size(set & c->counted) > c->number)
            continue;
        confine(c->s, given, set, marks);
        if (nonet_cluster_narrow(f, clue, marks, NULL))
            FOR_EACH_CELL (cell, clue->set)
                kept[cell] |= marks[cell];
    }
}

static bool keeps_no_more(finder *f, const void *about, const uint32_t *given)
{
    const claim *c = about;
    uint32_t kept[MOST_CELLS], surplus = 0;

    keep_within_limit(f, c, given, kept);
    FOR_EACH_CELL (cell, c->s->clue.set)
        surplus |= f->open[cell] ? kept[cell] & ~c->kept[cell] : 0;
    return !surplus;
}

static const wording *wording_for(const tally *t, bool is_limit)
{
#define COUNT_THEM N_("Count the digits {counted.digits} in {counted.houses}: {share.each}.") THEN
#define BOTH_WORDINGS(title)                                               \
    {                                                                      \
        {title, COUNT_THEM N_("That uses them all.")},                     \
        {                                                                  \
            title, COUNT_THEM N_("So {limited.rule} can have at most "     \
                                 "{limited.number} of them in {limited}.") \
        }                                                                  \
    }
    static const wording words[][2] = {
        BOTH_WORDINGS(N_("Digit Count")), BOTH_WORDINGS(N_("Killer Pair")),
        BOTH_WORDINGS(N_("High and Low")), BOTH_WORDINGS(N_("Odd and Even"))};
    uint32_t missing = digits_of(t->f, unit_at(t->f, t->house)->set), odd = 0x55555555;
    uint32_t low = mask_up_to(t->f->l->size / 2), high = ~mask_up_to((t->f->l->size + 1) / 2);
    int kind = mask_size(t->counted) < 3 ? mask_size(t->counted) == 2
               : t->counted == (missing & low) || t->counted == (missing & high) ? 2
               : t->counted == (missing & odd) || t->counted == (missing & ~odd) ? 3
                                                                                 : 0;
    return &words[kind][is_limit];
}

/* The shares and single cells, none overlapping, that need the counted digits. */
typedef struct {
    uint32_t shares, lone_seats, seats;
    int needed;
} demand;

/* Of the house without the `barred` seats. `lone` are those that can hold nothing else. */
static demand demand_of(const tally *t, uint32_t lone, uint32_t barred)
{
    demand d = {.seats = barred};

    for (;;) {
        int best = NONE, most = 0;
        for (int i = 0; i < t->share_count; i++) {
            int gain = t->shares[i].least - mask_size(t->shares[i].seats & lone);
            if (gain > most && !(t->shares[i].seats & d.seats))
                best = i, most = gain;
        }
        if (best == NONE)
            break;
        d.shares |= bit(best);
        d.seats |= t->shares[best].seats;
        d.needed += t->shares[best].least;
    }
    d.lone_seats = lone & ~d.seats;
    d.needed += mask_size(d.lone_seats);
    d.seats |= lone;
    return d;
}

static void begin_count(const tally *t, demand d, bool is_limit)
{
    finder *f = t->f;
    cellset lone = cells_at(unit_at(f, t->house), d.lone_seats);

    nonet_begin(f, wording_for(t, is_limit));
    nonet_name(f, "counted", NO_CELLS, t->counted, t->house);
    FOR_EACH_BIT (i, d.shares) {
        const share *s = &t->shares[i];
        name_rule(f, "share", s->clue.conditions[0], s->cells, s->least);
        nonet_rest_on_least(f, s->clue.set, needs_so_many, &(claim){s, t->counted, s->least, NULL});
    }
    if (any(lone))
        nonet_name(f, "share", lone, t->counted, NONE);
    nonet_rest_on(f, lone, f->l->all & ~t->counted);
}

/* As keep_within_limit for the position at hand, which is asked of many sets of counted digits. */
static void recall_within_limit(finder *f, share *s, const claim *c, uint32_t *kept)
{
    uint32_t marks[MOST_CELLS];

    FOR_EACH_CELL (cell, s->clue.set)
        kept[cell] = 0;
    for (int i = 0; i < s->set_count; i++) {
        if (mask_size(s->sets[i] & c->counted) > c->number)
            continue;
        if (!s->is_narrowed[i]) {
            confine(s, f->p->marks, s->sets[i], marks);
            bool fits = nonet_cluster_narrow(f, &s->clue, marks, NULL);
            for (int j = 0; j < s->clue.size; j++)
                s->kept[i][j] = fits ? marks[s->clue.cells[j]] : 0;
            s->is_narrowed[i] = true;
        }
        for (int j = 0; j < s->clue.size; j++)
            kept[s->clue.cells[j]] |= s->kept[i][j];
    }
}

static bool limit(const tally *t, share *s, demand others)
{
    finder *f = t->f;
    uint32_t kept[MOST_CELLS], lost = 0;
    claim c = {s, t->counted, mask_size(t->counted) - others.needed, kept};

    if (!others.needed || s->most <= c.number)
        return false;
    recall_within_limit(f, s, &c, kept);
    FOR_EACH_CELL (cell, s->clue.set)
        lost |= f->open[cell] & ~kept[cell];
    if (!lost)
        return false;
    begin_count(t, others, true);
    name_rule(f, "limited", s->clue.conditions[0], s->cells, c.number);
    nonet_rest_on_least(f, s->clue.set, keeps_no_more, &c);
    FOR_EACH_CELL (cell, s->clue.set)
        nonet_strike(f, just(cell), f->open[cell] ? f->l->all & ~kept[cell] : 0);
    nonet_finish(f);
    return true;
}

static bool count(tally *t)
{
    finder *f = t->f;
    const unit *house = unit_at(f, t->house);
    uint32_t lone = 0, holding = 0;

    for (int i = 0; i < house->size; i++) {
        uint32_t marks = f->open[house->cells[i]];
        holding |= marks & t->counted ? bit(i) : 0;
        lone |= marks && !(marks & ~t->counted) ? bit(i) : 0;
    }
    for (share *s = t->shares; s < t->shares + t->share_count; s++) {
        s->least = LARGEST_COUNTED, s->most = 0;
        for (int i = 0; i < s->set_count; i++) {
            int held = mask_size(s->sets[i] & t->counted);
            s->least = held < s->least ? held : s->least;
            s->most = held > s->most ? held : s->most;
        }
        f->work += s->set_count / 2;
    }
    demand all = demand_of(t, lone, 0);
    if (all.shares && all.needed == mask_size(t->counted) && holding & ~all.seats) {
        begin_count(t, all, false);
        nonet_strike(f, cells_at(house, mask_up_to(house->size) & ~all.seats), t->counted);
        nonet_finish(f);
        return true;
    }
    for (share *s = t->shares; s < t->shares + t->share_count; s++)
        if (limit(t, s, demand_of(t, lone, s->seats)))
            return true;
    return false;
}

/* Returns the cells that matter. */
static cellset find_shares(tally *t)
{
    const finder *f = t->f;
    const unit *house = unit_at(f, t->house);
    cellset all = house->set;

    t->share_count = 0;
    for (int i = 0; i < f->l->stated_count && t->share_count < MOST_SHARES; i++) {
        const condition *c = &f->l->conditions[i];
        share *s = &t->shares[t->share_count];
        s->seats = 0;
        s->clue = (cluster){.conditions = {c}};
        for (int seat = 0; c->is_drawn && seat < house->size; seat++)
            if (f->open[house->cells[seat]] && has(&c->set, house->cells[seat]))
                s->seats |= bit(seat);
        if (!mask_has_several(s->seats) || within(house->set, c->set) ||
            !nonet_cluster_make(f, &s->clue))
            continue;
        s->cells = cells_at(house, s->seats);
        all = either(all, c->set);
        t->share_count++;
    }
    return all;
}

static bool count_in_house(tally *t)
{
    uint32_t missing = digits_of(t->f, unit_at(t->f, t->house)->set);
    int steps = 0;

    for (share *s = t->shares; s < t->shares + t->share_count; s++) {
        s->set_count = 0;
        memset(s->is_narrowed, 0, sizeof s->is_narrowed);
        if (nonet_finder_must_end(t->f))
            return false;
        for (uint32_t set = missing; set; set = (set - 1) & missing)
            if (mask_size(set) == mask_size(s->seats) && can_hold(t->f, s, t->f->p->marks, set))
                s->sets[s->set_count++] = set;
    }
    for (int size = 1; size < mask_size(missing) && !steps; size++)
        for (t->counted = missing; t->counted && steps < MOST_STEPS;
             t->counted = (t->counted - 1) & missing)
            steps += mask_size(t->counted) == size && count(t);
    return steps > 0;
}

void nonet_spot_counts(finder *f, int unused)
{
    tally *t = f->l->size <= LARGEST_COUNTED && f->l->has_drawn_conditions
                   ? nonet_finder_scratch(f, SCRATCH_TALLY, sizeof *t)
                   : NULL;

    (void)unused;
    for (int house = 0; t && house < f->l->house_count && !nonet_finder_must_end(f); house++) {
        t->f = f;
        t->house = house;
        uint64_t question = nonet_question(f, find_shares(t), (uint64_t)house);
        if (t->share_count && !is_fruitless(f, question) && !count_in_house(t) && !f->error)
            note_fruitless(f, question);
    }
}
