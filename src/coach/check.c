/* Whether a puzzle is sound, minimal and symmetric. */
#include "classic/grid/symmetry.h"
#include "classic/solve/answers.h"
#include "coach/coach.h"
#include "coach/phrases.h"

const char *const nonet_verdict_names[] = {"unsolvable", "unique", "multiple"};

void nonet_name_symmetries(buffer *text, int symmetries)
{
    if (symmetries & NONET_ROTATE90) /* the half turn goes without saying */
        symmetries &= ~NONET_ROTATE180;
    do {
        int first = symmetries & -symmetries;
        symmetries -= first;
        buffer_add_text(text, nonet_symmetry_name(first));
        buffer_add_byte(text, symmetries ? ',' : '\0');
    } while (symmetries);
}

int nonet_coach_check(coach *c, const uint8_t *grid, const uint16_t *candidates, int verdict)
{
    nonet_findings *f = &c->findings;
    nonet_clash *clash = &c->clash;

    grid = grid ? grid : nonet_no_clues;
    if (verdict < 0)
        verdict = (int)nonet_solver_count(c->solver, grid, candidates, NONET_MULTIPLE, NULL);
    int redundant =
        verdict == NONET_UNIQUE ? nonet_list_redundant(c->solver, grid, candidates, c->cells) : 0;
    if (verdict < 0 || redundant < 0)
        return verdict < 0 ? verdict : redundant;

    *f = (nonet_findings){.verdict = verdict,
                          .status = nonet_verdict_names[verdict],
                          .minimal = verdict == NONET_UNIQUE && redundant == 0,
                          .redundant_count = redundant,
                          .redundant = c->cells,
                          .size = DIGITS,
                          .redundant_cells = c->redundant};
    for (int i = 0; i < redundant; i++)
        c->redundant[i] = c->cells[i];
    for (int cell = 0; cell < CELLS; cell++)
        f->clues += grid[cell] != 0;
    nonet_name_symmetries(&c->text, nonet_symmetries_of(grid));
    size_t clash_text = c->text.size;
    if (verdict == NONET_UNSOLVABLE && nonet_first_clash(grid, clash->cells, &clash->house)) {
        f->clash = clash;
        clash->digit = grid[clash->cells[0]];
        nonet_tell_clash(coach_voice(c), grid, CLASH);
        buffer_add_byte(&c->text, '\0');
    }
    if (c->text.failed)
        return NONET_ERROR_MEMORY;
    f->symmetry = ITEMS(&c->text, char);
    clash->text = f->symmetry + clash_text;
    return NONET_OK;
}
