/* Clauses for cells that differ and hold one of a few sets of digits, here called a cage. */
#include "search/learning/encoding.h"

static const float choice_weight = 0.5f;

/* In a large cage it pays to guess which digits it and its pieces hold before where they go. */
static float digit_weight(digit_mask set)
{
    return mask_size(set) < 4 ? 0.5f : mask_size(set) == 4 ? 2 : 8;
}

static float piece_weight(const propagator *p)
{
    return p->count < 5 ? 0.7f : 1.5f;
}

/* Whether the chosen set has the digit. */
static literal encode_digit(learner *l, const digit_mask *sets, const literal *chosen, int count,
                            int digit)
{
    literal sides[2][MOST_SETS + 1]; /* the choices without it, and with it */
    int sizes[2] = {0, 0};

    for (int i = 0; i < count; i++) {
        bool side = sets[i] >> digit & 1;
        sides[side][sizes[side]++] = chosen[i];
    }
    if (sizes[0] == 0)
        return ALWAYS;
    literal has = nonet_one_of(l, sides[1], sizes[1], digit_weight(sets[0]));
    sides[0][sizes[0]] = has;
    nonet_exactly_one(l, sides[0], sizes[0] + 1);
    return has;
}

static void encode_sets(learner *l, const propagator *p, digit_literals *has)
{
    digit_mask sets[MOST_SETS], open = l->domains[p->choice];
    literal chosen[MOST_SETS];
    int count = 0;

    for (digit_mask left = open; left; left &= left - 1, count++) {
        sets[count] = sets_of(l->e, p)[first_of(left)];
        chosen[count] = mask_size(open) == 1 ? ALWAYS
                        : mask_size(open) == 2 && count == 1
                            ? negation(chosen[0])
                            : nonet_sat_new_literal(l->solver, choice_weight);
    }
    for (int digit = 0; digit < l->e->size; digit++)
        has->of[digit] = encode_digit(l, sets, chosen, count, digit);
    /* Each cell holds a digit of the chosen set. In a large cage that seldom prunes. */
    for (int i = 0; i < count * p->count && p->count < 5; i++) {
        const literal *holds = l->holds[members_of(l->e, p)[i % p->count]].of;
        literal ways[LARGEST_SIZE + 1] = {negation(chosen[i / p->count])};
        int size = 1;
        for (digit_mask left = sets[i / p->count]; left; left &= left - 1)
            ways[size++] = holds[first_of(left)];
        nonet_sat_add(l->solver, ways, size);
    }
}

/* Lists whether each of some of the cage's cells holds the digit, and returns how many. */
static int list_places(const learner *l, const propagator *p, digit_mask members, int digit,
                       literal *places)
{
    int count = 0;

    for (; members; members &= members - 1)
        places[count++] = l->holds[members_of(l->e, p)[first_of(members)]].of[digit];
    return count;
}

/* A piece has a digit if exactly one of some smaller ones and its other cells does. */
static void join_pieces(learner *l, const propagator *p, const piece *whole,
                        const piece *const *parts, int part_count)
{
    literal places[LARGEST_SIZE + 1];
    digit_mask rest = whole->members;

    for (int i = 0; i < part_count; i++)
        rest &= ~parts[i]->members;
    for (int digit = 0; digit < l->e->size; digit++) {
        int count = list_places(l, p, rest, digit, places);
        for (int i = 0; i < part_count; i++)
            places[count++] = parts[i]->holds.of[digit];
        places[count++] = negation(whole->holds.of[digit]);
        nonet_exactly_one(l, places, count);
    }
}

/* The cage's pieces start at `whole`. Returns the one with these cells, which may be new. */
static const piece *find_piece(learner *l, const propagator *p, const piece *whole,
                               digit_mask members)
{
    piece *made = l->pieces + l->piece_count;
    literal places[LARGEST_SIZE + 1];

    for (const piece *known = whole; known < made; known++)
        if (known->members == members)
            return known;
    l->piece_count++;
    made->members = members;
    for (int digit = 0; digit < l->e->size; digit++)
        made->holds.of[digit] =
            nonet_one_of(l, places, list_places(l, p, members, digit, places), piece_weight(p));
    return made;
}

/* A piece is the cells, if there are several, that a cage has in one house. The first houses of
 * the cells, their rows, cut the cage up in one way, their second houses in another, and so on. */
static void cut_into_pieces(learner *l, const propagator *p, const piece *whole)
{
    const engine *e = l->e;
    const cell_id *cells = members_of(e, p);

    for (int way = 0; way < MOST_HOUSES_OF_CELL; way++) {
        const piece *parts[LARGEST_SIZE];
        digit_mask taken = 0;
        int count = 0;
        for (int i = 0; i < p->count; i++) {
            const cell_houses *houses = &e->houses_of[cells[i]];
            digit_mask members = 0;
            for (int j = 0; j < p->count && way < houses->count; j++)
                members |= (digit_mask)has_house(e->houses_of[cells[j]].all, houses->in[way].house)
                           << j;
            const piece *its = mask_has_several(members) ? find_piece(l, p, whole, members) : NULL;
            l->piece_in[cells[i]][way] = its;
            if (its && its != whole && !(members & taken)) {
                parts[count++] = its;
                taken |= members;
            }
        }
        if (count > 0)
            join_pieces(l, p, whole, parts, count);
    }
    for (const piece *outer = whole + 1; outer < l->pieces + l->piece_count; outer++)
        for (const piece *inner = whole + 1; inner < l->pieces + l->piece_count; inner++)
            if (inner != outer && !(inner->members & ~outer->members))
                join_pieces(l, p, outer, &inner, 1);
}

void nonet_encode_choice(learner *l, const propagator *p)
{
    cellset cells = set_of_cells(members_of(l->e, p), p->count);
    piece whole = {.members = mask_up_to(p->count)};

    encode_sets(l, p, &whole.holds);
    join_pieces(l, p, &whole, NULL, 0);
    if (p->count < 2 || sets_meet(&cells, &l->in_pieces, l->e->set_words))
        return;
    add_cells(&l->in_pieces, &cells, l->e->set_words);
    l->pieces[l->piece_count] = whole;
    cut_into_pieces(l, p, &l->pieces[l->piece_count++]);
}
