#include "text/loose/loose.h"

#include <stdio.h>

#include "text/loose/beside.h"
#include "text/loose/one_line.h"
#include "text/loose/prose.h"
#include "text/loose/untidy.h"
#include "text/loose/value.h"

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
    nonet_end_samurai(l);
    nonet_end_block(&l->block);
    /* A player's state takes the place of its puzzle, where a position is wanted. */
    bool is_wanted = spells(name, "state") && l->records->scope->is_position;
    if (is_wanted && nonet_held_grid(&l->block.grids.maps, l->records))
        nonet_drop_records(l->records, l->records->added - 1);
    nonet_end_loose_lines(l, false);
    l->has_puzzle_section |= spells(name, "puzzle");
    /* Where there is no [Puzzle], a word in brackets is more likely a title. */
    l->in_other_section =
        !starts_with(name, "puzzle") && !is_wanted &&
        (l->has_puzzle_section || spells(name, "state") || spells(name, "solution"));
    return true;
}

/* ---- A count or a size on the first line ---- */

/* One number is a count or the size. Two, on one line or two, are the sides of the grid or of a
 * box. */
static bool hold_numbers(loose_reader *l, slice line, const grid_row *row)
{
    int words = nonet_count_words(line), first = number_of(nonet_take_word(&line));
    int second = number_of(nonet_take_word(&line));
    bool is_second = l->holds_number && !l->second_number && words == 1 && l->number > 1 &&
                     l->number <= LARGEST_SIZE && first > 1 && first <= LARGEST_SIZE;

    if (is_second && row->line == l->number_row.line + 1) {
        l->second_number = first;
        l->second_row = *row;
        return true;
    }
    if (l->has_begun || first <= 0 || row->empty || row->cells[0].glyph == '0' || is_faulty(row) ||
        row->unusual ||
        (words > 1 && (words > 2 || first < 2 || second < 2 || first * second > MOST_CELLS ||
                       (first != second && first * second > LARGEST_SIZE))))
        return false;
    l->number = first;
    l->second_number = words == 2 ? second : 0;
    l->second_row.width = 0;
    l->number_row = *row;
    l->number_row.may_be_count = row->width == 1;
    return l->holds_number = true;
}

static void add_numbers_as_rows(loose_reader *l)
{
    char text[32];
    bool is_one_line = l->second_number && !l->second_row.width;

    l->holds_number = false;
    snprintf(text, sizeof text, is_one_line ? "%d %d" : "%d", l->number, l->second_number);
    nonet_add_row(&l->block, &l->number_row, slice_of(text));
    snprintf(text, sizeof text, "%d", l->second_number);
    if (l->second_row.width)
        nonet_add_row(&l->block, &l->second_row, slice_of(text));
}

/* Files do not agree on whether a box's rows or its columns come first. */
static void take_numbers_as_header(loose_reader *l, int size)
{
    if (l->holds_number && l->second_number && l->number != l->second_number &&
        !l->records->scope->box_height)
        nonet_refuse(nonet_add_record(l->records, l->number_row.line),
                     "the header gives boxes of %d by %d, either way round; say which with --box",
                     l->number, l->second_number);
    else if (l->holds_number && !l->second_number && l->number != size && l->number != size * size)
        l->stated_count = l->number;
    l->holds_number = false;
}

/* The numbers are rows if they start a cell for each line, or look like the rows under them. */
static void settle_numbers(loose_reader *l, const grid_row *next, slice line)
{
    enum {
        NEARLY_A_ROW = 7
    }; /* no file has a million grids of nine lines each, with their count */
    int width = l->number_row.width;
    bool is_header =
        l->number == l->second_number || l->number * l->second_number == next->own_width;
    bool is_row = next->width == 1   ? width == 1
                  : l->second_number ? !is_header || next->own_width < SMALLEST_SIZE
                                     : width >= SMALLEST_SIZE && nonet_count_words(line) == 1 &&
                                           (width >= NEARLY_A_ROW || next->width < DIGITS);

    if (l->holds_number && is_row)
        add_numbers_as_rows(l);
    take_numbers_as_header(
        l, next->own_width > LARGEST_SIZE || l->number != next->own_width ? DIGITS : l->number);
}

