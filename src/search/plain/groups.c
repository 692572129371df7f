/* Splitting a sum's cells into groups that must differ. The larger the groups, the tighter its
 * bounds. */
#include "search/plain/engine.h"

enum { NO_HOUSE = -1 };

typedef int house_choice(const engine *e, const term *terms, int count, int *leader);

static int no_house(const engine *e, const term *terms, int count, int *leader)
{
    (void)e, (void)terms, (void)count;
    *leader = 0;
    return NO_HOUSE;
}

/* Among the houses from `first` on, the one with the most cells of one weight. */
static int fullest_from(const engine *e, const term *terms, int count, int first, int *leader)
{
    int best = NO_HOUSE, most = 1;

    *leader = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        uint8_t members[MOST_HOUSES] = {0};
        int weight = 0;
        for (int i = 0; i < count; i++) {
            const cell_houses *houses = &e->houses_of[terms[i].cell];
            weight = weight == 0 && terms[i].weight * sign > 0 ? terms[i].weight : weight;
            for (int j = 0; j < houses->count && terms[i].weight == weight; j++) {
                int house = houses->in[j].house;
                if (house >= first && ++members[house] >= most + (house < best || most == 1)) {
                    most = members[best = house];
                    *leader = i;
                }
            }
        }
    }
    return best;
}

static int fullest_house(const engine *e, const term *terms, int count, int *leader)
{
    return fullest_from(e, terms, count, 0, leader);
}

static int fullest_region(const engine *e, const term *terms, int count, int *leader)
{
    return fullest_from(e, terms, count, e->facts.line_count, leader);
}

static void swap_terms(term *a, term *b)
{
    term first = *a;

    *a = *b;
    *b = first;
}

/* Moves a group to the front, and returns its size. */
static int gather_group(const engine *e, term *terms, int count, house_choice *choose)
{
    int leader = 0, house = count > 2 ? choose(e, terms, count, &leader) : NO_HOUSE, size = 1;

    swap_terms(&terms[0], &terms[leader]);
    for (int i = 1; i < count && house != NO_HOUSE; i++)
        if (terms[i].weight == terms[0].weight && has_house(e->houses_of[terms[i].cell].all, house))
            swap_terms(&terms[size++], &terms[i]);
    for (int i = size; i < count && size < e->size; i++) {
        bool joins = terms[i].weight == terms[0].weight;
        for (int j = 0; j < size && joins; j++)
            joins = must_differ(e, terms[i].cell, terms[j].cell);
        if (joins)
            swap_terms(&terms[size++], &terms[i]);
    }
    return size;
}

static int split(const engine *e, term *terms, int count, house_choice *choose)
{
    int gain = 0;

    for (int start = 0, size; start < count; start += size) {
        size = gather_group(e, terms + start, count - start, choose);
        gain += abs(terms[start].weight) * size * (size - 1) / 2;
        for (int i = 0; i < size; i++)
            terms[start + i].ends_group = i == size - 1;
    }
    return gain;
}

int nonet_group_terms(const engine *e, term *terms, int count)
{
    static house_choice *const choices[] = {fullest_region, fullest_house};
    term tried[MOST_CELLS];
    int best = split(e, terms, count, no_house);

    for (int i = 0; i < 2 && count > 3 && !is_one_group(terms, count); i++) {
        memcpy(tried, terms, (size_t)count * sizeof *terms);
        int gain = split(e, tried, count, choices[i]);
        if (gain > best) {
            best = gain;
            memcpy(terms, tried, (size_t)count * sizeof *terms);
        }
    }
    return best;
}
