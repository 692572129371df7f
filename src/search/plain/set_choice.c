/* Cells that differ and hold one of a few sets of digits, as a cage or a renban line does. The
 * choice of set is a variable, so that a set which has failed is not tried again. */
#include "search/plain/engine.h"

/* The cells must hold the digit, so it leaves the rest of any house that has all its places. */
static bool confine(engine *e, const propagator *p, const digit_mask *masks, int digit)
{
    const cell_id *cells = members_of(e, p);
    house_set houses = {{UINT64_MAX, UINT64_MAX}};
    int holders = 0;

    for (int i = 0; i < p->count; i++) {
        uint64_t lacks = (uint64_t)(masks[i] >> digit & 1) - 1;
        const house_set *its = &e->houses_of[cells[i]].all;
        houses = shared_houses(houses, (house_set){{its->words[0] | lacks, its->words[1] | lacks}});
        holders += !lacks;
    }
    while (holders > 1 && has_houses(houses)) {
        int house = take_house(&houses);
        if (mask_size(e->places[house * e->size + digit]) > holders &&
            !nonet_clear_outside(e, house, digit, cells, p->count))
            return false;
    }
    return true;
}

/* A set in each lane. */
typedef digit_mask lanes __attribute__((vector_size(16)));
enum { LANES = 4 };

static inline lanes where_zero(lanes x)
{
    return (lanes)(x == 0);
}

static inline digit_mask in_any_lane(lanes x)
{
    return x[0] | x[1] | x[2] | x[3];
}

/* A round of naked and hidden singles within each set, as fit_set does for one. Adds to `kept` what
 * each cell may then hold, and returns all ones in the lanes of the sets that fit. */
static inline lanes fit_sets(const digit_mask *masks, int count, lanes sets, lanes *kept)
{
    lanes once = {0}, twice = {0}, fixed = {0}, faults = {0}, narrowed[LARGEST_SIZE];

    for (int i = 0; i < count; i++) {
        lanes here = sets & masks[i], single = here & where_zero(here & (here - 1));
        faults |= fixed & single;
        twice |= once & here;
        once |= here;
        fixed |= single;
        narrowed[i] = single;
    }
    for (int i = 0; i < count; i++) {
        lanes here = (sets & masks[i] & ~fixed) | narrowed[i], lone = here & ~twice;
        narrowed[i] = lone | (here & where_zero(lone));
        faults |= (lone & (lone - 1)) | where_zero(here);
    }
    lanes fits = where_zero(faults | (once ^ sets));
    for (int i = 0; i < count; i++)
        kept[i] |= narrowed[i] & fits;
    return fits;
}

bool nonet_prune_choice(engine *e, const propagator *p)
{
    const cell_id *cells = members_of(e, p);
    const digit_mask *sets = sets_of(e, p);
    digit_mask masks[LARGEST_SIZE], kept[LARGEST_SIZE], fixed = 0;
    lanes kept_by_lane[LARGEST_SIZE], fitting_by_lane = {0}, missing = {0};

    for (int i = 0; i < p->count; i++) {
        masks[i] = e->domains[cells[i]];
        fixed |= masks[i] & -(digit_mask)!mask_has_several(masks[i]);
        kept_by_lane[i] = (lanes){0};
    }
    for (digit_mask left = e->domains[p->choice]; left;) {
        lanes some, bits;
        for (int lane = 0; lane < LANES; lane++, left &= left - 1) {
            bits[lane] = left & -left;
            some[lane] = sets[first_of(left | 1u << (p->set_count - 1))];
        }
        lanes fits = fit_sets(masks, p->count, some & ~where_zero(bits), kept_by_lane);
        fitting_by_lane |= bits & fits;
        missing |= ~some & fits;
    }
    for (int i = 0; i < p->count; i++)
        kept[i] = in_any_lane(kept_by_lane[i]);
    digit_mask fitting = in_any_lane(fitting_by_lane),
               in_all = e->all_digits & ~in_any_lane(missing);
    if (!narrow(e, p->choice, fitting))
        return false;
    for (int i = 0; i < p->count; i++) {
        if (!narrow(e, cells[i], kept[i]))
            return false;
    }
    for (in_all &= ~fixed; in_all; in_all &= in_all - 1)
        if (!confine(e, p, kept, first_of(in_all)))
            return false;
    return true;
}
