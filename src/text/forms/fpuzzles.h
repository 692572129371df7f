/* The JSON of f-puzzles. Whatever in it could be a rule is applied, refused or warned of. */
#ifndef NONET_FPUZZLES_H
#define NONET_FPUZZLES_H

#include "text/loose/scope.h"

/* Fills in the puzzle, or its problem. */
void nonet_read_fpuzzles(scope *s, const json_tree *tree, const json_node *object, reading *r);

#endif
