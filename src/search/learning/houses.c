/* Clauses for cells, houses, and pairs of cells. */
#include "search/learning/encoding.h"

/* With precedents, it is guessed as most of them say, and the sooner the more of them hold it. */
static literal new_candidate(learner *l, int cell, int digit, bool is_one_of_two)
{
    static const float vote_weight = 7;

    if (!l->known)
        return nonet_sat_new_literal(l->solver, 1);
    float share = (float)l->known->votes[cell][digit] / (float)l->known->count;
    bool is_unlikely = share < 0.5f;
    literal made = nonet_sat_new_literal(
        l->solver, 1 + vote_weight * (is_unlikely && is_one_of_two ? 1 - share : share));
    return is_unlikely ? negation(made) : made;
}

/* Whether the digit's only other place in some house holds it, if that is an earlier cell; or
 * NEVER. A rule without clauses could not follow a variable of two cells, so there must be none. */
static literal find_conjugate(const learner *l, int cell, int digit)
{
    const engine *e = l->e;
    const cell_houses *houses = &e->houses_of[cell];
    const digit_mask *places = l->domains + e->variable_count;

    for (int i = 0; i < houses->count && propagator_count(e) == 0; i++) {
        digit_mask others = places[houses->in[i].row + digit] & ~houses->in[i].place;
        int other = is_lone(others) ? e->house_cells[houses->in[i].house][first_of(others)] : cell;
        if (other < cell)
            return l->holds[other].of[digit];
    }
    return NEVER;
}

/* Two candidates of which exactly one is true need only one variable. */
void nonet_encode_cells(learner *l)
{
    l->cell_variables = 1;
    for (int cell = 0; cell < l->e->cell_count; cell++) {
        digit_mask domain = l->domains[cell];
        literal *holds = l->holds[cell].of, latest = NEVER;
        int size = mask_size(domain);
        for (int digit = 0; digit < l->e->size; digit++)
            holds[digit] = NEVER;
        FOR_EACH_BIT (digit, domain) {
            bool follows = size == 1 || (size == 2 && latest != NEVER);
            literal opposite = follows ? latest : find_conjugate(l, cell, digit);
            if (follows || opposite != NEVER) {
                holds[digit] = latest = negation(opposite);
            } else {
                holds[digit] = latest = new_candidate(l, cell, digit, size == 2);
                l->meaning_of[l->cell_variables].cell = (cell_id)cell;
                l->meaning_of[l->cell_variables++].digits = size == 2 ? domain : 1u << digit;
            }
        }
        if (size > 2)
            nonet_exactly_one(l, holds, l->e->size);
    }
}

static void keep_apart(learner *l, int a, int b)
{
    for (digit_mask both = l->domains[a] & l->domains[b]; both; both &= both - 1)
        add_pair(l, negation(l->holds[a].of[first_of(both)]),
                 negation(l->holds[b].of[first_of(both)]));
}

/* Each digit is in exactly one of the house's pieces and other cells. */
static void encode_house(learner *l, int house)
{
    const engine *e = l->e;
    const digit_literals *parts[LARGEST_SIZE];
    literal places[LARGEST_SIZE];
    int count = 0;

    for (int i = 0; i < e->size; i++) {
        int cell = e->house_cells[house][i], which = 0, known = 0;
        while (e->houses_of[cell].in[which].house != house)
            which++;
        const piece *its = has(&l->in_pieces, cell) ? l->piece_in[cell][which] : NULL;
        parts[count] = its ? &its->holds : &l->holds[cell];
        while (parts[known] != parts[count])
            known++;
        count += known == count;
    }
    for (int digit = 0; digit < e->size; digit++) {
        for (int i = 0; i < count; i++)
            places[i] = parts[i]->of[digit];
        nonet_exactly_one(l, places, count);
    }
    /* These follow from the pieces, but by more steps. */
    for (int digit = 0; digit < e->size && count < e->size; digit++) {
        for (int i = 0; i < e->size; i++)
            places[i] = l->holds[e->house_cells[house][i]].of[digit];
        nonet_sat_exclude(l->solver, places, e->size);
    }
}

/* Each digit of the cell needs a partner, and rules out the others. Digits that have no other
 * partners than this one's say so together. */
static void encode_link(learner *l, int cell, const link_to *link)
{
    const literal *theirs = l->holds[link->target].of;
    literal partners[LARGEST_SIZE + 1];

    for (digit_mask left = l->domains[cell]; left; left &= left - 1) {
        int digit = first_of(left), count = 1;
        digit_mask misfits = l->domains[link->target] & ~link->fits[digit];
        digit_mask fitting = l->domains[link->target] & link->fits[digit], alike = 0;
        FOR_EACH_BIT (other, l->domains[cell])
            alike |= (digit_mask) !(link->fits[other] & misfits) << other;
        if (misfits && mask_has_several(alike) && mask_has_several(fitting)) {
            add_pair(l, negation(nonet_holds_one_of(l, cell, alike)),
                     nonet_holds_one_of(l, link->target, fitting));
            continue;
        }
        partners[0] = negation(l->holds[cell].of[digit]);
        for (digit_mask open = l->domains[link->target]; open && misfits; open &= open - 1)
            if (misfits & open & -open)
                add_pair(l, partners[0], negation(theirs[first_of(open)]));
            else
                partners[count++] = theirs[first_of(open)];
        if (misfits)
            nonet_sat_add(l->solver, partners, count);
    }
}

/* Cells that differ, and have only as many candidates between them, hold each of those. */
static void encode_tight_group(learner *l, const cell_id *cells, int count)
{
    digit_mask open = 0;
    literal places[LARGEST_SIZE];

    for (int i = 0; i < count; i++)
        open |= l->domains[cells[i]];
    FOR_EACH_BIT (digit, mask_size(open) == count ? open : 0) {
        for (int i = 0; i < count; i++)
            places[i] = l->holds[cells[i]].of[digit];
        nonet_sat_add(l->solver, places, count);
    }
}

void nonet_encode_houses(learner *l)
{
    const engine *e = l->e;
    const link_to *links = ITEMS(&e->links, link_to);
    cell_id peers[MOST_CELLS];

    for (int house = 0; house < e->house_count; house++)
        encode_house(l, house);
    for (int i = 0; i < fact_count(&e->facts) && e->has_peers; i++) {
        const fact *f = fact_at(&e->facts, i);
        if (f->kind == FACT_DISTINCT && f->count > 2 && f->count < e->size)
            encode_tight_group(l, fact_cells(&e->facts, f), f->count);
    }
    for (int cell = 0; cell < e->cell_count && !nonet_sat_is_full(l->solver); cell++) {
        int count = e->has_peers ? list_cells(&e->peers[cell], e->set_words, peers) : 0;
        for (int i = 0; i < count && peers[i] < cell; i++)
            keep_apart(l, cell, peers[i]);
        for (int i = e->first_link[cell]; i >= 0; i = links[i].next)
            encode_link(l, cell, &links[i]);
    }
}
