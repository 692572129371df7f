#include "text/forms/markup.h"

#include "text/forms/opensudoku.h"
#include "text/loose/fold.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"

/* Other rows of a table are layout, or a calendar. */
static bool is_row_of_cells(const markup_reader *m, slice glyphs)
{
    return m->cells >= DIGITS - 1 ||
           (m->cells >= SMALLEST_SIZE && m->cells != 7 && has_only(glyphs, "\t .012345678") &&
            count_cells(glyphs) <= m->cells);
}

typedef enum { OTHER_ELEMENT, RAW_ELEMENT, ROW_GROUP, ROW_ELEMENT, CELL_ELEMENT } element;

static element element_named(slice name)
{
    static const struct {
        const char *name;
        element kind;
    } known[] = {{"style", RAW_ELEMENT}, {"script", RAW_ELEMENT}, {"thead", ROW_GROUP},
                 {"tbody", ROW_GROUP},   {"tfoot", ROW_GROUP},    {"tr", ROW_ELEMENT},
                 {"row", ROW_ELEMENT},   {"td", CELL_ELEMENT},    {"th", CELL_ELEMENT},
                 {"cell", CELL_ELEMENT}, {"col", CELL_ELEMENT},   {"column", CELL_ELEMENT}};

    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
        if (spells(strip(name, "0123456789"), known[i].name))
            return known[i].kind;
    return OTHER_ELEMENT;
}

static bool has_tag(slice glyphs, element first, element last)
{
    for (take_until(&glyphs, '<'); !is_empty(glyphs); take_until(&glyphs, '<')) {
        element kind = element_named(nonet_take_word(&glyphs));
        if (kind >= first && kind <= last)
            return true;
    }
    return false;
}

static bool is_in_style(const markup_reader *m)
{
    return m->tokens.raw_end && strcmp(m->tokens.raw_end, "</style") == 0;
}

/* A whole puzzle in a line of a table, a grid drawn within one cell, and a script's arrays are read
 * as loose text. */
bool nonet_is_markup(const markup_reader *m, slice glyphs)
{
    if (!m->row_line && !m->tokens.raw_end && !has_byte(glyphs, '<'))
        return false;
    glyphs = trim(glyphs);
    if (starts_with(glyphs, "<?xml") || starts_with(glyphs, "<opensudoku") ||
        starts_with(glyphs, "<game") || starts_with(glyphs, "<!"))
        return true;
    bool is_raw = (m->tokens.raw_end || has_tag(glyphs, RAW_ELEMENT, RAW_ELEMENT)) &&
                  (!has_byte(glyphs, '[') || is_in_style(m));
    bool goes_on_with_row = m->row_line && (has_byte(glyphs, '<') || length_of(glyphs) == 1);
    return (goes_on_with_row || has_tag(glyphs, ROW_GROUP, ROW_ELEMENT) || is_raw) &&
           !nonet_has_puzzle_word(glyphs);
}

static reading *add_record(markup_reader *m, int64_t line)
{
    nonet_end_loose_lines(m->loose, false);
    return nonet_add_record(m->records, line);
}

/* ---- Rows ---- */

static void add_to_row(markup_reader *m, slice text)
{
    size_t start = m->row.size;

    text = nonet_decode_entities(text, &m->text);
    uint8_t *room = start < LONGEST_VALUE ? buffer_extend(&m->row, length_of(text)) : NULL;
    if (!room)
        return;
    size_t length = length_of(nonet_fold(text, room));
    for (size_t i = 0; m->in_cell && i < length; i++)
        room[i] = is_one_of(room[i], "\t\r\n") ? ' ' : room[i];
    m->row.size = start + length;
}

static void begin_cell(markup_reader *m)
{
    if (m->cells++ == 0)
        m->row.size = 0;
    else if (m->row.size < LONGEST_VALUE)
        buffer_add_byte(&m->row, '\t');
}

