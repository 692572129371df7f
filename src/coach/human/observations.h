/* What a player must notice to follow a step by one rule or sum. */
#ifndef NONET_OBSERVATIONS_H
#define NONET_OBSERVATIONS_H

#include "coach/human/table.h"

/* If the notebook's last step is of that kind, adds a `known` or `lacking` part for each cell whose
 * marks it needs in this position. */
void nonet_add_observations(notebook *book, const layout *l, const position *p);

#endif
