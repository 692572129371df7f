#include "text/records.h"

#include <stdarg.h>
#include <stdio.h>

void nonet_refuse(reading *r, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(r->problem, sizeof r->problem, format, arguments);
    va_end(arguments);
}

static void forget_taken(record_queue *q)
{
    assert(q->taken <= q->released && q->released <= q->added);
    q->memory.size = (size_t)(q->added - q->taken) * sizeof(reading);
    if (q->memory.size)
        memmove(q->memory.bytes, record_at(q, q->taken), q->memory.size);
    q->first = q->taken;
}

reading *nonet_add_record(record_queue *q, int64_t line)
{
    if (q->taken > q->first)
        forget_taken(q);
    reading *r = buffer_extend(&q->memory, sizeof *r);
    q->added += r != NULL;
    r = r ? r : &q->spare;
    begin_reading(r, line);
    return r;
}

reading *nonet_insert_record(record_queue *q, uint64_t number, int64_t line)
{
    reading *last = nonet_add_record(q, line);

    if (last == &q->spare)
        return last;
    reading *r = record_at(q, number > q->released ? number : q->released);
    memmove(r + 1, r, (size_t)(last - r) * sizeof *r);
    begin_reading(r, line);
    return r;
}

void nonet_drop_records(record_queue *q, uint64_t number)
{
    if (number >= q->added)
        return;
    q->added = number > q->released ? number : q->released;
    q->memory.size = (size_t)(q->added - q->first) * sizeof(reading);
}

void nonet_remove_record(record_queue *q, uint64_t number)
{
    reading *r = record_at(q, number);

    memmove(r, r + 1, (size_t)(q->added - number - 1) * sizeof *r);
    nonet_drop_records(q, q->added - 1);
}
