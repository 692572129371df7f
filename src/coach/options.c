#include "coach/options.h"

static void choose_notes(void *options, int choice)
{
    ((coach_options *)options)->notes = choice;
}

const setting nonet_coach_settings[] = {
    {"notes", .choose = choose_notes, .choices = CHOICES("no", "yes")},
    {0},
};
