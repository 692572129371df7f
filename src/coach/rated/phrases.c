#include "coach/rated/phrases.h"

phrase nonet_phrase_cells(voice v, cell_set cells, joint_kind last_joint)
{
    size_t start = v.text->size;

    for (int cell, count = 0; next_cell(&cells, &cell); count++) {
        tell_joint(v, count == 0, !any_cell(cells), last_joint);
        buffer_add_text(v.text, CELL(cell));
    }
    return nonet_take_phrase(v, start);
}

phrase nonet_phrase_digits(voice v, unsigned digits, joint_kind last_joint)
{
    size_t start = v.text->size;

    nonet_tell_digits(v, digits, last_joint);
    return nonet_take_phrase(v, start);
}

phrase nonet_phrase_houses(voice v, house_set houses)
{
    house_kind kind = kind_of_houses(houses);
    size_t start = v.text->size;

    nonet_tell_houses(v, kind, houses >> kind * DIGITS);
    return nonet_take_phrase(v, start);
}

bool nonet_tell_clash(voice v, const uint8_t *grid, const char *english)
{
    int pair[2], house;

    if (!nonet_first_clash(grid, pair, &house))
        return false;
    TELL(v, english, "first", CELL(pair[0]), "second", CELL(pair[1]), "digit",
         NUMBER(grid[pair[0]]), "house", HOUSE(v, house));
    return true;
}
