/* What to tell a player whose puzzle does not have exactly one solution. Each of these adds to the
 * text, gives the cells that it speaks of, and returns NONET_OK or an error. */
#ifndef NONET_DIAGNOSE_H
#define NONET_DIAGNOSE_H

#include "coach/phrases.h"
#include "coach/suspects.h"

int nonet_diagnose_multiple(solver *s, const puzzle *p, voice v, cell_set *cells);
int nonet_diagnose_unsolvable(solver *s, const puzzle *p, voice v, cell_set *cells);

/* Adds the likeliest few to the text, if there are any. */
void nonet_name_suspects(const puzzle *p, const suspect_list *suspects, voice v);

#endif
