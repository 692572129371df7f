/* The public functions on equivalent puzzles. */
#include <stdlib.h>

#include "api/context.h"
#include "classic/canon/canon.h"
#include "classic/canon/grid_set.h"
#include "rules/disguise.h"

int nonet_canon(nonet_context *context, const uint8_t *grid, uint8_t *form)
{
    int status = nonet_check_puzzle(context, grid, NULL);

    if (status < 0)
        return status;
    if (!form)
        return refuse(context, "no place for the form was given");
    nonet_minlex(grid, form);
    return NONET_OK;
}

int nonet_shuffle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                  uint64_t seed, uint64_t index, uint8_t *shuffled_grid,
                  uint16_t *shuffled_candidates)
{
    int status = nonet_check_puzzle(context, grid, candidates);

    if (status < 0)
        return status;
    if ((grid && !shuffled_grid) || (candidates && !shuffled_candidates))
        return refuse(context, "no place for the shuffled %s was given",
                      grid && !shuffled_grid ? "grid" : "candidates");
    rearrangement r = nonet_random_rearrangement(random_for(seed, index));
    if (grid)
        nonet_rearrange_grid(&r, grid, shuffled_grid);
    if (candidates)
        nonet_rearrange_candidates(&r, candidates, shuffled_candidates);
    return NONET_OK;
}

int nonet_puzzle_shuffle(const nonet_puzzle *puzzle, uint64_t seed, uint64_t index,
                         nonet_puzzle *shuffled)
{
    uint8_t grid[CELLS];
    uint16_t own[CELLS], moved[CELLS];

    if (!puzzle || !shuffled || puzzle == shuffled)
        return NONET_ERROR_ARGUMENT;
    if (!nonet_is_classic(puzzle))
        return nonet_disguise(puzzle, random_for(seed, index), shuffled);
    const uint16_t *marks = nonet_classic_candidates(puzzle, own);
    int status = nonet_shuffle(NULL, puzzle->clues, marks, seed, index, grid, moved);
    if (status == NONET_OK)
        nonet_load_classic(shuffled, grid, marks ? moved : NULL);
    return status;
}

/* A hash is spelt in octal after a row of nines, with which no minlex form starts. */
int nonet_puzzle_fingerprint(const nonet_puzzle *puzzle, int exact, uint8_t *form)
{
    if (!puzzle || !form)
        return NONET_ERROR_ARGUMENT;
    if (nonet_is_classic(puzzle) && !nonet_has_limited_cells(puzzle)) {
        memcpy(form, puzzle->clues, CELLS);
        return exact ? NONET_OK : nonet_canon(NULL, form, form);
    }
    uint64_t hash = exact ? nonet_hash_puzzle(puzzle) : nonet_hash_class(puzzle);
    memset(form, DIGITS, DIGITS);
    for (int i = DIGITS; i < CELLS; i++, hash /= 8)
        form[i] = hash % 8;
    return NONET_OK;
}

int nonet_grid_set_new(const char *rules, nonet_grid_set **set)
{
    if (!set)
        return NONET_ERROR_ARGUMENT;
    *set = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    return (*set = calloc(1, sizeof **set)) ? NONET_OK : NONET_ERROR_MEMORY;
}

void nonet_grid_set_free(nonet_grid_set *set)
{
    if (set)
        nonet_release_grids(set);
    free(set);
}

int nonet_grid_set_add(nonet_grid_set *set, const uint8_t *grid)
{
    int status = set ? nonet_check_puzzle(NULL, grid, NULL) : NONET_ERROR_ARGUMENT;
    return status < 0 ? status : nonet_insert_grid(set, grid);
}

int nonet_grid_set_has(const nonet_grid_set *set, const uint8_t *grid)
{
    int status = set ? nonet_check_puzzle(NULL, grid, NULL) : NONET_ERROR_ARGUMENT;
    return status < 0 ? status : nonet_holds_grid(set, grid);
}
