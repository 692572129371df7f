/* Advice for a player who is stuck. */
#include <string.h>

#include "coach/coach.h"
#include "coach/diagnose.h"
#include "coach/mistakes.h"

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

static bool find_mistakes(coach *c, const puzzle *p, const puzzle *position,
                          const uint8_t *solution)
{
    digit_mask allowed[CELLS];
    nonet_mark found[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        allowed[cell] = (position->grid[cell] ? p : position)->allowed[cell];
    played_grid played = {DIGITS, p->grid, solution, position->grid, allowed, NULL, {""}};
    int count = nonet_find_mistakes(&played, found, coach_voice(c));
    for (int i = 0; i < count; i++) {
        c->cells[i] = (uint8_t)found[i].cell;
        c->mistakes[i] = (nonet_candidate){c->cells[i], (uint8_t)found[i].digit};
    }
    return (c->advice.cell_count = c->advice.mistake_count = count) > 0;
}

/* Points at the houses of the first step, where that is how a player would find it. */
static void nudge(coach *c, int reveal)
{
    const draft *first = ITEMS(&c->path.drafts, draft);
    const step *s = &first->step;
    int further = path_length(&c->path) - 1;
    voice v = coach_voice(c);

    if (s->houses && !s->type) {
        c->advice.house_count = nonet_list_houses(s->houses, c->houses);
        TELL(v, "Look at {houses}.", "houses", HOUSES_AND(v, s->houses));
    } else {
        c->advice.cell_count = nonet_list_cells(s->cells, c->cells);
        TELL(v, "Look at {cells}.", "cells", CELLS_AND(v, s->cells));
    }
    if (reveal >= NONET_REVEAL_TECHNIQUE) {
        c->advice.technique = nonet_techniques[s->technique].name;
        c->advice.title = first->title;
        tell_space(v);
        TELL(v, "The technique to use is {technique}.", "technique", first->title);
    }
    if (further > 0) {
        tell_space(v);
        TELL(v,
             further == 1 ? N_("That removes candidates, and 1 more step places a digit.")
                          : N_("That removes candidates, and {count} more steps lead to a digit."),
             "count", NUMBER(further));
    }
}

/* Leaves only the steps that the digit needs, and returns the rating of the hardest. */
static int keep_needed(path *way)
{
    int hardest = 0;

    if (way->grade.er == NONET_BEYOND_SCALE)
        return NONET_BEYOND_SCALE;
    nonet_path_prune(way);
    for (const draft *d = ITEMS(&way->drafts, draft);
         d < ITEMS(&way->drafts, draft) + path_length(way); d++)
        hardest = d->step.rating > hardest ? d->step.rating : hardest;
    return hardest;
}

/* A right digit can spoil a pattern, such as a rectangle, and leave only harder ways on. Then the
 * hint recalls what the puzzle's own solution saw. */
static int walk_to_digit(coach *c, const puzzle *p, const puzzle *position)
{
    const stop_signal *stop = &c->solver->stop;
    grade easier;

    c->path.language = c->whole.language = c->options.language;
    int status = nonet_walk(&c->path, c->logic, stop, position->grid, position->allowed, false);
    if (status < 0)
        return status;

    int hardest = keep_needed(&c->path);
    if (!memcmp(p->grid, position->grid, CELLS) &&
        !memcmp(p->allowed, position->allowed, sizeof p->allowed))
        return NONET_OK;
    status = nonet_grade(c->logic, stop, p->grid, p->allowed, hardest - 1, &easier);
    if (status < 0 || easier.er >= hardest ||
        (status = nonet_walk(&c->whole, c->logic, stop, p->grid, p->allowed, true)) < 0 ||
        (status = nonet_walk_within(&c->path, c->logic, stop, &c->whole)) < 0)
        return status;
    nonet_path_prune(&c->path);
    return NONET_OK;
}

static int find_way_forward(coach *c, const puzzle *p, const puzzle *position, int reveal)
{
    int status = walk_to_digit(c, p, position);

    if (status < 0)
        return status;
    if (c->path.grade.er == NONET_BEYOND_SCALE) {
        TELL(coach_voice(c),
             "There is no mistake, but no technique on the scale leads to a digit.");
        return NONET_OK;
    }
    nudge(c, reveal);
    if (reveal < NONET_REVEAL_ALL)
        return NONET_OK;
    c->advice.step_count = path_length(&c->path);
    c->advice.steps = nonet_path_publish(&c->path);
    return c->advice.steps ? NONET_OK : NONET_ERROR_MEMORY;
}

static int diagnose(coach *c, const puzzle *p, bool multiple)
{
    cell_set cells = {0};
    int status = (multiple ? nonet_diagnose_multiple
                           : nonet_diagnose_unsolvable)(c->solver, p, coach_voice(c), &cells);

    if (status < 0 || (status = nonet_find_suspects(c->solver, p, &c->suspects)) < 0)
        return status;
    nonet_name_suspects(p, &c->suspects, coach_voice(c));
    c->advice.status = multiple ? "multiple" : "unsolvable";
    c->advice.cell_count = nonet_list_cells(cells, c->cells);
    c->advice.suspect_count = c->suspects.count;
    c->advice.suspects = c->suspects.clues;
    return NONET_OK;
}

/* A saved game may come as the puzzle, notes and all. Its marks are clues only if the digits leave
 * a choice, and the marks make it. Returns 1 if so, 0 if not, or an error. */
static int marks_are_clues(solver *s, const uint8_t *grid, const uint16_t *marks)
{
    int64_t verdict = nonet_solver_count(s, grid, NULL, NONET_MULTIPLE, NULL);

    if (verdict != NONET_MULTIPLE)
        return verdict < 0 ? (int)verdict : 0;
    verdict = nonet_solver_count(s, grid, marks, NONET_MULTIPLE, NULL);
    return verdict < 0 ? (int)verdict : verdict == NONET_UNIQUE;
}

static int advise(coach *c, const puzzle *p, const puzzle *position, int reveal)
{
    uint8_t solution[CELLS];
    int64_t verdict = nonet_solver_count(c->solver, p->grid, p->allowed, NONET_MULTIPLE, solution);

    /* A saved game may come as the puzzle. If only its marks spoil it, they are the player's. */
    if (verdict == NONET_UNSOLVABLE) {
        int64_t by_clues = nonet_solver_count(c->solver, p->grid, NULL, NONET_MULTIPLE, solution);
        verdict = by_clues == NONET_MULTIPLE ? NONET_UNSOLVABLE : by_clues;
    }
    if (verdict < 0)
        return (int)verdict;
    if (verdict != NONET_UNIQUE)
        return diagnose(c, p, verdict == NONET_MULTIPLE);
    if (find_mistakes(c, p, position, solution)) {
        c->advice.status = "mistake";
        return NONET_OK;
    }
    if (!memchr(position->grid, 0, CELLS)) {
        c->advice.status = "solved";
        TELL(coach_voice(c), "The puzzle is solved, with no mistakes.");
        return NONET_OK;
    }
    c->advice.status = "step";
    return find_way_forward(c, p, position, reveal);
}

int nonet_coach_hint(coach *c, const uint8_t *grid, const uint16_t *candidates,
                     const uint8_t *entries, const uint16_t *marks, int reveal)
{
    puzzle p;

    if (c->options.notes) {
        int are_clues = grid && candidates ? marks_are_clues(c->solver, grid, candidates) : 1;
        if (are_clues < 0)
            return are_clues;
        candidates = are_clues ? candidates : NULL;
        marks = NULL;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        p.grid[cell] = grid ? grid[cell] : 0;
        p.allowed[cell] = candidates ? candidates[cell] : ALL_DIGITS;
    }

    puzzle position = position_of(p, entries, marks);
    c->advice = (nonet_advice){.cells = c->cells, .houses = c->houses, .mistakes = c->mistakes};
    int status = advise(c, &p, &position, reveal);
    buffer_add_byte(&c->text, '\0');
    c->advice.text = ITEMS(&c->text, char);
    return status == NONET_OK && c->text.failed ? NONET_ERROR_MEMORY : status;
}
