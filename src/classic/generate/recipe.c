/* Combines the generator's settings into a recipe, and refuses what no puzzle can meet. */
#include "classic/generate/recipe.h"

#include <stdio.h>

#include "classic/generate/orbits.h"
#include "classic/rate/scale.h"

enum {
    HIGHEST_KNOWN = 119, /* of ratings */
    LOWEST_RATING = 10,
    /* Each step rated 1.0 completes a house, and only 21 of the 27 are independent: the rows of a
     * band are full when its boxes are, and so are the columns of a stack. */
    FEWEST_CLUES_AT_LOWEST = CELLS - 21,
    /* A harder step needs a grid where no house has exactly one empty cell. */
    MOST_CLUES_ABOVE_LOWEST = CELLS - 4
};

typedef struct {
    char text[48];
} words;

/* "3.2", "2.6 to 4.4" or "5.0 or more". */
static words rating_words(range r)
{
    words w;
    bool is_open = r.most >= NONET_BEYOND_SCALE;

    if (r.most > r.least && !is_open)
        snprintf(w.text, sizeof w.text, "%s to %s", RATING(r.least), RATING(r.most));
    else
        snprintf(w.text, sizeof w.text, "%s%s", RATING(r.least), is_open ? " or more" : "");
    return w;
}

/* Narrows a range to its lowest and highest ratings that occur, with this technique if it is one.
 */
static range occurring(range r, technique hardest)
{
    if (hardest != NO_TECHNIQUE)
        r = overlap(r,
                    (range){nonet_techniques[hardest].lowest, nonet_techniques[hardest].highest});
    while (r.least <= r.most && !nonet_rating_occurs(r.least))
        r.least++;
    while (r.least <= r.most && r.most < NONET_BEYOND_SCALE && !nonet_rating_occurs(r.most))
        r.most--;
    return r;
}

static bool is_empty(range r)
{
    return r.least > r.most;
}

static int combine_grades(const wishes *s, recipe *r, message *why)
{
    const range any = {LOWEST_RATING, NONET_BEYOND_SCALE};
    range asked = s->has_rating ? s->rating : any;

    if (asked.least > HIGHEST_KNOWN)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "no known puzzle rates above 11.9");
    r->rating = occurring(overlap(asked, any), NO_TECHNIQUE);
    if (is_empty(r->rating))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "no puzzle rates %s: the scale starts at 1.0, and has gaps",
                          rating_words(asked).text);

    range level = s->has_level ? occurring(s->level, NO_TECHNIQUE) : any;
    r->rating = overlap(r->rating, level);
    if (is_empty(r->rating))
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "%s puzzles rate %s, never %s",
                          nonet_level(level.least), rating_words(level).text,
                          rating_words(asked).text);
    if (!s->has_technique)
        return NONET_OK;

    const char *name = nonet_techniques[s->hardest].name;
    if (!nonet_technique_occurs(s->hardest))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "no puzzle needs %s: an easier technique always applies first", name);
    asked = r->rating;
    r->hardest = s->hardest;
    r->rating = occurring(asked, r->hardest);
    if (is_empty(r->rating))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "puzzles whose hardest step is %s rate %s, never %s", name,
                          rating_words(occurring(any, r->hardest)).text, rating_words(asked).text);
    return NONET_OK;
}

/* Narrows the clue counts to those that the rating allows. */
static int fit_clues_to_rating(recipe *r, message *why)
{
    range possible = {r->rating.most == LOWEST_RATING ? FEWEST_CLUES_AT_LOWEST : FEWEST_CLUES,
                      r->rating.least == LOWEST_RATING ? CELLS - 1 : MOST_CLUES_ABOVE_LOWEST};
    bool too_few = r->clues.most < possible.least;

    r->clues = overlap(r->clues, possible);
    if (is_empty(r->clues))
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "a puzzle that rates %s has at %s %d clues",
                          rating_words(r->rating).text, too_few ? "least" : "most",
                          too_few ? possible.least : possible.most);
    return NONET_OK;
}

static int check_clues_against_symmetry(const recipe *r, message *why)
{
    orbit_list orbits;

    nonet_list_orbits(r->symmetry, &orbits);
    for (int clues = r->clues.least; clues <= r->clues.most; clues++)
        if (nonet_orbits_can_total(&orbits, clues))
            return NONET_OK;
    return nonet_fail(why, NONET_ERROR_ARGUMENT,
                      "with the symmetry %s, the number of clues is a multiple of 4 or one more",
                      nonet_symmetry_name(r->symmetry));
}

/* It rests on the settings as they were given, so that no table can change it. A range that was not
 * given is 0 to 0. */
static uint64_t salt_of(const wishes *s)
{
    const int numbers[] = {s->full,         s->symmetry,    s->clues.least, s->clues.most,
                           s->rating.least, s->rating.most, s->level.least};
    uint64_t salt = 0;

    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        salt = random_for(salt, (uint64_t)numbers[i]).state;
    for (const char *name = s->has_technique ? nonet_techniques[s->hardest].name : ""; *name;
         name++)
        salt = random_for(salt, (uint64_t)*name).state;
    return salt;
}

int nonet_recipe_of(const wishes *s, recipe *r, message *why)
{
    const range any_clues = {FEWEST_CLUES, CELLS};
    int status = NONET_OK;

    *r = (recipe){.salt = salt_of(s),
                  .full = s->full,
                  .symmetry = s->symmetry,
                  .clues = s->has_clues ? overlap(s->clues, any_clues) : any_clues,
                  .graded = s->has_level || s->has_rating || s->has_technique,
                  .hardest = NO_TECHNIQUE};
    if (s->clues.most > CELLS)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "clues must be a number up to 81 in a 9x9");
    if (r->full && (r->graded || r->clues.most < CELLS))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "a full grid has 81 clues, and no level, rating or technique");
    if (is_empty(r->clues))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "no puzzle with fewer than 17 clues has only one solution");
    if (r->graded && (status = combine_grades(s, r, why)) == NONET_OK)
        status = fit_clues_to_rating(r, why);
    return status < 0 ? status : check_clues_against_symmetry(r, why);
}
