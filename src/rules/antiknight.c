/* Cells a knight's move apart differ. */
#include "rules/pairs.h"

static const pair_rule knight = {.move_count = 4, .moves = {{1, -2}, {1, 2}, {2, -1}, {2, 1}}};

const rule_entry nonet_rule_antiknight = {
    .name = N_("anti-knight rule"),
    .key = "antiknight",
    .shape = SHAPE_FLAG,
    .pairs = &knight,
    .genre = N_("Anti-Knight"),
    .gist = N_("Cells a knight’s move apart, as in chess, never hold the same digit."),
};
