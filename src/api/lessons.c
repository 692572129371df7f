/* The public functions of the human coach. */
#include "api/context.h"
#include "base/random.h"
#include "coach/human/tutor.h"

/* Readies the context's tutor. Without one, `*status` is the failure. */
static tutor *begin(nonet_context *context, bool has_arguments, int *status)
{
    if (!context || !has_arguments) {
        *status = refuse(context, "the call needs a context, a puzzle and a place for its result");
        return NULL;
    }
    tutor *t = nonet_workspace(context, ROOM_TUTOR, sizeof *t, nonet_tutor_release);
    context->latest = (any_record){0};
    *status = noted(context, t ? NONET_OK : NONET_ERROR_MEMORY);
    if (t) {
        t->context = context;
        t->list_solutions = nonet_puzzle_solutions;
        t->stop = context->solver.stop;
        t->options = context->coaching;
    }
    return t;
}

static tutor *begin_lesson(nonet_context *context, const nonet_puzzle *puzzle,
                           const uint8_t *entries, const uint32_t *marks,
                           const nonet_lesson **lesson, int *status)
{
    tutor *t = begin(context, puzzle && lesson, status);

    if (lesson)
        *lesson = NULL;
    for (int cell = 0; t && cell < puzzle->cell_count; cell++)
        if ((entries && entries[cell] > puzzle->size) || (marks && marks[cell] >> puzzle->size)) {
            *status = nonet_fail(why(context), NONET_ERROR_GRID,
                                 "the position has a digit above %d in %s", puzzle->size,
                                 nonet_name_cell(puzzle->size, cell).text);
            return NULL;
        }
    return t;
}

static int hand_over(tutor *t, int status, const nonet_lesson **lesson)
{
    if (status == NONET_OK)
        t->context->latest = (any_record){.lesson = *lesson = &t->lesson};
    return noted(t->context, status);
}

int nonet_puzzle_explain(nonet_context *context, const nonet_puzzle *puzzle,
                         const nonet_lesson **lesson)
{
    int status;
    tutor *t = begin_lesson(context, puzzle, NULL, NULL, lesson, &status);

    return t ? hand_over(t, nonet_tutor_explain(t, puzzle), lesson) : status;
}

int nonet_puzzle_steps(nonet_context *context, const nonet_puzzle *puzzle, const uint8_t *entries,
                       const uint32_t *marks, const char *techniques, const nonet_lesson **lesson)
{
    technique_set wanted = ~(technique_set)0;
    int status;
    tutor *t = begin_lesson(context, puzzle, entries, marks, lesson, &status);

    if (!t ||
        (techniques && (status = nonet_take_techniques(techniques, &wanted, why(context))) < 0))
        return status;
    return hand_over(t, nonet_tutor_steps(t, puzzle, entries, marks, wanted), lesson);
}

int nonet_puzzle_hint(nonet_context *context, const nonet_puzzle *puzzle, const uint8_t *entries,
                      const uint32_t *marks, int goal, int reveal, const nonet_lesson **lesson)
{
    uint16_t masks[CELLS];
    const nonet_advice *advice;
    int status;
    tutor *t = begin_lesson(context, puzzle, entries, marks, lesson, &status);

    if (!t)
        return status;
    if (reveal < NONET_REVEAL_WHERE || reveal > NONET_REVEAL_ALL)
        return refuse(context, "%d is not a level of revelation", reveal);
    if (goal < NONET_ONE_STEP || goal >= puzzle->cell_count)
        return refuse(context, "the grid has no cell %d", goal);
    status = nonet_tutor_hint(t, puzzle, entries, marks, goal, reveal);
    if (status == NONET_OK && nonet_is_classic(puzzle) &&
        (!strcmp(t->lesson.status, "multiple") || !strcmp(t->lesson.status, "unsolvable"))) {
        status = nonet_hint(context, puzzle->clues, nonet_classic_candidates(puzzle, masks), NULL,
                            NULL, NONET_REVEAL_WHERE, &advice);
        status = status < 0 ? status : nonet_tutor_adopt(t, advice);
    }
    return hand_over(t, status, lesson);
}

int nonet_parse_cell(int size, const char *name)
{
    for (int cell = 0; name && size >= SMALLEST_SIZE && size <= LARGEST_SIZE && cell < size * size;
         cell++)
        if (spells(slice_of(name), nonet_name_cell(size, cell).text))
            return cell;
    return NONET_ERROR_ARGUMENT;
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
    tutor *t = begin(context, name && grid && entries && marks, &status);

    if (!t || (status = nonet_take_practice(name, &t->options, &wanted, why(context))) < 0)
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
        if ((status = nonet_tutor_seek(t, &puzzle, solutions[i], wanted, entries, found)) < 0)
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
