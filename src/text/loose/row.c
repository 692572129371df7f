#include "text/loose/row.h"

#include "text/loose/prose.h"

static const cell_fault uneven = {"the row's cells are grouped unevenly"};

typedef struct {
    grid_row *row;
    const uint8_t *line;
} row_parser;

static uint8_t blank_kind(sign s)
{
    static const char kinds[] = "0.-*_x ";
    const char *kind = memchr(kinds, lower_case(s.glyph), sizeof kinds);

    return kind ? (uint8_t)(1 << (kind - kinds)) : s.number == 0 ? BLANK_OTHER : 0;
}

static void add_sign(row_parser p, sign s, const uint8_t *place)
{
    grid_row *row = p.row;

    row->blanks |= blank_kind(s);
    row->blank_count = (uint8_t)(row->blank_count + (blank_kind(s) != 0));
    row->unusual += is_unusual(s);
    if ((unsigned)row->width < WIDEST_ROW) {
        row->cells[row->width] = s;
        row->places[row->width] = (uint8_t)(place - p.line);
        row->empty |= (uint32_t)(s.glyph == SIGN_EMPTY) << row->width;
    }
    row->width++;
}

static void add_cell(row_parser p, slice word)
{
    sign s = nonet_sign_of(word);

    if (s.glyph == SIGN_BAD && p.row->bad_cells++ == 0)
        nonet_explain_word(word, 0, &p.row->fault);
    add_sign(p, s, word.at);
}

/* A label that cannot be a cell: "r1", "Row 1", "1:" or "A)". Returns 0 for any other word. */
static uint8_t label_of(slice word)
{
    word = strip(word, " \t*");
    bool has_stop = length_of(word) > 1 && is_one_of(word.end[-1], ":)");
    bool has_name = starts_with(word, "r") && length_of(word) > 1u + has_stop;

    word.end -= has_stop;
    word.at += !has_name ? 0 : starts_with(word, "row") ? 3 : 1;
    word = trim(word);
    int number =
        length_of(word) == 1 ? nonet_counts_as(sign_of_glyph(*word.at), 0) : number_of(word);
    return (has_stop || has_name) && number >= 0 && number <= LARGEST_SIZE ? (uint8_t)(1 + number)
                                                                           : 0;
}

static void parse_fields(row_parser p, slice text, int separator)
{
    for (int fields = count_bytes(text, separator) + 1; fields > 0; fields--) {
        slice field = unquote(take_until(&text, separator));
        if (p.row->width > 0 || p.row->label || !(p.row->label = label_of(field)))
            add_cell(p, field);
    }
}

/* A sheet's line, or a list between brackets. Even a damaged one has more separators than a title.
 */
static bool parse_sheet_row(row_parser p, slice text)
{
    int separator = ',', fewest = p.row->size / 2 + 1;

    for (const char *other = "\t;"; *other; other++)
        if (count_bytes(text, *other) >= count_bytes(text, separator) - 1 &&
            count_bytes(text, *other) >= fewest)
            separator = (uint8_t)*other;
    if (count_bytes(text, separator) < fewest)
        return false;
    if (separator == ',' && has_any_of(text, "[{(") && has_any_of(text, "]})"))
        text = strip(strip(text, " \t,;"), "[]{}()");
    else if (separator == ',')
        text = strip(text, " \t;");
    parse_fields(p, text, separator);
    return true;
}

/* A bar between every two cells, and perhaps at the edges. */
static bool parse_barred_row(row_parser p, slice text)
{
    int bars = count_bytes(text, '|');

    if (bars < p.row->size - 1 || bars > WIDEST_ROW)
        return false;
    p.row->bars = (uint8_t)bars;
    if (bars >= p.row->size) {
        text = trim(text);
        text.at += *text.at == '|';
        text.end -= text.end[-1] == '|';
    }
    parse_fields(p, text, '|');
    return true;
}

/* Where the cells of a box stand. It may lack `skipped` spaces of margin at its start. */
typedef struct {
    size_t width, cells, skipped;
    unsigned way; /* which of four, where the width leaves a doubt */
} box_layout;

