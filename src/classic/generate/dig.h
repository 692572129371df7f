/* Digging: trying each orbit once, in a random order, and emptying it if the puzzle allows. */
#ifndef NONET_DIG_H
#define NONET_DIG_H

#include "classic/generate/orbits.h"
#include "classic/generate/singles.h"
#include "classic/solve/solver.h"

/* How many puzzles are worked on together, and how many of those are being dug at one time: enough
 * to keep the widest lanes full. The results depend on neither. */
enum { DRAFTS = 2048, SITES = 1024 };

/* A puzzle with one solution, and the source of all choices about it. */
typedef struct {
    uint8_t grid[CELLS], solution[CELLS];
    random_stream random;
} puzzle_draft;

/* Makes a draft of a puzzle that is known to have one solution. */
int nonet_start_draft(solver *s, puzzle_draft *d, const uint8_t *grid, random_stream random);

/* Grids that go to the solver together. */
typedef struct {
    uint8_t grids[DRAFTS][CELLS];
    int64_t counts[DRAFTS];
    size_t size;
} test_batch;

/* Counts the solutions of each, up to the limit. */
int nonet_run_tests(solver *s, test_batch *tests, int64_t limit);

/* A puzzle being dug. The clues of an orbit are lifted one by one, and all put back if one of them
 * turns out to be needed. */
typedef struct {
    uint8_t grid[CELLS];
    uint8_t order[CELLS];
    uint8_t orbits_done;
    uint8_t lifted_count, lifted[LARGEST_ORBIT];
    uint8_t view;    /* of the last clue lifted, */
    uint16_t rivals; /* and its rivals there that are still to be refuted */
    clue_index clues;
    puzzle_draft *draft;
} dig_site;

typedef struct {
    dig_site sites[SITES];
    test_batch tests; /* one for each site */
    bool under_way[SITES];
} dig_workspace;

/* Digs up to DRAFTS puzzles as far as their solutions stay unique, so that they end minimal: a clue
 * that was needed at its turn is still needed when others have gone. Returns NONET_OK or
 * NONET_ERROR_STOPPED. */
int nonet_dig(dig_workspace *w, solver *s, const orbit_list *orbits, puzzle_draft *drafts,
              size_t n);

/* Digs a puzzle as far as singles of one kind solve it. */
void nonet_dig_for_singles(const orbit_list *orbits, puzzle_draft *d, single_kind kind);

#endif
