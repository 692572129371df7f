/* The public functions on settings by key. */
#include <stddef.h>

#include "api/context.h"
#include "draw/book.h"

static int take_language(void *lang, const char *code, message *why)
{
    return nonet_load_language(lang, code, why);
}

static const setting language_settings[] = {
    {"lang", .take = take_language, .choice_at = nonet_language_code},
    {0},
};

static void choose_digits(void *describes_numbers, int choice)
{
    *(bool *)describes_numbers = choice;
}

static const setting description_settings[] = {
    {"digits", choose_digits, .choices = CHOICES("symbols", "numbers")},
    {0},
};

/* Each table, and the part of a context that it sets. */
static const struct {
    const setting *table;
    size_t offset;
} parts[] = {
    {nonet_solver_settings, offsetof(nonet_context, solver)},
    {nonet_wish_settings, offsetof(nonet_context, wanted.wishes)},
    {nonet_request_settings, offsetof(nonet_context, wanted)},
    {nonet_pattern_settings, offsetof(nonet_context, pattern)},
    {nonet_coach_settings, offsetof(nonet_context, coaching)},
    {language_settings, offsetof(nonet_context, language)},
    {description_settings, offsetof(nonet_context, describes_numbers)},
};

enum { PART_COUNT = sizeof parts / sizeof parts[0] };

int nonet_set(nonet_context *context, const char *key, const char *value)
{
    if (!context || !key || !value)
        return refuse(context, "a setting needs a key and a value");
    for (int i = 0; i < PART_COUNT; i++) {
        const setting *s = nonet_find_setting(parts[i].table, key);
        if (s)
            return nonet_apply_setting(s, (char *)context + parts[i].offset, value, why(context));
    }
    return refuse(context, "unknown setting '%s'", key);
}

const char *nonet_choice(const char *key, int index)
{
    const setting *s = key ? nonet_find_setting(nonet_book_settings, key) : NULL;

    for (int i = 0; key && !s && i < PART_COUNT; i++)
        s = nonet_find_setting(parts[i].table, key);
    return s ? nonet_setting_choice(s, index) : NULL;
}
