/* An exact set of grids: 41 bytes for each, and a table of 11 to 21 more (32 while it grows). */
#ifndef NONET_GRID_SET_H
#define NONET_GRID_SET_H

#include "base/buffer.h"
#include "classic/grid/grid.h"
#include "nonet.h"

/* Two cells to a byte. */
typedef struct {
    uint8_t bytes[(CELLS + 1) / 2];
} packed_grid;

typedef struct {
    uint32_t hash;
    uint32_t number; /* of the grid, from 1; 0 if the slot is empty */
} grid_slot;

/* A zeroed set is empty. Grids lie in blocks that never move, so growth copies only the table. */
struct nonet_grid_set {
    buffer blocks; /* of packed_grid * */
    grid_slot *slots;
    size_t count, slot_count;
};

/* 1 if the grid is new, 0 if not, or NONET_ERROR_MEMORY with the set as it was. */
int nonet_insert_grid(nonet_grid_set *set, const uint8_t *grid);
bool nonet_holds_grid(const nonet_grid_set *set, const uint8_t *grid);
void nonet_release_grids(nonet_grid_set *set);

#endif
