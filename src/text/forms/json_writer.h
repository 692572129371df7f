/* Writes the library's records as JSON, for the command and for every binding. */
#ifndef NONET_JSON_WRITER_H
#define NONET_JSON_WRITER_H

#include "base/buffer.h"
#include "nonet.h"
#include "puzzle/symbols.h"

/* At most one record is set. */
typedef struct {
    const nonet_findings *findings;
    const nonet_prospects *prospects;
    const nonet_estimate *estimate;
    const nonet_judgement *judgement;
    const nonet_rating *rating;
    const nonet_advice *advice;
    bool is_explanation; /* or else the advice is a hint */
    const nonet_picture *picture;

    /* Of the puzzle that it is about. */
    nonet_board board;
    symbol_set symbols;
} any_record;

enum { MOST_MEMBERS = 16 };

/* It starts out zeroed. */
typedef struct {
    buffer values; /* each ends with a NUL */
    int count;
    nonet_member members[MOST_MEMBERS];
} json_writer;

void nonet_json_writer_release(void *memory);

/* Returns the number of members, or NONET_ERROR_MEMORY. */
int nonet_write_json(json_writer *w, const any_record *record, bool positions);

#endif
