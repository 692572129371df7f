#include "scan/walls.h"

#include <string.h>

enum { REACH = 9, SAMPLES = 7 };

typedef struct {
    float weight;
    int cell, beyond;
} inner_side;

/* The ink across a side, beyond the tones of the cells on either hand. */
static float weight_of(const close_view *v, int cell, int side, int reach)
{
    float profile[2 * REACH + 1], weight = 0;

    for (int depth = -reach; depth <= reach; depth++) {
        float along[SAMPLES];
        for (int i = 0; i < SAMPLES; i++)
            along[i] = ink_by_side(v, cell, side, 14 + 6 * i, depth);
        profile[depth + reach] = median(along, SAMPLES);
    }
    float low = smaller(profile[0], profile[2 * reach]),
          high = larger(profile[0], profile[2 * reach]);
    for (int i = 0; i <= 2 * reach; i++)
        weight += larger(0, larger(profile[i] - high, low - profile[i]));
    return weight;
}

static int compare_sides(const void *a, const void *b)
{
    const inner_side *p = a, *q = b;
    int order = compare_floats(&p->weight, &q->weight);

    return order ? order : p->cell != q->cell ? p->cell - q->cell : p->beyond - q->beyond;
}

/* Joins cells across the lightest sides until there are as many groups as a grid has regions. They
 * are its regions if they are equal, and all the sides between them are clearly heavier. */
static bool grow_regions(const inner_side *sides, int count, layout *l)
{
    int cells = l->size * l->size, groups = cells, sizes[LARGEST_GRID] = {0}, regions = 0;
    uint8_t firsts[GRID_CELLS];
    float heaviest = 0;

    for (int cell = 0; cell < GRID_CELLS; cell++)
        firsts[cell] = (uint8_t)cell;
    for (const inner_side *s = sides; s < sides + count; s++) {
        if (firsts[s->cell] == firsts[s->beyond])
            continue;
        if (groups == l->size) {
            if (s->weight <= 1.15f * heaviest)
                return false;
            break;
        }
        join_groups(firsts, cells, s->cell, s->beyond);
        heaviest = s->weight;
        groups--;
    }
    for (int cell = 0; cell < cells; cell++) {
        l->regions[cell] = (int8_t)(firsts[cell] == cell ? regions++ : l->regions[firsts[cell]]);
        if (++sizes[l->regions[cell]] > l->size)
            return false;
    }
    return true;
}

static void lay_boxes(int size, int rows, int8_t *regions)
{
    for (int cell = 0; cell < size * size; cell++)
        regions[cell] = (int8_t)(cell / size / rows * rows + cell % size / (size / rows));
}

/* The weight that so many tenths of the sides between regions, or within them, are under. */
static float ranked_weight(const inner_side *sides, int count, const int8_t *regions, bool between,
                           int tenths)
{
    float weights[2 * GRID_CELLS] = {0};
    int found = 0;

    for (const inner_side *s = sides; s < sides + count; s++)
        if ((regions[s->cell] != regions[s->beyond]) == between)
            weights[found++] = s->weight;
    return weights[found * tenths / 10];
}

/* Shadows and blur hide single walls, so boxes are judged by most of theirs. */
static wall_finding fit_boxes(const inner_side *sides, int count, layout *l)
{
    int size = l->size, usual = 1;

    for (int rows = 2; rows < size; rows++) {
        if (size % rows != 0)
            continue;
        usual = rows * rows <= size ? rows : usual;
        lay_boxes(size, rows, l->regions);
        if (ranked_weight(sides, count, l->regions, true, 2) >
            1.05f * ranked_weight(sides, count, l->regions, false, 8))
            return WALLS_SEEN;
    }
    lay_boxes(size, usual, l->regions);
    float thin = ranked_weight(sides, count, l->regions, false, 5);
    return ranked_weight(sides, count, l->regions, false, 8) > 2.2f * thin + 50 &&
                   ranked_weight(sides, count, l->regions, true, 2) < 1.3f * thin
               ? WALLS_STRAY
               : WALLS_UNSEEN;
}

wall_finding nonet_find_walls(const close_view *v, layout *l)
{
    inner_side sides[2 * GRID_CELLS];
    int8_t boxes[GRID_CELLS];
    int count = 0, size = v->size, rows = 2;
    int reach = l->cage_count > 0 ? REACH / 2 : REACH; /* short of the dashes */

    for (int cell = 0; cell < size * size; cell++)
        for (int side = TOP_SIDE; side <= LEFT_SIDE; side++)
            if (cell_beyond(size, cell, side) >= 0)
                sides[count++] = (inner_side){weight_of(v, cell, side, reach), cell,
                                              cell_beyond(size, cell, side)};
    qsort(sides, (size_t)count, sizeof *sides, compare_sides);
    wall_finding found = grow_regions(sides, count, l) ? WALLS_SEEN : fit_boxes(sides, count, l);
    while (rows * rows < size)
        rows++;
    if (rows * rows == size) {
        lay_boxes(size, rows, boxes);
        l->has_square_boxes = memcmp(boxes, l->regions, (size_t)size * (size_t)size) == 0;
    }
    return found;
}
