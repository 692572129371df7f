/* Looks closely at the sides of a grid's cells, where walls, cages and most other rules are drawn.
 */
#ifndef NONET_SIDES_H
#define NONET_SIDES_H

#include "scan/tones.h"

enum { FINE = 64 }; /* steps to a cell */
enum { TOP_SIDE, LEFT_SIDE, BOTTOM_SIDE, RIGHT_SIDE, SIDES };

typedef struct {
    const image *im;
    const mesh *mesh;
    const lit_grid *lit;
    int size;
} close_view;

static inline close_view close_view_of(const pyramid *p, const mesh *m, const lit_grid *lit)
{
    frame outline = nonet_mesh_outline(m);
    float area = cell_area(&outline) / (float)(m->size * m->size);

    return (close_view){nonet_level_for(p, area, FINE * 0.75f), m, lit, m->size};
}

/* The grey at so many steps from a cell's top left corner, signed so that ink is higher. */
static inline float ink_at(const close_view *v, int cell, float x, float y)
{
    int row = cell / v->size, column = cell % v->size;

    return (float)v->lit->ink * grey_at(v->im, nonet_mesh_point(v->mesh, (float)column + x / FINE,
                                                                (float)row + y / FINE));
}

/* The same at so many steps along one of its sides, and into the cell from there. */
static inline float ink_by_side(const close_view *v, int cell, int side, int along, int depth)
{
    float across = (float)(side < BOTTOM_SIDE ? depth : FINE - depth);

    return side % 2 ? ink_at(v, cell, across, (float)along) : ink_at(v, cell, (float)along, across);
}

/* The cell beyond a side, or -1. */
static inline int cell_beyond(int size, int cell, int side)
{
    int step = side < BOTTOM_SIDE ? -1 : 1, place = (side % 2 ? cell % size : cell / size) + step;

    return place < 0 || place == size ? -1 : cell + step * (side % 2 ? 1 : size);
}

/* The most that ink can differ from a cell's paper. */
static inline float ink_range(const close_view *v, int cell)
{
    float paper = (float)v->lit->cells[cell].paper;

    return 16 + (v->lit->ink == DARK_INK ? paper : 255 - paper);
}

/* Cells in groups, each known by its first cell. `firsts` starts out as 0, 1, 2 and so on. */
static inline void join_groups(uint8_t *firsts, int cells, int a, int b)
{
    uint8_t low = firsts[a] < firsts[b] ? firsts[a] : firsts[b];
    uint8_t high = firsts[a] < firsts[b] ? firsts[b] : firsts[a];

    for (int cell = 0; cell < cells; cell++)
        if (firsts[cell] == high)
            firsts[cell] = low;
}

#endif
