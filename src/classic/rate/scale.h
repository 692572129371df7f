/* Ratings, which are in tenths: their levels, and their text. */
#ifndef NONET_SCALE_H
#define NONET_SCALE_H

#include "classic/rate/technique.h"

typedef struct {
    const char *name;
    int lowest, highest;
} level_band;

enum { LEVEL_COUNT = 4 };
extern const level_band nonet_levels[LEVEL_COUNT];

/* Whether the scale can give a puzzle this rating. */
bool nonet_rating_occurs(int rating);

/* Read a whole number, and one with at most one decimal. They return its end, or NULL. */
const char *nonet_take_whole(const char *text, int *number);
const char *nonet_take_rating(const char *text, int *rating);

typedef struct {
    char text[16];
} rating_text;

/* "7.2", for a "%s". */
rating_text nonet_spell_rating(int rating);
#define RATING(rating) nonet_spell_rating(rating).text

#endif
