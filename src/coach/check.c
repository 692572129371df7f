#include "coach/check.h"

#include "classic/grid/symmetry.h"
#include "classic/solve/answers.h"
#include "puzzle/symmetry.h"
#include "rules/by_name.h"

void nonet_checker_release(void *memory)
{
    checker *c = memory;

    free(c->text.bytes);
    nonet_puzzle_release(&c->trial);
}

int nonet_tell_other_boxes(engines e, const nonet_puzzle *p, voice v)
{
    int rows = p->size / nonet_box_height(p->size), columns = p->size / rows;

    if (!p->boxes_are_assumed || columns == 1 || columns == rows)
        return 0;
    nonet_puzzle tall = *p;
    nonet_lay_boxes(p->size, rows, tall.regions);
    int found = (int)nonet_count_any(e, &tall, 1, NULL);
    if (found > 0)
        TELL(v,
             "It has a solution with boxes of {rows} rows and {columns} columns. If those are "
             "meant, "
             "say so with --box {rows}x{columns}.",
             "rows", NUMBER(rows), "columns", NUMBER(columns));
    return found;
}

/* The classic engines try all the clues in one batch. */
static int list_redundant_in_batch(checker *c, solver *s, const nonet_puzzle *p)
{
    uint16_t masks[CELLS];
    uint8_t cells[CELLS];
    int count = nonet_list_redundant(s, p->clues, nonet_classic_candidates(p, masks), cells);

    for (int i = 0; i < count; i++)
        c->redundant[i] = cells[i];
    return count;
}

/* A clue is redundant if no solution of the other clues has another digit there. */
static int list_redundant(checker *c, engines e, const nonet_puzzle *p)
{
    nonet_puzzle *trial = &c->trial;
    int count = 0;

    if (nonet_is_classic(p))
        return list_redundant_in_batch(c, e.classic, p);
    if (nonet_puzzle_assign(trial, p) < 0)
        return NONET_ERROR_MEMORY;
    for (int cell = 0; cell < p->cell_count; cell++) {
        if (!p->clues[cell])
            continue;
        trial->clues[cell] = 0;
        trial->candidates[cell] &= ~mask_of(p->clues[cell]);
        int64_t others = stop_requested(&e.general->stop) ? NONET_ERROR_STOPPED
                                                          : nonet_count_any(e, trial, 1, NULL);
        if (others < 0)
            return (int)others;
        if (others == 0)
            c->redundant[count++] = (cell_id)cell;
        trial->clues[cell] = p->clues[cell];
        trial->candidates[cell] = p->candidates[cell];
    }
    return count;
}

static void name_symmetries(buffer *text, const nonet_puzzle *p)
{
    int symmetries =
        nonet_is_classic(p) ? nonet_symmetries_of(p->clues) : nonet_puzzle_symmetries(p);

    if (symmetries & NONET_ROTATE90) /* the half turn goes without saying */
        symmetries &= ~NONET_ROTATE180;
    do {
        int first = symmetries & -symmetries;
        symmetries -= first;
        buffer_add_text(text, nonet_symmetry_name(first));
        buffer_add_text(text, symmetries ? "," : "");
    } while (symmetries);
}

static const char *name_broken_rule(const nonet_puzzle *p, const breach *where)
{
    static const char *const houses[] = {[HOUSE_ROW] = "row",
                                         [HOUSE_COLUMN] = "column",
                                         [HOUSE_BOX] = "region",
                                         [HOUSE_REGION] = "region"};

    if (where->constraint >= 0)
        return nonet_name_of_rule(constraint_at(p, where->constraint)->rule);
    return where->house >= 0 ? houses[nonet_kind_of_house(p, where->house)] : "candidates";
}

enum { SYMMETRY_TEXT, CLASH_TEXT, HOUSE_TEXT, DOUBT_TEXT, TEXT_COUNT };

/* Those that do not apply are NULL. */
static int write_texts(checker *c, engines e, const nonet_puzzle *p, int verdict,
                       const language *lang, const char *texts[TEXT_COUNT])
{
    bool is_broken = verdict == NONET_UNSOLVABLE && nonet_find_breach(p, p->clues, &c->where);
    voice v = {&c->text, lang};

    buffer_clear(&c->text);
    name_symmetries(&c->text, p);
    buffer_add_byte(&c->text, '\0');
    if (is_broken)
        nonet_describe_breach(p, p->clues, &c->where, v);
    buffer_add_byte(&c->text, '\0');
    if (is_broken && c->where.house >= 0)
        nonet_tell_house((voice){&c->text, NULL}, p, c->where.house);
    buffer_add_byte(&c->text, '\0');
    int status = verdict == NONET_UNSOLVABLE ? nonet_tell_other_boxes(e, p, v) : NONET_OK;
    buffer_add_byte(&c->text, '\0');
    if (status < 0 || c->text.failed)
        return status < 0 ? status : NONET_ERROR_MEMORY;

    const char *next = ITEMS(&c->text, char);
    for (int i = 0; i < TEXT_COUNT; i++, next += strlen(next) + 1)
        texts[i] = *next ? next : NULL;
    return NONET_OK;
}

int nonet_run_check(checker *c, engines e, const nonet_puzzle *p, int verdict, const language *lang)
{
    static const char *const verdicts[] = {"unsolvable", "unique", "multiple"};
    const char *texts[TEXT_COUNT] = {0};

    if (verdict < 0 && (verdict = (int)nonet_count_any(e, p, NONET_MULTIPLE, NULL)) < 0)
        return verdict;
    int redundant = verdict == NONET_UNIQUE ? list_redundant(c, e, p) : 0;
    int status = redundant < 0 ? redundant : write_texts(c, e, p, verdict, lang, texts);
    if (status < 0)
        return status;
    if (texts[CLASH_TEXT])
        c->clash = (nonet_clash){.text = texts[CLASH_TEXT],
                                 .rule = name_broken_rule(p, &c->where),
                                 .house = texts[HOUSE_TEXT],
                                 .digit = texts[HOUSE_TEXT] ? p->clues[c->where.cells[0]] : 0,
                                 .cell_count = c->where.count,
                                 .cells = c->where.cells};
    c->findings = (nonet_findings){.verdict = verdict,
                                   .status = verdicts[verdict],
                                   .clues = clue_count(p),
                                   .minimal = verdict == NONET_UNIQUE && redundant == 0,
                                   .symmetry = texts[SYMMETRY_TEXT],
                                   .redundant_count = redundant,
                                   .redundant = c->redundant,
                                   .clash = texts[CLASH_TEXT] ? &c->clash : NULL,
                                   .doubt = texts[DOUBT_TEXT]};
    return NONET_OK;
}
