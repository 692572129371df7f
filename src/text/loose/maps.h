/* Joins a grid of clues to the map before, after or beside it: of a jigsaw's regions, or of a
 * killer's cages, whose sums follow as "a=12 b=7". The record is refused while a part is missing.
 */
#ifndef NONET_MAPS_H
#define NONET_MAPS_H

#include "text/loose/cell_list.h"

typedef struct {
    uint64_t after_record; /* of the latest grid or map */
    bool has_map, has_clues;
    bool maps_lead; /* so a grid without one has lost it */
    int sums_due;
    cell_map map;
} map_joiner;

/* Returns the record if the list is clues, which need no more than their walls. */
reading *nonet_add_grid(map_joiner *j, record_queue *q, const cell_list *list, int size);

/* The record that a map or a list of cages belongs to: the grid before it, or else a new one. */
reading *nonet_join_grid(map_joiner *j, record_queue *q, int size, int64_t line);

/* Returns false unless the line has sums that are due. */
bool nonet_read_cage_sums(map_joiner *j, record_queue *q, slice glyphs);

/* The latest grid, if nothing has come after it and it may still be changed; or else NULL. */
reading *nonet_held_grid(const map_joiner *j, record_queue *q);

#endif