/* Cells centred in a box, or a place to the left or right where that cannot be exact. */
static bool parse_box(row_parser p, slice box, box_layout l)
{
    size_t pitch = (l.way & 2 && l.width > l.cells ? l.width - 1 : l.width + 1) / l.cells;
    size_t place = (l.width - (l.cells - 1) * pitch - 1 + (l.way & 1)) / 2 - l.skipped;
    const uint8_t *read = box.at;

    for (size_t cell = 0; cell < l.cells; cell++, place += pitch) {
        slice word = place < length_of(box) ? (slice){box.at + place, box.at + place + 1}
                                            : (slice){read, read};
        word.at -= p.row->size > DIGITS && pitch > 2 && word.at > read && is_digit(word.at[-1]);
        sign s = is_empty(trim(word)) ? sign_of_glyph(' ') : nonet_sign_of(word);
        if (!has_only((slice){read, word.at}, " |") ||
            (s.glyph != ' ' && s.glyph != SIGN_WIDE && digit_value(s.glyph, 36) <= 0))
            return false;
        add_sign(p, s, word.end - !is_empty(word));
        read = word.end;
    }
    return has_only((slice){read, box.end}, " ");
}

/* Spaces as blanks: in boxes of one width, or evenly from side to side of a jigsaw's frame. */
static bool parse_spaced_row(row_parser p, slice text, unsigned way, bool is_one_box)
{
    bool is_framed = ends_with(trim(text), "|") && count_bytes(text, '|') > 2;
    slice label = is_framed ? trim(take_until(&text, '|')) : slice_of("");

    text.end = is_framed ? trim(text).end - 1 : text.end;
    if (!is_empty(label) && !(p.row->label = label_of(label)))
        add_cell(p, label);
    size_t size = (size_t)p.row->size, boxes = (size_t)count_bytes(text, '|') + 1,
           cells = size / boxes;
    if (is_one_box)
        return is_framed && (length_of(text) + 1) % size == 0 && length_of(text) > size &&
               parse_box(p, text, (box_layout){length_of(text), size, 0, way});

    /* Without a frame, a space of margin may be left out at each side. */
    slice rest = text, first = take_until(&rest, '|');
    size_t width = boxes > 2 ? length_of(take_until(&rest, '|'))
                             : length_of(first) + (!is_framed && length_of(first) == 2 * cells);
    size_t margin = !is_framed && width == 2 * cells + 1;
    box_layout l = {width, cells, margin && length_of(first) < width, way};
    if (cells * boxes != size || cells < 2 || width < cells || width > 5 * cells)
        return false;
    for (; boxes > 0; boxes--, l.skipped = 0) {
        slice box = take_until(&text, '|');
        size_t length = length_of(box) + l.skipped;
        if (length > width || length + (boxes == 1 ? margin : 0) < width || !parse_box(p, box, l))
            return false;
    }
    return true;
}

static slice take_label(slice text, grid_row *row)
{
    slice rest = text, word = nonet_take_word(&rest);

    if (spells(word, "row"))
        word.end = nonet_take_word(&rest).end;
    if (count_bytes(text, ':') + count_bytes(text, ')') == 1 && !has_byte(text, '(') &&
        !is_empty(rest) && is_one_of(*rest.at, ":)"))
        word.end++;
    row->label = label_of(word);
    return row->label ? rest : text;
}

/* Runs of one length, perhaps after a label. */
static void parse_runs(row_parser p, slice text, bool has_label)
{
    size_t length = 0;
    bool even = true;

    if (has_label)
        add_cell(p, nonet_take_word(&text));
    for (slice run; !is_empty(run = nonet_take_word(&text));) {
        even &= !length || length_of(run) == length;
        for (length = length_of(run); !is_empty(run); run.at++)
            add_sign(p, sign_of_glyph(*run.at), run.at);
    }
    int cells = p.row->width - has_label, size = p.row->size;
    if (cells == size ? !even : cells == size + 1 && length < (size_t)cells)
        p.row->fault = uneven;
}

static void parse_words(row_parser p, slice text)
{
    grid_row *row = p.row;
    slice rest = text = take_label(text, row), first = nonet_take_word(&rest);
    int words = nonet_count_words(text);
    size_t second = length_of(nonet_take_word(&rest));
    bool has_label = words > 1 && length_of(first) <= 1u + (row->size > DIGITS) &&
                     length_of(first) < second && (size_t)(words - 1) * second == (size_t)row->size;
    sign alone = nonet_sign_of(first);
    bool has_point = false;

    if (words == 1 && alone.glyph != SIGN_BAD &&
        (alone.glyph != SIGN_WIDE || (row->size > DIGITS && alone.number != NO_NUMBER))) {
        add_cell(p, first);
    } else if (words - has_label <= row->size / 2) {
        parse_runs(p, text, has_label);
    } else {
        for (slice word; !is_empty(word = nonet_take_word(&text));) {
            has_point |= length_of(word) == 2 && is_digit(word.at[0]) && word.at[1] == '.' &&
                         (row->width > 0 || words == row->size);
            add_cell(p, word);
        }
    }
    /* Where dots are blanks, "5." is two cells. */
    if (has_point && (row->blanks & BLANK_DOT) && !is_faulty(row))
        row->fault = uneven;
}

