#include "coach/human/position.h"

void nonet_position_start(const layout *l, position *p)
{
    p->open_count = l->cell_count;
    p->filled = NO_CELLS;
    memcpy(p->marks, l->start, (size_t)l->cell_count * sizeof *p->marks);
    FOR_EACH_CELL (cell, l->clues)
        nonet_position_fill(l, p, cell, l->solution[cell]);
}

void nonet_position_fill(const layout *l, position *p, int cell, int digit)
{
    include(&p->filled, cell);
    p->open_count--;
    p->marks[cell] = bit(digit);
    FOR_EACH_LISTED (peer, l->peer_lists[cell])
        p->marks[*peer] &= ~bit(digit);
}

bool nonet_leaves_single(const layout *l, const position *p, int cell, uint32_t lost)
{
    uint32_t lone = 0;

    FOR_EACH_LISTED (house, l->house_lists[cell]) {
        uint32_t once = 0, twice = 0;
        for (int i = 0; i < l->size; i++) {
            twice |= once & p->marks[l->units[*house].cells[i]];
            once |= p->marks[l->units[*house].cells[i]];
        }
        lone |= ~twice;
    }
    return lone & lost || is_lone(p->marks[cell]);
}

static void fill_in_house(const layout *l, position *p, const unit *house, unsigned singles)
{
    uint32_t once = 0, twice = 0;

    for (int i = 0; i < house->size; i++) {
        uint32_t marks = has(&p->filled, house->cells[i]) ? 0 : p->marks[house->cells[i]];
        twice |= once & marks;
        once |= marks;
    }
    if (!(singles & BY_HIDDEN_SINGLE) && !(singles & BY_FULL_HOUSE && is_lone(once)))
        return;
    for (int i = 0; once != twice && i < house->size; i++) {
        uint32_t lone = p->marks[house->cells[i]] & once & ~twice;
        if (lone)
            nonet_position_fill(l, p, house->cells[i], first_of(lone));
    }
}

void nonet_position_settle(const layout *l, position *p, unsigned singles)
{
    for (int before = -1; p->open_count > 0 && p->open_count != before;) {
        before = p->open_count;
        for (int cell = 0; singles & BY_NAKED_SINGLE && cell < l->cell_count; cell++)
            if (is_lone(p->marks[cell]) && !has(&p->filled, cell))
                nonet_position_fill(l, p, cell, first_of(p->marks[cell]));
        for (int house = 0; house < l->house_count; house++)
            fill_in_house(l, p, &l->units[house], singles);
    }
}
