/* A context's settings for the coach. */
#ifndef NONET_COACH_OPTIONS_H
#define NONET_COACH_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"
#include "base/settings.h"

/* A bit for each row of the human coach's table. */
typedef uint64_t technique_set;

typedef struct {
    const language *language;
    enum { STYLE_HUMAN, STYLE_RATING } style;
    technique_set without;
    bool notes;  /* pencil marks prove nothing, and cannot be wrong */
    bool drafts; /* a puzzle with several solutions is explained as far as logic goes */
} coach_options;

/* For a coach_options. */
extern const setting nonet_coach_settings[];

/* Reads names between commas. */
int nonet_take_techniques(const char *names, technique_set *set, message *why);

/* Reads the name of one technique that is in use, and that a classic puzzle can need. */
int nonet_take_practice(const char *name, const coach_options *options, technique_set *set,
                        message *why);

#endif
