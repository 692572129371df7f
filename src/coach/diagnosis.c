#include "coach/diagnosis.h"

#include "coach/check.h"
#include "coach/human/words.h"
#include "coach/suspects.h"

enum { MOST_NAMED_CELLS = 20, MOST_RUNNERS_UP = 2 };

static voice voice_of(const diagnosis *d)
{
    return (voice){d->text, d->l->language};
}

static void say(const diagnosis *d, const char *sentence, const part *parts, int count)
{
    if (d->text->size)
        tell_space(voice_of(d));
    nonet_say(d->text, d->l, sentence, parts, count);
}

static void say_of_cells(const diagnosis *d, const char *sentence, cellset cells)
{
    say(d, sentence, &(part){"cells", cells, .unit = NONE}, 1);
}

/* ---- Several solutions ---- */

/* The second shares as long a start with the first as any does, so they tend to differ little. */
static int find_two(const diagnosis *d, uint8_t *first, uint8_t *second)
{
    const nonet_puzzle *p = d->l->puzzle;
    nonet_puzzle rest = *p;
    int64_t found = nonet_count_any(d->engines, p, 1, first);

    if (found < 0)
        return (int)found;
    memcpy(rest.clues, first, (size_t)p->cell_count);
    found = 0;
    for (int cell = p->cell_count - 1; cell >= 0 && found == 0; cell--) {
        if (p->clues[cell])
            continue;
        rest.clues[cell] = 0;
        rest.candidates[cell] &= ~mask_of(first[cell]);
        found = nonet_count_any(d->engines, &rest, 1, second);
        rest.candidates[cell] = p->candidates[cell];
    }
    return found < 0 ? (int)found : NONET_OK;
}

static int tell_two_solutions(diagnosis *d)
{
    uint8_t first[MOST_CELLS] = {0}, second[MOST_CELLS] = {0};
    int status = find_two(d, first, second);

    for (int cell = 0; cell < d->l->puzzle->cell_count; cell++)
        if (first[cell] != second[cell])
            include(&d->cells, cell);
    int example = cell_from(&d->cells, 0);
    if (status < 0 || example < 0 || !first[example] || !second[example])
        return status;
    part parts[] = {
        {"cells", d->cells, .number = set_size(d->cells)},
        {"cell", just(example), .digits = mask_of(first[example]) | mask_of(second[example])}};
    say(d,
        nonet_is_classic(d->l->puzzle)
            ? N_("The puzzle has more than one solution, so a clue may be missing or wrong.")
            : N_("The puzzle has more than one solution, so a clue or a rule may be missing."),
        NULL, 0);
    say(d,
        parts->number > MOST_NAMED_CELLS ? N_("Two of its solutions differ in {cells.number} "
                                              "cells: for example, {cell} can be {cell.either}.")
                                         : N_("Two of its solutions differ in {cells}: for "
                                              "example, {cell} can be {cell.either}."),
        parts, 2);
    return NONET_OK;
}

/* ---- No solution ---- */

static void blame_clues(diagnosis *d, repair_search *r, const breach *where)
{
    const nonet_puzzle *p = r->puzzle;
    bool go_together;

    if (nonet_has_limited_cells(p) && !nonet_is_solvable_without(r, clue_cells(p))) {
        TELL(voice_of(d), "The puzzle has no solution: its pencil marks rule out every grid, "
                          "whatever the clues.");
        return;
    }
    TELL(voice_of(d), "The puzzle has no solution, so a clue may have been copied wrongly.");
    if (where && where->house >= 0) {
        tell_space(voice_of(d));
        size_t start = d->text->size;
        char symbol[2] = {symbol_of(p->symbols, p->clues[where->cells[0]])};
        nonet_tell_house(voice_of(d), p, where->house);
        TELL(voice_of(d), "The clues {first} and {second} are both {digit} in {house}.", "house",
             nonet_take_phrase(voice_of(d), start).text, "first",
             nonet_name_cell(&p->board, where->cells[0]).text, "second",
             nonet_name_cell(&p->board, where->cells[1]).text, "digit", symbol);
    }
    d->cells = nonet_find_culprits(r, &go_together);
    if (any(d->cells))
        say_of_cells(d,
                     go_together ? N_("No single clue is to blame, but removing {cells} together "
                                      "would make it solvable.")
                     : set_size(d->cells) > 1
                         ? N_("Removing any one of the clues {cells.any} would make it solvable.")
                         : N_("Removing the clue {cells} would make it solvable."),
                     d->cells);
}

static void blame_constraint(diagnosis *d, repair_search *r)
{
    int index = nonet_find_misread_constraint(r);

    if (index < 0) {
        TELL(voice_of(d), "The puzzle has no solution. Check its clues and rules.");
        return;
    }
    const constraint *c = constraint_at(r->puzzle, index);
    d->cells = set_of_cells(constraint_cells(r->puzzle, c), c->count);
    nonet_say_constraint(voice_of(d), d->l, index, d->cells);
    nonet_enclose(voice_of(d), 0,
                  N_("The puzzle has no solution, but it can be solved without {rule}."), "rule");
}

static int tell_no_solution(diagnosis *d, repair_search *r)
{
    const nonet_puzzle *p = r->puzzle;
    breach where;
    bool is_broken = nonet_find_breach(p, p->clues, &where);

    if (constraint_count(p) == 0) {
        blame_clues(d, r, is_broken ? &where : NULL);
    } else if (is_broken) {
        nonet_describe_breach(p, p->clues, &where, voice_of(d));
        nonet_enclose(voice_of(d), 0, N_("The puzzle has no solution: {fault}."), "fault");
        d->cells = set_of_cells(where.cells, where.count);
    } else {
        blame_constraint(d, r);
    }
    size_t end = d->text->size;
    tell_space(voice_of(d));
    int status = nonet_tell_other_boxes(d->engines, p, voice_of(d));
    d->text->size = status > 0 ? d->text->size : end;
    return status < 0 ? status : NONET_OK;
}

/* ---- Either ---- */

static void name_suspects(const diagnosis *d)
{
    const nonet_candidate *all = ITEMS(d->suspects, nonet_candidate);
    int clue = d->l->puzzle->clues[all->cell];
    part parts[] = {{"mend", just(all->cell), .unit = NONE},
                    {"clue", .digits = clue ? mask_of(clue) : 0}};
    cellset runners_up = NO_CELLS;

    for (size_t i = 0; i < COUNT(d->suspects, nonet_candidate); i++)
        if (all[i].cell == all->cell)
            parts[0].digits |= mask_of(all[i].digit);
        else if (set_size(runners_up) < MOST_RUNNERS_UP)
            include(&runners_up, all[i].cell);
    say(d,
        clue ? N_("Check {mend} first: {mend.either} in place of its {clue.digits} would "
                  "give exactly one solution.")
             : N_("Check {mend} first: a clue of {mend.either} there would give exactly one "
                  "solution."),
        parts, 2);
    if (any(runners_up))
        say_of_cells(d, N_("Then check {cells}."), runners_up);
}

int nonet_diagnose(diagnosis *d, int verdict)
{
    repair_search r = {d->l->puzzle, d->engines.classic, .stop = &d->engines.classic->stop};
    int status = verdict == NONET_UNSOLVABLE ? tell_no_solution(d, &r) : tell_two_solutions(d);

    buffer_clear(d->suspects);
    if (status == NONET_OK)
        nonet_find_suspects(&r, verdict, d->suspects);
    if (nonet_end_repairs(&r) < 0)
        return r.error;
    if (d->suspects->size)
        name_suspects(d);
    return status;
}
