/* A clue's sum is an equation, and so is any sum of clues and houses. */
#ifndef NONET_EQUATION_H
#define NONET_EQUATION_H

#include "coach/human/table.h"

enum {
    MOST_TERMS = 81,
    MOST_SUMS = 64, /* of the puzzle's that are looked at */
    MOST_ADDED = 20 /* clues in an equation, and likewise houses */
};

typedef struct {
    int index, times;
} addend;

/* The empty cells, each times its weight, add up to the total. */
typedef struct {
    int count, total;
    cell_id cells[MOST_TERMS];
    int weights[MOST_TERMS];
    int clue_count, house_count;
    addend clues[MOST_ADDED], houses[MOST_ADDED];
    bool says_more; /* than cages do, whose sums are the innies and outies */
} equation;

/* Those of the puzzle's clues. Returns how many. */
int nonet_list_equations(const finder *f, equation *sums);

/* These are false if there is no room. */
bool nonet_add_clue(const finder *f, equation *e, const equation *clue, int times);
bool nonet_add_house(const finder *f, equation *e, int house, int times);

/* The least sum of cells that differ, or with a negative `sign` the greatest; NONE if they cannot
 * differ. */
int nonet_bound_of(finder *f, const cell_id *cells, int count, int sign, const uint32_t *marks);

/* Terms of one weight in one house, or one term alone. */
typedef struct {
    int count, weight, house;
    cell_id cells[LARGEST_SIZE];
    int bound; /* their least sum, or with a negative weight their greatest */
} group;

/* Reports what the least and greatest sums of its cells rule out. False if that is nothing. */
bool nonet_use_equation(finder *f, equation e);

/* The same on one side, with these groups, which may overlap. What they leave of each term stands
 * alone. */
bool nonet_use_groups(finder *f, const equation *e, const group *groups, int count);

#endif
