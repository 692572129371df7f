/* The public functions for a setter's draft. */
#include <assert.h>

#include "api/context.h"
#include "coach/check.h"
#include "rules/by_name.h"

int nonet_rule_at(int index, nonet_rule_use *use)
{
    static const char *const cells[] = {
        [SHAPE_FLAG] = "none",         [SHAPE_NEGATIVE] = "none", [SHAPE_CELL] = "one",
        [SHAPE_PAIR] = "pair",         [SHAPE_CELLS] = "set",     [SHAPE_DIGITS] = "set",
        [SHAPE_DIAGONAL] = "diagonal", [SHAPE_OUTSIDE] = "row",   [SHAPE_ARROW] = "arrow",
        [SHAPE_LINE] = "line",         [SHAPE_CLONE] = "clone",   [SHAPE_PARTS] = "parts"};
    static const char *const values[] = {[VALUE_NONE] = "none",
                                         [VALUE_OPTIONAL] = "optional",
                                         [VALUE_NEEDED] = "needed",
                                         [VALUE_LETTER] = "xv"};
    static_assert(RULE_CUSTOM == RULE_COUNT - 1, "the one rule that has no name comes last");

    if (!use || index < 0)
        return NONET_ERROR_ARGUMENT;
    if (index >= RULE_CUSTOM)
        return 0;
    const rule_entry *rule = nonet_rules[index];
    *use = (nonet_rule_use){nonet_name_of_rule(index), rule->name, cells[rule->shape],
                            rule->shape == SHAPE_DIGITS  ? "digits"
                            : rule->shape == SHAPE_ARROW ? "optional"
                                                         : values[rule->value]};
    return 1;
}

static checker *checker_for(nonet_context *context, const nonet_puzzle *puzzle, int *status)
{
    if (!nonet_shared_searcher_for(context, puzzle, status))
        return NULL;
    context->latest = (any_record){0};
    checker *c = nonet_workspace(context, ROOM_CHECK, sizeof *c, nonet_checker_release);
    *status = noted(context, c ? NONET_OK : NONET_ERROR_MEMORY);
    return c;
}

int nonet_puzzle_prospects(nonet_context *context, const nonet_puzzle *puzzle,
                           const nonet_prospects **prospects)
{
    int status;

    if (!prospects)
        return refuse(context, "the call needs a place for its result");
    *prospects = NULL;
    checker *c = checker_for(context, puzzle, &status);
    if (!c)
        return status;
    status = nonet_find_prospects(c, engines_of(context), puzzle);
    if (status == NONET_OK)
        note_record(context, puzzle)->prospects = *prospects = &c->prospects;
    return noted(context, status);
}

int nonet_puzzle_minimize(nonet_context *context, uint64_t seed, uint64_t index,
                          nonet_puzzle *puzzle)
{
    int status;
    checker *c = checker_for(context, puzzle, &status);
    int64_t verdict;

    if (!c)
        return status;
    if (nonet_is_classic(puzzle) && !nonet_has_limited_cells(puzzle)) {
        uint8_t fewer[CELLS];
        status = nonet_minimize(context, seed, index, 1, puzzle->clues, fewer, &verdict);
        if (status < 0)
            return status;
        memcpy(puzzle->clues, fewer, CELLS);
        return (int)verdict;
    }
    verdict = nonet_count_any(engines_of(context), puzzle, NONET_MULTIPLE, NULL);
    if (verdict == NONET_UNIQUE)
        status = nonet_remove_needless(&c->needs, engines_of(context), puzzle,
                                       context->wanted.wishes.symmetry, random_for(seed, index));
    return noted(context, status < 0 ? status : (int)verdict);
}

int nonet_puzzle_estimate(nonet_context *context, const nonet_puzzle *puzzle,
                          const nonet_estimate **estimate)
{
    int status;

    if (!estimate)
        return refuse(context, "the call needs a place for its result");
    *estimate = NULL;
    checker *c = checker_for(context, puzzle, &status);
    if (!c)
        return status;
    status = nonet_search_estimate(engines_of(context).general, puzzle, &c->estimate);
    if (status == NONET_OK)
        note_record(context, puzzle)->estimate = *estimate = &c->estimate;
    return noted(context, status);
}
