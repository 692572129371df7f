#include "coach/options.h"

#include "coach/human/table.h"

/* It only lists the names, and refuses an unknown one with that list. */
static int take_nothing(void *options, const char *value, message *why)
{
    (void)options;
    return nonet_fail(why, NONET_ERROR_ARGUMENT, "'%s' is for nonet_practice, not a setting",
                      value);
}

int nonet_take_techniques(const char *names, technique_set *set, message *why)
{
    static const setting one = {"technique", .take = take_nothing, .choice_at = nonet_row_name};
    technique_set taken = 0;

    for (slice rest = slice_of(names); !is_empty(rest);) {
        slice name = trim(take_until(&rest, ','));
        char text[32];
        if (!nonet_rows_named(name) && !spells(name, "none")) {
            nonet_store_text(name, text, sizeof text);
            return nonet_apply_setting(&one, NULL, text, why);
        }
        taken |= nonet_rows_named(name);
    }
    *set = taken;
    return NONET_OK;
}

int nonet_take_practice(const char *name, const coach_options *options, technique_set *set,
                        message *why)
{
    int status = nonet_take_techniques(name, set, why);

    if (status < 0)
        return status;
    if (*set != nonet_rows_named(slice_of(name)) || !(*set &= ~options->without))
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "name one technique that is in use to practise");
    if (nonet_rows[__builtin_ctzll(*set)].needs_variant)
        return nonet_fail(why, NONET_ERROR_ARGUMENT,
                          "practice is on classic puzzles, which never need %s", name);
    return NONET_OK;
}

static int take_without(void *options, const char *value, message *why)
{
    return nonet_take_techniques(value, &((coach_options *)options)->without, why);
}

static void choose_notes(void *options, int choice)
{
    ((coach_options *)options)->notes = choice;
}

static void choose_drafts(void *options, int choice)
{
    ((coach_options *)options)->drafts = choice;
}

static void choose_style(void *options, int choice)
{
    ((coach_options *)options)->style = choice ? STYLE_RATING : STYLE_HUMAN;
}

const setting nonet_coach_settings[] = {
    {"style", .choose = choose_style, .choices = CHOICES("human", "rating")},
    {"notes", .choose = choose_notes, .choices = CHOICES("no", "yes")},
    {"drafts", .choose = choose_drafts, .choices = CHOICES("no", "yes")},
    {"without", .take = take_without},
    {"practice", .take = take_nothing, .choice_at = nonet_row_name},
    {0},
};
