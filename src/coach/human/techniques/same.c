/* Cells that must hold the same digit, which players mark with a colour. Whatever digit a cell has,
 * every house has it too, so it can be followed by hidden singles and pointing as if it were known.
 * Nothing is supposed. It can only be a digit that all the places found for it allow. */
#include "coach/human/techniques/leftovers.h"

enum { MOST_MOVES = 48, MOST_TOLD_MOVES = 16, MOST_POINTING_PLACES = 7 };

/* That the digit is in one of some cells, or with `is_barred` in none. */
typedef struct {
    cellset cells;
    cellset scope; /* the other cells that had to be out of its reach */
    int house, condition;
    bool is_barred;
} move;

typedef struct {
    finder *f;
    const leftover *o; /* or NULL */
    int seed, move_count;
    cellset places, coloured;
    uint32_t digits;
    move moves[MOST_MOVES];
    int8_t barred_by[MOST_CELLS]; /* a move, or NONE if it lacks the seed's candidates */
    int8_t coloured_by[MOST_CELLS];
} trail;

static uint32_t marks_in(const finder *f, cellset cells)
{
    uint32_t digits = 0;

    FOR_EACH_CELL (cell, cells)
        digits |= f->p->marks[cell];
    return digits;
}

/* Keeps the move if it tells something new. */
static bool make(trail *t, move m)
{
    cellset barred = both(t->places, m.is_barred ? m.cells : seeing_all(t->f, m.cells));
    bool is_single = !m.is_barred && set_size(m.cells) == 1;
    uint32_t digits = m.is_barred ? t->digits : t->digits & marks_in(t->f, m.cells);

    t->f->work += 20;
    if (t->move_count == MOST_MOVES ||
        (!any(barred) && digits == t->digits && (!is_single || meet(m.cells, t->coloured))))
        return false;
    FOR_EACH_CELL (cell, barred)
        t->barred_by[cell] = (int8_t)t->move_count;
    if (is_single) {
        t->coloured = either(t->coloured, m.cells);
        t->coloured_by[cell_from(&m.cells, 0)] = (int8_t)t->move_count;
    }
    t->places = without(t->places, barred);
    t->digits = digits;
    t->moves[t->move_count++] = m;
    return true;
}

static bool is_equality(const layout *l, const fact *pair)
{
    for (int digit = 0; digit < l->size; digit++)
        if (pair->kind != FACT_PAIR || fact_relation(&l->facts, pair)->fits[0][digit] != bit(digit))
            return false;
    return true;
}

static bool follow_twins(trail *t, bool bars)
{
    const layout *l = t->f->l;

    for (int index = 0; index < l->stated_count; index++)
        for (int i = 0; l->conditions[index].is_drawn && i < l->conditions[index].fact_count; i++) {
            const fact *pair = fact_at(&l->facts, l->conditions[index].first_fact + i);
            for (int side = 0; side < 2 && is_equality(l, pair); side++) {
                int from = fact_cells(&l->facts, pair)[side],
                    to = fact_cells(&l->facts, pair)[!side];
                bool tells = bars ? !has(&t->places, from) && has(&t->places, to)
                                  : has(&t->coloured, from) && !has(&t->coloured, to);
                if (tells && make(t, (move){just(to), just(from), NONE, index, bars}))
                    return true;
            }
        }
    return false;
}

static bool follow_houses(trail *t, int most_places)
{
    for (int house = 0; house < t->f->l->house_count; house++) {
        const unit *u = unit_at(t->f, house);
        int count = 0, coloured = 0;
        for (int i = 0; i < u->size; i++)
            count += has(&t->places, u->cells[i]), coloured += has(&t->coloured, u->cells[i]);
        t->f->work += 2;
        if (!coloured && count <= most_places &&
            make(t,
                 (move){both(u->set, t->places), without(u->set, t->places), house, NONE, false}))
            return true;
    }
    return false;
}

/* The seed is on one side of the leftovers, so its digit is on the other. */
static bool follow_leftover(trail *t)
{
    if (!t->o)
        return false;

    cellset other = t->o->sides[has(&t->o->sides[0], t->seed)];
    return make(t, (move){both(other, t->places), without(other, t->places), NONE, NONE, false});
}

