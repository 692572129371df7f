/* Tells clues from a player's entries, by how they look and never by what would solve. */
#ifndef NONET_STYLES_H
#define NONET_STYLES_H

#include "scan/tones.h"

/* Brightness from 0 to 255, and how much more there is of blue and of red. */
typedef struct {
    float luma, blue, red;
} colour;

typedef struct {
    colour paper, ink;
    float stroke; /* its width, in any unit */
} cell_style;

typedef enum {
    ROLE_CLUE, /* or an empty cell */
    ROLE_TYPED,
    ROLE_WRITTEN,
    ROLE_HIDDEN /* a digit under a highlight that hides its style */
} role;

void nonet_measure_styles(const pyramid *p, const mesh *m, const lit_grid *lit, cell_style *styles);

/* At least `fewest` digits are left as clues, if there are so many. Returns false if those seem to
 * be of several styles that it cannot part. */
bool nonet_assign_roles(const lit_grid *lit, const cell_style *styles, const cell_odds *odds,
                        int fewest, role *roles);

static inline float colours_apart(colour a, colour b)
{
    return larger(magnitude(a.luma - b.luma),
                  larger(magnitude(a.blue - b.blue), magnitude(a.red - b.red)));
}

#endif
