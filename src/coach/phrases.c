#include "coach/phrases.h"

#include <stdio.h>

static char *append(char *out, const char *text)
{
    size_t length = strlen(text);
    return (char *)memcpy(out, text, length + 1) + length;
}

/* Digits, or houses of one kind. */
static void append_members(char *out, unsigned set, const char *last_joint)
{
    *out = '\0';
    for (int member, count = 0; next_bit(&set, &member); count++) {
        out = append(out, joint(count == 0, !set, last_joint));
        out = append(out, (char[]){(char)('1' + member % DIGITS), '\0'});
    }
}

phrase nonet_phrase_cells(cell_set cells, const char *last_joint)
{
    phrase p;
    char *out = append(p.text, "");

    for (int cell, count = 0; next_cell(&cells, &cell); count++)
        out = append(append(out, joint(count == 0, !any_cell(cells), last_joint)), CELL(cell));
    return p;
}

phrase nonet_phrase_digits(unsigned digits, const char *last_joint)
{
    phrase p;

    append_members(p.text, digits, last_joint);
    return p;
}

phrase nonet_phrase_houses(house_set houses)
{
    const char *kind = nonet_name_kind(DIGITS, lowest_bit(houses), (houses & (houses - 1)) != 0);
    phrase p;

    append_members(append(append(p.text, kind), " "), houses, " and ");
    return p;
}

phrase nonet_phrase_clash(const uint8_t *grid)
{
    phrase p = {""};
    int pair[2], house;

    if (nonet_first_clash(grid, pair, &house))
        snprintf(p.text, sizeof p.text, "%s and %s are both %d in %s", CELL(pair[0]), CELL(pair[1]),
                 grid[pair[0]], HOUSE(house));
    return p;
}
