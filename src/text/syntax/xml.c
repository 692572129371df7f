#include "text/syntax/xml.h"

#include "base/utf8.h"

#define XML_SPACE " \t\r\n"

/* ---- Tags ---- */

/* Takes a name, with the spaces before it. */
static slice take_name(slice *tag)
{
    slice name = *tag = strip(*tag, XML_SPACE);

    while (!is_empty(*tag) && !is_one_of(*tag->at, XML_SPACE "=\"'"))
        tag->at++;
    name.end = tag->at;
    return name;
}

/* Takes what follows an attribute's name. HTML needs no value, nor quotes around one. */
static slice take_value(slice *rest)
{
    bool has_value = starts_with(strip(*rest, XML_SPACE), "=");

    *rest = strip(*rest, XML_SPACE "=");
    if (is_empty(*rest) || !is_one_of(*rest->at, "\"'"))
        return has_value ? take_name(rest) : slice_of("");
    int quote = *rest->at++;
    return take_until(rest, quote);
}

bool nonet_find_attribute(const xml_token *tag, const char *name, slice *value)
{
    for (slice rest = tag->text; !is_empty(rest);) {
        bool is_wanted = spells(take_name(&rest), name);
        *value = take_value(&rest);
        if (is_wanted)
            return true;
    }
    return false;
}

/* These hold any text, up to their ending and a '>'. */
typedef struct {
    const char *opening, *ending;
    xml_kind kind;
} section;

static const section *section_of(slice tag)
{
    static const section sections[] = {{"!--", "--", XML_COMMENT}, {"![CDATA[", "]]", XML_CDATA}};

    for (size_t i = 0; starts_with(tag, "!") && i < sizeof sections / sizeof sections[0]; i++)
        if (starts_with(tag, sections[i].opening))
            return &sections[i];
    return NULL;
}

static xml_token end_tag(xml_tokenizer *t, xml_kind kind)
{
    xml_token k = {.kind = kind, .line = t->tag_line, .text = contents(&t->tag)};
    const section *s = section_of(k.text);

    t->in_tag = false;
    if (kind == XML_TAG && s) {
        k.kind = s->kind;
        k.text.at += strlen(s->opening);
        k.text.end -= length_of(k.text) < 2 ? length_of(k.text) : 2;
    } else if (kind == XML_TAG) {
        k.opens = !starts_with(k.text, "/");
        k.closes = !k.opens || (!is_empty(k.text) && k.text.end[-1] == '/');
        k.text = strip(k.text, "/");
        k.name = take_name(&k.text);
        t->raw_end = k.closes                   ? NULL
                     : spells(k.name, "style")  ? "</style"
                     : spells(k.name, "script") ? "</script"
                                                : NULL;
    }
    return k;
}

static xml_token go_on_with_tag(xml_tokenizer *t, text_line *line)
{
    while (!is_empty(line->text)) {
        slice tag = contents(&t->tag);
        const section *s = section_of(tag);
        uint8_t byte = *line->text.at;
        if (t->tag.size >= LONGEST_RECORD || (byte == '<' && !s))
            return end_tag(t, byte == '<' ? XML_UNCLOSED : XML_TOO_LONG);
        line->text.at++;
        if (byte == '>' && (s ? spells((slice){tag.end - 2, tag.end}, s->ending) : !t->quote))
            return end_tag(t, XML_TAG);
        if (is_one_of(byte, "\"'") && (!t->quote || t->quote == byte))
            t->quote ^= byte;
        buffer_add_byte(&t->tag, byte);
    }
    if (!line->is_cut && t->tag.size < LONGEST_RECORD)
        buffer_add_byte(&t->tag, '\n');
    return (xml_token){.kind = XML_NONE};
}

xml_token nonet_take_xml(xml_tokenizer *t, text_line *line)
{
    slice text = line->text;

    while (t->raw_end && !is_empty(line->text) && !starts_with(line->text, t->raw_end))
        line->text.at++;
    if (line->text.at > text.at)
        return (xml_token){XML_RAW, line->number, .text = {text.at, line->text.at}};
    t->raw_end = is_empty(text) ? t->raw_end : NULL;
    if (!t->in_tag && starts_with(line->text, "<")) {
        line->text.at++;
        t->in_tag = true;
        t->tag.size = 0;
        t->quote = 0;
        t->tag_line = line->number;
    }
    if (t->in_tag)
        return go_on_with_tag(t, line);
    line->text.at = text.end = find_byte(text, '<');
    return (xml_token){is_empty(text) ? XML_NONE : XML_TEXT, line->number, .text = text};
}

/* ---- Entities ---- */

enum { LONGEST_ENTITY = sizeof "&#x0010ffff;" };

/* The character of a name such as "amp" or "#48", or -1. */
static int64_t entity_code(slice name)
{
    static const struct {
        const char *name;
        int code;
    } known[] = {{"amp", '&'},   {"lt", '<'},    {"gt", '>'},      {"quot", '"'},
                 {"apos", '\''}, {"nbsp", 0xa0}, {"middot", 0xb7}, {"hellip", 0x2026}};
    int base = starts_with(name, "#x") ? 16 : 10;
    int64_t code = 0;

    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
        if (spells(name, known[i].name))
            return known[i].code;
    if (!starts_with(name, "#") || length_of(name) < (base == 16 ? 3 : 2))
        return -1;
    for (name.at += base == 16 ? 2 : 1; !is_empty(name); name.at++) {
        if (digit_value(*name.at, base) < 0)
            return -1;
        code = base * code + digit_value(*name.at, base);
    }
    return code > UINT32_MAX ? REPLACEMENT : code;
}

slice nonet_decode_entities(slice text, buffer *room)
{
    room->size = 0;
    uint8_t *out = has_byte(text, '&') ? buffer_extend(room, length_of(text)) : NULL;

    if (!out)
        return text;
    while (!is_empty(text)) {
        slice near = {text.at,
                      length_of(text) < LONGEST_ENTITY ? text.end : text.at + LONGEST_ENTITY};
        const uint8_t *end = *text.at == '&' ? find_byte(near, ';') : near.end;
        int64_t code = end == near.end ? -1 : entity_code((slice){text.at + 1, end});
        if (code < 0) {
            *out++ = *text.at++;
        } else {
            out = nonet_put_character(out, (uint32_t)code); /* never longer than the entity */
            text.at = end + 1;
        }
    }
    return (slice){room->bytes, out};
}
