#include "classic/generate/attempt.h"

#include <string.h>

#include "classic/generate/solved_grid.h"

enum { FULL_HOUSE_RATING = 10, LINE_SINGLE_RATING = 15, LONG_CHAIN_RATING = 86 };

/* Distances from a recipe. Any fault in the rating is nearer than a wrong number of clues. */
enum {
    SPOILT = 1,      /* it has the wanted step, but also a harder one */
    NEARBY = 3,      /* it has long chains, but not the wanted ones */
    UNRELATED = 300, /* its rating says nothing about its neighbours' */
    WRONG_COUNT = 400
};

void nonet_start_attempt(puzzle_draft *d, uint64_t key, uint64_t number)
{
    d->random = random_for(key, number);
    random_solved_grid(&d->random, d->solution);
    memcpy(d->grid, d->solution, CELLS);
}

/* Few minimal puzzles are easy, so easy ones are dug only as far as they stay so. */
static bool wants_easy(const recipe *r)
{
    return r->graded && r->rating.most < LINE_SINGLE_RATING;
}

static single_kind easy_singles(const recipe *r)
{
    return r->rating.most > FULL_HOUSE_RATING ? BOX_SINGLES : FULL_HOUSES;
}

int nonet_dig_drafts(generator *g, size_t n)
{
    if (g->recipe.full)
        return NONET_OK;
    if (!wants_easy(&g->recipe))
        return nonet_dig(&g->digging, g->solver, &g->orbits, g->drafts, n);
    for (size_t i = 0; i < n; i++) {
        if (i % 16 == 0 && stop_requested(&g->solver->stop))
            return NONET_ERROR_STOPPED;
        nonet_dig_for_singles(&g->orbits, &g->drafts[i], easy_singles(&g->recipe));
    }
    return NONET_OK;
}

static int count_clues(const uint8_t *grid)
{
    int clues = 0;

    for (int cell = 0; cell < CELLS; cell++)
        clues += grid[cell] != 0;
    return clues;
}

/* Whether a step was taken that would have met the recipe, had it been the hardest. */
static bool took_wanted_step(const recipe *r, const grade *found)
{
    for (technique t = 0; t < TECHNIQUE_COUNT; t++)
        if (found->counts[t] > 0 && (r->hardest == NO_TECHNIQUE || r->hardest == t) &&
            in_range(r->rating, nonet_techniques[t].lowest) &&
            in_range(r->rating, nonet_techniques[t].highest))
            return true;
    return false;
}

/* Neighbours tend to share their patterns, so a puzzle that has a swordfish and then needs a chain
 * is close to a swordfish puzzle, while one that ends with a naked triple is not. Nearness in the
 * rating only means something within one technique, or among long chains. */
static int distance_of_miss(const recipe *r, const grade *found)
{
    bool long_chains = r->rating.least >= LONG_CHAIN_RATING;

    if (took_wanted_step(r, found))
        return SPOILT;
    if (found->er >= r->rating.least)
        return long_chains ? NEARBY : UNRELATED;
    bool same_technique = nonet_techniques[found->hardest].highest >= r->rating.least &&
                          (r->hardest == NO_TECHNIQUE || r->hardest == found->hardest);
    return long_chains || same_technique ? SPOILT + r->rating.least - found->er : UNRELATED;
}

/* How far a puzzle's rating is from the recipe's, or an error. */
static int rating_distance(generator *g, const uint8_t *grid)
{
    const recipe *r = &g->recipe;
    grade found;

    if (!r->graded)
        return 0;
    if (stop_requested(&g->solver->stop))
        return NONET_ERROR_STOPPED;
    /* With no upper bound it is enough to see the rating reach the lower one. */
    bool open_ended = r->rating.most >= NONET_BEYOND_SCALE && r->hardest == NO_TECHNIQUE;
    int status = nonet_grade(g->logic, &g->solver->stop, grid, NULL,
                             open_ended ? r->rating.least - 1 : r->rating.most, &found);
    if (status < 0)
        return status;
    bool met = open_ended ? found.exceeded
                          : in_range(r->rating, found.er) &&
                                (r->hardest == NO_TECHNIQUE || r->hardest == found.hardest);
    return met ? 0 : distance_of_miss(r, &found);
}

/* The most clues that digging commonly leaves. */
static int common_clues(const generator *g)
{
    static const int by_orbit_size[LARGEST_ORBIT + 1] = {[1] = 26, [2] = 30, [4] = 33};
    return by_orbit_size[g->orbits.usual_size];
}

static int choose_clue_count(const generator *g, random_stream *random)
{
    range clues = g->recipe.clues;
    int count;

    do
        count = clues.least + random_below(random, clues.most - clues.least + 1);
    while (!nonet_orbits_can_total(&g->orbits, count));
    return count;
}

static bool is_empty_single_cell(const orbit *o, const uint8_t *grid)
{
    return o->size == 1 && !grid[o->cells[0]];
}

/* Fills orbits in a random order, up to a random one of the recipe's clue counts. It passes over
 * those that would spoil the rating or make that count unreachable. Returns as nonet_judge does. */
static int add_clues(generator *g, puzzle_draft *d, int clues)
{
    const orbit_list *orbits = &g->orbits;
    int target = choose_clue_count(g, &d->random), single_cells = 0;
    uint8_t order[CELLS], grid[CELLS], fuller[CELLS];

    nonet_shuffle_orbits(orbits, &d->random, order);
    memcpy(grid, d->grid, CELLS);
    for (int i = 0; i < orbits->count; i++)
        single_cells += is_empty_single_cell(&orbits->at[i], grid);

    for (int i = 0; i < orbits->count && clues < target; i++) {
        const orbit *o = &orbits->at[order[i]];
        int still_wanted = target - clues - o->size;

        single_cells -= is_empty_single_cell(o, grid);
        if (grid[o->cells[0]] || still_wanted < 0 ||
            still_wanted % orbits->usual_size > single_cells)
            continue;
        memcpy(fuller, grid, CELLS);
        for (int j = 0; j < o->size; j++)
            fuller[o->cells[j]] = d->solution[o->cells[j]];
        int distance = rating_distance(g, fuller);
        if (distance < 0)
            return distance;
        if (distance == 0) {
            memcpy(grid, fuller, CELLS);
            clues += o->size;
        }
    }
    if (clues < g->recipe.clues.least)
        return g->recipe.clues.least - clues;
    memcpy(d->grid, grid, CELLS);
    return 0;
}

static bool is_easy(const generator *g, const puzzle_draft *d)
{
    clue_index clues;

    nonet_index_clues(d->grid, d->solution, &clues);
    return nonet_singles_reach(&clues, d->solution, ALL_CELLS, easy_singles(&g->recipe));
}

int nonet_judge(generator *g, puzzle_draft *d)
{
    range wanted = g->recipe.clues;
    int clues = count_clues(d->grid);

    ++*g->attempts;
    if (wants_easy(&g->recipe) && !is_easy(g, d))
        return HOPELESS;
    if (clues > wanted.most)
        return WRONG_COUNT + clues - wanted.most;
    if (clues < wanted.least && wanted.least <= common_clues(g) && !wants_easy(&g->recipe))
        return WRONG_COUNT + wanted.least - clues;

    int distance = rating_distance(g, d->grid);
    /* An unrelated puzzle is only worth keeping for having few clues. */
    if (distance == UNRELATED && wanted.most >= common_clues(g))
        return HOPELESS;
    return distance == 0 && clues < wanted.least ? add_clues(g, d, clues) : distance;
}
