/* The sets of a puzzle's cells whose digits differ, under the names that the coach's steps use. */
#ifndef NONET_GROUPS_H
#define NONET_GROUPS_H

#include "puzzle/puzzle.h"

/* It starts out zeroed. */
typedef struct {
    struct group_room *room;
} grouping;

void nonet_grouping_release(void *memory);

/* As nonet_puzzle_groups. */
int nonet_list_groups(grouping *g, const nonet_puzzle *p, const nonet_part **groups);

#endif
