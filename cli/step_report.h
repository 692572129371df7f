/* The steps of an explanation or a hint, for people and in JSON. */
#ifndef CLI_STEP_REPORT_H
#define CLI_STEP_REPORT_H

#include "logic_report.h"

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

/* JSON lists, each after its key. A digit of 0 is null. */
void field_cells(worker *w, const char *key, const uint8_t *cells, int count);
void field_houses(worker *w, const char *key, const uint8_t *houses, int count);
void field_candidates(worker *w, const char *key, const nonet_candidate *candidates, int count);

#endif
