/* Finishes a setter's draft. It joins the search for clues to the rater and the coach, whose levels
 * hold for any rule that a setter may have drawn. */
#include "api/context.h"
#include "classic/rate/scale.h"
#include "coach/needs.h"

enum { TRIES_FOR_FEWEST = 6, TRIES_FOR_LEVEL = 40, HARDEST = LEVEL_COUNT - 1, ANY = -1 };

/* Returns the index of its level in nonet_levels, or an error. */
static int level_of(nonet_context *context, const nonet_puzzle *p)
{
    uint16_t masks[CELLS];
    const nonet_rating *rating = NULL;
    const nonet_advice *advice = NULL;
    int level = 0, status = nonet_is_classic(p)
                                ? nonet_rate(context, p->clues, nonet_classic_candidates(p, masks),
                                             nonet_levels[HARDEST].lowest, &rating)
                                : nonet_puzzle_explain(context, p, &advice);

    if (status < 0)
        return status;
    const char *name = advice ? advice->level : rating ? rating->level : NULL;
    while (level < HARDEST && !(name && strcmp(name, nonet_levels[level].name) == 0))
        level++;
    return level;
}

static int wanted_level(const nonet_context *context)
{
    const wishes *w = &context->wanted.wishes;

    for (int level = 0; w->has_level && level < LEVEL_COUNT; level++)
        if (nonet_levels[level].lowest == w->level.least)
            return level;
    return ANY;
}

static int is_easy_enough(void *context, const nonet_puzzle *p)
{
    int level = level_of(context, p);

    return level < 0 ? level : level <= wanted_level(context);
}

/* Returns 1 if `tried`, a shallow copy of the draft, now has the level that is wanted. */
static int try_to_finish(nonet_context *context, const nonet_puzzle *draft, nonet_puzzle *tried,
                         random_stream *random)
{
    int wanted = wanted_level(context);
    thinning how = {context->wanted.wishes.symmetry, draft->clues,
                    wanted == ANY || wanted == HARDEST ? NULL : is_easy_enough, context};
    int status = nonet_pick_solution(engines_of(context), draft, random, tried->clues);

    context->attempts++;
    if (status < 0 || (status = nonet_thin_clues(engines_of(context), tried, &how, random)) < 0)
        return noted(context, status);
    if (wanted == ANY)
        return 1;
    int level = level_of(context, tried);
    return level < 0 ? level : level == wanted;
}

static bool asks_only_level_and_symmetry(const nonet_context *context)
{
    const wishes *w = &context->wanted.wishes;

    return is_for_classic(&context->wanted) && !context->pattern.count && !w->full &&
           !w->has_clues && !w->has_rating && !w->has_technique;
}

int nonet_puzzle_finish(nonet_context *context, uint64_t seed, uint64_t index,
                        const nonet_puzzle *draft, nonet_puzzle *puzzle, uint8_t *solution,
                        const char **level)
{
    random_stream random = random_for(seed, index);
    uint8_t own[MOST_CELLS];
    int status, fewest = INT32_MAX;

    if (!nonet_searcher_for(context, draft, &status))
        return status;
    if (!puzzle || puzzle == draft)
        return refuse(context, "the call needs a puzzle, other than the draft, for its result");
    if (!asks_only_level_and_symmetry(context))
        return refuse(context, "a draft has its own size and rules, and is finished with given "
                               "digits; only a level and a symmetry can be asked for");
    if ((status = nonet_puzzle_assign(puzzle, draft)) < 0)
        return noted(context, status);

    bool has_level = wanted_level(context) != ANY;
    for (int tries = 0; has_level ? tries < TRIES_FOR_LEVEL && !status : tries < TRIES_FOR_FEWEST;
         tries++) {
        nonet_puzzle tried = *draft;
        if ((status = try_to_finish(context, draft, &tried, &random)) < 0)
            return status;
        if (status && clue_count(&tried) < fewest) {
            fewest = clue_count(&tried);
            memcpy(puzzle->clues, tried.clues, sizeof tried.clues);
        }
    }
    if (!status)
        return refuse(context, "found no %s way to finish the draft in %d tries",
                      nonet_levels[wanted_level(context)].name, TRIES_FOR_LEVEL);

    solution = solution ? solution : own;
    if ((status = nonet_puzzle_solve(context, puzzle, solution)) < 0)
        return status;
    nonet_add_note(puzzle, NOTE_SOLUTION, (slice){solution, solution + puzzle->cell_count});
    if (!level)
        return NONET_OK;
    status = level_of(context, puzzle);
    *level = status < 0 ? NULL : nonet_levels[status].name;
    return status < 0 && status != NONET_ERROR_UNSUPPORTED ? status : NONET_OK;
}
