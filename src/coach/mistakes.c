#include "coach/mistakes.h"

#include <assert.h>

typedef struct {
    nonet_candidate items[MOST_CELLS];
    int count;
} mark_list;

static void tell(voice v, const nonet_puzzle *p, const char *sentence, const mark_list *list,
                 bool digits)
{
    if (!list->count)
        return;
    if (v.text->size)
        tell_space(v);
    size_t start = v.text->size;
    for (int i = 0; i < list->count; i++) {
        place_name cell = nonet_name_cell(&p->board, list->items[i].cell);
        char symbol[2] = {symbol_of(p->symbols, list->items[i].digit)};
        tell_joint(v, i == 0, i == list->count - 1, JOINT_AND);
        if (digits)
            TELL(v, "the {digit} in {cell}", "digit", symbol, "cell", cell.text);
        else
            buffer_add_text(v.text, cell.text);
    }
    nonet_enclose(v, start, sentence, "cells");
}

int nonet_find_mistakes(const nonet_puzzle *p, const uint8_t *solution, const uint8_t *entries,
                        const digit_mask *marks, nonet_candidate *mistakes, voice v)
{
    mark_list wrong = {0}, on_clues = {0}, lost = {0};
    int count = 0;

    for (int cell = 0; cell < p->cell_count; cell++) {
        assert(solution[cell] > 0);
        int entry = entries && entries[cell] ? entries[cell] : p->clues[cell];
        digit_mask marked = !entry && marks && marks[cell] ? marks[cell] : UINT32_MAX;
        nonet_candidate found = {(uint16_t)cell, (uint16_t)(entry == solution[cell] ? 0 : entry)};
        if (!found.digit && marked & p->candidates[cell] & mask_of(solution[cell]))
            continue;
        mark_list *list = found.digit ? &wrong : &lost;
        mistakes[count++] = list->items[list->count++] = found;
        if (found.digit && p->clues[cell])
            on_clues.items[on_clues.count++] = found;
    }
    tell(v, p,
         wrong.count > 1 ? N_("These entries are wrong: {cells}.")
                         : N_("This entry is wrong: {cells}."),
         &wrong, true);
    tell(v, p, N_("The puzzle has a different clue in {cells}."), &on_clues, false);
    tell(v, p, N_("The right digit is missing from the pencil marks of {cells}."), &lost, false);
    return count;
}
