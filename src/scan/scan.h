/* Reads puzzles from a picture. The stages:
 *
 *   image    grey levels of several sizes
 *   locate   the grids: `seeds` finds single cells, and `lattice` grows them along their `lines`
 *   cells    each grid straightened, its `tones` levelled, and each cell weighed by the
 *            `network` and against the `type` of the others
 *   settle   the puzzle, and what is in doubt */
#ifndef NONET_SCAN_H
#define NONET_SCAN_H

#include "base/buffer.h"
#include "scan/locate.h"
#include "scan/settle.h"

typedef struct {
    nonet_reading record;
    uint8_t grid[CELLS], confidence[CELLS], doubtful[CELLS], settled[CELLS];
    uint8_t straight[GRID_SIDE * GRID_SIDE];
    buffer text;
} reading;

/* It starts out zeroed. */
typedef struct {
    nonet_picture record;
    const nonet_reading *records[MOST_GRIDS];
    reading *readings[MOST_GRIDS]; /* made on first use */
    lit_grid lit;
} scanner;

void nonet_scanner_release(void *memory);

/* Fills in the scanner's record, or fails. The solver also carries the stop signal. */
int nonet_scan_pixels(scanner *s, solver *engine, const pixels *source);

#endif
