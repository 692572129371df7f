/* A sequence of steps with their reasons. */
#ifndef NONET_PATH_H
#define NONET_PATH_H

#include "base/language.h"
#include "classic/rate/rating.h"
#include "classic/rate/step.h"

/* "If `from` is true or false, then `to` is true or false." */
typedef struct {
    nonet_candidate from, to;
    bool from_true, to_true;
    uint16_t branch;
} chain_link;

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

/* Adds why a step holds, and what follows. */
void nonet_tell_draft(buffer *text, const path *p, const draft *d);

void nonet_path_release(path *p);

#endif
