#include "text/loose/loose.h"

#include "text/loose/one_line.h"
#include "text/loose/prose.h"
#include "text/loose/untidy.h"

/* A skipped section must not swallow what follows it: the author or description that starts another
 * .sdk file, or the next title in a text that only has a heading in brackets. */
static bool ends_section(const loose_reader *l, slice line)
{
    if (is_comment(line))
        return length_of(line) > 1 && is_one_of(line.at[1], "AD");
    return !l->has_puzzle_section && !nonet_is_ruler(line) && !has_only(line, "`| \t") &&
           nonet_is_title(line);
}

bool nonet_skip_section(loose_reader *l, slice glyphs)
{
    slice line = trim(glyphs), name = strip(line, "[]");

    if (l->in_other_section && ends_section(l, line))
        l->in_other_section = false;
    if (length_of(name) + 2 != length_of(line) || *line.at != '[' || line.end[-1] != ']' ||
        length_of(name) < 2 || !is_letter(name.at[0]) || !is_letter(name.at[1]) ||
        has_any_of(name, ",[") || !nonet_is_title(name))
        return l->in_other_section;
    nonet_end_loose_lines(l, false);
    l->has_puzzle_section |= spells(name, "puzzle");
    /* Where there is no [Puzzle], a word in brackets is more likely a title. */
    l->in_other_section =
        !starts_with(name, "puzzle") &&
        (l->has_puzzle_section || spells(name, "state") || spells(name, "solution"));
    return true;
}

/* ---- A count or a size on the first line ---- */

static bool hold_number(loose_reader *l, slice line, const grid_row *row)
{
    enum { LONGEST_COUNT = DIGITS - 1 }; /* nine digits are a row */
    slice rest = line, word = nonet_take_word(&rest);
    bool is_size = spells(word, "9") && spells(trim(rest), "9");

    if (l->has_begun || !has_only(line, "0123456789 \t") || (!is_size && !has_only(rest, " \t")) ||
        is_empty(word) || length_of(word) > LONGEST_COUNT || *word.at == '0')
        return false;
    for (l->number = 0; !is_empty(word); word.at++)
        l->number = 10 * l->number + *word.at - '0';
    l->number_row = *row;
    l->number_row.may_be_count = row->width == 1;
    l->number_row.integers = row->width == 1;
    return l->holds_number = true;
}

static void add_number_as_row(loose_reader *l)
{
    uint8_t digit = (uint8_t)('0' + l->number % 10);

    nonet_add_row(&l->block, &l->number_row, (slice){&digit, &digit + 1});
}

static void take_number_as_count(loose_reader *l)
{
    if (l->holds_number && l->number != 9 && l->number != CELLS)
        l->stated_count = l->number;
    l->holds_number = false;
}

/* The number is a row if it is the first of 81 cells, or looks like the rows under it. */
static void settle_number(loose_reader *l, const grid_row *next, slice line)
{
    enum {
        SHORTEST_ROW = 4, /* of any Sudoku */
        NEARLY_A_ROW = 7  /* no file has a million grids of nine lines each, with their count */
    };
    bool is_row = next->width == 1 ? l->number_row.width == 1
                                   : l->number_row.width >= SHORTEST_ROW && is_run(trim(line)) &&
                                         (l->number_row.width >= NEARLY_A_ROW || next->width < 9);
    if (l->holds_number && is_row) {
        l->holds_number = false;
        add_number_as_row(l);
    }
    take_number_as_count(l);
}

void nonet_end_loose_lines(loose_reader *l, bool is_last)
{
    if (l->holds_number && is_last)
        add_number_as_row(l);
    else
        take_number_as_count(l);
    l->holds_number = false;
    nonet_end_block(&l->block);
}

const char *nonet_doubt_loose_lines(loose_reader *l)
{
    enum { LONGEST_TYPED_COUNT = 3 };

    if (l->holds_number && l->number_row.width > LONGEST_TYPED_COUNT) {
        l->holds_number = false;
        add_number_as_row(l);
    }
    return nonet_doubt_block(&l->block);
}

/* ---- Lines ---- */

/* The words that nonet writes in the place of a record keep that place. Directly under a grid, such
 * a word is a remark on it. */
