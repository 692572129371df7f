/* The public functions on settings by key. */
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

int nonet_set(nonet_context *context, const char *key, const char *value)
{
    const setting *s;

    if (!context || !key || !value)
        return refuse(context, "a setting needs a key and a value");
    if ((s = nonet_find_setting(nonet_solver_settings, key)))
        return nonet_apply_setting(s, &context->solver, value, why(context));
    if ((s = nonet_find_setting(nonet_wish_settings, key)))
        return nonet_apply_setting(s, &context->wanted.wishes, value, why(context));
    if ((s = nonet_find_setting(nonet_request_settings, key)))
        return nonet_apply_setting(s, &context->wanted, value, why(context));
    if ((s = nonet_find_setting(nonet_pattern_settings, key)))
        return nonet_apply_setting(s, &context->pattern, value, why(context));
    if ((s = nonet_find_setting(nonet_coach_settings, key)))
        return nonet_apply_setting(s, &context->coaching, value, why(context));
    if ((s = nonet_find_setting(language_settings, key)))
        return nonet_apply_setting(s, &context->language, value, why(context));
    if ((s = nonet_find_setting(description_settings, key)))
        return nonet_apply_setting(s, &context->describes_numbers, value, why(context));
    return refuse(context, "unknown setting '%s'", key);
}

const char *nonet_choice(const char *key, int index)
{
    const setting *tables[] = {nonet_solver_settings,
                               nonet_wish_settings,
                               nonet_coach_settings,
                               nonet_book_settings,
                               language_settings,
                               description_settings,
                               NULL};
    const setting *s = NULL;

    for (int i = 0; key && !s && tables[i]; i++)
        s = nonet_find_setting(tables[i], key);
    return s ? nonet_setting_choice(s, index) : NULL;
}
