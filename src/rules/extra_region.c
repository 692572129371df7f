/* No digit repeats in the cells. */
#include "rules/checks.h"

const rule_entry nonet_rule_extra_region = {
    .name = N_("extra region"),
    .key = "extraregion",
    .shape = SHAPE_CELLS,
    .is_broken = nonet_has_repeats,
    .state = nonet_state_no_repeats,
};
