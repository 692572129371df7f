#include "text/loose/brackets.h"

#include "text/loose/prose.h"

/* Such as "5.0". A longer string in a list makes that more than one row of cells. */
enum { LONGEST_QUOTED_CELL = 3 };

static bool is_scalar(const token *k)
{
    return k->kind == TOKEN_STRING || k->kind == TOKEN_WORD;
}

bool nonet_opens_brackets(const text_line *line)
{
    tokenizer t = {0};
    slice text = line->text;
    int depth = 0, lists = 0, items = 0;
    bool has_structure = starts_with(trim(text), "/*");
    bool after_cells = false, is_stray = false; /* a bracket among cells is damage */

    for (token k; (k = nonet_take_token(&t, &text, line->is_cut)).kind != TOKEN_NONE;) {
        if (k.kind == TOKEN_OPEN) {
            is_stray |= depth == 0 && after_cells;
            has_structure |= depth++ > 0;
            lists += k.glyph != '(';
        } else if (k.kind == TOKEN_CLOSE && depth > 0) {
            lists -= k.glyph != ')' && lists > 0;
            depth--;
        } else if (lists == 0 && k.kind == TOKEN_WORD && nonet_suggests_puzzle(k.text)) {
            return false;
        } else if (lists > 0 && is_quote(k.glyph) &&
                   (k.kind == TOKEN_KEY || length_of(k.text) > LONGEST_QUOTED_CELL)) {
            return true;
        }
        items += depth > 0 && is_scalar(&k);
        after_cells = (k.kind == TOKEN_WORD || k.kind == TOKEN_CALL) &&
                      2 * (size_t)count_cells(k.text) > length_of(k.text);
    }
    return has_structure || (!is_stray && (depth > 0 || items > LARGEST_SIZE));
}

static bool has_only_cells(slice text)
{
    for (slice word; !is_empty(word = nonet_take_word(&text));)
        if (!is_plain_sign(nonet_sign_of(word)))
            return false;
    return true;
}

static bool has_bare_puzzle(slice text)
{
    tokenizer t = {0};

    for (token k; (k = nonet_take_token(&t, &text, false)).kind != TOKEN_NONE;)
        if (k.kind == TOKEN_WORD && nonet_suggests_puzzle(k.text))
            return true;
    return false;
}

bool nonet_continues_brackets(const code_reader *c, slice text)
{
    const nest *n = c->nest;
    const bracket *inner = innermost(c->nest);

    if (!inner || c->tokens.in_block_comment || is_comment(text) || starts_with(trim(text), "/*"))
        return true;
    if (n->excess_depth)
        return has_only(text, "[]{}(), \t");
    /* The next record of a file that has one on each line, after one that was cut short. */
    bool is_unfinished = inner->is_object ||
                         (!inner->has_puzzles && inner->items.plain_cells + inner->items.rows > 0);
    if (starts_with(text, "{\"") && has_byte(text, ':'))
        return !is_unfinished;
    if (starts_with(text, "[["))
        return inner->is_object || !is_unfinished;
    if (!n->objects && inner->opener != '[' && has_bare_puzzle(text))
        return false;

    /* Punctuation, or too little to be a row by itself. */
    if (has_any_of(text, ",\"'[]{}()") || length_of(trim(text)) < DIGITS || *trim(text).at >= 0x80)
        return true;
    if (n->objects)
        return is_space(*text.at) && length_of(trim(text)) < MANY_CELLS;
    return inner->items.plain_cells > 0 && inner->opener == '[' && has_only_cells(text) &&
           (n->depth == 1 || inner[-1].items.rows == 0);
}
