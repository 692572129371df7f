#include "text/loose/row.h"

#include "text/loose/prose.h"

enum {
    FEWEST_SEPARATORS = 5,    /* of a sheet's row, even a damaged one; a title has fewer */
    FEWEST_BARS = DIGITS - 1, /* if they part cells, and not boxes */
    MOST_RUNS = 4,            /* a label and three boxes; more words are a cell each */
    SPACED_BOX = sizeof " 1 2 3 " - 1
};

static const cell_fault uneven = {"the row's cells are grouped unevenly"};

static uint8_t blank_kind(slice word)
{
    switch (is_empty(word) ? 0 : *word.at) {
    case 0:
        return BLANK_FIELD;
    case '0':
        return BLANK_ZERO;
    case '.':
        return BLANK_DOT;
    case '-':
        return BLANK_DASH;
    case '*':
        return BLANK_STAR;
    case '_':
        return BLANK_UNDERSCORE;
    default:
        return BLANK_OTHER;
    }
}

static void add_cell(grid_row *row, slice word)
{
    digit_set digits;

    if (!nonet_read_cell(word, &digits)) {
        row->first_is_bad = row->width == 0;
        row->bad_cells++;
        if (!is_faulty(row))
            nonet_explain_word(word, 0, &row->fault);
        digits = 0;
    } else if (!digits) {
        row->blanks |= blank_kind(word);
    }
    if ((unsigned)row->width < WIDEST_ROW) {
        row->cells[row->width] = digits;
        row->empty |= (uint32_t)is_empty(word) << row->width;
    }
    row->width++;
}

static void add_run(grid_row *row, slice run)
{
    for (; !is_empty(run); run.at++)
        add_cell(row, (slice){run.at, run.at + 1});
}

/* A label that cannot be a cell: "A", "r1", "Row 1", "1:" or "1)". Returns 0 for any other word. */
static uint8_t label_of(slice word)
{
    word = strip(word, " \t*");
    bool has_stop = length_of(word) > 1 && is_one_of(word.end[-1], ":)");
    bool has_name = starts_with(word, "r");

    word.end -= has_stop;
    word.at += starts_with(word, "row") ? 3 : has_name;
    word = trim(word);
    if (length_of(word) != 1)
        return 0;
    if (is_digit(*word.at))
        return has_stop || has_name ? *word.at : 0;
    return is_one_of(lower_case(*word.at), "abcdefghij") ? (uint8_t)(*word.at & 0xdf) : 0;
}

static void add_field(grid_row *row, slice field)
{
    field = unquote(field);
    if (row->width == 0 && !row->label && (row->label = label_of(field)))
        return;
    add_cell(row, field);
}

static void parse_fields(slice text, int separator, grid_row *row)
{
    for (int fields = count_bytes(text, separator) + 1; fields > 0; fields--)
        add_field(row, take_until(&text, separator));
}

/* A sheet's line, or a list between brackets. */
static bool parse_sheet_row(slice text, grid_row *row)
{
    int separator = ',';

    for (const char *other = "\t;"; *other; other++)
        if (count_bytes(text, *other) >= count_bytes(text, separator) - 1 &&
            count_bytes(text, *other) >= FEWEST_SEPARATORS)
            separator = (uint8_t)*other;
    if (count_bytes(text, separator) < FEWEST_SEPARATORS)
        return false;
    if (separator == ',' && has_any_of(text, "[{(") && has_any_of(text, "]})"))
        text = strip(strip(text, " \t,;"), "[]{}()");
    else if (separator == ',')
        text = strip(text, " \t;");
    parse_fields(text, separator, row);
    return true;
}

/* A bar between every two cells, and perhaps at the edges. */
static bool parse_barred_row(slice text, grid_row *row)
{
    int bars = count_bytes(text, '|');

    if (bars < FEWEST_BARS || bars > WIDEST_ROW)
        return false;
    row->bars = (uint8_t)bars;
    if (bars > FEWEST_BARS) {
        text = trim(text);
        text.at += *text.at == '|';
        text.end -= text.end[-1] == '|';
    }
    parse_fields(text, '|', row);
    return true;
}

