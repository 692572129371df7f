/* For the commands that pass puzzles on with their pencil marks. The usual formats have no place
 * for marks, so such a puzzle is written as a sukaku line, or as a grid of marks. */
#ifndef CLI_MARKS_H
#define CLI_MARKS_H

#include "output/report.h"

/* The record's own pencil marks, or NULL. */
static inline const uint16_t *current_marks(const worker *w)
{
    return current_has_marks(w) ? current_candidates(w) : NULL;
}

/* Without marks, these are put_grid and field_grid. */
void put_marked_grid(worker *w, const uint8_t *grid, const uint16_t *marks);
void field_marked_grid(worker *w, const char *key, const uint8_t *grid, const uint16_t *marks);

#endif
