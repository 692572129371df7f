/* What JavaScript cannot do alone with the library: know where a record keeps its fields, and make
 * function pointers. */
#include "glue.h"

/* Exports `record_field`, which gives that field of a nonet_record: a number or an address. */
#define FIELD(field)                                                    \
    EXPORT(record_##field) double record_##field(const nonet_record *r) \
    {                                                                   \
        return (double)(int64_t)r->field;                               \
    }

FIELD(grid)
FIELD(candidates)
FIELD(problem)
FIELD(line)
FIELD(puzzle)
FIELD(warning)

_Static_assert(sizeof(nonet_member) == 8, "records.js reads an array of these as addresses");
_Static_assert(offsetof(nonet_technique, highest) == 12, "engine.js reads one as four words");
_Static_assert(sizeof(nonet_part) == 28, "variant.js reads an array of these as words");

_Static_assert(offsetof(nonet_board, columns) == 4, "records.js reads its first words");
_Static_assert(offsetof(nonet_constraint, values) == 12 + 4 * NONET_MOST_CELLS,
               "variant.js reads one as words");

EXPORT(count_cells) int count_cells(const nonet_puzzle *puzzle)
{
    return nonet_puzzle_board(puzzle)->cell_count + nonet_puzzle_board(puzzle)->extra_cells;
}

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

EXPORT(list_puzzle_solutions)
int64_t list_puzzle_solutions(nonet_context *context, const nonet_puzzle *puzzle, int64_t limit)
{
    return nonet_puzzle_solutions(context, puzzle, limit, host_solution, context);
}
