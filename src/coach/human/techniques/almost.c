/* The list of almost locked sets, and the patterns of two and three of them. A digit is restricted
 * between two sets if all its places in one see all those in the other: only one set can have it.
 */
#include "coach/human/techniques/almost.h"

/* This bounds the time on large and nearly empty grids. A 9x9 position has some 300. */
enum { MOST_SETS = 1200 };

static void add_set(finder *f, void *about, uint32_t places, uint32_t digits)
{
    int index = *(int *)about;
    almost_set set = {cells_at(unit_at(f, index), places), digits, index, mask_size(places),
                      (int)COUNT(&f->scratch[SCRATCH_SET_DIGITS], set_digit)};

    if (mask_size(digits) != set.size + 1 ||
        COUNT(&f->scratch[SCRATCH_SETS], almost_set) == MOST_SETS)
        return;
    FOR_EACH_LISTED (house, f->l->house_lists[cell_from(&set.cells, 0)])
        if (*house < index && within(set.cells, unit_at(f, *house)->set))
            return;
    FOR_EACH_BIT (digit, digits) {
        set_digit d = {.holders = both(set.cells, f->with[digit])};
        d.seeing = seeing_all(f, d.holders);
        d.threatens = meet(d.seeing, f->with[digit]);
        buffer_add_item(&f->scratch[SCRATCH_SET_DIGITS], &d, sizeof d);
    }
    buffer_add_item(&f->scratch[SCRATCH_SETS], &set, sizeof set);
}

int nonet_list_almost_sets(finder *f)
{
    uint32_t marks[LARGEST_SIZE];

    if (!f->sets_are_listed) {
        buffer_clear(&f->scratch[SCRATCH_SETS]);
        buffer_clear(&f->scratch[SCRATCH_SET_DIGITS]);
        for (int size = 1; size <= (f->l->size > 9 ? 4 : f->purpose == FOR_LIST ? 7 : 5); size++)
            for (int index = 0; index < f->l->unit_count; index++) {
                list_marks(f, unit_at(f, index), marks);
                nonet_each_subset(f, (subset_search){marks, unit_at(f, index)->size, size, size + 1,
                                                     add_set, &index});
            }
    }
    f->sets_are_listed = true;
    return nonet_finder_must_end(f) ? 0 : (int)COUNT(&f->scratch[SCRATCH_SETS], almost_set);
}

static uint32_t restricted_between(const finder *f, const almost_set *a, const almost_set *b)
{
    uint32_t restricted = 0;

    FOR_EACH_BIT (digit, a->digits & b->digits) {
        const set_digit *in_a = digit_in(f, a, digit), *in_b = digit_in(f, b, digit);
        uint64_t unseen = !in_a->threatens;
        for (int i = 0; !unseen && 64 * i < f->l->cell_count; i++)
            unseen = in_b->holders.words[i] & ~in_a->seeing.words[i];
        restricted |= unseen ? 0 : bit(digit);
    }
    return restricted;
}

static cellset seeing_both(const finder *f, const almost_set *a, const almost_set *b, int digit)
{
    return both(digit_in(f, a, digit)->seeing, digit_in(f, b, digit)->seeing);
}

/* Those of the digits that some cell loses if one of the two sets must hold them. */
static uint32_t removable(const finder *f, const almost_set *a, const almost_set *b,
                          uint32_t digits)
{
    FOR_EACH_BIT (digit, digits) {
        const cellset *by_a = &digit_in(f, a, digit)->seeing,
                      *by_b = &digit_in(f, b, digit)->seeing;
        uint64_t losers = 0;
        for (int i = 0; 64 * i < f->l->cell_count; i++)
            losers |= by_a->words[i] & by_b->words[i] & f->with[digit].words[i];
        digits &= losers ? digits : ~bit(digit);
    }
    return digits;
}

static void name_ends(finder *f, const almost_set *a, const almost_set *b, uint32_t shared)
{
    name_cells(f, "first", a->cells, NONE);
    name_cells(f, "second", b->cells, NONE);
    nonet_name(f, "shared", NO_CELLS, shared, NONE);
    FOR_EACH_BIT (digit, shared)
        nonet_strike(f, seeing_both(f, a, b, digit), bit(digit));
}

