/* Whether a puzzle of any size and rules is sound, minimal and symmetric. */
#ifndef NONET_INSPECT_H
#define NONET_INSPECT_H

#include "rules/rules.h"
#include "search/search.h"

/* It starts out zeroed. */
typedef struct {
    nonet_findings findings;
    nonet_breach breach;

    buffer text;
    breach where;
    cell_id redundant[MOST_CELLS];
    nonet_puzzle trial;
} inspection;

void nonet_inspection_release(void *memory);

/* Fills in the findings, as nonet_puzzle_check says. */
int nonet_inspect(inspection *i, searcher *s, const nonet_puzzle *p, int verdict,
                  const language *lang);

#endif
