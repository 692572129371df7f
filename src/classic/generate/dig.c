/* A clue is redundant if the other clues have no solution with a different digit in its cell. Of
 * the 81 clues of a grid, about 41 are seen to be singles without any search. For the rest, each
 * rival is put in the grid in turn and the solver is asked for any solution, which takes about 40%
 * less time than counting to two. */
#include "classic/generate/dig.h"

#include <string.h>

int nonet_start_draft(solver *s, puzzle_draft *d, const uint8_t *grid, random_stream random)
{
    int64_t count = nonet_solver_count(s, grid, NULL, 1, d->solution);

    memcpy(d->grid, grid, CELLS);
    d->random = random;
    return count < 0 ? (int)count : NONET_OK;
}

int nonet_run_tests(solver *s, test_batch *tests, int64_t limit)
{
    if (stop_requested(&s->stop))
        return NONET_ERROR_STOPPED;
    memset(tests->counts, 0, tests->size * sizeof tests->counts[0]);
    return nonet_solver_count_many(s, tests->size, (const uint8_t *)tests->grids, NULL, limit, NULL,
                                   tests->counts);
}

static void open_site(dig_site *site, const orbit_list *orbits, puzzle_draft *d)
{
    site->draft = d;
    site->orbits_done = site->lifted_count = 0;
    site->rivals = 0;
    memcpy(site->grid, d->grid, CELLS);
    nonet_index_clues(d->grid, d->solution, &site->clues);
    nonet_shuffle_orbits(orbits, &d->random, site->order);
}

/* Lifts the next clue of the present orbit and returns its cell, or -1 if it has none left. */
static inline int lift_clue(dig_site *site, const orbit_list *orbits)
{
    const orbit *o = &orbits->at[site->order[site->orbits_done]];

    for (int i = site->lifted_count; i < o->size; i++) {
        int cell = o->cells[i];
        if (site->grid[cell]) {
            toggle_clue(&site->clues, cell, site->grid[cell]);
            site->grid[cell] = 0;
            return site->lifted[site->lifted_count++] = (uint8_t)cell;
        }
    }
    return -1;
}

static inline void drop_orbit(dig_site *site)
{
    site->lifted_count = 0;
    site->orbits_done++;
}

static inline void keep_orbit(dig_site *site)
{
    for (int i = 0; i < site->lifted_count; i++) {
        int cell = site->lifted[i];
        site->grid[cell] = site->draft->solution[cell];
        toggle_clue(&site->clues, cell, site->grid[cell]);
    }
    site->rivals = 0;
    drop_orbit(site);
}

static int smallest_view(view_sets sets)
{
    unsigned best = UINT16_MAX;

    /* The counts of pairs of bits, of fours, and of all. */
    sets -= sets >> 1 & IN_EVERY_VIEW(0x5555);
    sets = (sets & IN_EVERY_VIEW(0x3333)) + (sets >> 2 & IN_EVERY_VIEW(0x3333));
    sets = (sets + (sets >> 4) + (sets >> 8)) & IN_EVERY_VIEW(15);
    for (int view = 0; view < VIEWS; view++) {
        unsigned rank = set_of_view(sets, view) * VIEWS + (unsigned)view;
        best = rank < best ? rank : best;
    }
    return (int)(best % VIEWS);
}

/* Leaves rivals for the solver to refute, unless the clue that was just lifted is a single. */
static inline void examine_clue(dig_site *site, int cell)
{
    int digit = site->draft->solution[cell];
    view_sets rivals = rivals_of(&site->clues, cell, digit, ALL_SINGLES);

    if (has_empty_view(rivals))
        return;
    site->view = (uint8_t)smallest_view(rivals);
    site->rivals = (uint16_t)set_of_view(rivals, site->view);
}

/* Writes the grid with the next rival in it. */
static void take_rival(dig_site *site, uint8_t *test)
{
    int cell = site->lifted[site->lifted_count - 1], rival = __builtin_ctz(site->rivals);
    int digit = site->draft->solution[cell];
    cell_address at = nonet_cell_addresses[cell];
    const int places[VIEWS] = {9 * at.row + rival, 9 * rival + at.column - FIRST_COLUMN,
                               house_cell(at.box, rival), cell};
    const int digits[VIEWS] = {digit, digit, digit, rival + 1};

    site->rivals &= (uint16_t)(site->rivals - 1);
    memcpy(test, site->grid, CELLS);
    test[places[site->view]] = (uint8_t)digits[site->view];
}

/* Digs on until it takes the solver to decide, and writes that test, or returns false at the end.
 */
static bool dig_until_test(dig_site *site, const orbit_list *orbits, uint8_t *test)
{
    while (!site->rivals) {
        if (site->orbits_done == orbits->count) {
            memcpy(site->draft->grid, site->grid, CELLS);
            return false;
        }
        int cell = lift_clue(site, orbits);
        if (cell < 0)
            drop_orbit(site);
        else
            examine_clue(site, cell);
    }
    take_rival(site, test);
    return true;
}

int nonet_dig(dig_workspace *w, solver *s, const orbit_list *orbits, puzzle_draft *drafts, size_t n)
{
    enum { CLOSED = -1 };
    size_t sites = n < SITES ? n : SITES, begun = sites;
    int64_t *counts = w->tests.counts;
    probe_series series = {sites,  sites,        (const uint8_t *)w->tests.grids,
                           counts, w->under_way, false};

    for (size_t i = 0; i < sites; i++) {
        open_site(&w->sites[i], orbits, &drafts[i]);
        counts[i] = w->under_way[i] = false;
    }
    for (;;) {
        for (size_t i = 0; i < sites; i++) {
            dig_site *site = &w->sites[i];
            bool has_test;
            if (w->under_way[i] | (counts[i] == CLOSED))
                continue;
            if (counts[i] > 0)
                keep_orbit(site);
            while (!(has_test = dig_until_test(site, orbits, w->tests.grids[i])) && begun < n)
                open_site(site, orbits, &drafts[begun++]);
            counts[i] = has_test ? 0 : CLOSED;
            series.open -= !has_test;
        }
        if (series.open == 0)
            return NONET_OK;
        int status =
            stop_requested(&s->stop) ? NONET_ERROR_STOPPED : nonet_solver_probe(s, &series);
        if (status < 0)
            return status;
    }
}

void nonet_dig_for_singles(const orbit_list *orbits, puzzle_draft *d, single_kind kind)
{
    dig_site site;

    open_site(&site, orbits, d);
    while (site.orbits_done < orbits->count) {
        int cell = lift_clue(&site, orbits);
        if (cell < 0)
            drop_orbit(&site);
        else if (!nonet_singles_reach(&site.clues, d->solution, cell, kind))
            keep_orbit(&site);
    }
    memcpy(d->grid, site.grid, CELLS);
}
