/* Refuting a puzzle by counting each digit modulo 2, which a search is very slow to do.
 *
 * Suppose that some houses and some cages together cover every cell an even number of times. Then
 * they hold each digit an even number of times: the XOR of their sets of digits is empty. If no
 * choice of the cages' sets makes it so, there is no solution. Both steps are Gaussian elimination.
 */
#include "search/engine.h"

enum { MOST_CAGES = 63, HOUSES_BIT = 63 };

typedef struct {
    cell_set cells; /* those covered an odd number of times */
    uint64_t
        parts; /* a bit for each cage in it, and HOUSES_BIT if it has an odd number of houses */
    int pivot;
} cover;

typedef struct {
    const engine *e;
    int count;
    cover basis[MOST_HOUSES + MOST_CAGES];
    const propagator *cages[MOST_CAGES];
} eliminator;

/* `basis` has a mask, or 0, for each lowest digit. */
static digit_mask reduce_digits(const digit_mask *basis, digit_mask digits)
{
    while (digits && basis[lowest_bit(digits)])
        digits ^= basis[lowest_bit(digits)];
    return digits;
}

/* Starts from each cage's first set, and allows any number of changes to its others. */
static bool can_cancel(const eliminator *x, uint64_t parts)
{
    digit_mask changes[LARGEST_SIZE] = {0}, left = parts >> HOUSES_BIT ? x->e->all_digits : 0;

    for (int i = 0; i < MOST_CAGES; i++) {
        if (!(parts >> i & 1))
            continue;
        const digit_mask *sets = ITEMS(&x->e->sets, digit_mask) + x->cages[i]->first_set;
        left ^= sets[0];
        for (int j = 1; j < x->cages[i]->set_count; j++) {
            digit_mask change = reduce_digits(changes, sets[0] ^ sets[j]);
            if (change)
                changes[lowest_bit(change)] = change;
        }
    }
    return reduce_digits(changes, left) == 0;
}

/* False if the cells complete an even cover whose digits cannot cancel. */
static bool add_cover(eliminator *x, const cell_id *cells, int count, int part)
{
    cover c = {set_of_cells(cells, count), (uint64_t)1 << part, 0};
    cell_id odd[MOST_CELLS];

    for (int i = 0; i < x->count; i++)
        if (has_cell(&c.cells, x->basis[i].pivot)) {
            c.parts ^= x->basis[i].parts;
            for (int word = 0; word < x->e->set_words; word++)
                c.cells.words[word] ^= x->basis[i].cells.words[word];
        }
    if (list_cells(&c.cells, x->e->set_words, odd) == 0)
        return can_cancel(x, c.parts);
    c.pivot = odd[0];
    x->basis[x->count++] = c;
    return true;
}

bool nonet_parity_allows(const engine *e)
{
    eliminator x = {.e = e};
    bool allows = true;

    for (int house = 0; house < e->house_count && allows; house++)
        allows = add_cover(&x, e->house_cells[house], e->size, HOUSES_BIT);
    for (int i = 0, cages = 0;
         i < (int)COUNT(&e->propagators, propagator) && cages < MOST_CAGES && allows; i++) {
        const propagator *p = ITEMS(&e->propagators, propagator) + i;
        if (p->choice != NO_VARIABLE) {
            x.cages[cages] = p;
            allows = add_cover(&x, members_of(e, p), p->count, cages++);
        }
    }
    return allows;
}
