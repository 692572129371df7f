#include "coach/verify.h"

#include "classic/grid/grid.h"
#include "coach/phrases.h"

void nonet_judge_release(void *memory)
{
    judge *j = memory;

    free(j->room.bytes);
    free(j->fault.bytes);
}

/* Faults are put together without printf, which would take longer than solving the puzzle. */
static void add_digit(judge *j, const char *before, int digit)
{
    buffer_add_text(&j->fault, before);
    if (digit >= 10)
        buffer_add_byte(&j->fault, (uint8_t)('0' + digit / 10));
    buffer_add_byte(&j->fault, (uint8_t)('0' + digit % 10));
}

static void blame_cell(judge *j, int cell)
{
    j->cells[j->judgement.cell_count++] = (cell_id)cell;
    buffer_add_text(&j->fault, nonet_name_cell(j->puzzle->size, cell).text);
    if (j->answer[cell])
        add_digit(j, " is ", j->answer[cell]);
    else
        buffer_add_text(&j->fault, " is empty");
}

static bool changes_clue(judge *j)
{
    const nonet_puzzle *p = j->puzzle;

    for (int cell = 0; cell < p->cell_count; cell++) {
        int clue = p->clues[cell], digit = j->answer[cell];
        if ((clue != 0) & (digit != clue)) {
            blame_cell(j, cell);
            add_digit(j, " in place of the clue ", clue);
            return true;
        }
    }
    return false;
}

static bool breaks_rule(judge *j)
{
    int pair[2], house;

    for (int cell = 0; cell < j->puzzle->cell_count; cell++) {
        if (j->answer[cell] && !(j->puzzle->candidates[cell] & mask_of(j->answer[cell]))) {
            blame_cell(j, cell);
            buffer_add_text(&j->fault, " against its pencil marks");
            return true;
        }
    }
    if (!nonet_first_clash(j->answer, pair, &house))
        return false;
    for (int i = 0; i < 2; i++)
        j->cells[j->judgement.cell_count++] = (cell_id)pair[i];
    buffer_add_text(&j->fault, nonet_phrase_clash(j->answer).text);
    return true;
}

static bool is_incomplete(judge *j)
{
    const uint8_t *empty = memchr(j->answer, 0, (size_t)j->puzzle->cell_count);

    if (empty)
        blame_cell(j, (int)(empty - j->answer));
    return empty;
}

bool nonet_judge_answer(judge *j, const nonet_puzzle *p, bool is_readable)
{
    nonet_judgement *found = &j->judgement;
    int empty_cells = 0;

    for (int cell = 0; cell < p->cell_count; cell++)
        empty_cells += !p->clues[cell];
    j->puzzle = p;
    *found = (nonet_judgement){.size = p->size, .empty_cells = empty_cells, .cells = j->cells};
    buffer_clear(&j->fault);
    if (is_readable) {
        found->grid = j->answer;
        found->status = changes_clue(j)    ? "changes-clue"
                        : breaks_rule(j)   ? "breaks-rule"
                        : is_incomplete(j) ? "incomplete"
                                           : "correct";
    } else {
        found->status = "unreadable";
        add_digit(j, "the answer holds no whole grid of ", p->size);
        add_digit(j, "x", p->size);
    }
    if (j->fault.size == 0) {
        found->right_cells = empty_cells;
        return false;
    }
    buffer_add_byte(&j->fault, '\0');
    found->fault = ITEMS(&j->fault, char);
    return is_readable;
}

int nonet_judge_against(void *memory, const uint8_t *solution)
{
    judge *j = memory;
    int right = 0;

    for (int cell = 0; cell < j->puzzle->cell_count; cell++)
        right += !j->puzzle->clues[cell] & (j->answer[cell] == solution[cell]);
    if (right > j->judgement.right_cells)
        j->judgement.right_cells = right;
    return 0;
}
