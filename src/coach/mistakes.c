#include "coach/mistakes.h"

#include <assert.h>

typedef struct {
    nonet_mark items[MOST_CELLS];
    int count;
} mark_list;

static void tell(buffer *text, int size, const char *opening, const mark_list *list, bool digits)
{
    if (!list->count)
        return;
    nonet_print(text, "%s%s", text->size ? " " : "", opening);
    for (int i = 0; i < list->count; i++) {
        buffer_add_text(text, joint(i == 0, i == list->count - 1, " and "));
        if (digits)
            nonet_print(text, "the %d in ", list->items[i].digit);
        buffer_add_text(text, nonet_name_cell(size, list->items[i].cell).text);
    }
    buffer_add_byte(text, '.');
}

int nonet_find_mistakes(const played_grid *g, nonet_mark *mistakes, buffer *text)
{
    mark_list wrong = {0}, on_clues = {0}, lost = {0};
    int count = 0;

    for (int cell = 0; cell < g->size * g->size; cell++) {
        assert(g->solution[cell] > 0);
        int entry = g->entries && g->entries[cell] ? g->entries[cell] : g->clues[cell];
        digit_mask marks = !entry && g->marks && g->marks[cell] ? g->marks[cell] : UINT32_MAX;
        nonet_mark found = {(uint16_t)cell, (uint16_t)(entry == g->solution[cell] ? 0 : entry)};
        if (!found.digit && marks & g->candidates[cell] & mask_of(g->solution[cell]))
            continue;
        mark_list *list = found.digit ? &wrong : &lost;
        mistakes[count++] = list->items[list->count++] = found;
        if (found.digit && g->clues[cell])
            on_clues.items[on_clues.count++] = found;
    }
    tell(text, g->size,
         wrong.count > 1 ? "These entries are wrong: " : "This entry is wrong: ", &wrong, true);
    tell(text, g->size, "The puzzle has a different clue in ", &on_clues, false);
    tell(text, g->size, "The right digit is missing from the pencil marks of ", &lost, false);
    return count;
}
