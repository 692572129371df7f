#include "text/loose/code.h"

#include "text/syntax/json.h"

/* MiniZinc has a bar after each row. One that comes sooner than this only parts two boxes. */
enum { FEWEST_CELLS_BEFORE_BAR = 7 };

static bool ends_row(const bracket *b, uint8_t mark)
{
    const cell_list *cells = &b->items.list;

    return mark == '|' ? cells->count - cells->count_at_break >= FEWEST_CELLS_BEFORE_BAR
                       : mark == ';' && b->opener == '[';
}

/* An assignment or the end of a statement shows that a bracket holds code. */
static void take_mark(nest *n, uint8_t mark)
{
    bracket *b = innermost(n);

    if (!b || n->excess_depth)
        return;
    if (ends_row(b, mark))
        nonet_nest_break(n);
    else if (is_one_of(mark, ",:|") || b->is_data)
        return;
    else if (b->is_object || (b->opener != '(' && nonet_has_begun_record(b)))
        nonet_abandon_brackets(n);
    else if (b->items.rows == 0)
        b->is_opaque = true;
}

static slice text_of(nest *n, const token *k)
{
    return is_quote(k->glyph) ? nonet_unescape(k->text, &n->unescaped) : k->text;
}

static value_kind kind_of_value(const token *k)
{
    if (k->kind == TOKEN_STRING || !is_letter(k->glyph))
        return VALUE_TEXT;
    return spells(k->text, "null") ? VALUE_NULL : VALUE_NAME;
}

static void take_token(nest *n, const token *k)
{
    if (k->kind == TOKEN_OPEN)
        nonet_nest_open(n, k->glyph);
    else if (k->kind == TOKEN_CLOSE)
        nonet_nest_close(n);
    else if (k->kind == TOKEN_KEY)
        nonet_nest_key(n, text_of(n, k), is_quote(k->glyph));
    else if (k->kind == TOKEN_MARK)
        take_mark(n, k->glyph);
    else if (k->kind != TOKEN_CALL)
        nonet_nest_value(n, text_of(n, k), kind_of_value(k));
}

static bool holds_only_code(const bracket *b)
{
    return b->is_opaque ||
           (!b->has_puzzles && b->items.rows == 0 &&
            b->items.strays > b->items.plain_cells + b->items.groups && b->opener != '[');
}

/* Forgets the brackets that hold only code, so that the next line is judged by itself. */
static void end_line(nest *n)
{
    while (n->depth && n->objects == 0 && !n->excess_depth && holds_only_code(innermost(n)))
        n->depth--;
    nonet_nest_break(n);
}

bool nonet_read_code(code_reader *c, text_line *line)
{
    nest *n = c->nest;

    n->line = line->number;
    while (!has_released(n->records)) {
        const uint8_t *start = line->text.at;
        bool was_refused = c->tokens.skipped_quote;
        token k = nonet_take_token(&c->tokens, &line->text, line->is_cut);
        nonet_nest_advance(n, was_refused ? 0 : (size_t)(line->text.at - start));
        if (k.kind != TOKEN_NONE) {
            take_token(n, &k);
        } else if (line->is_cut && line->text.at == line->whole.at) {
            nonet_refuse_long_value(n);
            nonet_skip_long_token(&c->tokens, &line->text);
        } else {
            if (!line->is_cut)
                end_line(n);
            return true;
        }
    }
    return false;
}

void nonet_end_code(code_reader *c)
{
    if (c->tokens.in_block_comment)
        nonet_spoil_record(c->nest, "a /* comment is not closed");
    nonet_abandon_brackets(c->nest);
    c->tokens = (tokenizer){0};
}
