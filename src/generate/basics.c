/* Steps that make a puzzle hard: locked digits, pairs and triples, and a jigsaw's leftovers. */
#include "generate/grader.h"

enum { LARGEST_SUBSET = 3, MOST_LEFT_OVER = 6 };

/* For each digit, its places in the house, as bits. */
static void list_places(const marking *s, int house, uint32_t *places)
{
    memset(places, 0, (size_t)s->frame.size * sizeof *places);
    for (int i = 0; i < s->frame.size; i++)
        for (digit_mask rest = candidates_at(s, s->frame.houses[house][i]); rest; rest &= rest - 1)
            places[mask_lowest(rest) - 1] |= 1u << i;
}

/* For each digit, the cells that may hold it. */
typedef struct {
    uint64_t cells[LARGEST_SIZE][CELL_WORDS];
} digit_map;

static void map_digits(const marking *s, digit_map *map)
{
    memset(map, 0, (size_t)s->frame.size * sizeof *map->cells);
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        for (digit_mask rest = candidates_at(s, cell); rest; rest &= rest - 1)
            map->cells[mask_lowest(rest) - 1][cell / 64] |= UINT64_C(1) << cell % 64;
}

/* Strikes a digit from every cell that sees all of some others. The loops that depend on the number
 * of words are many and short, so it is a constant for a 9x9. */
static inline bool strike_around(marking *s, const digit_map *map, const uint64_t *within,
                                 const uint64_t *cells, int digit, int word_count)
{
    uint64_t zone[CELL_WORDS], any = 1;
    bool has_struck = false;

    for (int word = 0; word < word_count; word++)
        zone[word] = map->cells[digit - 1][word] & ~within[word];
    for (int word = 0; word < word_count; word++)
        for (uint64_t rest = cells[word] & within[word]; rest;) {
            const uint64_t *seen = s->frame.sees[64 * word + take_lowest(&rest)];
            any = 0;
            for (int i = 0; i < word_count; i++)
                any |= zone[i] &= seen[i];
            if (!any)
                return false;
        }
    for (int word = 0; word < word_count; word++)
        while (zone[word])
            has_struck |= strike(s, 64 * word + take_lowest(&zone[word]), mask_of(digit));
    return has_struck;
}

static inline bool use_locked_digit(marking *s, const digit_map *map, int digit, int word_count)
{
    const frame *f = &s->frame;
    uint64_t lacking[MOST_HOUSES / 64] = {0};
    bool has_struck = false;

    for (unsigned house = 0; house < (unsigned)f->house_count; house++)
        lacking[house / 64] |= (uint64_t)(s->now.missing[house] >> (digit - 1) & 1) << house % 64;
    for (int word = 0; word < MOST_HOUSES / 64; word++)
        while (lacking[word])
            has_struck |=
                strike_around(s, map, f->house_cells[64 * word + take_lowest(&lacking[word])],
                              map->cells[digit - 1], digit, word_count);
    return has_struck;
}

bool nonet_use_locked_digits(marking *s)
{
    int words = s->frame.word_count;
    bool has_struck = false;
    digit_map map;

    map_digits(s, &map);
    for (int digit = 1; digit <= s->frame.size; digit++) {
        uint64_t *barren = s->frame.barren[digit - 1];
        if (memcmp(barren, map.cells[digit - 1], (size_t)words * sizeof *barren) == 0)
            continue;
        if (words == 2 ? use_locked_digit(s, &map, digit, 2)
                       : use_locked_digit(s, &map, digit, words))
            has_struck = true;
        else
            memcpy(barren, map.cells[digit - 1], sizeof map.cells[0]);
    }
    return has_struck;
}

/* A search for n items with n bits between them: cells and their digits, or digits and places. */
typedef struct {
    marking *s;
    int house;
    bool is_hidden, has_struck;
    uint32_t items[LARGEST_SIZE];
    digit_map map;
} subset_hunt;

