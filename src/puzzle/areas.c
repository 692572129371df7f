#include "puzzle/areas.h"

static int leader_of(const cell_id *earlier, int cell)
{
    while (earlier[cell] != cell)
        cell = earlier[cell];
    return cell;
}

int nonet_find_areas(int size, const uint8_t *ways, cell_id *areas)
{
    int count = 0;

    /* At first each cell points to an earlier one of its area, or to itself. */
    for (int cell = 0; cell < size * size; cell++) {
        int left = ways[cell] & OPEN_LEFT ? leader_of(areas, cell - 1) : cell;
        int up = ways[cell] & OPEN_UP ? leader_of(areas, cell - size) : cell;
        areas[cell] = areas[left] = areas[up] = (cell_id)(left < up ? left : up);
    }
    for (int cell = 0; cell < size * size; cell++)
        areas[cell] = areas[cell] == cell ? (cell_id)count++ : areas[areas[cell]];
    return count;
}

bool nonet_take_regions(nonet_puzzle *p, const cell_id *areas)
{
    int members[LARGEST_SIZE] = {0};

    for (int cell = 0; cell < p->cell_count; cell++)
        if (areas[cell] >= p->size || ++members[areas[cell]] > p->size)
            return false;
    for (int cell = 0; cell < p->cell_count; cell++)
        p->regions[cell] = (int8_t)areas[cell];
    p->boxes_are_assumed = false;
    return true;
}
