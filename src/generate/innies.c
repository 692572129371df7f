/* The rule of 45. An area of whole houses has a known total, and so have the cages within it. Each
 * cage that straddles its border leaves either innies, its cells inside, or outies, those outside.
 */
#include "generate/grader.h"

typedef enum { INNIES, OUTIES, FEWER_OPEN, SIDE_COUNT } side;

typedef struct {
    int cells, open;
} tally;

typedef struct {
    int whole_cages;
    tally sides[SIDE_COUNT];
    uint8_t is_inside[MOST_CELLS];
    uint8_t cells_inside[MOST_CELLS], open_inside[MOST_CELLS]; /* of each cage */
} area;

/* With all its cells inside, or none, a cage counts for nothing. */
static void count_cage(area *a, int cage, int cells, int open, int sign)
{
    int inside = a->cells_inside[cage], open_inside = a->open_inside[cage];
    int open_outside = open - open_inside;

    sign = inside > 0 && inside < cells ? sign : 0;
    a->sides[INNIES].cells += sign * inside;
    a->sides[INNIES].open += sign * open_inside;
    a->sides[OUTIES].cells += sign * (cells - inside);
    a->sides[OUTIES].open += sign * open_outside;
    a->sides[FEWER_OPEN].open += sign * (open_inside < open_outside ? open_inside : open_outside);
}

static void add_house(area *a, const sheet *s, int house, const uint8_t *open_cells)
{
    const frame *f = &s->frame;

    for (int i = 0; i < f->size; i++) {
        int cell = f->houses[house][i], cage = f->tiling.cage_of[cell];
        int cells = f->tiling.cages[cage].count;
        count_cage(a, cage, cells, open_cells[cage], -1);
        a->is_inside[cell] = true;
        a->open_inside[cage] = (uint8_t)(a->open_inside[cage] + !digit_at(s, cell));
        a->whole_cages += ++a->cells_inside[cage] == cells;
        count_cage(a, cage, cells, open_cells[cage], 1);
    }
}

/* Filled cells are left out, since they are as in the solution. */
static bool use_side(sheet *s, const area *a, side which, const uint8_t *open_cells)
{
    const frame *f = &s->frame;
    cell_sum sum = {0};

    for (int cell = 0; cell < f->cell_count; cell++) {
        int cage = f->tiling.cage_of[cell], inside = a->cells_inside[cage];
        if (digit_at(s, cell) || inside == 0 || inside == f->tiling.cages[cage].count)
            continue;
        bool takes_innies =
            which == FEWER_OPEN ? 2 * a->open_inside[cage] <= open_cells[cage] : which == INNIES;
        if (a->is_inside[cell] != takes_innies)
            continue;
        sum.cells[sum.count++] = (cell_id)cell;
        if (!takes_innies) {
            sum.cells[sum.count - 1] = sum.cells[sum.subtracted];
            sum.cells[sum.subtracted++] = (cell_id)cell;
        }
    }
    return nonet_work_out_sum(s, &sum, sum.count);
}

static bool use_area(sheet *s, const area *a, int most_open, reach how, const uint8_t *open_cells)
{
    bool has_struck = false;

    for (side which = INNIES; which < (how == SURELY ? FEWER_OPEN : SIDE_COUNT); which++) {
        tally t = a->sides[which];
        if (t.open > 0 && t.open <= most_open &&
            (how == AT_BEST || (t.cells <= MOST_TERMS && a->whole_cages > 0)))
            has_struck |= use_side(s, a, which, open_cells);
    }
    return has_struck;
}

/* An area is any house, or up to half of the rows, columns or regions in a run. */
bool nonet_use_innies(sheet *s, int most_open, reach how)
{
    const frame *f = &s->frame;
    size_t cells = (size_t)f->cell_count;
    uint8_t open_cells[MOST_CELLS];
    bool has_struck = false;
    area a;

    if (!f->has_cages)
        return false;
    memset(open_cells, 0, cells);
    for (int cell = 0; cell < f->cell_count; cell++)
        open_cells[f->tiling.cage_of[cell]] += (uint8_t)!digit_at(s, cell);
    for (int first = 0; first < f->house_count; first++) {
        int longest = first < 3 * f->size ? (f->size + 1) / 2 : 1;
        memset(&a, 0, offsetof(area, is_inside) + cells);
        memset(a.cells_inside, 0, cells);
        memset(a.open_inside, 0, cells);
        for (int house = first; house < first + longest && house / f->size == first / f->size;
             house++) {
            add_house(&a, s, house, open_cells);
            has_struck |= use_area(s, &a, most_open, how, open_cells);
        }
    }
    return has_struck;
}
