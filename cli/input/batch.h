/* Consecutive records of one input, and the text that answers them. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "base/buffer.h"
#include "nonet.h"

/* A batch is measured by its LOAD. A puzzle that is not classic counts for many, since it takes
 * longer and gains nothing from company. A batch of those is then too small to start the lanes. */
enum { LARGEST_BATCH = 8192, PUZZLE_LOAD = 512, MOST_PUZZLES = LARGEST_BATCH / PUZZLE_LOAD };

/* These fill the grid of a record that has none. */
enum { UNREADABLE_CELL = 0xff, UNCLASSIC_CELL = 0xfe };

typedef struct {
    int64_t line;
    const nonet_puzzle *puzzle; /* one of the batch's, or NULL if its grid says all */
    uint32_t problem; /* where its cause starts in the batch's `problems`, if it is unreadable */
    uint32_t answer, answer_size; /* in the batch's `answers` */
    bool has_warning;             /* which then stands in the place of its `problem` */
    bool has_entries;             /* a picture's, which are a byte for each cell */
    uint32_t entries;             /* in the batch's `answers` */
} record_origin;

/* A record's row of a table, for --append. In JSON Lines its keys follow its text. */
typedef struct {
    size_t start, size;  /* in the batch's `row_text` */
    size_t end, missing; /* as in nonet_row */
    size_t lines_before; /* how much of the batch's `other_lines` comes before it */
} kept_row;

typedef struct {
    size_t size;
    uint64_t first_number;
    const char *source; /* the input's name in messages */
    uint8_t *grids;
    nonet_puzzle *puzzles[MOST_PUZZLES];
    size_t puzzle_count;
    bool has_candidates;
    uint16_t *candidates; /* if one record has them all do, with every digit allowed by default */
    record_origin *origins;
    buffer problems, answers;
    size_t first_with_marks; /* the first record of its input to have pencil marks, or SIZE_MAX */
    kept_row *rows;
    buffer row_text, other_lines;

    buffer out, messages;
    outcome worst;
    double fraction_read; /* of all input, when this batch ended; negative if unknown */
    uint64_t sequence;
    bool answered, ends_run;
} batch;

/* Whether pencil marks rule out some digit in some empty cell. */
bool has_marks(const uint8_t *grid, const uint16_t *candidates);
int count_clues(const uint8_t *grid);

static inline size_t batch_load(const batch *b)
{
    return b->size + b->puzzle_count * (PUZZLE_LOAD - 1);
}

/* The batch's own copy. */
const nonet_puzzle *batch_keep_puzzle(batch *b, const nonet_puzzle *puzzle);

/* Readies a zeroed or used batch for input_fill, dropping its records, text and messages. */
void batch_empty(batch *b);
void batch_free(batch *b);

#endif
