/* The public function that judges an answer. */
#include "coach/verify.h"

#include "api/context.h"
#include "text/loose/reply.h"

static int count_right_cells(nonet_context *context, judge *j, const uint8_t *grid,
                             const uint16_t *candidates, const uint8_t *solution)
{
    if (solution)
        return nonet_judge_against(j, solution);
    int64_t count = nonet_solver_list(&context->solver, grid, candidates,
                                      MOST_SOLUTIONS_COMPARED + 1, nonet_judge_against, j);
    if (count == 0 || count > MOST_SOLUTIONS_COMPARED)
        j->judgement.right_cells = -1;
    return count < 0 ? (int)count : NONET_OK;
}

int nonet_verify(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                 const uint8_t *solution, const char *answer, size_t size,
                 const nonet_judgement **judgement)
{
    if (judgement)
        *judgement = NULL;
    if (!context || !judgement || !grid || (size && !answer))
        return refuse(context, "the call needs a context, a puzzle, an answer, and a place for "
                               "its result");
    context->latest = (any_record){0};
    int status = nonet_check_puzzle(context, grid, candidates);
    judge *j = nonet_workspace(context, ROOM_VERIFY, sizeof *j, nonet_judge_release);
    if (status < 0 || !j)
        return status < 0 ? status : noted(context, NONET_ERROR_MEMORY);

    if (!j->classic.size)
        nonet_puzzle_reset(&j->classic, DIGITS, NULL);
    memcpy(j->classic.clues, grid, CELLS);
    for (int cell = 0; cell < CELLS; cell++)
        j->classic.candidates[cell] = candidates ? candidates[cell] : ALL_DIGITS;
    const uint8_t *text = (const uint8_t *)(size ? answer : "");
    bool is_readable =
        nonet_find_grid((slice){text, text + size}, DIGITS, "123456789", &j->room, j->answer);
    if (nonet_judge_answer(j, &j->classic, is_readable))
        status = count_right_cells(context, j, grid, candidates, solution);
    if (j->room.failed || j->fault.failed)
        status = NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        *judgement = context->latest.judgement = &j->judgement;
    return noted(context, status);
}
