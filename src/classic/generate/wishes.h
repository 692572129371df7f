/* The settings that say what puzzles to make. */
#ifndef NONET_API_RECIPE_H
#define NONET_API_RECIPE_H

#include "classic/generate/recipe.h"

/* All zeros are the defaults. */
typedef struct {
    bool full;
    int symmetry;
    bool has_clues, has_rating, has_level, has_technique;
    range clues, rating, level;
    technique hardest;
} recipe_settings;

/* For nonet_set. */
int nonet_set_level(nonet_context *context, const char *value);
int nonet_set_rating(nonet_context *context, const char *value);
int nonet_set_technique(nonet_context *context, const char *value);
int nonet_set_clues(nonet_context *context, const char *value);
int nonet_set_symmetry(nonet_context *context, const char *value);
int nonet_set_full(nonet_context *context, const char *value);

/* Combines the context's settings, or fails with the reason why no puzzle can meet them. */
int nonet_recipe_of(nonet_context *context, recipe *r);

#endif