void nonet_parse_row(slice glyphs, int size, grid_row *row)
{
    uint8_t light[UINT8_MAX];

    if (has_byte(glyphs, '!') && length_of(glyphs) <= sizeof light) {
        for (size_t i = 0; i < length_of(glyphs); i++)
            light[i] = glyphs.at[i] == '!' ? '|' : glyphs.at[i];
        glyphs = (slice){light, light + length_of(glyphs)};
    }
    slice text = nonet_without_comment(glyphs);
    grid_row fields = {.size = size};
    row_parser p = {&fields, glyphs.at};
    bool has_fields = parse_barred_row(p, text) || parse_sheet_row(p, text);
    /* With a bar at each end, "|1 | 2|" is more likely two boxes than four fields. */
    bool is_sure = has_fields && !is_faulty(&fields) && fields.width >= size &&
                   !(fields.bars == size - 1 && fields.empty & 1 && fields.empty >> (size - 1));

    p.row = row;
    for (unsigned way = 0; way < 5 && !is_sure && has_byte(text, '|') && !has_byte(text, '.');
         way++) {
        *row = (grid_row){.size = size};
        if (parse_spaced_row(p, text, way % 4, way == 4))
            return;
    }
    if (!is_sure) {
        *row = (grid_row){.size = size};
        parse_words(p, text);
    }
    if (is_sure || (has_fields &&
                    (!is_whole_row(row) || (is_faulty(&fields) && row->unusual && !fields.bars))))
        *row = fields;
    row->is_cut_off =
        (row->blanks & BLANK_DOT) && has_only((slice){find_byte(text, '.'), text.end}, ". \t|");
    row->is_divider = nonet_is_divider(text);
}

int nonet_apparent_width(const grid_row *row)
{
    uint32_t filled = filled_fields(row), lowest = filled & -filled;
    bool has_margins = (row->blanks & WRITTEN_BLANKS) && !((filled + lowest) & filled);

    return has_margins && row->width <= WIDEST_ROW ? mask_size(filled) : row->width;
}

bool nonet_is_exact(const grid_row *row)
{
    for (int i = 0; i < row->width && i < WIDEST_ROW; i++) {
        sign s = row->cells[i];
        if (row->size == DIGITS
                ? s.glyph == SIGN_WIDE && !s.marks
                : s.glyph == SIGN_WIDE && (row->size < DIGITS || s.number > row->size))
            return false;
    }
    return !is_faulty(row) && row->width == row->size;
}

/* A quick look that spares most titles a reading for each size. */
static bool has_uneven_words(slice glyphs)
{
    size_t length = 0;

    for (slice word; !is_empty(word = nonet_take_word(&glyphs));) {
        if (length_of(word) < 2 || nonet_sign_of(word).glyph != SIGN_BAD || spells(word, "row") ||
            label_of(word))
            continue;
        if (length && length != length_of(word))
            return true;
        length = length_of(word);
    }
    return length > LARGEST_SIZE;
}

/* A row with spaces for blanks may pass for a full row of a smaller grid, or its boxes for fields.
 */
static bool may_be_spaced(slice glyphs, const grid_row *row)
{
    enum { WIDEST_FIELD = 6 };

    return has_byte(glyphs, '|') && contains(glyphs, "    ") &&
           (!row->blanks ||
            (row->bars &&
             (row->bars < row->size || length_of(glyphs) > WIDEST_FIELD * (size_t)row->size + 1)));
}

void nonet_parse_any_row(const scope *s, slice glyphs, int likely, grid_row *row)
{
    nonet_parse_row(glyphs, s->size ? s->size : likely, row);
    int fitting = nonet_is_exact(row) ? likely : 0;

    if (s->size || (fitting && !may_be_spaced(glyphs, row)) || has_uneven_words(glyphs))
        return;
    for (int size = SMALLEST_SIZE - 1; size <= LARGEST_SIZE + 1; size++) {
        nonet_parse_row(glyphs, size < SMALLEST_SIZE ? DIGITS : size, row);
        if (nonet_is_exact(row) && !may_be_spaced(glyphs, row))
            return;
        fitting = !fitting && nonet_is_exact(row) ? row->size : fitting;
    }
    nonet_parse_row(glyphs, fitting ? fitting : likely, row);
}

int nonet_counts_as(sign s, int previous)
{
    if (!is_letter(s.glyph))
        return s.number == NO_NUMBER ? -1 : s.number;
    int place = lower_case(s.glyph) - 'a' + 1;
    return place + DIGITS == previous + 1 ? place + DIGITS : place;
}
