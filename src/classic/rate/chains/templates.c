#include "classic/rate/chains/templates.h"

/* Adds to the template one of the open cells in each of the rows, if that can be done. */
static bool complete(cell_set open, unsigned rows, cell_set *template)
{
    int row;

    if (!next_bit(&rows, &row))
        return true;
    cell_set choices = open & cells_in(row);
    for (int cell; next_cell(&choices, &cell);) {
        if (complete(open & ~peers_of(cell), rows, template)) {
            *template |= only_cell(cell);
            return true;
        }
    }
    return false;
}

template_cover nonet_cover_with_templates(cell_set places)
{
    template_cover cover = {.in_all = places};
    cell_set untried = places;
    unsigned rows = 0;

    for (int row = 0; row < 9; row++)
        rows |= (unsigned)any_cell(places & cells_in(row)) << row;
    for (int cell; next_cell(&untried, &cell);) {
        cell_set template = only_cell(cell);
        if (!complete(places & ~peers_of(cell), rows & ~(1u << row_of(cell)), &template))
            continue;
        cover.in_some |= template;
        cover.in_all &= template;
        untried &= ~template;
    }
    return cover;
}
