/* A sequence of steps with their reasons, and the public records that are made of it. */
#ifndef NONET_PATH_H
#define NONET_PATH_H

#include "base/language.h"
#include "classic/rate/rating.h"
#include "classic/rate/step.h"

/* A step as it was found. Its reason and its links are ranges of the path's buffers. */
typedef struct {
    step step;
    const char *title;
    candidate_set pattern;
    size_t reason, first_link, link_count;
} draft;

typedef struct {
    const language *language; /* the caller sets it */
    board start;
    grade grade;
    buffer drafts, reasons, links;

    buffer records, pointers, candidates, texts; /* once it is published */
} path;

static inline int path_length(const path *p)
{
    return (int)COUNT(&p->drafts, draft);
}

/* Takes the scale's steps from a position, until the grid is full or only until one places a digit.
 * It stops short if no technique applies. */
int nonet_walk(path *p, logic *l, const stop_signal *stop, const uint8_t *grid,
               const uint16_t *candidates, bool to_the_end);

/* Walks again from the path's start to a digit, by no step harder than those of `whole`, the
 * solution of the puzzle that this is a position of. Where the scale has none, it takes one of
 * those. */
int nonet_walk_within(path *p, logic *l, const stop_signal *stop, const path *whole);

/* Drops every step that the last one does not need, directly or through another. */
void nonet_path_prune(path *p);

/* Makes the records, one for each draft. Returns NULL if there is no memory. */
const nonet_step *const *nonet_path_publish(path *p);

void nonet_path_release(path *p);

/* Write a set's members to an array, and return how many there are. */
int nonet_list_cells(cell_set cells, uint8_t *listed);
int nonet_list_houses(house_set houses, uint8_t *listed);

#endif
