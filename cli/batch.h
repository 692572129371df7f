/* Consecutive records of one input, and the text that answers them. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "buffer.h"

enum { LARGEST_BATCH = 8192, UNREADABLE_CELL = 0xff };

typedef struct {
    int64_t line;
    size_t problem; /* where its cause starts in the batch's `problems`, if it is unreadable */
} record_origin;

typedef struct {
    size_t size;
    uint64_t first_number;
    const char *source; /* the input's name in messages */
    uint8_t *grids;     /* an unreadable record's cells are UNREADABLE_CELL */
    bool has_candidates;
    uint16_t *candidates; /* if one record has them all do, with every digit allowed by default */
    record_origin *origins;
    buffer problems;

    buffer out, messages;
    outcome worst;
    double fraction_read; /* of all input, when this batch ended; negative if unknown */
    uint64_t sequence;
    bool answered;
} batch;

/* Readies a zeroed or used batch for input_fill, dropping its records, text and messages. */
void batch_empty(batch *b);
void batch_free(batch *b);

#endif
