/* The public functions for a board that people play on. */
#include "api/context.h"
#include "coach/groups.h"
#include "rules/clashes.h"
#include "rules/covering.h"

int nonet_puzzle_groups(nonet_context *context, const nonet_puzzle *puzzle,
                        const nonet_part **groups)
{
    if (groups)
        *groups = NULL;
    if (!context || !puzzle || !groups)
        return refuse(context, "the call needs a context, a puzzle and a place for its result");
    grouping *g = nonet_workspace(context, ROOM_GROUPS, sizeof *g, nonet_grouping_release);
    return noted(context, g ? nonet_list_groups(g, puzzle, groups) : NONET_ERROR_MEMORY);
}

int nonet_puzzle_clashes(const nonet_puzzle *puzzle, const uint8_t *digits, uint16_t *cells)
{
    if (!puzzle || !digits || !cells)
        return NONET_ERROR_ARGUMENT;
    if (!digits_fit(puzzle, digits))
        return NONET_ERROR_GRID;
    return nonet_list_clashes(puzzle, digits, cells);
}

int nonet_puzzle_describe_cell(nonet_context *context, const nonet_puzzle *puzzle, int cell,
                               char *text, size_t size)
{
    buffer made = {0};

    if (!puzzle || cell < 0 || cell >= puzzle->cell_count || (size && !text))
        return refuse(context, "the call needs a puzzle, one of its cells, and a place for text");
    nonet_tell_covering((voice){&made, context ? &context->language : NULL}, puzzle, cell);
    return noted(context, nonet_hand_over(&made, text, size));
}
