/* Fresh attempts almost never give 19 clues, or a rating of 9.5, but puzzles that come close have
 * neighbours that come closer. A neighbour has one orbit of clues taken away and one put in, with
 * any digits that make the solution unique; it is then dug like any other attempt.
 *
 * So each round pools some fresh attempts, and then for a number of steps takes the most promising
 * puzzle in the pool and pools its neighbours. Rounds grow longer, to suit any degree of rarity. */
#include "classic/generate/walk.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "classic/generate/attempt.h"

enum {
    FIRST_ROUND = 128, /* fresh attempts, and steps; each round doubles both up to these limits */
    MOST_FRESH_ATTEMPTS = 2048,
    MOST_STEPS = 16384,
    ORBITS_PER_STEP = 3,
    NEIGHBOURS_PER_STEP = 256,
    POOL_SIZE = 1024,
    SEEN_SIZE = 1 << 16,
    FOUND = 1 /* beside NONET_OK, which here means to search on */
};

typedef struct {
    uint8_t grid[CELLS];
    uint8_t first_orbit, orbits_done; /* its orbits are taken away in turn, from a random one on */
} member;

typedef struct walk {
    random_stream random;
    uint64_t key, attempts_made;

    member pool[POOL_SIZE];
    /* The pool's members, then its free places. Members go from the least promising to the most:
     * the nearer to the recipe, and among equals the newer. */
    struct {
        uint16_t place, distance;
    } ranking[POOL_SIZE];
    size_t pooled;

    uint32_t seen[SEEN_SIZE]; /* hashes of puzzles, each of which may push out another */
    size_t neighbours;        /* so far in this step; they are the generator's drafts */
} walk;

_Static_assert((int)MOST_FRESH_ATTEMPTS <= (int)DRAFTS, "a round starts its attempts together");

/* ---- The pool ---- */

static bool is_new(walk *w, const uint8_t *grid)
{
    random_stream hash = {grid[CELLS - 1]};

    for (int cell = 0; cell + 8 <= CELLS; cell += 8) {
        hash.state ^= load_le64(grid + cell);
        hash.state = random_next(&hash);
    }
    uint32_t *slot = &w->seen[hash.state % SEEN_SIZE], before = *slot;
    *slot = (uint32_t)(hash.state >> 32);
    return *slot != before;
}

static void add_to_pool(walk *w, const uint8_t *grid, int distance, int first_orbit)
{
    size_t rank = w->pooled;
    uint16_t place;

    while (rank > 0 && w->ranking[rank - 1].distance < distance)
        rank--;
    if (w->pooled < POOL_SIZE) {
        place = w->ranking[w->pooled].place;
        memmove(&w->ranking[rank + 1], &w->ranking[rank],
                (w->pooled++ - rank) * sizeof *w->ranking);
    } else if (rank > 0) {
        place = w->ranking[0].place;
        memmove(&w->ranking[0], &w->ranking[1], --rank * sizeof *w->ranking);
    } else {
        return;
    }
    w->ranking[rank].place = place;
    w->ranking[rank].distance = (uint16_t)distance;
    w->pool[place] = (member){.first_orbit = (uint8_t)first_orbit};
    memcpy(w->pool[place].grid, grid, CELLS);
}

/* Digs the first n drafts and pools those that are new, unless one of them meets the recipe. */
static int pool_drafts(generator *g, size_t n)
{
    int status = nonet_dig_drafts(g, n);

    for (puzzle_draft *d = g->drafts; status == NONET_OK && d < g->drafts + n; d++) {
        int distance = is_new(g->walk, d->grid) ? nonet_judge(g, d) : HOPELESS;
        if (distance <= 0) {
            g->drafts[0] = *d;
            return distance < 0 ? distance : FOUND;
        }
        if (distance < HOPELESS)
            add_to_pool(g->walk, d->grid, distance, random_below(&d->random, g->orbits.count));
    }
    return status;
}

/* ---- Neighbours ---- */

