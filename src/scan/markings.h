/* Notices what else is drawn on a grid, since it may be a rule. */
#ifndef NONET_MARKINGS_H
#define NONET_MARKINGS_H

#include "scan/layout.h"
#include "scan/sides.h"
#include "scan/styles.h"

typedef struct {
    const char *what; /* in words, or NULL if there is none */
    const char *rule; /* the named rule that is drawn so, or NULL */
    /* Faint signs may as well be a crease or a doodle, and shading may be an app's highlights. */
    enum { MARKING_FAINT, MARKING_SHADING, MARKING_PLAIN } strength;
    bool crosses_digits; /* as lines on the diagonals do */
} marking;

marking nonet_find_marking(const close_view *v, const layout *l, const cell_style *styles,
                           const cell_odds *odds);

#endif
