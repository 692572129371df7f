/* Reads puzzles from a picture. The stages:
 *
 *   image    grey levels of several sizes
 *   locate   the grids: `seeds` finds single cells, and `lattice` grows them along their `lines`
 *   cells    each grid straightened, its `tones` levelled, and each cell weighed by the
 *            `network` and against the `type` of the others
 *   layout   the `walls` of its regions, a killer's `cages`, and other `markings`, all seen on the
 *            `sides` of the cells
 *   styles   which digits are clues, and which are a player's
 *   settle   the puzzle, and what is in doubt */
#ifndef NONET_SCAN_H
#define NONET_SCAN_H

#include "base/buffer.h"
#include "scan/locate.h"
#include "scan/settle.h"
#include "scan/tones.h"

typedef struct {
    nonet_reading record;
    layout layout;
    uint8_t clues[GRID_CELLS], entries[GRID_CELLS];
    uint8_t grid[CELLS], confidence[CELLS], doubtful[CELLS], settled[CELLS];
    uint8_t straight[GRID_SIDE * GRID_SIDE];
    buffer text;
    char *line;
} reading;

/* It starts out zeroed. */
typedef struct {
    nonet_picture record;
    const nonet_reading *records[MOST_GRIDS];
    reading *readings[MOST_GRIDS]; /* made on first use */
    lit_grid lit;
} scanner;

void nonet_scanner_release(void *memory);

/* Fills in the scanner's record, but for each reading's `line`; or fails. */
int nonet_scan_pixels(scanner *s, const solution_counter *counter, const stop_signal *stop,
                      const pixels *source);

#endif
