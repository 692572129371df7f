/* The steps within one house that make a puzzle hard: locked digits, pairs and triples. */
#include "generate/grader.h"

enum { LARGEST_SUBSET = 3 };

/* For each digit, its places in the house, as bits. */
static void list_places(const sheet *s, int house, uint32_t *places)
{
    memset(places, 0, (size_t)s->frame.size * sizeof *places);
    for (int i = 0; i < s->frame.size; i++)
        for (digit_mask rest = candidates_at(s, s->frame.houses[house][i]); rest; rest &= rest - 1)
            places[mask_lowest(rest) - 1] |= 1u << i;
}

/* Strikes digits from every cell that sees all these places of a house. */
static bool strike_around(sheet *s, int house, uint32_t places, digit_mask digits)
{
    const frame *f = &s->frame;
    bool has_struck = false;

    for (int word = 0; word < f->word_count; word++) {
        uint64_t zone = UINT64_MAX;
        for (uint64_t rest = places; rest && zone;)
            zone &= f->sees[f->houses[house][take_lowest(&rest)]][word];
        while (zone)
            has_struck |= strike(s, 64 * word + take_lowest(&zone), digits);
    }
    return has_struck;
}

bool nonet_use_locked_digits(sheet *s)
{
    uint32_t places[LARGEST_SIZE];
    bool has_struck = false;

    for (int house = 0; house < s->frame.house_count; house++) {
        if (!s->now.missing[house])
            continue;
        list_places(s, house, places);
        for (digit_mask rest = s->now.missing[house]; rest; rest &= rest - 1)
            has_struck |= strike_around(s, house, places[mask_lowest(rest) - 1], rest & -rest);
    }
    return has_struck;
}

/* A search for n items with n bits between them: cells and their digits, or digits and places. */
typedef struct {
    sheet *s;
    int house;
    bool is_hidden, has_struck;
    uint32_t items[LARGEST_SIZE];
} subset_hunt;

static void use_subset(subset_hunt *h, uint32_t chosen, uint32_t united)
{
    if (!h->is_hidden)
        h->has_struck |= strike_around(h->s, h->house, chosen, united);
    for (uint64_t rest = h->is_hidden ? united : 0; rest;)
        h->has_struck |= strike(h->s, h->s->frame.houses[h->house][take_lowest(&rest)], ~chosen);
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
        usable |= (uint64_t)(h->items[i] && mask_size(h->items[i]) <= LARGEST_SUBSET) << i;
    widen_subset(h, usable, 0, 0, 0);
}

bool nonet_use_subsets(sheet *s)
{
    subset_hunt h = {.s = s};

    for (; h.house < s->frame.house_count; h.house++) {
        if (mask_size(s->now.missing[h.house]) <= LARGEST_SUBSET)
            continue;
        for (int i = 0; i < s->frame.size; i++)
            h.items[i] = candidates_at(s, s->frame.houses[h.house][i]);
        h.is_hidden = false;
        hunt(&h);
        list_places(s, h.house, h.items);
        h.is_hidden = true;
        hunt(&h);
    }
    return h.has_struck;
}