/* Three cells centred in a box, or a place to the left or right where that cannot be exact. */
static bool parse_box(slice box, size_t shift, grid_row *row)
{
    size_t width = length_of(box), pitch = (width + 1) / 3;
    size_t first = (width - 2 * pitch - 1 + shift) / 2;

    for (size_t i = 0; i < width; i++) {
        bool is_place = i >= first && (i - first) % pitch == 0 && (i - first) / pitch < 3;
        if (box.at[i] != ' ' && !(is_place && box.at[i] >= '1' && box.at[i] <= '9'))
            return false;
        if (is_place)
            add_cell(row, trim((slice){box.at + i, box.at + i + 1}));
    }
    return true;
}

/* Spaces as blanks, in three boxes of one width. */
static bool parse_boxes(slice text, size_t shift, grid_row *row)
{
    int bars = count_bytes(text, '|');

    if (bars != 2 && bars != 4)
        return false;
    slice label = trim(bars == 4 ? take_until(&text, '|') : slice_of(""));
    if (!is_empty(label))
        add_field(row, label);
    slice left = take_until(&text, '|'), middle = take_until(&text, '|');
    slice right = take_until(&text, '|');
    size_t width = length_of(middle);
    uint8_t sides[2][16];
    if (width < 3 || width >= sizeof sides[0] || !has_only(text, " \t"))
        return false;

    /* Without a frame, a space of margin is left out at each side. */
    size_t margin = bars == 2 && width == SPACED_BOX && length_of(left) == SPACED_BOX - 1;
    if (length_of(left) + margin != width || length_of(right) > width ||
        length_of(right) + (bars == 2 && width == SPACED_BOX) < width)
        return false;
    memset(sides, ' ', sizeof sides);
    memcpy(sides[0] + margin, left.at, length_of(left));
    memcpy(sides[1], right.at, length_of(right));
    if (!parse_box((slice){sides[0], sides[0] + width}, shift, row) ||
        !parse_box(middle, shift, row) ||
        !parse_box((slice){sides[1], sides[1] + width}, shift, row))
        return false;
    row->blanks = (uint16_t)((row->blanks & ~BLANK_FIELD) | (row->empty ? BLANK_SPACE : 0));
    row->empty = 0;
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

/* One run of nine or three of three, perhaps after a label. */
static void parse_runs(slice text, int words, grid_row *row)
{
    bool even = true;

    for (int i = 0; i < words; i++) {
        slice run = nonet_take_word(&text);
        bool is_label = i == 0 && words % 2 == 0;
        even &= length_of(run) == (is_label ? 1 : words > 2 ? 3 : 9);
        add_run(row, run);
    }
    if (!even && !is_faulty(row) && (row->width == 9 || (row->width == 10 && words > 1)))
        row->fault = uneven;
}

static void parse_words(slice text, grid_row *row)
{
    int words = 0;
    bool has_point = false;
    digit_set digits;

    text = take_label(text, row);
    slice rest = text, first = nonet_take_word(&rest);
    for (rest = text; !is_empty(nonet_take_word(&rest));)
        words++;
    if (words == 1 && length_of(first) != 9 && nonet_read_cell(first, &digits) &&
        !is_several(digits)) {
        add_cell(row, first);
        return;
    }
    if (words <= MOST_RUNS) {
        parse_runs(text, words, row);
        return;
    }
    for (slice word; !is_empty(word = nonet_take_word(&text));) {
        has_point |= length_of(word) == 2 && word.at[1] == '.' && (row->width > 0 || words == 9);
        add_cell(row, word);
    }
    /* Where dots are blanks, "5." is two cells. */
    if (has_point && (row->blanks & BLANK_DOT) && !is_faulty(row))
        row->fault = uneven;
}

void nonet_parse_row(slice glyphs, grid_row *row)
{
    slice text = nonet_without_comment(glyphs);
    grid_row fields = {0};
    bool has_fields = parse_barred_row(text, &fields) || parse_sheet_row(text, &fields);

    *row = fields;
    for (size_t shift = 0; shift < 2 && !has_fields; shift++) {
        *row = (grid_row){0};
        if (parse_boxes(text, shift, row))
            return;
    }
    if (!has_fields || is_faulty(&fields)) {
        *row = (grid_row){0};
        parse_words(text, row);
        if (has_fields && !is_whole_row(row))
            *row = fields;
    }
    row->is_cut_off =
        (row->blanks & BLANK_DOT) && has_only((slice){find_byte(text, '.'), text.end}, ". \t|");
    row->is_divider = nonet_is_divider(text);
}