/* Runs the waiting tests, and makes drafts of the grids that pass. */
static int collect_neighbours(generator *g)
{
    test_batch *tests = &g->digging.tests;
    walk *w = g->walk;
    int status = nonet_run_tests(g->solver, tests, NONET_MULTIPLE);

    for (size_t i = 0; status == NONET_OK && i < tests->size; i++) {
        if (tests->counts[i] != NONET_UNIQUE || w->neighbours == NEIGHBOURS_PER_STEP)
            continue;
        random_stream random = {random_next(&w->random)};
        status = nonet_start_draft(g->solver, &g->drafts[w->neighbours++], tests->grids[i], random);
    }
    tests->size = 0;
    return status;
}

/* Tests each way to fill an orbit from its cell `from` on without a clash, the smallest first. */
static int fill_orbit(generator *g, uint8_t *grid, clue_index *clues, const orbit *o, int from)
{
    test_batch *tests = &g->digging.tests;
    int status = NONET_OK;

    if (from == o->size) {
        memcpy(tests->grids[tests->size++], grid, CELLS);
        return tests->size == DRAFTS ? collect_neighbours(g) : NONET_OK;
    }
    int cell = o->cells[from];
    for (unsigned digits = digits_seen(clues, cell) ^ ALL_DIGITS; digits && status == NONET_OK;
         digits &= digits - 1) {
        grid[cell] = (uint8_t)lowest_digit(digits);
        toggle_clue(clues, cell, grid[cell]);
        status = fill_orbit(g, grid, clues, o, from + 1);
        toggle_clue(clues, cell, grid[cell]);
    }
    grid[cell] = 0;
    return status;
}

static int replace_orbit(generator *g, const uint8_t *puzzle, const orbit *taken)
{
    uint8_t grid[CELLS];
    clue_index clues = {0};
    int status = NONET_OK;

    memcpy(grid, puzzle, CELLS);
    clear_orbit(grid, taken);
    for (int cell = 0; cell < CELLS; cell++)
        if (grid[cell])
            toggle_clue(&clues, cell, grid[cell]);
    for (int i = 0; i < g->orbits.count && status == NONET_OK; i++)
        if (!grid[g->orbits.at[i].cells[0]])
            status = fill_orbit(g, grid, &clues, &g->orbits.at[i], 0);
    return status;
}

/* ---- The search ---- */

/* Replaces the next few orbits of the most promising puzzle, which leaves the pool after its last.
 */
static int take_step(generator *g)
{
    walk *w = g->walk;
    member *best = &w->pool[w->ranking[w->pooled - 1].place];
    int status = NONET_OK, count = g->orbits.count;

    w->neighbours = g->digging.tests.size = 0;
    for (int taken = 0;
         taken < ORBITS_PER_STEP && best->orbits_done < count && status == NONET_OK;) {
        const orbit *o = &g->orbits.at[(best->first_orbit + best->orbits_done++) % count];
        if (best->grid[o->cells[0]]) {
            status = replace_orbit(g, best->grid, o);
            taken++;
        }
    }
    w->pooled -= best->orbits_done == count;
    if (status == NONET_OK)
        status = collect_neighbours(g);
    return status == NONET_OK ? pool_drafts(g, w->neighbours) : status;
}

static int walk_round(generator *g, size_t steps)
{
    size_t fresh = steps < MOST_FRESH_ATTEMPTS ? steps : MOST_FRESH_ATTEMPTS;
    walk *w = g->walk;

    w->pooled = 0;
    for (size_t rank = 0; rank < POOL_SIZE; rank++)
        w->ranking[rank].place = (uint16_t)rank;
    for (size_t i = 0; i < fresh; i++)
        nonet_start_attempt(&g->drafts[i], w->key, w->attempts_made++);

    int status = pool_drafts(g, fresh);
    for (; status == NONET_OK && steps > 0 && w->pooled > 0; steps--)
        status = take_step(g);
    return status;
}

int nonet_walk_to_puzzle(generator *g, uint64_t key, uint64_t attempts_made)
{
    int status = NONET_OK;

    if (!g->walk && !(g->walk = malloc(sizeof *g->walk)))
        return NONET_ERROR_MEMORY;
    walk *w = g->walk;
    w->random.state = w->key = key;
    w->attempts_made = attempts_made;
    memset(w->seen, 0, sizeof w->seen);
    for (size_t steps = FIRST_ROUND; status == NONET_OK; steps *= steps < MOST_STEPS ? 2 : 1)
        status = walk_round(g, steps);
    return status == FOUND ? NONET_OK : status;
}
