/* The public function that judges an answer. */
#include "coach/verify.h"

#include "api/context.h"
#include "text/reply/reply.h"

static int compare_with_solutions(nonet_context *context, judge *j)
{
    int64_t count = nonet_puzzle_solutions(context, j->puzzle, MOST_SOLUTIONS_COMPARED + 1,
                                           nonet_judge_against, j);

    if (count == 0 || count > MOST_SOLUTIONS_COMPARED) {
        j->judgement.right_cells = -1;
        j->judgement.wrong_count = 0;
    }
    return count < 0 ? (int)count : NONET_OK;
}

/* An answer gives only the board. It is right if some digits in the extra cells go with it. */
static int fill_extra_cells(nonet_context *context, const nonet_puzzle *puzzle, judge *j)
{
    size_t cells = (size_t)puzzle->board.cell_count;

    j->defies_extra_cells = false;
    if (!puzzle->board.extra_cells)
        return NONET_OK;
    memcpy(j->answer + cells, puzzle->clues + cells, (size_t)puzzle->board.extra_cells);
    if (memchr(j->answer, 0, cells))
        return NONET_OK;
    nonet_puzzle answered = *puzzle;
    memcpy(answered.clues, j->answer, cells);
    int64_t count = nonet_puzzle_solutions(context, &answered, 1, NULL, NULL);
    j->defies_extra_cells = count == 0;
    return count < 0 ? (int)count : NONET_OK;
}

int nonet_verify(nonet_context *context, const nonet_puzzle *puzzle, const uint8_t *solution,
                 const char *answer, size_t size, const nonet_judgement **judgement)
{
    if (judgement)
        *judgement = NULL;
    if (!context || !puzzle || !judgement || (size && !answer))
        return refuse(context, "the call needs a context, a puzzle, an answer, and a place for "
                               "its result");
    context->latest = (any_record){0};
    judge *j = nonet_workspace(context, ROOM_VERIFY, sizeof *j, nonet_judge_release);
    if (!j)
        return noted(context, NONET_ERROR_MEMORY);

    j->language = &context->language;
    const uint8_t *text = (const uint8_t *)(size ? answer : "");
    bool is_readable = nonet_find_answer((slice){text, text + size}, puzzle, &j->room, j->answer);
    int status = is_readable ? fill_extra_cells(context, puzzle, j) : NONET_OK;
    if (status == NONET_OK && nonet_judge_answer(j, puzzle, is_readable, solution))
        status = compare_with_solutions(context, j);
    if (j->room.failed || j->fault.failed)
        status = NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        note_record(context, puzzle)->judgement = *judgement = &j->judgement;
    return noted(context, status);
}
