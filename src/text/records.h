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
    const nonet_puzzle *puzzle; /* the scope's, if it was not read as a classic grid */
    char problem[200];          /* empty for a puzzle */
    char warning[120];
    int other_size; /* with a problem: the size that the text may have been meant as, or 0 */
    int64_t line;
    nonet_row row;   /* if its text is set */
    bool only_a_row; /* a header or a title: neither puzzle nor problem */
} reading;

static inline void begin_reading(reading *r, int64_t line)
{
    r->has_marks = r->only_a_row = false;
    r->problem[0] = r->warning[0] = '\0';
    r->puzzle = NULL;
    r->other_size = 0;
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
    struct scope *scope; /* NULL for classic puzzles alone */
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

static inline void release_records(record_queue *q)
{
    if (!q->holds_all)
        q->released = q->added;
}

static inline bool has_released(const record_queue *q)
{
    return q->taken < q->released;
}

#endif
