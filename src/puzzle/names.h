/* The names of cells and houses, in a grid with `size` cells to a side. */
#ifndef NONET_NAMES_H
#define NONET_NAMES_H

#include "nonet.h"

enum { SMALLEST_SIZE = 4, LARGEST_SIZE = 25 };

typedef struct {
    char text[NONET_NAME_SIZE];
} place_name;

/* "r4c5". Cells are numbered from 0, in reading order. */
place_name nonet_name_cell(int size, int cell);

/* "row 4". The rows are numbered first, from 0, then the columns, then the boxes. */
place_name nonet_name_house(int size, int house);

#endif
