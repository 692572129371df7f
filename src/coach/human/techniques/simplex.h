/* A small linear program: unknowns, and sums of them, each of which lies between two bounds. Both
 * are VARIABLES, numbered as they are added, the unknowns first. */
#ifndef NONET_SIMPLEX_H
#define NONET_SIMPLEX_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_UNKNOWNS = 81, MOST_ROWS = 320, MOST_LINEAR = 4096 };

/* It starts out zeroed. The variable of each column is at a bound, and fixes those of the rows. */
typedef struct {
    int columns, rows, variable_count;
    double least[MOST_LINEAR], most[MOST_LINEAR], value[MOST_LINEAR];
    int of_column[MOST_UNKNOWNS], of_row[MOST_ROWS];
    double table[MOST_ROWS][MOST_UNKNOWNS];
    int64_t work;
} linear_program;

void nonet_add_unknown(linear_program *p, double least, double most);

/* It has a weight for each unknown. Returns its variable, or -1 if there is no room. */
int nonet_add_linear_sum(linear_program *p, const int *weights, double least, double most);

/* Forgets the sums from this variable on that are not at a bound. */
void nonet_drop_loose_sums(linear_program *p, int first);

/* Makes an unknown as small as it can be, or with a `sign` of -1 as large. False if it gives up.
 * `shares` then writes that, times the sign, as a sum of the columns, which hold it there. */
bool nonet_press_unknown(linear_program *p, int unknown, int sign, double *shares);

#endif
