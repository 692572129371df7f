/* Up to three conditions, together with the fact that cells which see each other differ. Marks are
 * indexed by cell, and only those of the cluster's cells are read or written. */
#ifndef NONET_CLUSTER_H
#define NONET_CLUSTER_H

#include "coach/human/table.h"

enum { MOST_CLUSTER_CELLS = 18, MOST_CLUSTERED = 3 };

typedef struct {
    const condition *conditions[MOST_CLUSTERED]; /* the later ones may be NULL */
    cellset set;
    int size;
    cell_id cells[MOST_CLUSTER_CELLS];
    uint32_t rivals[MOST_CLUSTER_CELLS]; /* which of them each one sees */
} cluster;

/* Fills in one that has only its conditions. False if they have too many cells. */
bool nonet_cluster_make(const finder *f, cluster *made);

/* A long search gives up, and then these two suppose that what it sought is possible. The second
 * keeps the candidates that are in some filling. It gives `common`, unless that is NULL, at least
 * the digits that are in all. Both are false if there is none. */
bool nonet_cluster_can_fill(finder *f, const cluster *c, const uint32_t *marks);
bool nonet_cluster_narrow(finder *f, const cluster *c, uint32_t *marks, uint32_t *common);

static inline void copy_cluster_marks(const cluster *c, uint32_t *to, const uint32_t *from)
{
    for (int i = 0; i < c->size; i++)
        to[c->cells[i]] = from[c->cells[i]];
}

#endif
