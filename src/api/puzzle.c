/* The public functions on a puzzle of any size and rules. Classic ones go to the classic engines.
 */
#include "api/context.h"
#include "rules/by_name.h"
#include "text/forms/puzzle_writer.h"

int nonet_puzzle_new(int size, nonet_puzzle **puzzle)
{
    if (!puzzle)
        return NONET_ERROR_ARGUMENT;
    *puzzle = NULL;
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return NONET_ERROR_ARGUMENT;
    *puzzle = calloc(1, sizeof **puzzle);
    return *puzzle ? nonet_puzzle_reset(*puzzle, size, NULL) : NONET_ERROR_MEMORY;
}

void nonet_puzzle_free(nonet_puzzle *puzzle)
{
    if (puzzle)
        nonet_puzzle_release(puzzle);
    free(puzzle);
}

int nonet_puzzle_copy(nonet_puzzle *to, const nonet_puzzle *from)
{
    return to && from ? nonet_puzzle_assign(to, from) : NONET_ERROR_ARGUMENT;
}

int nonet_puzzle_from_grid(nonet_puzzle *puzzle, const uint8_t *grid, const uint16_t *candidates)
{
    return puzzle ? nonet_take_grid(NULL, grid, candidates, puzzle) : NONET_ERROR_ARGUMENT;
}

int nonet_puzzle_reshape(nonet_context *context, nonet_puzzle *puzzle, const nonet_board *shape)
{
    if (!puzzle || !shape)
        return refuse(context, "the call needs a puzzle and a board");
    nonet_board whole = *shape;
    int status = nonet_complete_board(&whole, why(context));
    if (status == NONET_OK)
        nonet_set_board(puzzle, &whole);
    return status;
}

int nonet_puzzle_fill(nonet_context *context, nonet_puzzle *puzzle, const uint8_t *clues,
                      const uint32_t *candidates, const int8_t *regions)
{
    if (!puzzle)
        return refuse(context, "no puzzle was given");
    nonet_puzzle trial = *puzzle;
    size_t count = (size_t)puzzle->cell_count;

    if (clues)
        memcpy(trial.clues, clues, count);
    if (candidates)
        memcpy(trial.candidates, candidates, count * sizeof *candidates);
    if (regions)
        memcpy(trial.regions, regions, count);
    int status = nonet_puzzle_validate(&trial, why(context));
    if (status == NONET_OK)
        *puzzle = trial;
    return status;
}

int nonet_puzzle_add(nonet_context *context, nonet_puzzle *puzzle, const char *rule,
                     const int *cells, int cell_count, const int *values, int value_count)
{
    if (!puzzle || !rule || cell_count < 0 || value_count < 0 || (cell_count && !cells) ||
        (value_count && !values))
        return refuse(context, "the call needs a puzzle, a rule, and the cells and values counted");
    return nonet_add_by_name(puzzle, slice_of(rule), cells, cell_count, values, value_count,
                             why(context));
}

int nonet_puzzle_constraint(const nonet_puzzle *puzzle, int index, nonet_constraint *found)
{
    if (!puzzle || !found || index < 0)
        return NONET_ERROR_ARGUMENT;
    if (index < constraint_count(puzzle))
        nonet_list_constraint(puzzle, constraint_at(puzzle, index), found);
    return index < constraint_count(puzzle);
}

int nonet_puzzle_remove(nonet_puzzle *puzzle, int index)
{
    if (!puzzle || index < 0 || index >= constraint_count(puzzle))
        return NONET_ERROR_ARGUMENT;
    nonet_remove_constraint(puzzle, index);
    return NONET_OK;
}

const nonet_board *nonet_puzzle_board(const nonet_puzzle *puzzle)
{
    return puzzle ? &puzzle->board : NULL;
}

const char *nonet_puzzle_note(const nonet_puzzle *puzzle, const char *key)
{
    static const char *const keys[] = {
        [NOTE_TITLE] = "title", [NOTE_AUTHOR] = "author", [NOTE_RULES] = "rules"};

    for (note_kind kind = NOTE_TITLE; puzzle && key && kind <= NOTE_RULES; kind++)
        if (strcmp(key, keys[kind]) == 0)
            return (const char *)nonet_note(puzzle, kind).at;
    return "";
}

int nonet_puzzle_size(const nonet_puzzle *puzzle)
{
    return puzzle ? puzzle->size : NONET_ERROR_ARGUMENT;
}

const uint8_t *nonet_puzzle_clues(const nonet_puzzle *puzzle)
{
    return puzzle ? puzzle->clues : NULL;
}