static bool read_status(const loose_reader *l, slice line, reading *r)
{
    static const char *const statuses[] = {"invalid", "unsolvable", "timeout"};

    for (size_t i = 0; i < sizeof statuses / sizeof statuses[0]; i++)
        if (spells(line, statuses[i]) && *line.at >= 'a' &&
            (i != 1 || !l->last_row_line || l->last_row_line != r->line - 1))
            nonet_refuse(r, "'%s' stands here in the place of a puzzle", statuses[i]);
    return is_refused(r);
}

void nonet_add_loose_record(loose_reader *l, const reading *r)
{
    nonet_end_loose_lines(l, false);
    *nonet_add_record(l->records, r->line) = *r;
    release_records(l->records);
    l->has_begun = true;
}

static void add_row(loose_reader *l, slice glyphs, grid_row *row, int64_t line)
{
    row->line = l->last_row_line = line;
    if (hold_number(l, glyphs, row))
        return;
    settle_number(l, row, glyphs);
    nonet_add_row(&l->block, row, glyphs);
}

/* A sheet's row with a word in a cell or two. A word in the first alone may be a title. */
static bool is_spoilt_row(const loose_reader *l, const grid_row *row)
{
    enum { MOST_BAD_CELLS = 2 };
    int digits = 0;

    for (int i = 0; i < WIDEST_ROW; i++)
        digits += row->cells[i] != 0;
    return row->empty && row->width >= 9 && row->bad_cells <= MOST_BAD_CELLS &&
           (nonet_is_within_grid(&l->block) ? digits > 0 || !row->first_is_bad
                                            : digits > 1 && !row->first_is_bad);
}

static void read_content(loose_reader *l, slice glyphs, int64_t line)
{
    bool within_grid = nonet_is_within_grid(&l->block);
    grid_row row;
    reading r;

    begin_reading(&r, line);
    if (read_status(l, trim(glyphs), &r) || (!within_grid && nonet_read_spaced_line(glyphs, &r)) ||
        nonet_read_fields(glyphs, &r)) {
        nonet_add_loose_record(l, &r);
        return;
    }
    nonet_parse_row(glyphs, &row);
    row.integers = (uint8_t)nonet_count_integers(glyphs);
    bool is_row = row.integers || is_whole_row(&row) ||
                  (row.width == 1 && !is_faulty(&row) && !row.label) ||
                  nonet_parse_untidy_row(glyphs, within_grid, &row);
    if (!is_row && within_grid && nonet_is_untidy_ruler(glyphs))
        nonet_add_gap(&l->block, (row_gap){.rulers = 1});
    else if (!is_row && nonet_read_spread(glyphs, &r))
        nonet_add_loose_record(l, &r);
    else if (is_row || is_spoilt_row(l, &row) || !nonet_is_title(nonet_without_comment(glyphs)))
        add_row(l, glyphs, &row, line);
    else
        nonet_end_loose_lines(l, false);
}

/* Spaces, a fence or a quotation's mark. Eight tabs are a sheet's empty row. */
static bool is_empty_line(slice glyphs)
{
    return has_only(glyphs, " \t`>") && count_bytes(glyphs, '\t') < DIGITS - 1;
}

void nonet_read_loose_line(loose_reader *l, slice glyphs, int64_t line)
{
    reading r;

    begin_reading(&r, line);
    if (nonet_read_odd_run(trim(glyphs), &r)) { /* whose blank may be a comment's mark */
        nonet_add_loose_record(l, &r);
    } else if (is_empty_line(glyphs)) {
        nonet_add_gap(&l->block, (row_gap){.empty_lines = 1});
    } else if (is_comment(glyphs)) {
        /* It parts grids as a title does, but may also stand within one. */
        nonet_add_gap(&l->block, (row_gap){.rulers = 2});
    } else if (nonet_is_ruler(strip(glyphs, "> "))) {
        l->last_row_line += l->last_row_line == line - 1 && line > 1;
        nonet_add_gap(&l->block, (row_gap){.rulers = 1, .has_divider = nonet_is_divider(glyphs)});
    } else {
        read_content(l, glyphs, line);
        l->has_begun = true;
    }
}
