/* Templates: the ways to place one digit once in every house that lacks it. */
#ifndef NONET_TEMPLATES_H
#define NONET_TEMPLATES_H

#include "classic/rate/sets.h"

/* A digit's places that are in some template, and those that may be in every one. */
typedef struct {
    cell_set in_some, in_all;
} template_cover;

template_cover nonet_cover_with_templates(cell_set places);

#endif
