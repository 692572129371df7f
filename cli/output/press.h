/* Makes a book into files: by the library's own writers, or with the media module's fonts. */
#ifndef CLI_PRESS_H
#define CLI_PRESS_H

#include <stdbool.h>

#include "nonet.h"

typedef struct {
    const char *format; /* "pdf", "svg" or "png" */
    bool is_numbered;   /* the name has a place for a number, so each picture is a file */
    const char *font;   /* may be NULL */
    const char *cover, *cover_picture; /* paths; may be NULL */
    int dpi, first_number;
    bool with_answers;
    bool needs_embedding; /* it is meant for a printer, so a PDF without fonts draws a warning */
} press_job;

/* Tells `format` and `is_numbered` from the output's name. Numbered files then replace the run's
 * usual output. */
press_job press_job_for_output(void);

/* Readies the fonts, and returns the "format" that the book must have. These three die on failure.
 */
const char *press_open(const press_job *wanted);
void press_check(nonet_context *context, int status);
void press_print(nonet_context *context, nonet_book *book);

#endif
