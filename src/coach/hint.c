/* The public function that advises a player who is stuck. */
#include <string.h>

#include "coach/diagnose.h"
#include "api/logic.h"

/* The puzzle as the player has it. A wrong entry takes the place of a clue. */
static puzzle position_of(puzzle p, const uint8_t *entries, const uint16_t *marks)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (entries && entries[cell])
            p.grid[cell] = entries[cell];
        if (marks && marks[cell])
            p.allowed[cell] &= marks[cell];
    }
    return p;
}

static void name_wrong_entries(list *text, const puzzle *position, cell_set cells)
{
    nonet_say(text, several_cells(cells) ? "These entries are wrong: " : "This entry is wrong: ");
    for (int cell, count = 0; next_cell(&cells, &cell); count++)
        nonet_say(text, "%sthe %n in %c", joint(count == 0, !any_cell(cells), " and "),
                  position->grid[cell], cell);
    nonet_say(text, ".");
}

static bool find_mistakes(logic *l, const puzzle *p, const puzzle *position,
                          const uint8_t *solution)
{
    cell_set wrong = {0}, lost = {0}, on_clues = {0};

    for (int cell = 0; cell < CELLS; cell++) {
        int entry = position->grid[cell];
        bool excluded = !((entry ? p : position)->allowed[cell] & digit_bit(solution[cell]));
        if (entry == solution[cell])
            entry = 0;
        if (!entry && !excluded)
            continue;
        *(entry ? &wrong : &lost) |= only_cell(cell);
        if (entry && p->grid[cell])
            on_clues |= only_cell(cell);
        l->mistakes[l->advice.mistake_count++] = (nonet_candidate){(uint8_t)cell, (uint8_t)entry};
    }
    if (any_cell(wrong))
        name_wrong_entries(&l->text, position, wrong);
    if (any_cell(on_clues))
        nonet_say(&l->text, " The puzzle has a different clue in %C.", &on_clues);
    if (any_cell(lost))
        nonet_say(&l->text, "%sThe right digit is missing from the pencil marks of %C.",
                  any_cell(wrong) ? " " : "", &lost);
    l->advice.cell_count = nonet_list_cells(wrong | lost, l->cells);
    return l->advice.mistake_count > 0;
}

/* Points at the houses of the first step, where that is how a player would find it. */
static void nudge(logic *l, int reveal)
{
    const draft *first = l->path.drafts.items;
    const step *s = &first->step;
    int further = (int)l->path.drafts.count - 1;

    if (s->houses && !s->type) {
        l->advice.house_count = nonet_list_houses(s->houses, l->houses);
        nonet_say(&l->text, "Look at %H.", s->houses);
    } else {
        l->advice.cell_count = nonet_list_cells(s->cells, l->cells);
        nonet_say(&l->text, "Look at %C.", &s->cells);
    }
    if (reveal >= NONET_REVEAL_TECHNIQUE) {
        l->advice.technique = nonet_techniques[s->technique].name;
        l->advice.title = first->title;
        nonet_say(&l->text, " The technique to use is %s.", first->title);
    }
    if (further > 0)
        nonet_say(&l->text, " That removes candidates, and %n more step%s a digit.", further,
                  further == 1 ? " places" : "s lead to");
}

static int find_way_forward(logic *l, const puzzle *position, int reveal)
{
    int status = nonet_walk(l, position->grid, position->allowed, false);

    if (status < 0)
        return status;
    if (l->grade.er == NONET_BEYOND_SCALE) {
        nonet_say(&l->text, "There is no mistake, but no technique on the scale leads to a digit.");
        return NONET_OK;
    }
    nonet_path_prune(&l->path);
    nudge(l, reveal);
    if (reveal < NONET_REVEAL_ALL)
        return NONET_OK;
    l->advice.step_count = (int)l->path.drafts.count;
    l->advice.steps = nonet_path_publish(&l->path);
    return l->advice.steps ? NONET_OK : NONET_ERROR_MEMORY;
}

static int advise(nonet_context *context, logic *l, const puzzle *p, const puzzle *position,
                  int reveal)
{
    uint8_t solution[CELLS];
    int64_t verdict = nonet_count(context, p->grid, p->allowed, NONET_MULTIPLE, solution);

    /* A saved game may come as the puzzle. If only its marks spoil it, they are the player's. */
    if (verdict == NONET_UNSOLVABLE) {
        int64_t by_clues = nonet_count(context, p->grid, NULL, NONET_MULTIPLE, solution);
        verdict = by_clues == NONET_MULTIPLE ? NONET_UNSOLVABLE : by_clues;
    }
    if (verdict < 0)
        return (int)verdict;
    if (verdict != NONET_UNIQUE) {
        cell_set cells = {0};
        int status = (verdict ? nonet_diagnose_multiple
                              : nonet_diagnose_unsolvable)(context, p, &l->text, &cells);
        l->advice.status = verdict ? "multiple" : "unsolvable";
        l->advice.cell_count = nonet_list_cells(cells, l->cells);
        return status;
    }
    if (find_mistakes(l, p, position, solution)) {
        l->advice.status = "mistake";
        return NONET_OK;
    }
    if (!memchr(position->grid, 0, CELLS)) {
        l->advice.status = "solved";
        nonet_say(&l->text, "The puzzle is solved, with no mistakes.");
        return NONET_OK;
    }
    l->advice.status = "step";
    return find_way_forward(l, position, reveal);
}

int nonet_hint(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
               const uint8_t *entries, const uint16_t *marks, int reveal,
               const nonet_advice **advice)
{
    logic *l = NULL;
    int status = nonet_begin_logic(context, advice, &l);
    puzzle p;

    if (advice)
        *advice = NULL;
    if (!l || !advice || (status = nonet_check_puzzle(context, grid, candidates)) < 0 ||
        ((entries || marks) && (status = nonet_check_puzzle(context, entries, marks)) < 0))
        return status;
    if (reveal < NONET_REVEAL_WHERE || reveal > NONET_REVEAL_ALL)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "%d is not a level of revelation", reveal);
    for (int cell = 0; cell < CELLS; cell++) {
        p.grid[cell] = grid ? grid[cell] : 0;
        p.allowed[cell] = candidates ? candidates[cell] : ALL_DIGITS;
    }

    puzzle position = position_of(p, entries, marks);
    l->advice = (nonet_advice){.cells = l->cells, .houses = l->houses, .mistakes = l->mistakes};
    status = advise(context, l, &p, &position, reveal);
    nonet_end_text(&l->text);
    if (status < 0 || l->text.failed)
        return (int)nonet_noted(context, status < 0 ? status : NONET_ERROR_MEMORY);
    l->advice.text = l->text.items;
    *advice = &l->advice;
    return NONET_OK;
}
