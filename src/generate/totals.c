/* Works out a sum exactly: a candidate stays if the other cells can make up the total with it, and
 * no two cells that must differ are equal. */
#include "generate/marking.h"

typedef struct {
    int count;
    int signs[MOST_TERMS];
    unsigned rivals[MOST_TERMS]; /* the earlier terms that each must differ from */
    digit_mask marks[MOST_TERMS], chosen[MOST_TERMS], kept[MOST_TERMS];
    int least[MOST_TERMS + 1], most[MOST_TERMS + 1]; /* that the terms from each on can make */
} terms;

/* Digit d goes to bit 32 - d, and back. A shift then gives the digits that make a total with them.
 */
static digit_mask mirrored(digit_mask digits)
{
    digits = __builtin_bswap32(digits);
    digits = (digits & 0x0f0f0f0f) << 4 | (digits >> 4 & 0x0f0f0f0f);
    digits = (digits & 0x33333333) << 2 | (digits >> 2 & 0x33333333);
    return (digits & 0x55555555) << 1 | (digits >> 1 & 0x55555555);
}

/* The digits that make `total` with one of these. */
static digit_mask complements(digit_mask digits, int total)
{
    return (digit_mask)((uint64_t)mirrored(digits) << total >> 33);
}

static digit_mask raised(digit_mask digits, int by)
{
    return by < 0 ? digits >> -by : digits << by;
}

static digit_mask still_free(const terms *t, int term, int chosen_count)
{
    digit_mask digits = t->marks[term];

    for (int i = 0; i < chosen_count; i++)
        digits &= t->rivals[term] >> i & 1 ? ~t->chosen[i] : digits;
    return digits;
}

/* The last two terms need no loop. */
static bool fill_pair(terms *t, int first, int rest)
{
    int second = first + 1, total = rest * t->signs[first];
    bool differ = t->rivals[second] >> first & 1, is_sum = t->signs[first] == t->signs[second];
    digit_mask mine = still_free(t, first, first), theirs = still_free(t, second, first);

    if (is_sum)
        mine &= complements(theirs, total) & ~(differ && total % 2 == 0 ? mask_of(total / 2) : 0);
    else
        mine &= differ && total == 0 ? 0 : raised(theirs, total);
    t->kept[first] |= mine;
    t->kept[second] |= is_sum ? complements(mine, total) : raised(mine, -total);
    return mine;
}

static bool are_all_kept(const terms *t, int from)
{
    digit_mask unkept = 0;

    for (int i = from; i < t->count; i++)
        unkept |= t->marks[i] ^ t->kept[i];
    return !unkept;
}

static bool fill_from(terms *t, int term, int rest)
{
    bool fits = false;

    if (rest < t->least[term] || rest > t->most[term])
        return false;
    if (term + 2 >= t->count)
        return fill_pair(t, term, rest);
    for (digit_mask digits = still_free(t, term, term); digits; digits &= digits - 1) {
        t->chosen[term] = digits & -digits;
        if (!fill_from(t, term + 1, rest - t->signs[term] * mask_lowest(digits)))
            continue;
        t->kept[term] |= t->chosen[term];
        fits = true;
        if (are_all_kept(t, term))
            break;
    }
    return fits;
}

/* Two or three cells of a cage, as most sums are, need no recursion and few branches. */
static void fill_small_cage(const digit_mask *marks, int count, int total, digit_mask *kept)
{
    uint64_t last = mirrored(marks[1]), last_kept = 0;
    uint64_t thirds =
        count == 3 ? (uint64_t)marks[2] << 1 : 1; /* bit d is digit d, and 0 is none */

    kept[0] = kept[2] = 0;
    for (thirds &= (2ull << (total < 32 ? total : 32)) - 1; thirds; thirds &= thirds - 1) {
        int third = __builtin_ctzll(thirds), rest = total - third;
        if (rest > 2 * LARGEST_SIZE)
            continue;
        uint64_t taken = (1ull << third | (uint64_t)(rest % 2 == 0) << rest / 2) >> 1;
        uint64_t first = marks[0] & ~taken & (last & ~(1ull << (32 - third))) << rest >> 33;
        kept[0] |= (digit_mask)first;
        last_kept |= first << 33 >> rest;
        kept[2] |= (digit_mask)((uint64_t)(first != 0) << third >> 1);
    }
    kept[1] = mirrored((digit_mask)last_kept);
}

static bool must_differ(const frame *f, int first, int second)
{
    return (f->has_cages && f->tiling.cage_of[first] == f->tiling.cage_of[second]) ||
           are_peers(f, first, second);
}

static void fill_terms(terms *t, const frame *f, const cell_id *cells, int count, int total)
{
    t->count = count;
    t->least[count] = t->most[count] = 0;
    for (int i = count - 1; i >= 0; i--) {
        int lowest = mask_lowest(t->marks[i]), highest = mask_highest(t->marks[i]);
        t->least[i] = t->least[i + 1] + (t->signs[i] > 0 ? lowest : -highest);
        t->most[i] = t->most[i + 1] + (t->signs[i] > 0 ? highest : -lowest);
        t->kept[i] = t->rivals[i] = 0;
        for (int j = 0; j < i; j++)
            t->rivals[i] |= (unsigned)must_differ(f, cells[i], cells[j]) << j;
    }
    fill_from(t, 0, total);
}

bool nonet_work_out_sum(marking *s, const cell_sum *sum, int most_open)
{
    terms t;
    cell_id open[MOST_TERMS] = {0};
    int rest = 0, count = 0;
    bool has_struck = false;

    memset(t.signs, 0, sizeof t.signs);
    for (int i = 0; i < sum->count; i++) {
        int cell = open[count] = sum->cells[i],
            sign = t.signs[count] = i < sum->subtracted ? -1 : 1;
        rest += sign * (s->solution[cell] - digit_at(s, cell));
        s->is_broken |= !s->now.marks[cell];
        count += !digit_at(s, cell);
    }
    s->is_broken |= count == 0 && rest != 0;
    if (count < 1 || count > most_open || s->is_broken)
        return false;
    if (count == 1)
        return strike(s, open[0], ~mask_between(rest * t.signs[0], rest * t.signs[0]));

    for (int i = 0; i < count; i++)
        t.marks[i] = s->now.marks[open[i]];
    if (count <= 3 && s->frame.has_cages && sum == cage_at(&s->frame.tiling, open[0]))
        fill_small_cage(t.marks, count, rest < 0 ? 0 : rest, t.kept);
    else
        fill_terms(&t, &s->frame, open, count, rest);
    s->is_broken = !t.kept[0];
    for (int i = 0; i < count; i++)
        has_struck |= strike(s, open[i], ~t.kept[i]);
    return has_struck;
}