static void use_subset(subset_hunt *h, uint32_t chosen, uint32_t united)
{
    const frame *f = &h->s->frame;
    uint64_t cells[CELL_WORDS] = {0};

    for (uint64_t rest = h->is_hidden ? united : chosen; rest;) {
        int cell = f->houses[h->house][take_lowest(&rest)];
        cells[cell / 64] |= UINT64_C(1) << cell % 64;
        h->has_struck |= h->is_hidden && strike(h->s, cell, ~chosen);
    }
    for (uint64_t rest = h->is_hidden ? 0 : united; rest;)
        h->has_struck |=
            strike_around(h->s, &h->map, cells, cells, take_lowest(&rest) + 1, f->word_count);
}

static void widen_subset(subset_hunt *h, uint64_t left, uint32_t chosen, uint32_t united, int count)
{
    while (left) {
        int item = take_lowest(&left), width = mask_size(united | h->items[item]);
        if (width == count + 1)
            use_subset(h, chosen | 1u << item, united | h->items[item]);
        else if (width <= LARGEST_SUBSET)
            widen_subset(h, left, chosen | 1u << item, united | h->items[item], count + 1);
    }
}

static void hunt(subset_hunt *h)
{
    uint64_t usable = 0;

    for (int i = 0; i < h->s->frame.size; i++)
        usable |= (uint64_t)((unsigned)mask_size(h->items[i]) - 1 < LARGEST_SUBSET) << i;
    if (usable & (usable - 1))
        widen_subset(h, usable, 0, 0, 0);
}

bool nonet_use_subsets(marking *s)
{
    subset_hunt h;

    h.s = s, h.house = 0, h.has_struck = false;
    map_digits(s, &h.map);
    for (; h.house < s->frame.house_count; h.house++) {
        if (mask_size(s->now.missing[h.house]) <= LARGEST_SUBSET)
            continue;
        for (int i = 0; i < s->frame.size; i++)
            h.items[i] = candidates_at(s, s->frame.houses[h.house][i]);
        h.is_hidden = false;
        hunt(&h);
        /* In so few cells, the rest of a hidden subset is a naked one. */
        if (mask_size(s->now.missing[h.house]) <= LARGEST_SUBSET + 2)
            continue;
        list_places(s, h.house, h.items);
        h.is_hidden = true;
        hunt(&h);
    }
    return h.has_struck;
}

/* Some lines hold the same digits as equally many regions. So the cells that are only in the lines
 * hold the same digits as those that are only in the regions. */
static bool compare_leftovers(marking *s, const bool *is_in_lines, const int *shares, int lines)
{
    const frame *f = &s->frame;
    int size = f->size, regions = 0, innies = 0;
    digit_mask digits[2] = {0, 0};
    bool has_struck = false;

    for (int region = 0; region < size; region++) {
        regions += 2 * shares[region] > size;
        innies += 2 * shares[region] > size ? 0 : shares[region];
    }
    for (int pass = 0; pass < 2 && regions == lines && innies > 0 && innies <= MOST_LEFT_OVER;
         pass++)
        for (int cell = 0; cell < f->cell_count; cell++) {
            bool is_innie = is_in_lines[cell];
            if (is_innie == (2 * shares[f->facts.puzzle->regions[cell]] > size))
                continue;
            if (pass == 0)
                digits[is_innie] |= digits_at(s, cell);
            else
                has_struck |= strike(s, cell, ~digits[!is_innie]);
        }
    return has_struck;
}

bool nonet_use_leftovers(marking *s)
{
    const frame *f = &s->frame;
    bool has_struck = false;

    if (f->first_region == f->region_end || nonet_has_usual_boxes(f->facts.puzzle))
        return false;
    for (int first = 0; first < 2 * f->size; first++) {
        bool is_in_lines[MOST_CELLS] = {0};
        int shares[LARGEST_SIZE] = {0};
        for (int lines = 1; first % f->size + lines <= f->size && lines < f->size; lines++) {
            for (int i = 0; i < f->size; i++) {
                int cell = f->houses[first + lines - 1][i];
                is_in_lines[cell] = true;
                shares[f->facts.puzzle->regions[cell]]++;
            }
            has_struck |= compare_leftovers(s, is_in_lines, shares, lines);
        }
    }
    return has_struck;
}
