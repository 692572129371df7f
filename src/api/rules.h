/* For the functions that make something for a rule set. */
#ifndef NONET_RULES_H
#define NONET_RULES_H

#include <string.h>

#include "nonet.h"

/* NONET_OK if the rule set exists. */
static inline int check_rules(const char *rules)
{
    if (!rules)
        return NONET_ERROR_ARGUMENT;
    return strcmp(rules, "9x9") == 0 ? NONET_OK : NONET_ERROR_UNSUPPORTED;
}

#endif
