/* The steps of an explanation or a hint, for people and in JSON. */
#ifndef CLI_STEP_REPORT_H
#define CLI_STEP_REPORT_H

#include "output/rating.h"

/* --grids: each step comes with the pencil marks that it works on. */
void take_grids(const char *value);
#define GRIDS_OPTION                                                                      \
    {                                                                                     \
        "grids", 0, NULL, "show the pencil marks, with each step highlighted", take_grids \
    }

/* These commands write sentences or JSON. */
#define STEP_FORMATS (FORMAT_BIT(FORMAT_SCREEN) | FORMAT_BIT(FORMAT_LINE) | FORMAT_BIT(FORMAT_JSON))

/* Adds a text of one or more lines, and a newline. The line so far is `column` wide, and further
 * lines start at `indent`. On a terminal, long lines are wrapped. */
void put_paragraph(buffer *out, const char *text, int column, int indent);

void put_steps(buffer *out, const nonet_step *const *steps, int count);
void field_steps(worker *w, const nonet_step *const *steps, int count);

/* JSON lists. A digit of 0 is null. */
void put_json_cells(buffer *out, const uint8_t *cells, int count);
void put_json_houses(buffer *out, const uint8_t *houses, int count);
void put_json_candidates(buffer *out, const nonet_candidate *candidates, int count);

#endif
