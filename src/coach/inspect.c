#include "coach/inspect.h"

#include "coach/coach.h"
#include "puzzle/symmetry.h"
#include "rules/by_name.h"

void nonet_inspection_release(void *memory)
{
    inspection *i = memory;

    free(i->text.bytes);
    nonet_puzzle_release(&i->trial);
}

/* A clue is redundant if no solution of the other clues has another digit there. */
static int list_redundant(inspection *i, searcher *s, const nonet_puzzle *p)
{
    nonet_puzzle *trial = &i->trial;
    int count = 0;

    if (nonet_puzzle_assign(trial, p) < 0)
        return NONET_ERROR_MEMORY;
    for (int cell = 0; cell < p->cell_count; cell++) {
        if (!p->clues[cell])
            continue;
        trial->clues[cell] = 0;
        trial->candidates[cell] &= ~mask_of(p->clues[cell]);
        int64_t others =
            stop_requested(&s->stop) ? NONET_ERROR_STOPPED : nonet_search_count(s, trial, 1, NULL);
        if (others < 0)
            return (int)others;
        if (others == 0)
            i->redundant[count++] = (cell_id)cell;
        trial->clues[cell] = p->clues[cell];
        trial->candidates[cell] = p->candidates[cell];
    }
    return count;
}

static const char *name_broken_rule(const nonet_puzzle *p, const breach *where)
{
    static const char *const houses[] = {"row", "column", "region"};

    if (where->constraint >= 0)
        return nonet_name_of_rule(constraint_at(p, where->constraint)->rule);
    return where->house >= 0 ? houses[where->house / p->size] : "candidates";
}

int nonet_inspect(inspection *i, searcher *s, const nonet_puzzle *p, int verdict,
                  const language *lang)
{
    bool is_broken = nonet_find_breach(p, p->clues, &i->where);

    if (verdict < 0)
        verdict = is_broken ? 0 : (int)nonet_search_count(s, p, NONET_MULTIPLE, NULL);
    int redundant = verdict == NONET_UNIQUE ? list_redundant(i, s, p) : 0;
    if (verdict < 0 || redundant < 0)
        return verdict < 0 ? verdict : redundant;

    buffer_clear(&i->text);
    nonet_name_symmetries(&i->text, nonet_puzzle_symmetries(p));
    size_t breach_text = i->text.size;
    if (is_broken)
        nonet_describe_breach(p, p->clues, &i->where, (voice){&i->text, lang});
    buffer_add_byte(&i->text, '\0');
    if (i->text.failed)
        return NONET_ERROR_MEMORY;

    const char *text = ITEMS(&i->text, char);
    if (is_broken)
        i->breach = (nonet_breach){text + breach_text, name_broken_rule(p, &i->where),
                                   i->where.count, i->where.cells};
    i->findings = (nonet_findings){.verdict = verdict,
                                   .status = nonet_verdict_names[verdict],
                                   .clues = clue_count(p),
                                   .minimal = verdict == NONET_UNIQUE && redundant == 0,
                                   .symmetry = text,
                                   .redundant_count = redundant,
                                   .size = p->size,
                                   .redundant_cells = i->redundant,
                                   .breach = is_broken ? &i->breach : NULL};
    return NONET_OK;
}
