/* The human coach, as the rest of the library sees it. Its parts:
 *
 *   layout, condition  a puzzle's units and conditions; what one of those rules out
 *   position           the marks in it
 *   finder, deduction  what a technique is given; what it reports
 *   table, techniques/ the techniques, easiest first
 *   route              choosing among their steps
 *   words, records     sentences; the public records
 *   diagnosis          a broken puzzle, and the `miscopies` that may have broken it */
#ifndef NONET_TUTOR_H
#define NONET_TUTOR_H

#include "base/stop.h"
#include "coach/options.h"
#include "puzzle/puzzle.h"

/* It starts out zeroed. Each call overwrites the lesson of the one before. */
typedef struct {
    /* The caller sets these before each call. The function is nonet_puzzle_solutions. */
    nonet_context *context;
    int64_t (*list_solutions)(nonet_context *, const nonet_puzzle *, int64_t,
                              nonet_solution_callback *, void *);
    stop_signal stop;
    coach_options options;

    nonet_lesson lesson;
    struct classroom *room; /* made on first use */
} tutor;

void nonet_tutor_release(void *memory);

/* Each fills in the lesson, as the public function of the like name says. The arguments have been
 * checked. */
int nonet_tutor_explain(tutor *t, const nonet_puzzle *p);
int nonet_tutor_steps(tutor *t, const nonet_puzzle *p, const uint8_t *entries,
                      const uint32_t *marks, technique_set wanted);
int nonet_tutor_hint(tutor *t, const nonet_puzzle *p, const uint8_t *entries, const uint32_t *marks,
                     int goal, int reveal);

/* Replaces the lesson on a broken classic puzzle by the fuller advice that there is for those. */
int nonet_tutor_adopt(tutor *t, const nonet_advice *advice);

/* Looks along a puzzle's easiest steps for a position in which nothing is easier than a wanted
 * technique, and gives it. Returns one of these, or an error. A puzzle is too easy if easier steps
 * solve it, unless forcing is wanted: nearly every puzzle does without that. */
enum { SOUGHT_FOUND, SOUGHT_TOO_EASY, SOUGHT_ABSENT };
int nonet_tutor_seek(tutor *t, const nonet_puzzle *p, const uint8_t *solution, technique_set wanted,
                     uint8_t *entries, uint32_t *marks);

#endif
