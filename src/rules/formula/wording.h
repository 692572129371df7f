/* Custom rules for people: in words, and as a legend for their numbers in a drawing. */
#ifndef NONET_WORDING_H
#define NONET_WORDING_H

#include "puzzle/voice.h"
#include "rules/formula/formula.h"

/* A line for each node, with its cells. */
void nonet_tell_formula(voice v, const nonet_puzzle *p, node_run run, int depth);

/* Its label, or else what it asks if that is soon told. */
void nonet_tell_gist(voice v, const nonet_puzzle *p, node_run run);

enum { LONGEST_LEGEND = 99 };

/* The kinds of custom rule met so far. Two are of a kind if they have one label, or have none and
 * differ only in their cells. */
typedef struct {
    int count;
    uint64_t keys[LONGEST_LEGEND];
} legend;

/* From 1, or 0 if the legend is full. */
int nonet_number_in_legend(legend *l, node_run run);

/* Adds a line end and "#1: its label" for each kind. */
void nonet_tell_legend(voice v, const nonet_puzzle *p);

/* Its name, or NULL. */
const char *nonet_what_cannot_be_drawn(const nonet_puzzle *p);

/* Calls `visit` for each unbroken run of cells that a drawing should join. */
void nonet_for_each_stroke(node_run run, void (*visit)(void *, const cell_id *, int), void *user);

#endif
