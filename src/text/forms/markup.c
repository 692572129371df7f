#include "text/forms/markup.h"

#include "text/loose/cells.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"

#define XML_SPACE " \t\r\n"

bool nonet_opens_markup(slice text)
{
    text = trim(text);
    return starts_with(text, "<?xml") || starts_with(text, "<opensudoku") ||
           starts_with(text, "<game") || starts_with(text, "<!");
}

/* Takes a name, with the spaces around it. */
static slice take_name(slice *tag)
{
    slice name = *tag = strip(*tag, XML_SPACE);

    while (!is_empty(*tag) && !is_one_of(*tag->at, XML_SPACE "=\"'"))
        tag->at++;
    name.end = tag->at;
    return name;
}

static void read_game(slice attributes, reading *r)
{
    while (!is_empty(attributes)) {
        slice name = take_name(&attributes);
        attributes = strip(attributes, XML_SPACE "=");
        if (is_empty(attributes) || !is_one_of(*attributes.at, "\"'"))
            continue;
        int quote = *attributes.at++;
        slice value = take_until(&attributes, quote);
        if (spells(name, "data")) {
            nonet_read_value(value, r);
            return;
        }
    }
    nonet_refuse(r, "the <game> has no data attribute");
}

static void end_tag(markup_reader *m)
{
    slice tag = stored(&m->tag), rest = tag, name = strip(take_name(&rest), "/");
    bool closes = starts_with(tag, "/") || (!is_empty(tag) && tag.end[-1] == '/');

    if (spells(name, "game") && !starts_with(tag, "/"))
        read_game(rest, nonet_add_record(m->records, m->tag_line));
    else if (spells(tag, "!-- invalid --"))
        nonet_refuse(nonet_add_record(m->records, m->tag_line), "'invalid' stands here");
    else if (spells(name, "opensudoku"))
        m->in_document = !closes;
    m->in_field = m->in_document && !closes && !spells(name, "opensudoku");
    m->in_tag = false;
}

static void break_tag(markup_reader *m, const char *problem)
{
    nonet_refuse(nonet_add_record(m->records, m->tag_line), "%s", problem);
    m->in_tag = false;
}

/* What must come before the '>' of a comment or a CDATA section, or NULL for an ordinary tag. */
static const char *special_ending(slice tag)
{
    return starts_with(tag, "!--") ? "--" : starts_with(tag, "![CDATA[") ? "]]" : NULL;
}

static void read_tag(markup_reader *m, slice *text)
{
    while (!is_empty(*text) && m->in_tag) {
        slice tag = stored(&m->tag);
        const char *ending = special_ending(tag);
        int byte = *text->at;
        if (m->tag.size >= LONGEST_RECORD || (byte == '<' && !ending)) {
            break_tag(m, byte == '<' ? "the tag is not closed" : TOO_LONG);
            return;
        }
        text->at++;
        if (byte == '>' && (ending ? spells((slice){tag.end - 2, tag.end}, ending) : !m->quote))
            end_tag(m);
        else if (is_one_of(byte, "\"'") && (!m->quote || m->quote == byte))
            m->quote ^= byte;
        store_add_byte(&m->tag, (uint8_t)byte);
    }
}

/* Other XML may have its puzzles between the tags. */
static void read_between_tags(markup_reader *m, slice text, int64_t line)
{
    for (slice word; !m->in_field && !is_empty(word = nonet_take_word(&text));)
        if (nonet_suggests_puzzle(word))
            nonet_read_value(word, nonet_add_record(m->records, line));
}

bool nonet_read_markup(markup_reader *m, text_line *line)
{
    slice *text = &line->text;

    while (!is_empty(*text) && !has_released(m->records)) {
        if (m->in_tag) {
            read_tag(m, text);
        } else {
            m->in_tag = has_byte(*text, '<');
            read_between_tags(m, take_until(text, '<'), line->number);
            m->tag.size = 0;
            m->quote = 0;
            m->tag_line = line->number;
        }
        release_records(m->records);
    }
    if (is_empty(*text) && m->in_tag && !line->is_cut && m->tag.size < LONGEST_RECORD)
        store_add_byte(&m->tag, '\n');
    return is_empty(*text);
}

void nonet_end_markup(markup_reader *m)
{
    if (m->in_tag)
        break_tag(m, "the tag is not closed");
}
