/* Finishes a setter's draft. It joins the search for clues to the rater and the coach, whose levels
 * hold for any rule that a setter may have drawn. */
#include "api/context.h"
#include "classic/rate/scale.h"
#include "coach/human/table.h"
#include "coach/needs.h"
#include "generate/further.h"

enum { TRIES_FOR_FEWEST = 6, TRIES_WITH_MARKS = 2, TRIES_FOR_LEVEL = 40 };
enum { HARDEST = LEVEL_COUNT - 1, ANY = -1 };

/* Only the hardest level needs chains, and they take most of the coach's time. */
static int explain_without_chains(nonet_context *context, const nonet_puzzle *p,
                                  const nonet_advice **advice)
{
    const coach_options chosen = context->coaching;

    context->coaching = (coach_options){.without = nonet_rows_from(FAMILY_CHAINS)};
    int status = nonet_puzzle_explain(context, p, advice);
    context->coaching = chosen;
    return status;
}

/* Returns the index of its level in nonet_levels, or an error. */
static int level_of(nonet_context *context, const nonet_puzzle *p)
{
    uint16_t masks[CELLS];
    const nonet_rating *rating = NULL;
    const nonet_advice *advice = NULL;
    int level = 0, status = nonet_is_classic(p)
                                ? nonet_rate(context, p->clues, nonet_classic_candidates(p, masks),
                                             nonet_levels[HARDEST].lowest, &rating)
                                : explain_without_chains(context, p, &advice);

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

/* The fewest cages or dots that give one solution are seldom enough for a person. */
static int hardest_allowed(const nonet_context *context)
{
    int wanted = wanted_level(context);

    return wanted != ANY ? wanted : context->wanted.genres ? HARDEST - 1 : HARDEST;
}

static int is_easy_enough(void *context, const nonet_puzzle *p)
{
    int level = level_of(context, p);

    return level < 0 ? level : level <= hardest_allowed(context);
}

/* Returns 1 if `tried` is now the draft finished, at the level that is wanted. */
static int try_to_finish(nonet_context *context, const nonet_puzzle *draft, needs *n,
                         random_stream *random)
{
    const engines e = engines_of(context);
    const unsigned genres = context->wanted.genres;
    const thinning how = {context->wanted.wishes.symmetry, draft->clues,
                          hardest_allowed(context) == HARDEST ? NULL : is_easy_enough, context};
    nonet_puzzle *tried = &n->kept;
    int status = nonet_puzzle_assign(tried, draft);

    context->attempts++;
    if (status < 0 || (status = nonet_pick_solution(e, draft, random, tried->clues)) < 0 ||
        (genres && (status = nonet_add_further_clues(tried, tried->clues, genres, random)) < 0) ||
        (status = nonet_thin_clues(e, tried, &how, random)) < 0 ||
        (status = nonet_thin_constraints(n, e, tried, constraint_count(draft), &how, random)) < 0)
        return status == NONET_ERROR_UNSUPPORTED ? status : noted(context, status);
    if (wanted_level(context) == ANY)
        return 1;
    int level = level_of(context, tried);
    return level < 0 ? level : level == wanted_level(context);
}

/* Keeps the try with the fewest given digits, and then the fewest constraints. */
static int keep_best_try(nonet_context *context, const nonet_puzzle *draft, nonet_puzzle *best,
                         random_stream random)
{
    bool has_level = wanted_level(context) != ANY;
    int tries = has_level                ? TRIES_FOR_LEVEL
                : context->wanted.genres ? TRIES_WITH_MARKS
                                         : TRIES_FOR_FEWEST;
    int status = 0, fewest = INT32_MAX;
    needs n = {0};

    while (tries-- > 0 && status >= 0 && !(has_level && status)) {
        status = try_to_finish(context, draft, &n, &random);
        int count = clue_count(&n.kept) * MOST_CONSTRAINTS + constraint_count(&n.kept);
        if (status > 0 && count < fewest) {
            fewest = count;
            status =
                nonet_puzzle_assign(best, &n.kept) < 0 ? noted(context, NONET_ERROR_MEMORY) : 1;
        }
    }
    nonet_release_needs(&n);
    return status ? status
                  : refuse(context, "found no %s way to finish the draft in %d tries",
                           nonet_levels[wanted_level(context)].name, TRIES_FOR_LEVEL);
}

static bool asks_for_another_grid(const nonet_context *context)
{
    const wishes *w = &context->wanted.wishes;

    return (w->size && w->size != 9) || context->pattern.count || w->full || w->has_clues ||
           w->has_rating || w->has_technique;
}

int nonet_puzzle_finish(nonet_context *context, uint64_t seed, uint64_t index,
                        const nonet_puzzle *draft, nonet_puzzle *puzzle, uint8_t *solution,
                        const char **level)
{
    uint8_t own[MOST_CELLS];
    int status;

    if (!nonet_searcher_for(context, draft, &status))
        return status;
    if (!puzzle || puzzle == draft)
        return refuse(context, "the call needs a puzzle, other than the draft, for its result");
    if (asks_for_another_grid(context))
        return refuse(context, "a draft has its own size; only a level, a symmetry and the rules "
                               "of further clues can be asked for");
    if ((status = nonet_check_further_clues(draft, context->wanted.genres, why(context))) < 0 ||
        (status = keep_best_try(context, draft, puzzle, random_for(seed, index))) < 0)
        return status;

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