/* The last grid stays held. */
static void end_rows(loose_reader *l)
{
    take_numbers_as_header(l, expected_size(l->records->scope));
    nonet_end_block(&l->block);
}

void nonet_end_samurai(loose_reader *l)
{
    samurai_rows *s = &l->samurai;
    reading r;

    if (nonet_is_surely_samurai(s)) {
        nonet_take_samurai(s, l->records->scope, &r);
        nonet_add_loose_record(l, &r);
    } else if (s->rows) {
        buffer held = s->lines;
        int64_t line = s->first_line;
        *s = (samurai_rows){.is_replayed = true};
        for (slice rest = contents(&held); !is_empty(rest);)
            nonet_read_loose_line(l, take_until(&rest, '\n'), line++);
        s->is_replayed = false;
        l->records->scope->failed |= held.failed;
        free(held.bytes);
    }
}

void nonet_end_loose_lines(loose_reader *l, bool is_last)
{
    nonet_end_samurai(l);
    if (l->holds_number && is_last)
        add_numbers_as_rows(l);
    end_rows(l);
    release_records(l->records);
}

const char *nonet_doubt_loose_lines(loose_reader *l)
{
    enum { LONGEST_TYPED_COUNT = 3 };

    if (l->holds_number && (l->number_row.width > LONGEST_TYPED_COUNT ||
                            l->number_row.width == l->records->scope->size - 1))
        add_numbers_as_rows(l);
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
    row->line = line;
    row->own_width = nonet_apparent_width(row);
    if (has_only(glyphs, "0123456789 \t") && hold_numbers(l, glyphs, row))
        return;
    if (!nonet_may_be_ruler(row) && !row->may_be_title)
        settle_numbers(l, row, glyphs);
    l->last_row_line = line;
    nonet_add_row(&l->block, row, glyphs);
}

/* A sheet's row with a word in a cell or two. A word in the first alone may be a title. */
static bool is_spoilt_row(const grid_row *row, bool within_grid)
{
    enum { MOST_BAD_CELLS = 2 };
    int digits = row->width - row->blank_count - row->bad_cells;
    bool first_is_bad = row->cells[0].glyph == SIGN_BAD && row->bad_cells == 1;

    return row->empty && row->width >= row->size && row->bad_cells <= MOST_BAD_CELLS &&
           (within_grid ? digits > 0 || !first_is_bad : digits > 1 && !first_is_bad);
}

/* A title may be the sums of the cages above it, or name rules, as nonet's own drawings do. */
static void read_title(loose_reader *l, slice glyphs, int64_t line)
{
    slice rest = glyphs, name = nonet_take_word(&rest);

    end_rows(l);
    reading *r = nonet_held_grid(&l->block.grids.maps, l->records);
    if (nonet_read_cage_sums(&l->block.grids.maps, l->records, glyphs) ||
        nonet_topic_of(name) != TOPIC_RULES)
        return;
    side_notes notes;
    clear_notes(&notes);
    nonet_note_value(l->records->scope, &notes, TOPIC_RULES, name, strip(rest, " \t:="));
    if (r && line == l->last_row_line + 1)
        nonet_apply_notes(l->records, &notes, r);
    else if (notes.rules[0])
        l->records->warning = "a line names rules, which were not applied; --rules adds them";
}

