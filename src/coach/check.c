#include "coach/check.h"

#include "classic/grid/symmetry.h"
#include "puzzle/symmetry.h"
#include "rules/by_name.h"

static const char *const verdicts[] = {"unsolvable", "unique", "multiple"};

void nonet_checker_release(void *memory)
{
    checker *c = memory;

    free(c->text.bytes);
    nonet_release_needs(&c->needs);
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
    const char *texts[TEXT_COUNT] = {0};

    if (verdict < 0 && (verdict = (int)nonet_count_any(e, p, NONET_MULTIPLE, NULL)) < 0)
        return verdict;
    nonet_clear_needs(&c->needs);
    int status = verdict == NONET_UNIQUE ? nonet_list_needless(&c->needs, e, p) : NONET_OK;
    if (status < 0 || (status = write_texts(c, e, p, verdict, lang, texts)) < 0)
        return status;
    if (texts[CLASH_TEXT])
        c->clash = (nonet_clash){.text = texts[CLASH_TEXT],
                                 .rule = name_broken_rule(p, &c->where),
                                 .house = texts[HOUSE_TEXT],
                                 .digit = texts[HOUSE_TEXT] ? p->clues[c->where.cells[0]] : 0,
                                 .cell_count = c->where.count,
                                 .cells = c->where.cells};
    const needs *n = &c->needs;
    c->findings = (nonet_findings){.verdict = verdict,
                                   .status = verdicts[verdict],
                                   .clues = clue_count(p),
                                   .minimal = verdict == NONET_UNIQUE && n->cell_count == 0 &&
                                              n->mentions.size == 0,
                                   .symmetry = texts[SYMMETRY_TEXT],
                                   .redundant_count = n->cell_count,
                                   .redundant = n->cells,
                                   .clash = texts[CLASH_TEXT] ? &c->clash : NULL,
                                   .doubt = texts[DOUBT_TEXT],
                                   .redundant_rule_count = (int)COUNT(&n->mentions, nonet_mention),
                                   .redundant_rules = ITEMS(&n->mentions, nonet_mention)};
    return NONET_OK;
}

int nonet_find_prospects(checker *c, engines e, const nonet_puzzle *p)
{
    needs *n = &c->needs;
    int verdict = nonet_search_candidates(e.general, p, c->candidates);

    nonet_clear_needs(n);
    int status = verdict == NONET_UNSOLVABLE ? nonet_list_conflict(n, e, p) : verdict;
    if (status < 0)
        return status;
    c->prospects = (nonet_prospects){.verdict = verdict,
                                     .status = verdicts[verdict],
                                     .candidates = c->candidates,
                                     .conflict_count = n->cell_count,
                                     .conflict_rule_count = (int)COUNT(&n->mentions, nonet_mention),
                                     .conflict = n->cells,
                                     .conflict_rules = ITEMS(&n->mentions, nonet_mention)};
    return NONET_OK;
}
