/* What JavaScript cannot do alone with the library: know where a record keeps its fields, and make
 * function pointers. */
#include "nonet.h"

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

/* Exports `record_field`, which gives that field of a nonet_record: a number or an address. */
#define FIELD(record, field)                                                  \
    EXPORT(record##_##field) double record##_##field(const nonet_##record *r) \
    {                                                                         \
        return (double)(int64_t)r->field;                                     \
    }

FIELD(record, grid)
FIELD(record, candidates)
FIELD(record, problem)
FIELD(record, line)

FIELD(technique, name)

FIELD(rating, er)
FIELD(rating, ep)
FIELD(rating, ed)
FIELD(rating, exceeded)
FIELD(rating, level)
FIELD(rating, hardest)
FIELD(rating, technique_count)
FIELD(rating, counts)

FIELD(step, technique)
FIELD(step, title)
FIELD(step, text)
FIELD(step, rating)
FIELD(step, grid)
FIELD(step, candidates)
FIELD(step, placed_count)
FIELD(step, placed)
FIELD(step, removed_count)
FIELD(step, removed)
FIELD(step, cell_count)
FIELD(step, cells)
FIELD(step, house_count)
FIELD(step, houses)
FIELD(step, pattern_count)
FIELD(step, pattern)
FIELD(step, link_count)
FIELD(step, links)

FIELD(explanation, rating)
FIELD(explanation, text)
FIELD(explanation, step_count)
FIELD(explanation, steps)

FIELD(advice, status)
FIELD(advice, text)
FIELD(advice, cell_count)
FIELD(advice, cells)
FIELD(advice, house_count)
FIELD(advice, houses)
FIELD(advice, mistake_count)
FIELD(advice, mistakes)
FIELD(advice, technique)
FIELD(advice, title)
FIELD(advice, step_count)
FIELD(advice, steps)

_Static_assert(sizeof(nonet_candidate) == 2 && sizeof(nonet_link) == 8,
               "records.js reads arrays of these as bytes");

IMPORT(stop) nonet_stop_callback host_stop;
IMPORT(trace) nonet_trace_callback host_trace;
IMPORT(solution) nonet_solution_callback host_solution;

/* Each callback is told its context, by which JavaScript finds the call that it belongs to. */
EXPORT(listen) void listen_to(nonet_context *context, int stop, int trace)
{
    nonet_on_stop(context, stop ? host_stop : NULL, context);
    nonet_on_trace(context, trace ? host_trace : NULL, context);
}

EXPORT(list_solutions)
int64_t list_solutions(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                       int64_t limit)
{
    return nonet_solutions(context, grid, candidates, limit, host_solution, context);
}