static void read_content(loose_reader *l, slice glyphs, int64_t line)
{
    scope *s = l->records->scope;
    bool within_grid = nonet_is_within_grid(&l->block);
    int size = likely_size(&l->block);
    uint8_t room[LONGEST_UNTIDY_ROW];
    grid_row row;
    reading r;

    if (count_bytes(glyphs, '=') > 1 && 2 * count_bytes(glyphs, '=') == nonet_count_words(glyphs) &&
        !nonet_has_puzzle_word(glyphs)) {
        read_title(l, glyphs, line);
        return;
    }
    begin_reading(&r, line);
    if (read_status(l, trim(glyphs), &r) ||
        (!within_grid && nonet_read_spaced_line(s, glyphs, &r)) ||
        nonet_read_fields(s, glyphs, &r)) {
        nonet_add_loose_record(l, &r);
        return;
    }
    nonet_parse_any_row(s, glyphs, size, &row);
    row.integers = (uint8_t)(s->size && s->size != DIGITS ? 0 : nonet_count_integers(glyphs));
    row.may_be_title = row.unusual && !(row.blanks & BLANK_SPACE) &&
                       2 * row.blank_count < row.width &&
                       nonet_is_title(nonet_without_comment(glyphs));
    bool is_plain = row.integers ||
                    (!row.unusual && !is_faulty(&row) && row.width == 1 && !row.label) ||
                    (is_whole_row(&row) && row.unusual <= 1 && !row.may_be_title &&
                     row.size == size && row.width != size * size);
    bool is_row = is_plain ||
                  (!(nonet_is_exact(&row) && (!within_grid || row.width == l->block.width)) &&
                   nonet_parse_untidy_row(&glyphs, room, size, within_grid, &row)) ||
                  nonet_is_exact(&row) || (s->size && is_whole_row(&row) && row.width == size + 1);
    if (!is_row && within_grid && nonet_is_untidy_ruler(glyphs))
        nonet_add_gap(&l->block, (row_gap){.rulers = 1}, glyphs);
    else if (!is_row && nonet_read_spread(s, glyphs, &r))
        nonet_add_loose_record(l, &r);
    else if (is_row || is_spoilt_row(&row, within_grid) ||
             (within_grid && size > DIGITS && !is_faulty(&row) && row.blank_count > 1) ||
             !nonet_is_title(nonet_without_comment(glyphs)))
        add_row(l, glyphs, &row, line);
    else
        read_title(l, glyphs, line);
}

/* Rows of dashes, stars or tabs alone look like rulers and empty lines. */
static bool add_blank_row(loose_reader *l, slice glyphs, int64_t line)
{
    grid_row row;

    if (has_any_of(glyphs, "+=~") || length_of(glyphs) < SMALLEST_SIZE - 1)
        return false;
    nonet_parse_any_row(l->records->scope, glyphs, likely_size(&l->block), &row);
    if (!nonet_is_exact(&row) || !nonet_may_be_ruler(&row))
        return false;
    add_row(l, glyphs, &row, line);
    return true;
}

void nonet_read_loose_line(loose_reader *l, slice glyphs, int64_t line)
{
    bool is_empty_line = has_only(glyphs, " \t`>") && count_bytes(glyphs, '\t') < DIGITS - 1;
    reading r;

    samurai_answer as_samurai = l->samurai.rows || !nonet_is_within_grid(&l->block)
                                    ? nonet_offer_samurai_line(&l->samurai, glyphs, line)
                                    : SAMURAI_NOT;
    if (as_samurai != SAMURAI_HELD)
        nonet_end_samurai(l);
    if (as_samurai != SAMURAI_NOT)
        return;
    begin_reading(&r, line);
    if (nonet_is_whole_run(l->records->scope, trim(glyphs)) && has_any_of(glyphs, ":#/=&!<>")) {
        nonet_read_run(l->records->scope, trim(glyphs), 0,
                       &r); /* whose blank may be a comment's mark */
        nonet_add_loose_record(l, &r);
    } else if (is_comment(glyphs)) {
        /* It parts grids as a title does, but may also stand within one. */
        nonet_add_gap(&l->block, (row_gap){.rulers = 2}, slice_of(""));
    } else if (!is_empty_line && !nonet_is_ruler(strip(glyphs, "> "))) {
        read_content(l, glyphs, line);
        l->has_begun = true;
    } else if (!add_blank_row(l, glyphs, line)) {
        l->last_row_line += !is_empty_line && l->last_row_line == line - 1 && line > 1;
        nonet_add_gap(&l->block,
                      (row_gap){is_empty_line, !is_empty_line, nonet_is_divider(glyphs), {0}},
                      is_empty_line ? slice_of("") : glyphs);
    }
}
