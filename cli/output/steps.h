/* The steps of an explanation or a hint. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "output/paragraph.h"
#include "output/rating.h"

/* These commands write sentences or JSON. */
#define STEP_FORMATS                     \
    (const writer *const[])              \
    {                                    \
        &line_writer, &json_writer, NULL \
    }

/* With `folding`, a run of singles takes one paragraph, unless there are grids to show. */
void put_steps(worker *w, const nonet_advice *advice, bool folding);

/* A view of a advice: its text, and then its steps. */
void put_advice(worker *w, const void *advice);

#endif
