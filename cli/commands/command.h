/* What a command is, and what the pipeline gives it.
 *
 * The pipeline reads records in batches and gives each batch to one worker thread. That calls the
 * command's `prepare` once, then its `answer` for each readable record, and the text is written in
 * the order of the input. A command keeps its options in static variables, which do not change
 * once the workers have started. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "input/batch.h"
#include "nonet.h"
#include "options/options.h"

typedef struct pipeline pipeline;
typedef struct command command;

typedef struct {
    const command *command;
    nonet_context *context; /* this thread's own; it stops at the record's deadline */
    batch *batch;
    size_t index;   /* the record being answered */
    buffer *out;    /* where the answer goes */
    int64_t *codes; /* for `prepare` to fill: a number for each record, */
    uint8_t *grids; /* and a grid */
    void *scratch;  /* the command's `scratch_size` bytes, zeroed at the start */

    pipeline *pipeline;
    nonet_puzzle *classic; /* see current_puzzle */
    double deadline;       /* 0 for none */
    int next_column;       /* of the table row being written */
    bool row_is_input;     /* its puzzle is the record's own */
    bool row_is_empty;     /* a JSON object with no member yet */
    double held_since;     /* when the text so far was begun */
    size_t length_at_clock_read;
} worker;

/* Whether an empty line parts records that are not rows of a table. */
typedef enum { SPACED_BY_FORMAT, NEVER_SPACED, ALWAYS_SPACED } spacing;

struct command {
    const char *name;
    const char *summary;     /* a line for the list of commands */
    const char *arguments;   /* for the usage line; "[INPUT...]" if NULL */
    const char *description; /* lines for --help */
    const char *examples;
    const option *options;        /* its own, ended by a zeroed one; may be NULL */
    const writer *const *formats; /* those to choose by name, ended by NULL; NULL for the usual */
    const char *const *columns;   /* of CSV, after "puzzle", ended by NULL; one is "status" */
    spacing spacing;
    bool takes_any_puzzle; /* or else only classic ones reach it, and the others are refused */
    bool tells_progress;   /* its searches tell nonet_total how far they have got */
    bool filters_rows;     /* --append keeps the rows that it answers, and adds nothing */

    /* Records in the first batch. Later batches grow or shrink with the time that they take. */
    size_t first_batch;
    double batch_seconds; /* they grow until they take this long; 0 for the usual time */
    size_t scratch_size;

    /* Each of these may be NULL, except `answer`. */

    /* After the options, before any output. It may adjust `settings`. */
    void (*begin)(void);
    /* For a command with no input: how many empty records to answer. */
    uint64_t (*record_count)(void);
    /* Takes the place of `first_batch`, where that depends on the options. */
    size_t (*choose_first_batch)(void);
    /* Sets up each worker's context. It is first tried before any output, and may die then. */
    void (*configure)(nonet_context *context);
    /* Work on a whole batch at once. With --timeout it may be stopped early, and `answer` must then
     * do the records that were left. The grids of records that are not classic are out of range. */
    void (*prepare)(worker *w);
    outcome (*answer)(worker *w);
    /* A short cut past `answer`, for the line format: it writes the records from w->index on for as
     * long as `prepare` has left nothing to do or remark on, and moves the index past them. */
    void (*answer_run)(worker *w);
    /* After the pipeline has written "invalid" in the place of a record. */
    void (*after_unreadable)(worker *w);
    /* After the last batch is written. It may call output_write, and add lines to `stats`. */
    outcome (*finish)(outcome worst, buffer *stats);
};

/* Ended by NULL. */
extern const command *const all_commands[];

/* The record being answered. */
static inline const uint8_t *current_grid(const worker *w)
{
    return w->batch->grids + w->index * NONET_CELLS;
}

/* Whether current_grid and the batch's arrays hold it. If not, current_grid only stands for it in
 * the calls that write. */
static inline bool current_is_classic(const worker *w)
{
    return current_grid(w)[0] != UNCLASSIC_CELL;
}

static inline const uint16_t *current_candidates(const worker *w)
{
    return w->batch->has_candidates ? w->batch->candidates + w->index * NONET_CELLS : NULL;
}

/* Any record, classic or not. */
static inline const nonet_puzzle *current_puzzle(const worker *w)
{
    if (w->batch->origins[w->index].puzzle)
        return w->batch->origins[w->index].puzzle;
    nonet_puzzle_from_grid(w->classic, current_grid(w), current_candidates(w));
    return w->classic;
}

static const nonet_board classic_board = {
    9, 9, 1, 9, .grid_count = 1, .grids = {{0, 0, 9, 9}}, .cell_count = NONET_CELLS};

static inline const nonet_board *current_board(const worker *w)
{
    return current_is_classic(w) ? &classic_board : nonet_puzzle_board(current_puzzle(w));
}

static inline const uint16_t *batch_candidates(const worker *w)
{
    return w->batch->has_candidates ? w->batch->candidates : NULL;
}

static inline bool current_has_marks(const worker *w)
{
    return w->batch->has_candidates && has_marks(current_grid(w), current_candidates(w));
}

/* The record's own pencil marks, or NULL. */
static inline const uint16_t *current_marks(const worker *w)
{
    return current_has_marks(w) ? current_candidates(w) : NULL;
}

/* Its place among all records, from 0. */
static inline uint64_t current_number(const worker *w)
{
    return w->batch->first_number + w->index;
}

/* A context with the run's method, CPU path and --timeout. */
nonet_context *new_context(const double *deadline);

/* Waits until every earlier batch is written. From then on the worker is alone in this state, so it
 * may touch what the command shares between batches. */
void wait_for_turn(worker *w);

/* For answers of any length: writes out the batch's text so far if there is much, or if it has been
 * held for long. */
void write_if_due(worker *w);

/* Makes the record being answered the run's last. The run has then not completed. */
void end_run(worker *w);

#endif