const uint32_t *nonet_puzzle_candidates(const nonet_puzzle *puzzle)
{
    return puzzle ? puzzle->candidates : NULL;
}

const int8_t *nonet_puzzle_regions(const nonet_puzzle *puzzle)
{
    return puzzle ? puzzle->regions : NULL;
}

const uint8_t *nonet_puzzle_solution(const nonet_puzzle *puzzle)
{
    slice digits = puzzle ? nonet_note(puzzle, NOTE_SOLUTION) : slice_of("");
    breach where;

    if (is_empty(digits))
        return NULL;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->clues[cell] && puzzle->clues[cell] != digits.at[cell])
            return NULL;
    return nonet_find_breach(puzzle, digits.at, &where) ? NULL : digits.at;
}

const char *nonet_puzzle_rule(const nonet_puzzle *puzzle, int index)
{
    return puzzle && index >= 0 ? nonet_rule_of_puzzle(puzzle, index) : NULL;
}

int nonet_puzzle_write(const char *form, const nonet_puzzle *puzzle, const uint8_t *digits,
                       char *text, size_t size)
{
    buffer made = {0};

    if (!form || !puzzle || (size && !text))
        return NONET_ERROR_ARGUMENT;
    if (digits && !digits_fit(puzzle, digits))
        return NONET_ERROR_GRID;
    return nonet_write_puzzle(form, puzzle, digits, &made) ? nonet_hand_over(&made, text, size)
                                                           : NONET_ERROR_UNSUPPORTED;
}

/* ---- Searching ---- */

static void release_searcher(void *memory)
{
    nonet_searcher_release(memory);
}

searcher *nonet_searcher_for(nonet_context *context, const nonet_puzzle *puzzle, int *status)
{
    if (!context || !puzzle) {
        *status = refuse(context, "the call needs a context and a puzzle");
        return NULL;
    }
    searcher *s = nonet_workspace(context, ROOM_SEARCH, sizeof *s, release_searcher);
    *status = noted(context, s ? NONET_OK : NONET_ERROR_MEMORY);
    if (s) {
        s->stop = context->solver.stop;
        s->crew = NULL;
    }
    return s;
}

searcher *nonet_shared_searcher_for(nonet_context *context, const nonet_puzzle *puzzle, int *status)
{
    searcher *s = nonet_searcher_for(context, puzzle, status);

    if (s)
        s->crew = fresh_crew(context);
    return s;
}

int nonet_puzzle_solve(nonet_context *context, const nonet_puzzle *puzzle, uint8_t *solution)
{
    uint16_t masks[CELLS];
    int status;
    searcher *s = nonet_shared_searcher_for(context, puzzle, &status);

    if (!s)
        return status;
    if (nonet_is_classic(puzzle))
        return nonet_solve(context, puzzle->clues, nonet_classic_candidates(puzzle, masks),
                           solution);
    status = nonet_search_solve(s, puzzle, solution);
    if (status <= 0 && solution)
        memset(solution, 0, (size_t)puzzle->cell_count);
    return noted(context, status);
}

int64_t nonet_puzzle_solutions(nonet_context *context, const nonet_puzzle *puzzle, int64_t limit,
                               nonet_solution_callback *each, void *user)
{
    uint16_t masks[CELLS];
    int status;
    searcher *s = nonet_shared_searcher_for(context, puzzle, &status);

    if (!s)
        return status;
    if (limit < 1)
        return refuse(context, "the limit must be at least 1");
    if (each) /* the order depends on the puzzle alone */
        s->crew = NULL;
    if (!nonet_is_classic(puzzle))
        return nonet_noted(why(context), each ? nonet_search_list(s, puzzle, limit, each, user)
                                              : nonet_search_count(s, puzzle, limit, NULL));
    const uint16_t *candidates = nonet_classic_candidates(puzzle, masks);
    return each ? nonet_solutions(context, puzzle->clues, candidates, limit, each, user)
                : nonet_count(context, puzzle->clues, candidates, limit, NULL);
}

int nonet_puzzle_split(nonet_context *context, const nonet_puzzle *puzzle, int in_order, int most,
                       uint8_t *parts)
{
    int status;
    searcher *s = nonet_searcher_for(context, puzzle, &status);

    if (!s)
        return status;
    if (!parts || most < 1)
        return refuse(context, "the call needs room for at least one part");
    return noted(context,
                 nonet_is_classic(puzzle) && !nonet_has_limited_cells(puzzle) && most >= DIGITS
                     ? nonet_split(puzzle->clues, in_order, most, parts)
                     : nonet_search_split(s, puzzle, in_order, most, parts));
}
