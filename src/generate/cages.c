/* A killer's cages. They grow from single cells by joining neighbours. */
#include <limits.h>

#include "generate/draft.h"
#include "generate/regions.h"
#include "puzzle/symmetry.h"

enum {
    MOST_IMAGES = 4,
    LARGEST_PURE_KILLER = 9, /* larger grids need some cages of one cell */
    MENDS_WITHOUT_GAIN = 20
};

static cage_tiling *tiling_of(draft *d)
{
    return &d->marking.frame.tiling;
}

static void copy_tiling(cage_tiling *to, const cage_tiling *from, int cell_count)
{
    memcpy(to->cage_of, from->cage_of, (size_t)cell_count * sizeof *to->cage_of);
    memcpy(to->cages, from->cages, (size_t)cell_count * sizeof *to->cages);
}

static int image_of(const draft *d, int cell)
{
    return !d->order.symmetry ? cell : nonet_image_of(&d->puzzle.board, cell, d->order.symmetry);
}

static digit_mask digits_in(const draft *d, const cell_sum *cage)
{
    digit_mask digits = 0;

    for (int i = 0; i < cage->count; i++)
        digits |= mask_of(d->marking.solution[cage->cells[i]]);
    return digits;
}

/* A cage with every digit would be one more house. */
static int largest_cage(const order *o)
{
    if (o->level == EASY || o->size < 6)
        return 3;
    return o->size > 6 && o->size <= LARGEST_PURE_KILLER ? LARGEST_CAGE : LARGEST_CAGE - 1;
}

/* ---- Joining and parting ---- */

typedef struct {
    int count;
    struct {
        int keeper, joiner;
    } joins[MOST_IMAGES];
} join_record;

static void unjoin(draft *d, join_record *made)
{
    cage_tiling *t = tiling_of(d);

    while (made->count-- > 0) {
        int joiner = made->joins[made->count].joiner;
        t->cages[made->joins[made->count].keeper].count -= t->cages[joiner].count;
        for (int i = 0; i < t->cages[joiner].count; i++)
            t->cage_of[t->cages[joiner].cells[i]] = (cell_id)joiner;
    }
}

/* Joins the cages of two cells, and those of their images, unless one would be too large or repeat
 * a digit. */
static bool join(draft *d, int first, int second, join_record *made)
{
    cage_tiling *t = tiling_of(d);
    int a = first, b = second;

    made->count = 0;
    do {
        cell_sum *keeper = &t->cages[t->cage_of[a]], *joiner = &t->cages[t->cage_of[b]];
        if (keeper != joiner) {
            if (keeper->count + joiner->count > largest_cage(&d->order) ||
                digits_in(d, keeper) & digits_in(d, joiner))
                return unjoin(d, made), false;
            made->joins[made->count].keeper = t->cage_of[a];
            made->joins[made->count++].joiner = t->cage_of[b];
            for (int i = 0; i < joiner->count; i++)
                t->cage_of[keeper->cells[keeper->count++] = joiner->cells[i]] = t->cage_of[a];
        }
        a = image_of(d, a), b = image_of(d, b);
    } while (a != first || b != second);
    return made->count > 0;
}

static void make_single(cage_tiling *t, int cell)
{
    t->cage_of[cell] = (cell_id)cell;
    t->cages[cell] = (cell_sum){1, 0, {(cell_id)cell}};
}

/* Parts a cell's cage, and its images, into single cells. Adds one image's to a list. */
static int dissolve(draft *d, int cell, cell_id *loose, int count)
{
    cell_sum cage = *cage_at(tiling_of(d), cell);

    for (int i = 0; i < cage.count; i++) {
        int image = loose[count++] = cage.cells[i];
        do
            make_single(tiling_of(d), image);
        while ((image = image_of(d, image)) != cage.cells[i]);
    }
    return count;
}

/* ---- Tiling ---- */

/* How many sets of digits have a cage's size and sum. The fewer, the more it tells. */
static int vagueness(const draft *d, const cell_sum *cage)
{
    int total = 0;

    for (int i = 0; i < cage->count; i++)
        total += d->marking.solution[cage->cells[i]];
    return d->ways[cage->count][total];
}

static void count_ways(draft *d)
{
    memset(d->ways, 0, sizeof d->ways);
    d->ways[0][0] = 1;
    for (int digit = 1; digit <= d->order.size; digit++)
        for (int count = LARGEST_CAGE; count > 0; count--)
            for (int total = digit; total <= count * digit; total++)
                d->ways[count][total] += d->ways[count - 1][total - digit];
}

/* Joins a single cell to the neighbour with which it is least vague, give or take some chance.
 * Cages of more than three cells count as vaguer. */
static void join_best(draft *d, int cell)
{
    static const int bulk[LARGEST_CAGE + 1] = {[2] = 2, [3] = 2, [4] = 4, [5] = 5};
    int least = INT_MAX, best = cell;
    join_record made;

    for (int side = 0; side < SIDES; side++) {
        int other = cell_beside(d->order.size, cell, side);
        if (!join(d, cell, other, &made))
            continue;
        const cell_sum *cage = cage_at(tiling_of(d), cell);
        int cost = (vagueness(d, cage) + bulk[cage->count]) * (4 + random_below(&d->random, 4));
        if (cost < least)
            least = cost, best = other;
        unjoin(d, &made);
    }
    join(d, cell, best, &made);
}

