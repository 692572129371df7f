#include "classic/rate/step.h"

step *nonet_step_begin(step *s, technique t)
{
    *s = (step){.technique = t, .rating = nonet_techniques[t].lowest, .cell = NO_CELL};
    return s;
}

bool nonet_step_remove(step *s, const board *b, cell_set cells, unsigned digits)
{
    cell_set touched = {0};

    for (int digit; next_bit(&digits, &digit);) {
        s->removed.of[digit] |= cells & b->cells.of[digit];
        touched |= cells & b->cells.of[digit];
    }
    return any_cell(touched);
}

void nonet_step_rely(step *s, cell_set cells, unsigned digits)
{
    digits &= ALL_DIGITS;
    for (int digit; next_bit(&digits, &digit);)
        s->absent.of[digit] |= cells;
}

void nonet_step_rely_on_cells(step *s, const board *b, cell_set cells)
{
    for (int digit = 0; digit < DIGITS; digit++)
        s->absent.of[digit] |= cells & ~b->cells.of[digit];
}

void nonet_step_apply(const step *s, board *b)
{
    if (s->cell != NO_CELL) {
        nonet_board_place(b, s->cell, s->digit);
        return;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = s->removed.of[digit];
        for (int cell; next_cell(&cells, &cell);)
            nonet_board_remove(b, cell, digit);
    }
}

unsigned nonet_digits_in(const candidate_set *set, cell_set cells)
{
    unsigned digits = 0;

    for (int digit = 0; digit < DIGITS; digit++)
        digits |= (unsigned)any_cell(set->of[digit] & cells) << digit;
    return digits;
}

cell_set nonet_cells_with(const candidate_set *set, unsigned digits)
{
    cell_set cells = {0};

    for (int digit; next_bit(&digits, &digit);)
        cells |= set->of[digit];
    return cells;
}
