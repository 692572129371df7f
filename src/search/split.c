/* Cuts a puzzle into parts, by giving a cell each of its digits as a clue. The largest part is cut
 * first. All is reckoned in integers, so that the parts are the same on every CPU. */
#include "search/stages.h"

enum { UNCUT = -1 };

/* The digits of a cell that do not plainly fail, and the size of what each leaves. */
typedef struct {
    int cell, count;
    uint8_t digits[LARGEST_SIZE];
    int sizes[LARGEST_SIZE];
} cut;

typedef struct {
    const nonet_puzzle *puzzle;
    engine *e;
    bool in_order;
    int count, most;
    uint8_t *parts;
    int *sizes; /* of each part, or UNCUT if it is to stay as it is */
} cutter;

/* 16 times a logarithm to base 2, taken as straight between the powers of 2. */
static int logarithm(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);

    return 16 * whole + (16 * number >> whole) - 16;
}

/* About the logarithm of the number of ways to pick a value for each variable. The last choice of
 * each counts for less, which saved a quarter of the parts' time on hard killers. */
static int size_of(const engine *e)
{
    enum { DISCOUNT = 10 };
    int size = 0;

    for (int variable = 0; variable < e->variable_count; variable++)
        if (mask_has_several(e->domains[variable]))
            size += logarithm(mask_size(e->domains[variable])) - DISCOUNT;
    return size;
}

static uint8_t *part_at(const cutter *c, int index)
{
    return c->parts + (size_t)index * (size_t)c->puzzle->cell_count;
}

/* Puts the engine at a part, whose clues have been seen not to fail. */
static int enter(const cutter *c, const uint8_t *part)
{
    engine *e = c->e;

    nonet_go_back(e, 0);
    for (int cell = 0; cell < e->cell_count; cell++) {
        if (!part[cell] || e->domains[cell] == mask_of(part[cell]))
            continue;
        if (!(e->domains[cell] & mask_of(part[cell])))
            return false;
        if (!nonet_guess(e, cell, mask_of(part[cell])))
            return NONET_ERROR_MEMORY;
        if (!nonet_propagate(e))
            return false;
    }
    return true;
}

static bool look_ahead(engine *e, int cell, cut *made)
{
    *made = (cut){.cell = cell};
    for (digit_mask left = e->domains[cell]; left; left &= left - 1) {
        if (!nonet_guess(e, cell, left & -left))
            return false;
        if (nonet_propagate(e)) {
            made->digits[made->count] = (uint8_t)mask_lowest(left);
            made->sizes[made->count++] = size_of(e);
        }
        nonet_go_back(e, e->level - 1);
    }
    return true;
}

/* How much a cut shrinks its parts for each doubling of their number. The mean is the harmonic one,
 * since the part that shrinks least takes most of the time. */
static int64_t merit_of(const cut *c, int size)
{
    int64_t slowness = 0, unit = 1 << 24;

    if (c->count < 2)
        return INT64_MAX - c->count;
    for (int i = 0; i < c->count; i++)
        slowness += unit / (size > c->sizes[i] ? size - c->sizes[i] : 1);
    return unit * unit * c->count / (slowness * logarithm(c->count));
}

/* Returns whether there is room for some cut. Extra cells are only cut for the sake of the order.
 */
static int choose_cut(const cutter *c, cut *best)
{
    engine *e = c->e;
    int size = size_of(e), end = c->in_order ? e->cell_count : c->puzzle->board.cell_count;
    int64_t best_merit = -1;

    for (int cell = 0; cell < end && best_merit < INT64_MAX - 1; cell++) {
        cut here;
        if (!mask_has_several(e->domains[cell]))
            continue;
        if (!look_ahead(e, cell, &here))
            return NONET_ERROR_MEMORY;
        int64_t merit = merit_of(&here, size);
        if (merit > best_merit && c->count - 1 + here.count <= c->most) {
            best_merit = merit;
            *best = here;
        }
        if (c->in_order)
            break;
    }
    return best_merit >= 0;
}

/* The new parts take the old one's place, so the list stays in order. */
static void replace_part(cutter *c, int index, const cut *by)
{
    size_t cells = (size_t)c->puzzle->cell_count, later = (size_t)(c->count - index - 1);

    memmove(part_at(c, index + by->count), part_at(c, index + 1), later * cells);
    memmove(c->sizes + index + by->count, c->sizes + index + 1, later * sizeof *c->sizes);
    for (int i = 0; i < by->count; i++) {
        memmove(part_at(c, index + i), part_at(c, index), cells);
        part_at(c, index + i)[by->cell] = by->digits[i];
        c->sizes[index + i] = by->sizes[i];
    }
    c->count += by->count - 1;
}

/* Returns whether to go on. A part that plainly has no solution is dropped, unless it is the last.
 */
static int cut_largest(cutter *c)
{
    int index = 0;
    cut best = {0};

    for (int i = 1; i < c->count; i++)
        index = c->sizes[i] > c->sizes[index] ? i : index;
    if (c->sizes[index] == UNCUT || c->count == c->most)
        return false;
    int result = enter(c, part_at(c, index));
    if (result > 0)
        result = choose_cut(c, &best);
    if (result < 0)
        return result;
    if (result && c->count + best.count > 1)
        replace_part(c, index, &best);
    else
        c->sizes[index] = UNCUT;
    return true;
}

int nonet_search_split(searcher *s, const nonet_puzzle *p, bool in_order, int most, uint8_t *parts)
{
    search run;
    int result = nonet_start_search(&run, s, p, true);
    cutter c = {p, run.e, in_order, 1, most, parts, calloc((size_t)most, sizeof *c.sizes)};

    memmove(parts, p->clues, (size_t)p->cell_count);
    if (!c.sizes)
        return NONET_ERROR_MEMORY;
    if (result > 0)
        result = nonet_propagate(c.e);
    while (result > 0)
        result = stop_requested(&s->stop) ? NONET_ERROR_STOPPED : cut_largest(&c);
    free(c.sizes);
    return result < 0 ? result : c.count;
}
