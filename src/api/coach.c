/* The public functions that explain and hint. */
#include "coach/coach.h"

#include <assert.h>

#include "api/context.h"
#include "base/random.h"

/* Readies the context's coach. Without one, `*status` is the failure. */
static coach *begin(nonet_context *context, const nonet_puzzle *puzzle, int *status)
{
    if (!nonet_searcher_for(context, puzzle, status))
        return NULL;
    coach *c = nonet_workspace(context, ROOM_COACH, nonet_coach_size, nonet_coach_release);
    logic *l = logic_of(context);
    context->latest = (any_record){0};
    if ((*status = noted(context, c && l ? NONET_OK : NONET_ERROR_MEMORY)) < 0)
        return NULL;
    nonet_coach_set_up(c, (coach_setup){engines_of(context), l, context->coaching, why(context)});
    return c;
}

static coach *begin_advice(nonet_context *context, const nonet_puzzle *puzzle,
                           const uint8_t *entries, const uint32_t *marks,
                           const nonet_advice **advice, int *status)
{
    if (!advice) {
        *status = refuse(context, "the call needs a place for its result");
        return NULL;
    }
    *advice = NULL;
    coach *c = begin(context, puzzle, status);
    if (c && context->coaching.style == STYLE_RATING && context->coaching.without) {
        *status = refuse(context, "only the human style can do without techniques");
        return NULL;
    }
    for (int cell = 0; c && cell < puzzle->cell_count; cell++)
        if ((entries && entries[cell] > puzzle->size) || (marks && marks[cell] >> puzzle->size)) {
            *status = nonet_fail(why(context), NONET_ERROR_GRID,
                                 "the position has a digit above %d in %s", puzzle->size,
                                 nonet_name_cell(&puzzle->board, cell).text);
            return NULL;
        }
    return c;
}

static int hand_over(nonet_context *context, const coach *c, const nonet_puzzle *puzzle, int status,
                     const nonet_advice **advice)
{
    assert(advice);
    if (status == NONET_OK)
        note_record(context, puzzle)->advice = *advice = nonet_advice_of(c);
    if (status == NONET_ERROR_UNSOLVABLE && nonet_is_classic(puzzle) &&
        nonet_require_unique(context, puzzle->clues, NULL, NULL) == status)
        return status; /* with the clash in its message */
    return status == NONET_ERROR_UNSUPPORTED ? status : noted(context, status);
}

int nonet_puzzle_explain(nonet_context *context, const nonet_puzzle *puzzle,
                         const nonet_advice **advice)
{
    int status;
    coach *c = begin_advice(context, puzzle, NULL, NULL, advice, &status);

    if (c && (status = hand_over(context, c, puzzle, nonet_coach_explain(c, puzzle), advice)) == 0)
        context->latest.is_explanation = true;
    return status;
}

int nonet_puzzle_steps(nonet_context *context, const nonet_puzzle *puzzle, const uint8_t *entries,
                       const uint32_t *marks, const char *techniques, const nonet_advice **advice)
{
    technique_set wanted = ~(technique_set)0;
    int status;
    coach *c = begin_advice(context, puzzle, entries, marks, advice, &status);

    if (!c ||
        (techniques && (status = nonet_take_techniques(techniques, &wanted, why(context))) < 0))
        return status;
    return hand_over(context, c, puzzle, nonet_coach_steps(c, puzzle, entries, marks, wanted),
                     advice);
}

int nonet_puzzle_hint(nonet_context *context, const nonet_puzzle *puzzle, const uint8_t *entries,
                      const uint32_t *marks, int goal, int reveal, const nonet_advice **advice)
{
    int status;
    coach *c = begin_advice(context, puzzle, entries, marks, advice, &status);

    if (!c)
        return status;
    if (reveal < NONET_REVEAL_WHERE || reveal > NONET_REVEAL_ALL)
        return refuse(context, "%d is not a level of revelation", reveal);
    if (goal < NONET_MISTAKES_ONLY || goal >= puzzle->cell_count)
        return refuse(context, "the grid has no cell %d", goal);
    if (goal >= 0 && context->coaching.style == STYLE_RATING)
        return refuse(context, "only the human style leads to a chosen cell");
    return hand_over(context, c, puzzle, nonet_coach_hint(c, puzzle, entries, marks, goal, reveal),
                     advice);
}

int nonet_explain(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                  const nonet_advice **advice)
{
    nonet_puzzle puzzle = {0};
    int status = nonet_take_grid(context, grid, candidates, &puzzle);

    if (advice)
        *advice = NULL;
    return status < 0 ? status : nonet_puzzle_explain(context, &puzzle, advice);
}

int nonet_hint(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
               const uint8_t *entries, const uint16_t *marks, int reveal,
               const nonet_advice **advice)
{
    nonet_puzzle puzzle = {0};
    uint32_t masks[CELLS] = {0};
    int status = nonet_take_grid(context, grid, candidates, &puzzle);

    if (advice)
        *advice = NULL;
    for (int cell = 0; marks && cell < CELLS; cell++)
        masks[cell] = marks[cell];
    return status < 0 ? status
                      : nonet_puzzle_hint(context, &puzzle, entries, masks, NONET_NEXT_DIGIT,
                                          reveal, advice);
}

int nonet_practice(nonet_context *context, const char *name, uint64_t seed, uint64_t index,
                   uint8_t *grid, uint8_t *entries, uint16_t *marks)
{
    enum { AT_ONCE = 16, MOST_TOO_EASY = 2000, MOST_PUZZLES = 200000 };
    uint8_t grids[AT_ONCE][CELLS], solutions[AT_ONCE][CELLS];
    uint32_t found[CELLS];
    nonet_puzzle puzzle = {0};
    technique_set wanted;
    bool were_all_too_easy = true;
    int status;

    if (!name || !grid || !entries || !marks)
        return refuse(context, "practice needs a technique, and room for the position");
    coach *c = begin(context, &puzzle, &status);
    if (!c || (status = nonet_take_practice(name, &context->coaching, &wanted, why(context))) < 0)
        return status;
    seed = random_for(seed, index).state;
    for (uint64_t attempt = 0;; attempt++) {
        size_t i = attempt % AT_ONCE;
        if (!i &&
            (status = nonet_generate(context, seed, attempt, AT_ONCE, *grids, *solutions)) < 0)
            return status;
        if (!memchr(grids[i], 0, CELLS))
            return refuse(context, "a full grid has nothing to practise on");
        nonet_load_classic(&puzzle, memcpy(grid, grids[i], CELLS), NULL);
        if ((status = nonet_coach_seek(c, &puzzle, solutions[i], wanted, entries, found)) < 0)
            return noted(context, status);
        if (status == SOUGHT_FOUND)
            break;
        were_all_too_easy &= status == SOUGHT_TOO_EASY;
        if (attempt + 1 == (were_all_too_easy ? MOST_TOO_EASY : MOST_PUZZLES))
            return refuse(context, "none of %d such puzzles needs %s; allow harder ones",
                          (int)attempt + 1, name);
    }
    for (int cell = 0; cell < CELLS; cell++)
        marks[cell] = (uint16_t)found[cell];
    return NONET_OK;
}
