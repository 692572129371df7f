/* X-Wings, Swordfish and Jellyfish. If a digit's places in n parallel lines, the bases, lie in only
 * n crossing lines, the covers, then every cover gets the digit from a base. The pattern is those
 * places and the bases; the other houses are the covers. */
#include "classic/rate/patterns/patterns.h"

typedef struct {
    subset lines;
    uint8_t digit;
} fish;

enum { MOST_FISH = DIGITS * MOST_SUBSETS };

static cell_set cells_of_lines(house_set lines)
{
    cell_set cells = {0};

    for (int line; next_bit(&lines, &line);)
        cells |= cells_in(line);
    return cells;
}

static bool use_fish(const board *b, int first_base, fish f, step_search *search)
{
    static const technique by_size[] = {[2] = X_WING, SWORDFISH, JELLYFISH};
    house_set bases = (house_set)f.lines.chosen << first_base;
    house_set covers = (house_set)f.lines.covered << (FIRST_COLUMN - first_base);
    cell_set base = cells_of_lines(bases), cover = cells_of_lines(covers);

    if (!any_cell(b->cells.of[f.digit] & cover & ~base))
        return false;
    step *s = nonet_step_begin(&search->found, by_size[bit_count(f.lines.chosen)]);
    s->cells = b->cells.of[f.digit] & base;
    s->digits = 1u << f.digit;
    s->houses = bases;
    s->other_houses = covers;
    nonet_step_rely(s, base & ~cover, s->digits);
    nonet_step_remove(s, b, cover & ~base, s->digits);
    return report(search);
}

/* The scale orders fish by their bases first, and by their digit second. */
static bool scan(const board *b, int size, int first_base, step_search *search)
{
    fish school[MOST_FISH];
    subset sets[MOST_SUBSETS];
    int count = 0;

    for (int digit = 0; digit < DIGITS; digit++) {
        uint16_t places[9];
        if (b->copies[digit] > 9 - 2 * size || has_bit(search->unchanged.digits, digit))
            continue;
        for (int line = 0; line < 9; line++)
            places[line] = b->places[first_base + line][digit];
        for (int n = 0, found = tight_subsets(places, size, sets); n < found; n++) {
            int at = count++;
            for (; at > 0 && school[at - 1].lines.chosen > sets[n].chosen; at--)
                school[at] = school[at - 1];
            school[at] = (fish){sets[n], (uint8_t)digit};
        }
    }
    for (int n = 0; n < count; n++)
        if (use_fish(b, first_base, school[n], search))
            return true;
    return false;
}

bool nonet_find_fish(const board *b, int size, step_search *search)
{
    return scan(b, size, FIRST_COLUMN, search) || scan(b, size, 0, search);
}
