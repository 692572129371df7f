#include "coach/verify.h"

void nonet_judge_release(void *memory)
{
    judge *j = memory;

    free(j->room.bytes);
    free(j->fault.bytes);
}

static void blame_cell(judge *j, int cell, const char *english)
{
    j->where.count = 1;
    j->where.cells[0] = (cell_id)cell;
    SAY(&j->fault, j->language, english, "cell", nonet_name_cell(&j->puzzle->board, cell).text,
        "digit", NUMBER(value_of(j->puzzle, j->answer[cell])), "clue",
        NUMBER(value_of(j->puzzle, j->puzzle->clues[cell])));
}

/* This loop and the next two have no early end, so that they are done in vectors. */
static bool changes_clue(judge *j)
{
    const uint8_t *clues = j->puzzle->clues;
    uint8_t is_changed = 0;
    int cell;

    for (cell = 0; cell < j->puzzle->board.cell_count; cell++)
        is_changed |= (clues[cell] != 0) & (j->answer[cell] != clues[cell]);
    if (!is_changed)
        return false;
    for (cell = 0; !clues[cell] || j->answer[cell] == clues[cell];)
        cell++;
    blame_cell(j, cell,
               j->answer[cell] ? N_("{cell} is {digit} in place of the clue {clue}")
                               : N_("{cell} is empty in place of the clue {clue}"));
    return true;
}

static bool is_part_of(const judge *j, const uint8_t *solution)
{
    uint8_t differs = 0;

    for (int cell = 0; cell < j->puzzle->board.cell_count; cell++)
        differs |= (j->answer[cell] != 0) & (j->answer[cell] != solution[cell]);
    return !differs;
}

/* How many of the puzzle's empty cells are the same in both grids. */
static int count_alike(const nonet_puzzle *p, const uint8_t *a, const uint8_t *b)
{
    uint16_t count = 0;

    for (int cell = 0; cell < p->board.cell_count; cell++)
        count = (uint16_t)(count + (!p->clues[cell] & (a[cell] == b[cell])));
    return count;
}

static bool breaks_rule(judge *j, const uint8_t *solution)
{
    if (solution && is_part_of(j, solution))
        return false;
    if (nonet_find_breach(j->puzzle, j->answer, &j->where))
        nonet_describe_breach(j->puzzle, j->answer, &j->where, (voice){&j->fault, j->language});
    else if (j->defies_extra_cells)
        SAY(&j->fault, j->language, "no digits in the extra cells fit this grid");
    return j->fault.size > 0;
}

static bool is_incomplete(judge *j)
{
    const uint8_t *empty = memchr(j->answer, 0, (size_t)j->puzzle->board.cell_count);

    if (empty)
        blame_cell(j, (int)(empty - j->answer), N_("{cell} is empty"));
    return empty;
}

bool nonet_judge_answer(judge *j, const nonet_puzzle *p, bool is_readable, const uint8_t *solution)
{
    nonet_judgement *found = &j->judgement;

    j->puzzle = p;
    j->where.count = 0;
    j->was_compared = false;
    buffer_clear(&j->fault);
    bool is_solution = solution && memcmp(j->answer, solution, (size_t)p->board.cell_count) == 0;
    *found = (nonet_judgement){.status = !is_readable               ? "unreadable"
                                         : is_solution              ? "correct"
                                         : changes_clue(j)          ? "changes-clue"
                                         : breaks_rule(j, solution) ? "breaks-rule"
                                         : is_incomplete(j)         ? "incomplete"
                                                                    : "correct",
                               .grid = is_readable ? j->answer : NULL,
                               .empty_cells = count_alike(p, p->clues, p->clues),
                               .cells = j->where.cells,
                               .wrong_cells = j->wrong};
    if (!is_readable) {
        found->fault = WORD(j->language, "the answer holds no whole grid of the puzzle's size");
        return false;
    }
    if (j->fault.size == 0) {
        found->right_cells = found->empty_cells;
        return false;
    }
    buffer_add_byte(&j->fault, '\0');
    found->fault = ITEMS(&j->fault, char);
    found->cell_count = j->where.count;
    if (solution)
        nonet_judge_against(j, solution);
    return !solution;
}

int nonet_judge_against(void *memory, const uint8_t *solution)
{
    judge *j = memory;
    int right = count_alike(j->puzzle, j->answer, solution);

    if (j->was_compared && right <= j->judgement.right_cells)
        return 0;
    j->was_compared = true;
    j->judgement.right_cells = right;
    j->judgement.wrong_count = 0;
    for (int cell = 0; cell < j->puzzle->board.cell_count; cell++)
        if (j->answer[cell] && j->answer[cell] != solution[cell])
            j->wrong[j->judgement.wrong_count++] = (cell_id)cell;
    return 0;
}
