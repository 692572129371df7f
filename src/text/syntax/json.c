#include "text/syntax/json.h"

#include "base/utf8.h"
#include "text/syntax/plain_line.h"

#define JSON_SPACE " \t\r\n"

static const char escape_letters[] = "\"\\/bfnrt", escaped[] = "\"\\/\b\f\n\r\t";

/* Takes the escape that the text starts with, and gives its UTF-16 unit. If there is none, it gives
 * -1 and takes nothing. */
static int32_t take_escape(slice *text)
{
    int32_t unit = 0;

    if (length_of(*text) < 2 || *text->at != '\\')
        return -1;
    const char *letter = memchr(escape_letters, text->at[1], sizeof escape_letters - 1);
    if (letter) {
        text->at += 2;
        return escaped[letter - escape_letters];
    }
    if (text->at[1] != 'u' || length_of(*text) < strlen("\\u0000"))
        return -1;
    for (int i = 2; i < 6; i++) {
        if (digit_value(text->at[i], 16) < 0)
            return -1;
        unit = 16 * unit + digit_value(text->at[i], 16);
    }
    text->at += 6;
    return unit;
}

/* ---- Tokens. Each `take` returns false where the text stops being one. ---- */

static bool take_string(slice *text)
{
    for (const uint8_t *at = text->at + 1;; at = text->at) {
        while (text->end - at >= 16 && are_plain_cells(at))
            at += 16;
        while (at < text->end && *at >= ' ' && *at < 0x80 && *at != '"' && *at != '\\')
            at++;
        text->at = at;
        if (is_empty(*text) || *at == '"')
            return !is_empty(*text) && text->at++;
        if (*at < 0x80 ? take_escape(text) < 0 : nonet_take_character(text) == NOT_UTF8)
            return false;
    }
}

static bool take_one_of(slice *text, const char *set)
{
    return !is_empty(*text) && is_one_of(*text->at, set) && text->at++;
}

static bool take_digits(slice *text)
{
    const uint8_t *start = text->at;

    while (!is_empty(*text) && is_digit(*text->at))
        text->at++;
    return text->at > start;
}

static bool take_number(slice *text)
{
    take_one_of(text, "-");
    if (!take_one_of(text, "0") && !take_digits(text))
        return false;
    if (take_one_of(text, ".") && !take_digits(text))
        return false;
    if (!take_one_of(text, "eE"))
        return true;
    take_one_of(text, "+-");
    return take_digits(text);
}

static bool take_literal(slice *text)
{
    static const char *const names[] = {"true", "false", "null"};

    for (size_t i = 0; is_letter(*text->at) && i < sizeof names / sizeof names[0]; i++) {
        size_t length = strlen(names[i]);
        if (length_of(*text) >= length && memcmp(text->at, names[i], length) == 0) {
            text->at += length;
            return true;
        }
    }
    return take_number(text);
}

/* ---- Grammar ---- */

static bool in_object(const json_parser *p)
{
    return p->objects & 1;
}

static json_token take_scalar(json_parser *p, slice *text, bool is_cut, bool is_key)
{
    enum { UNSURE_END = sizeof "\\u0000" }; /* a cut may halve an escape or a name */
    bool is_string = *text->at == '"';
    slice rest = *text;
    bool is_sound = is_string ? take_string(&rest) : !is_key && take_literal(&rest);
    json_token k = {is_key ? JSON_KEY : is_string ? JSON_STRING : JSON_LITERAL, *text};

    if (is_cut && length_of(rest) < UNSURE_END)
        return (json_token){JSON_NONE, *text};
    if (!is_sound || !(is_empty(rest) || is_one_of(*rest.at, JSON_SPACE ",:]}")))
        return (json_token){JSON_INVALID, *text};
    k.text = (slice){text->at + is_string, rest.at - is_string};
    p->wants = is_key ? WANTS_COLON : WANTS_COMMA;
    *text = rest;
    return k;
}

static json_token take_bracket(json_parser *p, slice *text, json_kind kind)
{
    bool opens = kind == JSON_OPEN;

    p->objects = opens ? p->objects << 1 | (*text->at == '{') : p->objects >> 1;
    p->depth += opens ? 1 : -1;
    p->wants = opens ? WANTS_FIRST : WANTS_COMMA;
    text->at++;
    return (json_token){kind, {text->at - 1, text->at}};
}

json_token nonet_take_json(json_parser *p, slice *text, bool is_cut)
{
    for (; !is_empty(*text); text->at++) {
        if (*text->at == ':' && p->wants == WANTS_COLON)
            p->wants = WANTS_VALUE;
        else if (*text->at == ',' && p->wants == WANTS_COMMA && p->depth)
            p->wants = in_object(p) ? WANTS_KEY : WANTS_VALUE;
        else if (!is_one_of(*text->at, JSON_SPACE))
            break;
    }
    if (is_empty(*text))
        return (json_token){JSON_NONE, *text};

    bool may_close = p->depth && (p->wants == WANTS_FIRST || p->wants == WANTS_COMMA);
    bool is_key = p->wants == WANTS_KEY || (p->wants == WANTS_FIRST && in_object(p));
    if (may_close && *text->at == (in_object(p) ? '}' : ']'))
        return take_bracket(p, text, JSON_CLOSE);
    if (p->wants == WANTS_COLON || p->wants == WANTS_COMMA)
        return (json_token){JSON_INVALID, *text};
    if (is_one_of(*text->at, "[{") && !is_key && p->depth < DEEPEST_JSON)
        return take_bracket(p, text, JSON_OPEN);
    return take_scalar(p, text, is_cut, is_key);
}

/* ---- Strings ---- */

slice nonet_unescape(slice text, buffer *room)
{
    room->size = 0;
    uint8_t *out = has_byte(text, '\\') ? buffer_extend(room, length_of(text)) : NULL;

    if (!out)
        return text;
    while (!is_empty(text)) {
        int32_t unit = take_escape(&text);
        slice after_pair = text;
        if (unit < 0) {
            *out++ = *text.at++;
            continue;
        }
        uint32_t code = (uint32_t)unit, low = (uint32_t)take_escape(&after_pair);
        if (is_high_surrogate(code) && is_low_surrogate(low)) {
            code = join_surrogates(code, low);
            text = after_pair;
        }
        out = nonet_put_character(out, code);
    }
    return (slice){room->bytes, out};
}

void nonet_quote_json(buffer *out, slice text)
{
    const uint8_t *plain = text.at;

    buffer_add_byte(out, '"');
    while (length_of(text) >= 16 && are_plain_cells(text.at))
        text.at += 16;
    while (!is_empty(text)) {
        const uint8_t *start = text.at;
        int32_t code = *start < 0x80 ? *text.at++ : nonet_take_character(&text);
        /* The controls from U+007F need no escape in JSON, but would reach a terminal. */
        if (code >= ' ' && code != '"' && code != '\\' && (code < 0x7f || code >= 0xa0))
            continue;
        buffer_add(out, (slice){plain, start});
        plain = text.at;
        if (is_one_of(code, "\"\\\n"))
            buffer_add_text(out, code == '"' ? "\\\"" : code == '\\' ? "\\\\" : "\\n");
        else
            nonet_print(out, "\\u%04x", (unsigned)(code == NOT_UTF8 ? REPLACEMENT : code));
    }
    buffer_add(out, (slice){plain, text.end});
    buffer_add_byte(out, '"');
}
