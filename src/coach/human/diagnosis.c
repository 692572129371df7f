#include "coach/human/diagnosis.h"

#include "coach/human/miscopies.h"
#include "coach/human/words.h"

enum { MOST_NAMED_CELLS = 20 };

static voice voice_of(const diagnosis *d)
{
    return (voice){d->text, d->l->language};
}

static void point_at(diagnosis *d, cellset cells)
{
    FOR_EACH_CELL (cell, cells)
        d->cells[d->cell_count++] = (uint16_t)cell;
}

static int name_suspects(const diagnosis *d, int verdict)
{
    const nonet_puzzle *p = d->l->puzzle;

    buffer_clear(d->suspects);
    int status =
        nonet_is_classic(p) ? NONET_OK : nonet_find_miscopies(p, verdict, d->stop, d->suspects);
    if (status < 0 || !d->suspects->size)
        return status;

    const nonet_mark *first = ITEMS(d->suspects, nonet_mark);
    int clue = p->clues[first->cell];
    part parts[2] = {{"mend", just(first->cell), .unit = NONE},
                     {"clue", .digits = clue ? mask_of(clue) : 0}};
    for (size_t i = 0; i < COUNT(d->suspects, nonet_mark) && first[i].cell == first->cell; i++)
        parts[0].digits |= mask_of(first[i].digit);
    tell_space(voice_of(d));
    nonet_say(d->text, d->l,
              clue ? N_("Check {mend} first: {mend.either} in place of its {clue.digits} would "
                        "give exactly one solution.")
                   : N_("Check {mend} first: a clue of {mend.either} there would give exactly one "
                        "solution."),
              parts, 2);
    return NONET_OK;
}

static int blame_constraint(diagnosis *d)
{
    const nonet_puzzle *p = d->l->puzzle;
    int index, status = nonet_find_misread_constraint(p, d->stop, &index);
    cellset cells = NO_CELLS;

    if (index < 0) {
        TELL(voice_of(d), "The puzzle has no solution. Check its clues and rules.");
        return status;
    }
    for (int i = 0; i < constraint_at(p, index)->count; i++)
        include(&cells, constraint_cells(p, constraint_at(p, index))[i]);
    point_at(d, cells);
    nonet_say_constraint(voice_of(d), d->l, index, cells);
    nonet_enclose(voice_of(d), 0,
                  N_("The puzzle has no solution, but it can be solved without {rule}."), "rule");
    return status;
}

int nonet_tell_no_solution(diagnosis *d)
{
    const nonet_puzzle *p = d->l->puzzle;
    int status = NONET_OK;
    breach where;

    if (nonet_find_breach(p, p->clues, &where)) {
        nonet_describe_breach(p, p->clues, &where, voice_of(d));
        nonet_enclose(voice_of(d), 0, N_("The puzzle has no solution: {fault}."), "fault");
        d->cell_count = where.count;
        memcpy(d->cells, where.cells, (size_t)where.count * sizeof *d->cells);
    } else {
        status = blame_constraint(d);
    }
    return status < 0 ? status : name_suspects(d, NONET_UNSOLVABLE);
}

int nonet_tell_two_solutions(diagnosis *d, const uint8_t *one, const uint8_t *other)
{
    part differing = {"open", .unit = NONE};

    for (int cell = 0; cell < d->l->puzzle->cell_count; cell++)
        if (one[cell] != other[cell])
            include(&differing.cells, cell);
    point_at(d, differing.cells);
    differing.number = d->cell_count;
    nonet_say(d->text, d->l,
              d->cell_count > MOST_NAMED_CELLS
                  ? N_("The puzzle has several solutions, so a clue or a rule may be missing. Two "
                       "of them differ in {open.number} cells.")
                  : N_("The puzzle has several solutions, so a clue or a rule may be missing. Two "
                       "of them differ in {open}."),
              &differing, 1);
    return name_suspects(d, NONET_MULTIPLE);
}