#define TWO_SETS                                                                              \
    N_("Set A, {first} ({first.digits}), and set B, {second} ({second.digits}), can each do " \
       "without "                                                                             \
       "only one of their digits.")                                                           \
    THEN

static void try_two(finder *f, const almost_set *a, const almost_set *b)
{
    static const wording single = {
        N_("ALS-XZ"),
        TWO_SETS N_("Their {restricted.digits}s all see each other, so one set goes without "
                    "{restricted.digits}, and that set must hold {shared.digits}.")};
    static const wording twice = {
        N_("Doubly Linked ALS-XZ"),
        TWO_SETS N_("Each of {restricted.digits} can be in only one of them. So "
                    "each set takes one of those, and all its other digits.")};
    uint32_t restricted = restricted_between(f, a, b);

    if (!restricted)
        return;
    bool is_double = !is_lone(restricted);
    uint32_t shared =
        is_double ? restricted : removable(f, a, b, a->digits & b->digits & ~restricted);
    if (!shared || within(a->cells, b->cells))
        return;
    nonet_begin(f, is_double ? &twice : &single);
    name_ends(f, a, b, shared);
    nonet_name(f, "restricted", either(a->cells, b->cells), restricted, NONE);
    for (int i = 0; is_double && i < 2; i++)
        FOR_EACH_BIT (digit, (i ? b : a)->digits & ~restricted)
            nonet_strike(f, digit_in(f, i ? b : a, digit)->seeing, bit(digit));
    nonet_finish(f);
}

/* Sets of more cells than this are for the list of steps: a path has better things to offer. */
static int usable_sets(finder *f, int most_cells)
{
    int count = nonet_list_almost_sets(f);

    while (f->purpose != FOR_LIST && count > 0 && set_at(f, count - 1)->size > most_cells)
        count--;
    return count;
}

void nonet_spot_als_xz(finder *f, int most_cells)
{
    int count = usable_sets(f, most_cells);

    for (int b = 0; b < count; b++)
        for (int a = 0; a < b && set_at(f, b)->size > 1; a++)
            if (mask_size(set_at(f, a)->digits & set_at(f, b)->digits) > 1)
                try_two(f, set_at(f, a), set_at(f, b));
}

typedef struct {
    const almost_set *set;
    uint32_t digit;
} neighbour;

static void try_three(finder *f, const almost_set *pivot, neighbour a, neighbour b)
{
    static const wording words = {
        N_("ALS-XY-Wing"),
        N_("Set A, {first} ({first.digits}), set B, {second} ({second.digits}), and set C, {pivot} "
           "({pivot.digits}), can each do without only one of their digits. C holds "
           "{first-case.digits}, which takes it from A, or {second-case.digits}, which takes it "
           "from "
           "B. So A or B must hold {shared.digits}.")};
    uint32_t shared = a.set->digits & b.set->digits & ~(a.digit | b.digit);

    if (a.digit == b.digit || !(shared = removable(f, a.set, b.set, shared)) ||
        pivot->size + a.set->size + b.set->size == 3 || within(a.set->cells, b.set->cells))
        return;
    nonet_begin(f, &words);
    name_ends(f, a.set, b.set, shared);
    name_cells(f, "pivot", pivot->cells, NONE);
    nonet_name(f, "first-case", NO_CELLS, a.digit, NONE);
    nonet_name(f, "second-case", NO_CELLS, b.digit, NONE);
    nonet_finish(f);
}

void nonet_spot_als_xy_wings(finder *f, int most_cells)
{
    int count = usable_sets(f, most_cells);
    buffer *list = &f->scratch[SCRATCH_SET_PAIRS];

    for (int pivot = 0; pivot < count && !nonet_finder_must_end(f); pivot++) {
        buffer_clear(list);
        for (int other = 0; other < count; other++)
            FOR_EACH_BIT (digit, restricted_between(f, set_at(f, pivot), set_at(f, other)))
                buffer_add_item(list, &(neighbour){set_at(f, other), bit(digit)},
                                sizeof(neighbour));
        for (size_t b = 0; b < COUNT(list, neighbour); b++)
            for (size_t a = 0; a < b; a++)
                try_three(f, set_at(f, pivot), ITEMS(list, neighbour)[a],
                          ITEMS(list, neighbour)[b]);
    }
}
