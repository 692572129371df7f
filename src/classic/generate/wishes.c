/* Reads the values of the generator's settings. Whether they go together is for recipe.c. */
#include <string.h>

#include "api/context.h"

static bool is_any(const char *value)
{
    return strcmp(value, "any") == 0;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Reads a whole number, or one with at most one decimal as tenths. Returns its end, or NULL. */
static const char *read_number(const char *text, bool tenths, int *number)
{
    enum { MOST_DIGITS = 4 };
    int length = 0;

    for (*number = 0; is_digit(text[length]) && length < MOST_DIGITS; length++)
        *number = 10 * *number + text[length] - '0';
    if (length == 0)
        return NULL;
    text += length;
    if (!tenths)
        return text;
    *number *= 10;
    if (text[0] != '.' || !is_digit(text[1]))
        return text;
    *number += text[1] - '0';
    return text + 2 + strspn(text + 2, "0");
}

static bool read_range(const char *text, bool tenths, range *r)
{
    text = read_number(text, tenths, &r->least);
    r->most = r->least;
    if (text && *text == '-')
        text = read_number(text + 1, tenths, &r->most);
    return text && !*text && r->least <= r->most;
}

int nonet_set_clues(nonet_context *context, const char *value)
{
    range clues = {0};

    if (!is_any(value) && (!read_range(value, false, &clues) || clues.most > CELLS))
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "clues must be a number up to 81 or a rising range, such as 30 or 22-26, "
                          "not '%s'",
                          value);
    context->wanted.has_clues = !is_any(value);
    context->wanted.clues = clues;
    return NONET_OK;
}

int nonet_set_rating(nonet_context *context, const char *value)
{
    range rating = {0};

    if (!is_any(value) && !read_range(value, true, &rating))
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "a rating must be a number with one decimal or a rising range, such as "
                          "3.2 or 2.6-4.4, not '%s'",
                          value);
    context->wanted.has_rating = !is_any(value);
    context->wanted.rating = rating;
    return NONET_OK;
}

int nonet_set_level(nonet_context *context, const char *value)
{
    range level = {0};

    for (int rating = 1; rating <= NONET_BEYOND_SCALE; rating++)
        if (strcmp(value, nonet_level(rating)) == 0)
            level = (range){level.least ? level.least : rating, rating};
    if (!is_any(value) && !level.most)
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "unknown level '%s'; choose easy, medium, hard or diabolical", value);
    context->wanted.has_level = !is_any(value);
    context->wanted.level = level;
    return NONET_OK;
}

int nonet_set_technique(nonet_context *context, const char *value)
{
    technique named = nonet_technique_named(value);

    if (!is_any(value) && named == NO_TECHNIQUE)
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "unknown technique '%s'; the names are such as naked-pair, x-wing and "
                          "unique-rectangle",
                          value);
    context->wanted.has_technique = !is_any(value);
    context->wanted.hardest = named;
    return NONET_OK;
}

int nonet_set_symmetry(nonet_context *context, const char *value)
{
    for (int symmetry = NONET_ANTIDIAGONAL; symmetry >= 0; symmetry--) {
        const char *name = nonet_symmetry_name(symmetry);
        if (name && strcmp(value, name) == 0) {
            context->wanted.symmetry = symmetry;
            return NONET_OK;
        }
    }
    return nonet_fail(context, NONET_ERROR_ARGUMENT,
                      "unknown symmetry '%s'; choose none, rotate180, rotate90, mirror, flip, "
                      "diagonal or antidiagonal",
                      value);
}

int nonet_set_full(nonet_context *context, const char *value)
{
    if (strcmp(value, "yes") != 0 && strcmp(value, "no") != 0)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "full must be yes or no, not '%s'", value);
    context->wanted.full = strcmp(value, "yes") == 0;
    return NONET_OK;
}
