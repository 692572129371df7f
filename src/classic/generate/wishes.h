/* What the caller has asked for, setting by setting. */
#ifndef NONET_WISHES_H
#define NONET_WISHES_H

#include "base/settings.h"
#include "classic/rate/technique.h"

typedef struct {
    int least, most;
} range;

/* All zeros are the defaults. */
typedef struct {
    int size; /* of the puzzles, or 0 for 9; the general generator sets it */
    bool full;
    int symmetry;
    bool has_clues, has_rating, has_level, has_technique;
    range clues, rating, level;
    technique hardest;
} wishes;

extern const setting nonet_wish_settings[];

#endif