/* Marks the moves that one needs. */
static void need(const trail *t, int index, bool *is_needed)
{
    const move *m = &t->moves[index];
    bool is_repeat = m->condition != NONE && !m->is_barred;

    if (is_needed[index])
        return;
    is_needed[index] = true;
    FOR_EACH_CELL (cell, m->scope) {
        int earlier = is_repeat ? t->coloured_by[cell] : t->barred_by[cell];
        if (earlier != NONE)
            need(t, earlier, is_needed);
    }
}

/* That the seed has only what the last move's cells allow, or that a cell of its colour has only
 * what the seed allows. */
static bool report(const trail *t)
{
#define FOLLOW                                      \
    N_("Follow the digit of {seed}: {trail.each}.") \
    THEN IF("unfit") N_("None of those can be {unfit.either}.")
    static const wording words[] = {{N_("Same Digit"), FOLLOW},
                                    {N_("Same Digit"), LEFTOVERS_MATCH THEN FOLLOW}};
    finder *f = t->f;
    const move *last = &t->moves[t->move_count - 1];
    uint32_t own = f->open[t->seed], allowed = marks_in(f, last->cells);
    bool is_single = set_size(last->cells) == 1, is_needed[MOST_MOVES] = {0}, has_leftover = false;
    int count = 0;

    if (last->is_barred || !(own & ~allowed || (is_single && allowed & ~own)))
        return false;
    need(t, t->move_count - 1, is_needed);
    for (int i = 1; i < t->move_count; i++) {
        count += is_needed[i];
        has_leftover |= is_needed[i] && t->moves[i].house == NONE && t->moves[i].condition == NONE;
    }
    if (count > MOST_TOLD_MOVES)
        return false;
    nonet_begin(f, &words[has_leftover]);
    name_cells(f, "seed", just(t->seed), NONE);
    if (has_leftover)
        nonet_name_leftover(f, t->o);
    for (const move *m = t->moves + 1; m <= last; m++) {
        if (!is_needed[m - t->moves])
            continue;
        const char *role = m->is_barred                               ? "barred"
                           : m->house == NONE && m->condition == NONE ? "matched"
                           : set_size(m->cells) == 1                  ? "same"
                                                                      : "confined";
        nonet_add_part(f, (part){role, m->cells, own, m->house, m->condition, 0});
        FOR_EACH_CELL (cell, m->scope)
            if (t->barred_by[cell] == NONE && !has(&t->places, cell))
                nonet_rest_on(f, just(cell), own);
    }
    if (!is_single)
        nonet_add_part(f, (part){"unfit", last->cells, own & ~allowed, NONE, NONE, 0});
    nonet_rest_on(f, last->cells, own & ~allowed);
    nonet_strike(f, just(t->seed), own & ~allowed);
    nonet_strike(f, is_single ? last->cells : NO_CELLS, f->l->all & ~own);
    nonet_finish(f);
    return true;
}

static void follow(finder *f, int seed, const leftover *o)
{
    trail t;

    t.f = f, t.o = o, t.seed = seed, t.move_count = 0, t.digits = f->open[seed];
    t.places = t.coloured = NO_CELLS;
    for (int cell = 0; cell < f->l->cell_count; cell++) {
        t.barred_by[cell] = t.coloured_by[cell] = NONE;
        if (f->p->marks[cell] & t.digits)
            include(&t.places, cell);
    }
    make(&t, (move){just(seed), NO_CELLS, NONE, NONE, false});
    while (follow_twins(&t, false) || follow_houses(&t, 1) || follow_leftover(&t) ||
           follow_houses(&t, MOST_POINTING_PLACES) || follow_twins(&t, true))
        if (report(&t))
            return;
}

static void follow_from_leftover(finder *f, const leftover *o)
{
    cellset seeds = without(either(o->sides[0], o->sides[1]), f->p->filled);

    FOR_EACH_CELL (seed, seeds)
        follow(f, seed, o);
}

/* Where rows, columns and boxes are all there is, chains find the same and are better known. */
void nonet_spot_same_digits(finder *f, int unused)
{
    (void)unused;
    if (!constraint_count(f->l->puzzle) && nonet_has_usual_boxes(f->l->puzzle))
        return;
    for (int seed = 0; seed < f->l->cell_count && !nonet_finder_must_end(f); seed++)
        if (f->open[seed])
            follow(f, seed, NULL);
    nonet_each_leftover(f, follow_from_leftover);
}
