/* Explanations and hints. This driver judges the puzzle and the position, and takes steps from one
 * of two sources: human/ or rated/. Both leave them in a notebook, and records.c publishes those.
 *
 * The parts of human/:
 *   layout, condition  a puzzle's units and conditions; what one of those rules out
 *   position           the marks in it
 *   finder, deduction  what a technique is given; what it reports
 *   table, techniques/ the techniques, easiest first; cluster joins clues with their peers
 *   route              choosing among their steps
 *   words              sentences */
#ifndef NONET_COACH_H
#define NONET_COACH_H

#include "base/message.h"
#include "coach/options.h"
#include "search/engines.h"

struct logic;

/* What each call is given. */
typedef struct {
    engines engines;
    struct logic *logic; /* the rater's workspace */
    coach_options options;
    message *why;
} coach_setup;

/* It starts out zeroed. Each call overwrites the advice of the one before. */
typedef struct coach coach;
extern const size_t nonet_coach_size;

void nonet_coach_release(void *memory);
void nonet_coach_set_up(coach *c, coach_setup setup);
const nonet_advice *nonet_advice_of(const coach *c);

/* Each fills in the advice, as the public function of the like name says. The arguments have been
 * checked. */
int nonet_coach_explain(coach *c, const nonet_puzzle *p);
int nonet_coach_steps(coach *c, const nonet_puzzle *p, const uint8_t *entries,
                      const uint32_t *marks, technique_set wanted);
int nonet_coach_hint(coach *c, const nonet_puzzle *p, const uint8_t *entries, const uint32_t *marks,
                     int goal, int reveal);

/* Looks along a puzzle's easiest steps for a position in which nothing is easier than a wanted
 * technique, and gives it. Returns one of these, or an error. A puzzle is too easy if easier steps
 * solve it, unless forcing is wanted: nearly every puzzle does without that. */
enum { SOUGHT_FOUND, SOUGHT_TOO_EASY, SOUGHT_ABSENT };
int nonet_coach_seek(coach *c, const nonet_puzzle *p, const uint8_t *solution, technique_set wanted,
                     uint8_t *entries, uint32_t *marks);

#endif
