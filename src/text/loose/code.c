#include "text/loose/code.h"

#include "text/loose/prose.h"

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
                   (k.kind == TOKEN_KEY || length_of(k.text) > 3)) {
            return true;
        }
        items += depth > 0 && is_scalar(&k);
        after_cells = (k.kind == TOKEN_WORD || k.kind == TOKEN_CALL) &&
                      2 * (size_t)count_cells(k.text) > length_of(k.text);
    }
    return has_structure || (!is_stray && (depth > 0 || items >= LONG_RUN));
}

static bool has_only_cells(slice text)
{
    digit_set digits;

    for (slice word; !is_empty(word = nonet_take_word(&text));)
        if (!nonet_read_cell(word, &digits))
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

bool nonet_continues_brackets(bracket_reader *b, const text_line *line)
{
    const bracket *inner = innermost(&b->nest);
    slice text = line->text;

    if (!inner || b->tokens.in_block_comment || is_comment(text) || starts_with(trim(text), "/*"))
        return true;
    if (b->nest.excess_depth)
        return has_only(text, "[]{}(), \t");
    /* The next record of a file that has one on each line, after one that was cut short. */
    bool is_unfinished = inner->is_object ||
                         (!inner->has_puzzles && inner->items.plain_cells + inner->items.rows > 0);
    if (starts_with(text, "{\"") && has_byte(text, ':'))
        return !is_unfinished;
    if (starts_with(text, "[["))
        return inner->is_object || !is_unfinished;
    if (!b->nest.objects && inner->opener != '[' && has_bare_puzzle(text))
        return false;

    if (has_any_of(text, ",\"'[]{}()") || length_of(trim(text)) < 9 || *trim(text).at >= 0x80)
        return true;
    if (b->nest.objects)
        return is_space(*text.at) && length_of(trim(text)) < MANY_CELLS;
    return inner->items.plain_cells > 0 && inner->opener == '[' && has_only_cells(text) &&
           (b->nest.depth == 1 || inner[-1].items.rows == 0);
}

bool nonet_read_brackets(bracket_reader *b, text_line *line)
{
    nest *n = &b->nest;

    n->line = line->number;
    while (!has_released(n->records)) {
        const uint8_t *start = line->text.at;
        bool was_refused = b->tokens.skipped_quote;
        token k = nonet_take_token(&b->tokens, &line->text, line->is_cut);
        n->idle_bytes += was_refused ? 0 : (size_t)(line->text.at - start);
        if (n->depth && n->idle_bytes > LONGEST_RECORD)
            nonet_spoil_record(n, TOO_LONG);
        if (k.kind != TOKEN_NONE) {
            nonet_nest_token(n, &k);
        } else if (line->is_cut && line->text.at == line->whole.at) {
            nonet_refuse_long_token(n);
            nonet_skip_long_token(&b->tokens, &line->text);
        } else {
            if (!line->is_cut)
                nonet_nest_line_end(n);
            return true;
        }
    }
    return false;
}

void nonet_end_brackets(bracket_reader *b)
{
    if (b->tokens.in_block_comment)
        nonet_spoil_record(&b->nest, "a /* comment is not closed");
    nonet_abandon_brackets(&b->nest);
    b->tokens = (tokenizer){0};
}

/* Reads the line's object, and returns the end of its last value, or NULL if it has no sound end.
 */
static const uint8_t *read_object(bracket_reader *b, slice text)
{
    const uint8_t *end = NULL;
    nest *n = &b->nest;

    for (token k; (k = nonet_take_token(&b->tokens, &text, false)).kind != TOKEN_NONE;) {
        if (k.kind == TOKEN_KEY && n->depth == 1) {
            store_add(&b->keys, k.text);
            store_add_byte(&b->keys, '\n');
        }
        nonet_nest_token(n, &k);
        if (n->depth == 0)
            return k.glyph == '}' && has_only(text, " \t") ? end : NULL;
        end = strip((slice){k.text.at, text.at}, " \t").end;
    }
    return NULL;
}

void nonet_read_json_row(bracket_reader *b, const text_line *line)
{
    record_queue *q = b->nest.records;
    uint64_t first = q->added;

    b->nest.line = line->number;
    b->keys.size = 0;
    const uint8_t *end = starts_with(trim(line->text), "{") ? read_object(b, line->text) : NULL;
    store_add_byte(&b->keys, '\0');
    nonet_end_brackets(b);

    if (!end || q->added != first + 1) {
        const char *problem = !end                ? "the line is not one whole JSON object"
                              : q->added == first ? "the puzzle is missing"
                                                  : "the object holds more than one puzzle";
        q->released = first; /* none has been taken yet */
        nonet_drop_records(q, first);
        nonet_refuse(nonet_add_record(q, line->number), "%s", problem);
    }
    record_at(q, first)->row = (nonet_row){.text = (const char *)line->whole.at,
                                           .size = length_of(line->whole),
                                           .end = end ? (size_t)(end - line->whole.at) : 0,
                                           .names = (const char *)b->keys.bytes,
                                           .separator = '{'};
    release_records(q);
}
