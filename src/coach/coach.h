/* What players are told about a puzzle, and the memory that those records are made of. */
#ifndef NONET_COACH_H
#define NONET_COACH_H

#include "classic/solve/solver.h"
#include "coach/options.h"
#include "coach/rated/path.h"
#include "coach/suspects.h"
#include "puzzle/voice.h"

/* It starts out zeroed. Each call overwrites the records of the one before. */
typedef struct {
    /* The caller sets these before each call. */
    solver *solver;
    logic *logic;
    coach_options options;

    path path;  /* its grade is that of the latest rating */
    path whole; /* of the puzzle, if a hint has to draw on that */
    buffer text;
    uint8_t cells[CELLS], houses[HOUSES];
    nonet_candidate mistakes[CELLS];
    suspect_list suspects;
    uint16_t redundant[CELLS];
    nonet_clash clash;

    nonet_findings findings;
    nonet_rating rating;
    nonet_explanation explanation;
    nonet_advice advice;
} coach;

static inline voice coach_voice(coach *c)
{
    return (voice){&c->text, c->options.language};
}

void nonet_coach_release(void *memory);

/* Each fills in its record, as the public function of the like name says. The arguments have been
 * checked, and the puzzles to rate and to explain have one solution. */
int nonet_coach_check(coach *c, const uint8_t *grid, const uint16_t *candidates, int verdict);
int nonet_coach_rate(coach *c, const uint8_t *grid, const uint16_t *candidates, int max);
int nonet_coach_explain(coach *c, const uint8_t *grid, const uint16_t *candidates);
int nonet_coach_hint(coach *c, const uint8_t *grid, const uint16_t *candidates,
                     const uint8_t *entries, const uint16_t *marks, int reveal);

/* For findings. The second adds the names, with a NUL. */
extern const char *const nonet_verdict_names[];
void nonet_name_symmetries(buffer *text, int symmetries);

#endif