static void tile_cells(draft *d, const cell_id *cells, int count)
{
    cell_id turns[MOST_CELLS];

    nonet_shuffle_cells(&d->random, turns, count);
    for (int i = 0; i < count; i++)
        if (cage_at(tiling_of(d), cells[turns[i]])->count == 1)
            join_best(d, cells[turns[i]]);
}

void nonet_tile(draft *d)
{
    cell_id cells[MOST_CELLS];

    count_ways(d);
    d->marking.frame.has_cages = true;
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        make_single(tiling_of(d), cells[cell] = (cell_id)cell);
    tile_cells(d, cells, d->puzzle.cell_count);
}

/* ---- Mending ---- */

typedef struct {
    int cost; /* 0 if all is well */
    int count;
    cell_id cells[MOST_CELLS]; /* where it is not */
} faults;

/* A cell that the symmetry leaves in place may have no other choice than to be single. */
static bool is_stray(draft *d, int cell)
{
    return cage_at(tiling_of(d), cell)->count == 1 && d->order.size <= LARGEST_PURE_KILLER &&
           !(d->order.symmetry && image_of(d, cell) == cell && d->order.symmetry < NONET_MIRROR);
}

static void find_faults(draft *d, tier level, faults *found)
{
    found->count = 0;
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        if (is_stray(d, cell))
            found->cells[found->count++] = (cell_id)cell;
    found->cost = found->count * MOST_CELLS * LARGEST_SIZE;
    if (found->count || is_solved(d, level, SURELY))
        return;
    for (int cell = 0; cell < d->puzzle.cell_count; cell++) {
        found->cells[found->count] = (cell_id)cell;
        found->count += !digit_at(&d->marking, cell);
        found->cost += mask_size(candidates_at(&d->marking, cell));
    }
}

static void retile_around(draft *d, int cell)
{
    cell_id loose[(SIDES + 1) * LARGEST_CAGE];
    int count = dissolve(d, cell, loose, 0);

    for (int side = 0; side < SIDES; side++)
        count = dissolve(d, cell_beside(d->order.size, cell, side), loose, count);
    tile_cells(d, loose, count);
}

/* Tiles anew where the puzzle is stuck, and keeps what leaves no more candidates than before. */
static bool climb(draft *d, tier level)
{
    cage_tiling before;
    faults best, next;

    find_faults(d, level, &best);
    for (int idle = 0; best.cost > 0 && idle < MENDS_WITHOUT_GAIN && !must_stop(&d->marking);
         idle++) {
        copy_tiling(&before, tiling_of(d), d->puzzle.cell_count);
        retile_around(d, best.cells[random_below(&d->random, best.count)]);
        find_faults(d, level, &next);
        idle = next.cost < best.cost ? -1 : idle;
        if (next.cost <= best.cost)
            best = next;
        else
            copy_tiling(tiling_of(d), &before, d->puzzle.cell_count);
    }
    return best.cost == 0;
}

/* Makes each given a cage of its own. What is left of its old cage stays together where it can. */
static void cage_givens(draft *d)
{
    cage_tiling before;
    join_record made;

    copy_tiling(&before, tiling_of(d), d->puzzle.cell_count);
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        make_single(tiling_of(d), cell);
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        for (int side = 0; side < SIDES && !d->puzzle.clues[cell]; side++) {
            int other = cell_beside(d->order.size, cell, side);
            if (before.cage_of[cell] == before.cage_of[other] && !d->puzzle.clues[other])
                join(d, cell, other, &made);
        }
    memset(d->puzzle.clues, 0, sizeof d->puzzle.clues);
}

static bool join_if_solved(draft *d, int cell, int side, tier level)
{
    join_record made;

    if (must_stop(&d->marking) || !join(d, cell, cell_beside(d->order.size, cell, side), &made))
        return false;
    if (is_solved(d, level, SURELY))
        return true;
    unjoin(d, &made);
    return false;
}

bool nonet_mend_cages(draft *d, tier level)
{
    if (d->order.size <= LARGEST_PURE_KILLER)
        return climb(d, level);
    nonet_choose_givens(d, level, 0);
    cage_givens(d);
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        for (int side = 0; side < SIDES && cage_at(tiling_of(d), cell)->count == 1; side++)
            join_if_solved(d, cell, side, level);
    return true;
}

void nonet_harden_cages(draft *d)
{
    cell_id borders[2 * MOST_CELLS];
    int count = 2 * d->puzzle.cell_count;
    join_record made;

    if (is_hard_enough(d))
        return;
    nonet_shuffle_cells(&d->random, borders, count);
    for (int i = 0; i < count && !must_stop(&d->marking); i++) {
        int cell = borders[i] / 2, other = cell_beside(d->order.size, cell, borders[i] % 2 * 2);
        if (!join(d, cell, other, &made) || !is_hard_enough(d))
            continue;
        if (is_solved(d, d->order.level, SURELY))
            return;
        unjoin(d, &made);
    }
}
