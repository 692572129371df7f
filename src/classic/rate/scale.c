#include "classic/rate/scale.h"

#include <stdio.h>

#include "base/language.h"

/* Seeds depend on each `lowest`. */
const level_band nonet_levels[LEVEL_COUNT] = {{N_("easy"), 1, 14},
                                              {N_("medium"), 15, 24},
                                              {N_("hard"), 25, 49},
                                              {N_("diabolical"), 50, NONET_BEYOND_SCALE}};

const char *nonet_level(int rating)
{
    const level_band *level = nonet_levels;

    while (rating > level->highest && level < nonet_levels + LEVEL_COUNT - 1)
        level++;
    return level->name;
}

bool nonet_rating_occurs(int rating)
{
    for (technique t = 0; t < TECHNIQUE_COUNT; t++) {
        int lowest = nonet_techniques[t].lowest, highest = nonet_techniques[t].highest;
        bool between = t != HIDDEN_SINGLE && rating > lowest && rating < highest;
        if (nonet_technique_occurs(t) && (rating == lowest || rating == highest || between))
            return true;
    }
    return false;
}

const char *nonet_take_whole(const char *text, int *number)
{
    enum { TOO_LARGE = 1000 };
    const char *start = text;

    for (*number = 0; is_digit(*text) && *number < TOO_LARGE; text++)
        *number = 10 * *number + *text - '0';
    return text > start ? text : NULL;
}

const char *nonet_take_rating(const char *text, int *rating)
{
    text = nonet_take_whole(text, rating);
    *rating *= 10;
    if (!text || text[0] != '.' || !is_digit(text[1]))
        return text;
    *rating += text[1] - '0';
    return text + 2 + strspn(text + 2, "0");
}

rating_text nonet_spell_rating(int rating)
{
    rating_text spelt;

    snprintf(spelt.text, sizeof spelt.text, "%d.%d", rating / 10, rating % 10);
    return spelt;
}
