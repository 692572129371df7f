#include "base/settings.h"

#include <stdio.h>

#include "base/slice.h"

const setting *nonet_find_setting(const setting *table, const char *key)
{
    while (table->key && strcmp(table->key, key) != 0)
        table++;
    return table->key ? table : NULL;
}

const char *nonet_setting_choice(const setting *s, int index)
{
    if (index < 0 || !s->choices)
        return index >= 0 && s->choice_at ? s->choice_at(index) : NULL;
    const char *const *choice = s->choices;
    for (; *choice && index > 0; index--)
        choice++;
    return *choice;
}

static int refuse_choice(const setting *s, const char *value, message *why)
{
    const char *choice;

    nonet_fail(why, NONET_ERROR_ARGUMENT, "unknown %s '%.60s'; choose ", s->key, value);
    for (int i = 0; why && (choice = nonet_setting_choice(s, i)); i++) {
        size_t used = strlen(why->text);
        snprintf(why->text + used, sizeof why->text - used, "%s%s",
                 joint(i == 0, !nonet_setting_choice(s, i + 1), " or "), choice);
    }
    return NONET_ERROR_ARGUMENT;
}

int nonet_apply_setting(const setting *s, void *target, const char *value, message *why)
{
    const char *choice;
    int index = 0;

    while ((choice = nonet_setting_choice(s, index)) && strcmp(choice, value) != 0)
        index++;
    if (!choice && index > 0 && !s->takes_others)
        return refuse_choice(s, value, why);
    if (s->take)
        return s->take(target, value, why);
    s->choose(target, index);
    return NONET_OK;
}
