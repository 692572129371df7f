/* Rating a puzzle, for the other parts of the library. Ratings are in tenths. */
#ifndef NONET_RATING_H
#define NONET_RATING_H

#include "base/stop.h"
#include "classic/rate/scale.h"

/* The engine's memory, which starts out zeroed. */
typedef struct logic logic;
void nonet_logic_release(void *memory);

typedef struct {
    int er, ep, ed;
    bool exceeded;     /* it stopped at `max`, and `er` is a lower bound above that */
    technique hardest; /* the first to reach `er`, or NO_TECHNIQUE */
    int counts[TECHNIQUE_COUNT];
} grade;

/* Rates a puzzle that is known to have one solution, stopping once the rating is known to exceed
 * `max` (NONET_BEYOND_SCALE for no limit). `candidates` may be NULL. Returns NONET_OK,
 * NONET_ERROR_STOPPED or NONET_ERROR_MEMORY. */
int nonet_grade(logic *l, const stop_signal *stop, const uint8_t *grid, const uint16_t *candidates,
                int max, grade *result);

/* The public record, which points into the grade. */
nonet_rating nonet_rating_record(const grade *g);

#endif
