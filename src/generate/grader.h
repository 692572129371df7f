/* The generator's own, frozen judge of levels.
 *
 * Seeds may not rest on the coach, which is still tuned, so each level is reasoned out here in two
 * ways. SURELY uses no more than the coach does at that level, and AT BEST no less. A puzzle is of
 * a level if that surely solves it, and the level below does not at best. Between the two, a puzzle
 * is thrown away. tests/unit/making.c holds the result to the coach. */
#ifndef NONET_GRADER_H
#define NONET_GRADER_H

#include "generate/order.h"
#include "generate/marking.h"

typedef enum { SURELY, AT_BEST } reach;

/* Reasons on surely from the marking as it stands, at EASY or MEDIUM, and says whether that fills
 * these cells. If it does, the marking is left half reasoned. */
bool nonet_reaches(marking *s, const cell_id *cells, int count, tier level);

/* Whether the level fills the grid from these givens. What is solved surely has one solution. */
bool nonet_solves(marking *s, const uint8_t *givens, tier level, reach how);

/* Whether a short search finds that these givens allow another solution, which is far quicker to
 * see than that a hard level fails. `cell` is an empty one where the two are likely to differ. */
bool nonet_finds_rival(marking *s, const uint8_t *givens, int cell);

/* Each of these takes all the steps of its kind that it sees, and says whether there was one. */
bool nonet_use_innies(marking *s, int most_open, reach how);
bool nonet_use_locked_digits(marking *s);
bool nonet_use_subsets(marking *s);
bool nonet_use_leftovers(marking *s);
bool nonet_use_patterns(marking *s, const uint8_t *givens);

/* Writes in each wrong candidate in turn, and strikes it if the test then refutes it. */
typedef enum { UNDECIDED, REFUTED, SECOND_SOLUTION } trial_result;
typedef trial_result trial(void *user, int digit);
bool nonet_use_trials(marking *s, trial *test, void *user);

#endif
