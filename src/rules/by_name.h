/* Rules as callers name them: by f-puzzles' keys, and a few everyday words. */
#ifndef NONET_BY_NAME_H
#define NONET_BY_NAME_H

#include "rules/rules.h"

/* Its key, or for a negative rule "negative-ratio" or "negative-xv". */
const char *nonet_name_of_rule(int rule);

/* The rule_id of such a name, or -1. */
int nonet_find_rule(slice name);

/* As nonet_puzzle_add. */
int nonet_add_by_name(nonet_puzzle *p, slice name, const int *cells, int cell_count,
                      const int *values, int value_count, message *why);

/* Its inverse. */
void nonet_list_constraint(const nonet_puzzle *p, const constraint *c, nonet_constraint *listed);

/* Adds the rules of a list such as "diagonal,antiknight". */
int nonet_add_listed_rules(nonet_puzzle *p, slice list, message *why);

/* As nonet_puzzle_rule. */
const char *nonet_rule_of_puzzle(const nonet_puzzle *p, int index);

#endif
