#include "text/loose/tokens.h"

#include "text/loose/fold.h"
#include "text/syntax/plain_line.h"

/* The end of a cut line's part may be half of a character or of a comment's mark. */
enum { UNSURE_END = 4 };

static bool is_gap(int glyph)
{
    return is_space(glyph) || glyph == GLYPH_INVISIBLE;
}

static token_kind kind_of(int glyph)
{
    switch (glyph) {
    case '(':
    case '[':
    case '{':
        return TOKEN_OPEN;
    case ')':
    case ']':
    case '}':
        return TOKEN_CLOSE;
    case ',':
    case ';':
    case ':':
    case '=':
    case '|':
    case '`':
        return TOKEN_MARK;
    default:
        return is_quote(glyph) ? TOKEN_STRING : TOKEN_WORD;
    }
}

static uint8_t peek_glyph(slice text)
{
    return is_empty(text) ? 0 : take_glyph(&text);
}

static void skip_gaps(slice *text)
{
    for (slice rest = *text; !is_empty(rest) && is_gap(take_glyph(&rest));)
        text->at = rest.at;
}

/* Moves to the closing quote, or to the end, but never into the middle of an escape. */
static void skip_string(slice *text, uint8_t quote)
{
    while (!is_empty(*text)) {
        const uint8_t *at = text->at;
        while (text->end - at >= 16 && are_plain_cells(at))
            at += 16;
        while (at < text->end && *at != quote && *at != '\\' && *at < 0x80)
            at++;
        text->at = at;
        if (is_empty(*text) || peek_glyph(*text) == quote)
            return;
        if (*at == '\\' && length_of(*text) == 1)
            return;
        text->at += *at == '\\';
        take_glyph(text);
    }
}

static void skip_block_comment(tokenizer *t, slice *text, bool is_cut)
{
    while (length_of(*text) > is_cut && !starts_with(*text, "*/"))
        text->at++;
    t->in_block_comment = !starts_with(*text, "*/");
    text->at += t->in_block_comment ? 0 : 2;
}

/* After a value, '%' is a remainder. Elsewhere it is a comment of MiniZinc, MATLAB or Prolog. */
static bool starts_line_comment(const tokenizer *t, slice text)
{
    return starts_with(text, "#") || starts_with(text, "//") ||
           (starts_with(text, "%") && !t->follows_value);
}

/* Returns true if a token comes next. */
static bool skip_to_token(tokenizer *t, slice *text, bool is_cut)
{
    if (t->skipped_quote) {
        skip_string(text, t->skipped_quote);
        if (peek_glyph(*text) != t->skipped_quote && is_cut)
            return false;
        if (!is_empty(*text))
            take_glyph(text);
        t->skipped_quote = 0;
    }
    for (;;) {
        if (t->in_block_comment)
            skip_block_comment(t, text, is_cut);
        if (t->in_block_comment)
            return false;
        skip_gaps(text);
        if (t->in_line_comment || starts_line_comment(t, *text)) {
            t->in_line_comment = is_cut;
            text->at = text->end;
        }
        if (!starts_with(*text, "/*"))
            return !is_empty(*text);
        t->in_block_comment = true;
        text->at += 2;
    }
}

static void finish_string(token *k, slice *text)
{
    k->text.at = text->at;
    if (length_of(*text) >= 2 && text->at[0] == k->glyph && text->at[1] == k->glyph) {
        text->at += 2;
        *k = (token){TOKEN_MARK, '=', k->text};
        return;
    }
    skip_string(text, k->glyph);
    k->text.end = text->at;
    if (!is_empty(*text))
        take_glyph(text);
}

static bool goes_on_word(slice text)
{
    uint8_t glyph = peek_glyph(text);

    if (glyph == '\'') /* an apostrophe */
        return true;
    if (glyph == ':') /* a link */
        return starts_with(text, "://");
    return glyph && !is_gap(glyph) && kind_of(glyph) == TOKEN_WORD && glyph != '#' &&
           !starts_with(text, "/*");
}

static void finish_word(token *k, slice *text)
{
    while (goes_on_word(*text) && !(starts_with(*text, "//") && text->at[-1] != ':'))
        take_glyph(text);
    k->text.end = text->at;
    if (kind_of(peek_glyph(*text)) == TOKEN_OPEN && !is_digit(k->glyph))
        k->kind = TOKEN_CALL;
}

token nonet_take_token(tokenizer *t, slice *text, bool is_cut)
{
    token k = {TOKEN_NONE, 0, *text};

    if (!skip_to_token(t, text, is_cut)) {
        t->follows_value &= is_cut;
        return k;
    }
    slice rest = k.text = *text;
    k.glyph = take_glyph(&rest);
    k.kind = kind_of(k.glyph);
    if (k.kind == TOKEN_STRING)
        finish_string(&k, &rest);
    else if (k.kind == TOKEN_WORD)
        finish_word(&k, &rest);
    if (k.kind == TOKEN_STRING || k.kind == TOKEN_WORD) {
        skip_gaps(&rest);
        if (peek_glyph(rest) == ':') {
            take_glyph(&rest);
            k.kind = TOKEN_KEY;
        }
    }
    if (is_cut && length_of(rest) < UNSURE_END)
        return (token){TOKEN_NONE, 0, *text};
    t->follows_value = k.kind != TOKEN_OPEN && k.kind != TOKEN_MARK;
    *text = rest;
    return k;
}

void nonet_skip_long_token(tokenizer *t, slice *text)
{
    uint8_t glyph = take_glyph(text);

    if (is_quote(glyph))
        t->skipped_quote = glyph;
    else
        text->at = text->end;
}