static void end_row(markup_reader *m)
{
    slice glyphs = contents(&m->row);
    bool is_own_text = m->cells == 0 && !m->has_other_elements && !is_empty(trim(glyphs));

    if (m->row_line && (is_own_text || is_row_of_cells(m, glyphs) || count_cells(glyphs) >= CELLS))
        nonet_read_loose_line(m->loose, glyphs, m->row_line);
    m->row_line = m->cells = 0;
    m->row.size = 0;
    m->in_cell = m->has_other_elements = false;
}

/* HTML may leave out the end tags of rows and cells. A form's cell is an <input value="5">. */
static void follow_rows(markup_reader *m, const xml_token *tag)
{
    element kind = element_named(tag->name);
    slice value;

    if (kind == ROW_GROUP || kind == ROW_ELEMENT || spells(tag->name, "table"))
        end_row(m);
    if (kind == ROW_ELEMENT && !tag->closes)
        m->row_line = tag->line;
    if (kind == OTHER_ELEMENT && !m->row_line)
        nonet_end_loose_lines(m->loose, false);
    if (!m->row_line || kind == ROW_ELEMENT)
        return;

    m->has_other_elements |= kind == OTHER_ELEMENT;
    if (kind == CELL_ELEMENT && tag->opens) {
        begin_cell(m);
        m->in_cell = true;
    }
    if (m->in_cell && nonet_find_attribute(tag, "value", &value))
        add_to_row(m, value);
    m->in_cell &= !(kind == CELL_ELEMENT && tag->closes);
}

/* ---- Tokens ---- */

static void take_tag(markup_reader *m, const xml_token *tag)
{
    bool is_document = spells(tag->name, "opensudoku");
    slice data;

    if (!m->in_document)
        follow_rows(m, tag);
    if (spells(tag->name, "game") && tag->opens) {
        reading *r = add_record(m, tag->line);
        if (nonet_find_attribute(tag, "data", &data))
            nonet_read_game_data(m->records->scope, nonet_decode_entities(data, &m->text), r);
        else
            nonet_refuse(r, "the <game> has no data attribute");
    }
    m->in_document = is_document ? !tag->closes : m->in_document;
    m->in_field = m->in_document && !tag->closes && !is_document;
}

static void take_text(markup_reader *m, slice text, int64_t line)
{
    if (m->in_field)
        return;
    if (m->row_line && (m->in_cell || m->cells == 0))
        add_to_row(m, text);
    text = nonet_decode_entities(text, &m->text);
    for (slice word; !is_empty(word = nonet_take_word(&text));) {
        if (nonet_suggests_puzzle(word)) {
            nonet_read_value(m->records->scope, word, add_record(m, line));
            m->row.size = 0;
        }
    }
}

static void take_token(markup_reader *m, const xml_token *k)
{
    if (k->kind == XML_TAG)
        take_tag(m, k);
    else if (k->kind == XML_TEXT || k->kind == XML_CDATA)
        take_text(m, k->text, k->line);
    else if (k->kind == XML_UNCLOSED || k->kind == XML_TOO_LONG)
        nonet_refuse(add_record(m, k->line),
                     k->kind == XML_TOO_LONG ? TOO_LONG : "the tag is not closed");
    else if (k->kind == XML_COMMENT && spells(k->text, " invalid "))
        nonet_refuse(add_record(m, k->line), "'invalid' stands here");
    release_records(m->records);
}

bool nonet_read_markup(markup_reader *m, text_line *line)
{
    while (!has_released(m->records)) {
        xml_token k = nonet_take_xml(&m->tokens, line);
        if (k.kind == XML_NONE)
            return true;
        take_token(m, &k);
    }
    return false;
}

void nonet_end_markup(markup_reader *m)
{
    end_row(m);
    if (m->tokens.in_tag)
        take_token(m, &(xml_token){.kind = XML_UNCLOSED, .line = m->tokens.tag_line});
    m->tokens.in_tag = false;
}
