/* The rule of 45. An area of whole houses has a known total, and so have the cages within it. Each
 * cage that straddles its border leaves either innies, its cells inside, or outies, those outside.
 */
#include "generate/grader.h"

enum { MOST_MIXED = 4 }; /* the cells of a sum that has both innies and outies */

typedef struct {
    uint64_t words[CELL_WORDS];
} cell_bits;

typedef struct {
    marking *s;
    int most_open, word_count;
    reach how;
    cell_bits open;
    cell_bits cages[MOST_CELLS]; /* by the cell that each goes by */

    /* The area. */
    cell_bits inside, touched; /* the cells of every cage that has one inside */
} survey;

static void include(cell_bits *set, unsigned cell)
{
    set->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static const cell_bits *cage_bits(const survey *v, int cell)
{
    return &v->cages[v->s->frame.tiling.cage_of[cell]];
}

static void unite(const survey *v, cell_bits *to, const cell_bits *a, const cell_bits *b)
{
    for (int word = 0; word < v->word_count; word++)
        to->words[word] = a->words[word] | b->words[word];
}

/* How many cells two sets share, or most + 1 if that is more. */
static int count_shared(const survey *v, const cell_bits *a, const cell_bits *b, int most)
{
    int count = 0;

    for (int word = 0; word < v->word_count; word++)
        for (uint64_t rest = a->words[word] & b->words[word]; rest && count <= most;
             rest &= rest - 1)
            count++;
    return count;
}

/* Filled cells are left out, since they are as in the solution. The coach takes no long sum. */
static bool use_cells(const survey *v, const cell_bits *cells)
{
    int last = count_shared(v, cells, &v->open, v->most_open);
    cell_sum sum = {.count = last};

    if (last == 0 || last > v->most_open ||
        (v->how == SURELY && count_shared(v, cells, cells, MOST_TERMS) > MOST_TERMS))
        return false;
    for (int word = 0; word < v->word_count; word++)
        for (uint64_t rest = cells->words[word] & v->open.words[word]; rest;) {
            int bit = take_lowest(&rest);
            sum.cells[v->inside.words[word] >> bit & 1 ? --last : sum.subtracted++] =
                (cell_id)(64 * word + bit);
        }
    return nonet_work_out_sum(v->s, &sum, sum.count);
}

/* Takes either side of each cage that has some of these outies, in every way that adds at most
 * `room` empty cells to those chosen. A side that is filled leaves nothing to gain by the other. */
static bool use_mixtures(const survey *v, cell_bits outies, const cell_bits *chosen, int room)
{
    cell_bits sides[2] = {0};
    int word = 0, costs[2];
    bool has_struck = false;

    while (word < v->word_count && !outies.words[word])
        word++;
    if (word == v->word_count)
        return use_cells(v, chosen);

    const cell_bits *cage = cage_bits(v, 64 * word + __builtin_ctzll(outies.words[word]));
    for (int i = 0; i < v->word_count; i++) {
        outies.words[i] &= ~cage->words[i];
        sides[0].words[i] = cage->words[i] & v->inside.words[i];
        sides[1].words[i] = cage->words[i] & ~v->inside.words[i];
    }
    for (int i = 0; i < 2; i++)
        if (!(costs[i] = count_shared(v, &sides[i], &v->open, room)))
            return use_mixtures(v, outies, chosen, room);
    for (int i = 0; i < 2; i++) {
        unite(v, &sides[i], &sides[i], chosen);
        has_struck |= costs[i] <= room && use_mixtures(v, outies, &sides[i], room - costs[i]);
    }
    return has_struck;
}

/* `beyond` has the cells of every cage that has one outside. */
static bool use_area(const survey *v, const cell_bits *beyond)
{
    cell_bits innies, outies;
    uint64_t whole_cages = 0;

    for (int word = 0; word < v->word_count; word++) {
        innies.words[word] = v->inside.words[word] & beyond->words[word];
        outies.words[word] = v->touched.words[word] & ~v->inside.words[word];
        whole_cages |= v->inside.words[word] & ~beyond->words[word];
    }
    bool has_struck = (whole_cages || v->how == AT_BEST) && use_cells(v, &innies);
    has_struck |= use_cells(v, &outies);
    if (v->how == AT_BEST)
        has_struck |= use_mixtures(v, outies, &(cell_bits){0},
                                   v->most_open < MOST_MIXED ? v->most_open : MOST_MIXED);
    return has_struck;
}

/* Each run of up to half of the rows, the columns or the regions. */
static bool use_runs(survey *v, int first_house)
{
    const frame *f = &v->s->frame;
    cell_bits inside[LARGEST_SIZE], touched[LARGEST_SIZE], after[LARGEST_SIZE + 1];
    cell_bits before = after[f->size] = (cell_bits){0}, beyond;
    bool has_struck = false;

    for (int house = f->size; house-- > 0;) {
        inside[house] = touched[house] = before;
        for (int i = 0; i < f->size; i++) {
            cell_id cell = f->houses[first_house + house][i];
            include(&inside[house], cell);
            unite(v, &touched[house], &touched[house], cage_bits(v, cell));
        }
        unite(v, &after[house], &after[house + 1], &touched[house]);
    }
    for (int first = 0; first < f->size; first++) {
        v->inside = v->touched = (cell_bits){0};
        for (int last = first; last < f->size && last - first < (f->size + 1) / 2; last++) {
            unite(v, &v->inside, &v->inside, &inside[last]);
            unite(v, &v->touched, &v->touched, &touched[last]);
            unite(v, &beyond, &before, &after[last + 1]);
            has_struck |= use_area(v, &beyond);
        }
        unite(v, &before, &before, &touched[first]);
    }
    return has_struck;
}

/* A diagonal, window or disjoint group. */
static bool use_lone_house(survey *v, int house)
{
    const frame *f = &v->s->frame;
    cell_bits beyond = v->inside = v->touched = (cell_bits){0};

    for (int cell = 0; cell < f->cell_count; cell++) {
        bool is_inside = f->houses_of[cell].words[house / 64] >> house % 64 & 1;
        cell_bits *side = is_inside ? &v->touched : &beyond;
        unite(v, side, side, cage_bits(v, cell));
        if (is_inside)
            include(&v->inside, (unsigned)cell);
    }
    return use_area(v, &beyond);
}

bool nonet_use_innies(marking *s, int most_open, reach how)
{
    const frame *f = &s->frame;
    bool has_struck = false;
    survey v;

    if (!f->has_cages)
        return false;
    v.s = s, v.most_open = most_open, v.word_count = f->word_count, v.how = how;
    v.open = (cell_bits){0};
    memset(v.cages, 0, (size_t)f->cell_count * sizeof *v.cages);
    for (int cell = 0; cell < f->cell_count; cell++) {
        include(&v.cages[f->tiling.cage_of[cell]], (unsigned)cell);
        v.open.words[cell / 64] |= (uint64_t)!digit_at(s, cell) << cell % 64;
    }
    for (int first = 0; first < f->region_end; first += f->size)
        has_struck |= use_runs(&v, first);
    for (int house = f->region_end; house < f->house_count; house++)
        has_struck |= use_lone_house(&v, house);
    return has_struck;
}
