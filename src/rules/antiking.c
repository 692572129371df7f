/* Cells a king's move apart differ. Rows and columns see to the straight moves. */
#include "rules/pairs.h"

static const pair_rule king = {.move_count = 2, .moves = {{1, -1}, {1, 1}}};

const rule_entry nonet_rule_antiking = {
    .name = N_("anti-king rule"),
    .key = "antiking",
    .shape = SHAPE_FLAG,
    .pairs = &king,
    .genre = N_("Anti-King"),
    .gist = N_("Cells that touch, even at a corner, never hold the same digit."),
};
