/* Reads the values of the generator's settings. Whether they go together is for recipe.c. */
#include "classic/generate/wishes.h"

#include <string.h>

#include "classic/grid/symmetry.h"
#include "classic/rate/scale.h"

static bool is_any(const char *value)
{
    return strcmp(value, "any") == 0;
}

static bool read_range(const char *text, const char *(*take)(const char *, int *), range *r)
{
    text = take(text, &r->least);
    r->most = r->least;
    if (text && *text == '-')
        text = take(text + 1, &r->most);
    return text && !*text && r->least <= r->most;
}

static int take_clues(void *target, const char *value, message *why)
{
    wishes *w = target;
    range clues = {0};
    int cells = w->size > DIGITS ? w->size * w->size : CELLS;

    if (!is_any(value) && (!read_range(value, nonet_take_whole, &clues) || clues.most > cells))
        return nonet_fail(
            why, NONET_ERROR_ARGUMENT,
            "clues must be a number up to %d or a rising range, such as 30 or 22-26, not '%s'",
            cells, value);
    w->has_clues = !is_any(value);
    w->clues = clues;
    return NONET_OK;
}

static int take_rating(void *target, const char *value, message *why)
{
    wishes *w = target;
    range rating = {0};

    if (!is_any(value) && !read_range(value, nonet_take_rating, &rating))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "a rating must be a number with one decimal or a rising range, such as "
                          "3.2 or 2.6-4.4, not '%s'",
                          value);
    w->has_rating = !is_any(value);
    w->rating = rating;
    return NONET_OK;
}

static const char *level_at(int index)
{
    return index < LEVEL_COUNT ? nonet_levels[index].name : index == LEVEL_COUNT ? "any" : NULL;
}

static void choose_level(void *target, int choice)
{
    wishes *w = target;

    w->has_level = choice < LEVEL_COUNT;
    w->level = w->has_level ? (range){nonet_levels[choice].lowest, nonet_levels[choice].highest}
                            : (range){0};
}

static const char *technique_at(int index)
{
    return index < TECHNIQUE_COUNT    ? nonet_techniques[index].name
           : index == TECHNIQUE_COUNT ? "any"
                                      : NULL;
}

static void choose_technique(void *target, int choice)
{
    wishes *w = target;

    w->has_technique = choice < TECHNIQUE_COUNT;
    w->hardest = w->has_technique ? (technique)choice : NO_TECHNIQUE;
}

static void choose_symmetry(void *target, int choice)
{
    ((wishes *)target)->symmetry = 1 << choice >> 1;
}

static void choose_full(void *target, int choice)
{
    ((wishes *)target)->full = choice;
}

const setting nonet_wish_settings[] = {
    {"level", .choose = choose_level, .choice_at = level_at},
    {"rating", .take = take_rating},
    {"technique", .choose = choose_technique, .choice_at = technique_at},
    {"clues", .take = take_clues},
    {"symmetry", .choose = choose_symmetry, .choices = nonet_symmetry_names},
    {"full", .choose = choose_full, .choices = CHOICES("no", "yes")},
    {0},
};
