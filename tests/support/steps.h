/* A judge of steps that uses only their public records and the solution. */
#ifndef TESTS_STEPS_H
#define TESTS_STEPS_H

#include "support/check.h"

static inline bool are_peers(int a, int b)
{
    return a != b &&
           (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
}

static inline bool in_house(int cell, int house)
{
    return house == cell / 9 || house == 9 + cell % 9 || house == 18 + cell / 27 * 3 + cell % 9 / 3;
}

static inline int house_named(const char *name)
{
    return (*name == 'r' ? 0 : *name == 'c' ? 9 : 18) + name[strlen(name) - 1] - '1';
}

/* In the rating style each node is one candidate. */
static inline nonet_candidate node_of(const nonet_part *node)
{
    return (nonet_candidate){node->cells[0], (uint16_t)__builtin_ffs((int)node->digits)};
}

static inline bool same_candidate(nonet_candidate a, nonet_candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

static inline bool is_open(const nonet_step *s, nonet_candidate c)
{
    return !s->grid[c.cell] && s->candidates[c.cell] >> (c.digit - 1) & 1;
}

/* Whether a candidate is gone, or is the source of a link to the same node as `link`. */
static inline bool accounted_for(const nonet_step *s, const nonet_link *link, int cell, int digit)
{
    nonet_candidate c = {(uint8_t)cell, (uint8_t)digit};

    for (const nonet_link *l = s->links; l < s->links + s->link_count; l++)
        if (l->branch == link->branch && same_candidate(node_of(l->to), node_of(link->to)) &&
            l->to_true && same_candidate(node_of(l->from), c))
            return true;
    return !is_open(s, c) || same_candidate(c, node_of(link->to));
}

/* A candidate goes on only if it is the last of its cell, or of its digit in some house. */
static inline bool is_forced(const nonet_step *s, const nonet_link *link)
{
    bool forced = true;

    for (int digit = 1; digit <= 9; digit++)
        forced &= accounted_for(s, link, node_of(link->to).cell, digit);
    for (int house = 0; house < 27 && !forced; house++) {
        forced = in_house(node_of(link->to).cell, house);
        for (int cell = 0; cell < NONET_CELLS && forced; cell++)
            forced =
                !in_house(cell, house) || accounted_for(s, link, cell, node_of(link->to).digit);
    }
    return forced;
}

static inline void check_links(const nonet_step *s)
{
    for (const nonet_link *l = s->links; s->link_count && l < s->links + s->link_count; l++) {
        CHECK(is_open(s, node_of(l->from)) && is_open(s, node_of(l->to)));
        if (l->to_true)
            CHECK(!l->from_true && is_forced(s, l));
        else if (l->from_true)
            CHECK(node_of(l->from).cell == node_of(l->to).cell
                      ? node_of(l->from).digit != node_of(l->to).digit
                      : node_of(l->from).digit == node_of(l->to).digit &&
                            are_peers(node_of(l->from).cell, node_of(l->to).cell));
        else /* a technique within a chain */
            CHECK(s->rating >= 90);
    }
}

static inline void check_single(const nonet_step *s)
{
    nonet_candidate placed = s->placed[0];
    int places = 0;

    if (strcmp(s->technique, "naked-single") == 0) {
        CHECK_EQUAL(s->candidates[placed.cell], 1 << (placed.digit - 1));
        return;
    }
    for (uint8_t cell = 0; cell < NONET_CELLS; cell++)
        places += in_house(cell, house_named(s->houses[0])) &&
                  is_open(s, (nonet_candidate){cell, placed.digit});
    CHECK_EQUAL(places, 1);
}

static inline void check_step(const nonet_step *s, const uint8_t *solution)
{
    CHECK((s->placed_count == 1) != (s->removed_count > 0));
    CHECK(*s->title && strstr(s->text, ". So r") && !strchr(s->text, '%'));
    CHECK(s->cell_count > 0);
    for (int i = 0; i < s->placed_count; i++)
        CHECK(is_open(s, s->placed[i]) && solution[s->placed[i].cell] == s->placed[i].digit);
    for (int i = 0; i < s->removed_count; i++)
        CHECK(is_open(s, s->removed[i]) && solution[s->removed[i].cell] != s->removed[i].digit);
    for (int i = 0; i < s->pattern_count; i++)
        CHECK(is_open(s, s->pattern[i]));
    if (s->rating <= 15 || s->rating == 23)
        check_single(s);
    check_links(s);
}

/* Gives the position after a step. */
static inline void apply_step(const nonet_step *s, uint8_t *grid, uint32_t *candidates)
{
    memcpy(grid, s->grid, NONET_CELLS);
    memcpy(candidates, s->candidates, NONET_CELLS * sizeof *candidates);
    for (int i = 0; i < s->removed_count; i++)
        candidates[s->removed[i].cell] &= (uint16_t) ~(1 << (s->removed[i].digit - 1));
    for (int i = 0; i < s->placed_count; i++) {
        uint16_t bit = (uint16_t)(1 << (s->placed[i].digit - 1));
        grid[s->placed[i].cell] = (uint8_t)s->placed[i].digit;
        candidates[s->placed[i].cell] = bit;
        for (int cell = 0; cell < NONET_CELLS; cell++)
            if (are_peers(cell, s->placed[i].cell))
                candidates[cell] &= (uint16_t)~bit;
    }
}

/* Every step is sound, and starts where the one before it ended. Gives the grid after the last. */
static inline void check_steps(const nonet_step *const *steps, int count, const uint8_t *solution,
                               uint8_t *grid)
{
    uint32_t candidates[NONET_CELLS];

    for (int i = 0; i < count; i++) {
        CHECK(i == 0 || (memcmp(grid, steps[i]->grid, NONET_CELLS) == 0 &&
                         memcmp(candidates, steps[i]->candidates, sizeof candidates) == 0));
        check_step(steps[i], solution);
        apply_step(steps[i], grid, candidates);
    }
}

static inline int technique_named(const char *name)
{
    int index = 0;

    while (strcmp(nonet_technique_at(index)->name, name) != 0)
        index++;
    return index;
}

#endif
