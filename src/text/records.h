/* What the stages make of the text, and the queue in which it waits for the caller. */
#ifndef NONET_RECORDS_H
#define NONET_RECORDS_H

#include <assert.h>

#include "classic/grid/grid.h"
#include "nonet.h"
#include "text/syntax/lines.h"

#define TOO_LONG "the record is longer than 1 MiB"

/* A puzzle, or why there is none. */
typedef struct {
    uint8_t grid[CELLS];
    bool has_marks;
    digit_set candidates[CELLS];
    nonet_puzzle *puzzle; /* the scope's, unless a classic grid says all */
    char problem[200];    /* empty for a puzzle */
    char warning[160];
    bool lacks_size; /* its only problem is that nothing shows the puzzle's size to be meant */
    int64_t line;
    nonet_row row;   /* if its text is set */
    bool only_a_row; /* a header or a title: neither puzzle nor problem */
} reading;

static inline void begin_reading(reading *r, int64_t line)
{
    r->has_marks = r->only_a_row = r->lacks_size = false;
    r->problem[0] = r->warning[0] = '\0';
    r->puzzle = NULL;
    r->line = line;
    r->row.text = NULL;
}

static inline bool is_refused(const reading *r)
{
    return r->problem[0];
}

static inline bool is_full(const reading *r)
{
    return !is_refused(r) && !memchr(r->grid, 0, CELLS);
}

void nonet_refuse(reading *r, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Records are numbered from 0 as they are added. Each is HELD, and may still be changed or dropped,
 * until it is released:      first ... taken ... released ... added      */
typedef struct {
    buffer memory;
    uint64_t first, taken, released, added;
    bool holds_all; /* for now, none is released */
    reading spare;  /* stands in when memory runs out */
    const char *warning;
    struct scope *scope;
} record_queue;

/* The record is valid until the next is added. */
reading *nonet_add_record(record_queue *q, int64_t line);

/* The record must not have been taken. */
static inline reading *record_at(record_queue *q, uint64_t number)
{
    assert(number >= q->first);
    return number < q->added ? (reading *)(void *)q->memory.bytes + (number - q->first) : &q->spare;
}

/* Adds one before the held record with this number, or else before all that are held. */
reading *nonet_insert_record(record_queue *q, uint64_t number, int64_t line);

/* Drops the held records from this number on. */
void nonet_drop_records(record_queue *q, uint64_t number);

/* The same for one of them. */
void nonet_remove_record(record_queue *q, uint64_t number);

static inline void release_records(record_queue *q)
{
    if (!q->holds_all)
        q->released = q->added;
}

/* For a grid, which the lines under it may add regions or rules to. */
static inline void release_all_but_last(record_queue *q)
{
    if (!q->holds_all && q->released < q->added)
        q->released = q->added - 1;
}

static inline bool has_released(const record_queue *q)
{
    return q->taken < q->released;
}

#endif
