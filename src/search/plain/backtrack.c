#include "search/plain/backtrack.h"

int nonet_choose_cell(const engine *e)
{
    enum { INDEX_MASK = (1 << 10) - 1 };
    int32_t best = 0;

    /* Positive floats are ordered as their bits are. With the cell in the low bits the loop is a
     * plain maximum, which compilers vectorise. */
    for (int cell = 0; cell < e->cell_count; cell++) {
        int size = mask_size(e->domains[cell]);
        float score = e->failures[cell] / (float)size;
        int32_t key;
        memcpy(&key, &score, sizeof key);
        key = ((key | INDEX_MASK) - cell) & -(size > 1);
        best = key > best ? key : best;
    }
    return best ? ~best & INDEX_MASK : NO_VARIABLE;
}

void nonet_take_step(engine *e, int cell, digit_mask digit, bool holds)
{
    e->path[e->path_size++] = (step){(cell_id)cell, (uint8_t)first_of(digit), holds};
    narrow(e, cell, holds ? digit : ~digit);
}

bool nonet_guess(engine *e, int cell, digit_mask digit)
{
    size_t bytes = e->position_size * sizeof(digit_mask);

    buffer_clear(&e->saved);
    e->saved.size = (size_t)e->level * bytes;
    void *room = buffer_extend(&e->saved, bytes);
    if (!room)
        return false;
    memcpy(room, e->domains, bytes);
    e->level_starts[++e->level] = e->path_size;
    nonet_take_step(e, cell, digit, true);
    return true;
}

void nonet_go_back(engine *e, int level)
{
    if (level == e->level)
        return;
    memcpy(e->domains, domains_at(e, level), e->position_size * sizeof(digit_mask));
    e->path_size = e->level_starts[level + 1];
    e->level = level;
    e->event_count = e->followed = 0;
    memset(e->shrunk, 0, (size_t)e->house_count * sizeof *e->shrunk);
    for (int i = 0; i < e->wake_words; i++)
        e->due[i] = 0;
}

int nonet_reverse_guess(engine *e)
{
    step guess = e->path[e->level_starts[e->level]];

    nonet_go_back(e, e->level - 1);
    nonet_take_step(e, guess.cell, 1u << guess.digit, false);
    return guess.cell;
}
