/* Inventing constraints that a solved grid obeys. Seeds depend on every choice made here and in
 * each rule's `invent`. */
#ifndef NONET_INVENT_H
#define NONET_INVENT_H

#include "base/random.h"
#include "rules/facts.h"

enum { LONGEST_INVENTED_LINE = 7 };

typedef struct invention {
    nonet_puzzle *puzzle; /* takes the constraints */
    const uint8_t *solution;
    random_stream *random;
    int line_cells;         /* how many cells each rule's lines may cover */
    const cell_id *cage_of; /* for each cell, a cell that stands for its cage */

    /* nonet_add_constraint, which lists the rules and so cannot be named by them. */
    int (*add)(nonet_puzzle *p, constraint c, const cell_id *cells, const int *payload,
               message *why);

    bool is_on_line[MOST_CELLS];
    bool is_crossed[MOST_CELLS]; /* whether a line passes through the cell's lower right corner */
} invention;

typedef enum { LINE_FAILS, LINE_MAY_GROW, LINE_HOLDS } line_state;

typedef struct {
    rule_id rule;
    int shortest, longest;

    /* Judges a line of two or more digits. It has judged the line without its last already. */
    line_state (*judge)(const uint8_t *digits, int count);
    bool has_bulb; /* as an arrow has, in its first cell */
    int least_gap; /* between neighbours */
} line_style;

/* Keeps later lines and blocks off this one. */
void nonet_reserve_line(invention *v, const cell_id *cells, int count);

/* Lays long, straight lines where it can. They share no cell, never cross and never turn back. */
int nonet_invent_lines(invention *v, const line_style *style);

/* Joins every two side neighbours that fit, and have no dot yet, and adds the rule that says so,
 * unless that is RULE_COUNT. */
int nonet_invent_dots(invention *v, rule_id rule, pair_test *fits, int value, rule_id negative);

/* Joins every two side neighbours in a region that have no dot, with the greater first. */
int nonet_invent_signs(invention *v, rule_id rule);

/* Lays up to `most` square blocks of 1 or 2 cells to a side, in pairs that a half turn exchanges.
 * They share no cell, and hide no line. `lay` gets the cells of each in reading order. */
int nonet_invent_blocks(invention *v, int side, int most,
                        int (*lay)(invention *v, const cell_id *cells));

/* Puts the numbers from 0 to count-1 in a random order. */
void nonet_shuffle_cells(random_stream *random, cell_id *cells, int count);

#endif
