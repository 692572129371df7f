#include "draw/cage_map.h"

#include "rules/sketch.h"

int nonet_map_cages(const nonet_puzzle *p, int *cages, int *sums)
{
    int left_out = 0;

    for (int cell = 0; cell < p->cell_count; cell++) {
        cages[cell] = -1;
        sums[cell] = 0;
    }
    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        const cell_id *cells = constraint_cells(p, c);
        if (c->rule != RULE_CAGE)
            continue;
        bool fits = nonet_is_one_piece(&p->board, cells, c->count);
        int first = cells[0];
        for (int j = 0; j < c->count; j++) {
            fits &= cages[cells[j]] < 0;
            first = smaller(first, cells[j]);
        }
        for (int j = 0; j < c->count && fits; j++)
            cages[cells[j]] = first;
        if (fits)
            sums[first] = larger(c->value, 0);
        left_out += !fits;
    }
    return left_out;
}
