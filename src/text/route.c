#include "text/route.h"

#include "text/forms/iss.h"
#include "text/forms/packed.h"
#include "text/loose/fold.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"
#include "text/syntax/plain_line.h"

reading *nonet_refuse_text(nonet_reader *r)
{
    reading *refusal = nonet_add_record(&r->records, 0);

    release_records(&r->records);
    r->finished = true;
    return refusal;
}

static void refuse_as_no_table(nonet_reader *r)
{
    if (r->column.size)
        nonet_refuse(nonet_refuse_text(r), "no header names a column '%.60s'",
                     (const char *)r->column.bytes);
    else
        nonet_refuse(nonet_refuse_text(r),
                     "not a table: expected JSON Lines, or a header that names the column "
                     "'puzzle', 'quizzes' or 'question'");
}

static slice fold_line(nonet_reader *r)
{
    slice text = nonet_decode_entities(r->line.text, &r->markup.text);

    r->glyphs.size = 0;
    uint8_t *room = buffer_extend(&r->glyphs, length_of(text));
    return room ? nonet_fold(text, room) : slice_of("");
}

static void skip_long_line(nonet_reader *r)
{
    nonet_end_loose_lines(&r->loose, false);
    nonet_end_table(&r->table);
    nonet_refuse(nonet_add_record(&r->records, r->line.number), TOO_LONG);
    release_records(&r->records);
}

/* ---- When the caller wants a table ---- */

static void pass_preamble(nonet_reader *r)
{
    if (r->preamble.size)
        nonet_pass_text(&r->records, contents(&r->preamble), 1);
    r->preamble.size = 0;
}

static void read_kept_object(nonet_reader *r)
{
    pass_preamble(r);
    if (is_empty(trim(r->line.text)) || is_comment(r->line.text))
        nonet_pass_text(&r->records, r->line.whole, r->line.number);
    else
        nonet_read_json_row(&r->json, &r->code, &r->line);
}

static void look_for_table(nonet_reader *r, slice glyphs)
{
    if (r->has_objects ||
        (r->keeps_rows && starts_with(trim(glyphs), "{") && has_byte(glyphs, ':'))) {
        r->has_objects = true;
        read_kept_object(r);
    } else if (nonet_take_header(&r->table, r->line.text)) {
        r->has_header = true;
        if (nonet_lacks_answers(&r->table)) {
            nonet_refuse(nonet_refuse_text(r), "the header names no column '%.60s' of answers",
                         r->table.answer_name);
            return;
        }
        pass_preamble(r);
        nonet_pass_header(&r->table, &r->line);
    } else if (r->preamble.size > LONGEST_RECORD || starts_with(trim(glyphs), "{") ||
               starts_with(trim(glyphs), "[") ||
               !(is_comment(glyphs) || nonet_is_title(glyphs) || nonet_is_ruler(glyphs))) {
        refuse_as_no_table(r);
    } else if (r->keeps_rows) {
        buffer_add(&r->preamble, r->line.whole);
    }
    release_records(&r->records);
}

/* ---- ISS's notation: a puzzle to a line, or one wrapped over lines up to a blank one ---- */

void nonet_end_iss(nonet_reader *r)
{
    reading record;

    if (!r->iss.size)
        return;
    begin_reading(&record, r->iss_line);
    r->records.scope->failed |= r->iss.failed;
    nonet_read_iss(r->records.scope, contents(&r->iss), &record);
    nonet_add_loose_record(&r->loose, &record);
    buffer_clear(&r->iss);
    r->iss_is_wrapped = false;
}

static int count_items_named(slice text, const char *names)
{
    int count = 0;

    while (!is_empty(text)) {
        slice item = take_until(&text, '.');
        count += is_among(take_until(&item, '~'), names);
    }
    return count;
}

/* Whether the first two lines of a text show that it has an item to a line. */
static bool starts_items(slice first, slice second)
{
    return count_bytes(first, '.') == 1 &&
           (starts_with(first, ".Shape") ||
            (count_bytes(second, '.') == 1 &&
             !(starts_with(first, ".~") && starts_with(second, ".~"))));
}

static bool continues_iss(const nonet_reader *r, slice line)
{
    slice held = contents(&r->iss), text = trim(line);

    if (is_empty(text) || !starts_with(held, ".") || starts_with(text, "http") ||
        (starts_with(text, ".Shape") && contains(held, ".Shape")))
        return false;
    if (!nonet_is_iss(text) && !is_among(text, ".Or .And .End"))
        return !starts_with(text, "{") &&
               (has_byte(text, '~') || !is_run(text) || length_of(text) < 16);
    return r->iss_is_wrapped || (!r->iss_is_listed && starts_items(held, text)) ||
           count_items_named(held, "Or And Replicate") > count_items_named(held, "End");
}

static bool take_iss_line(nonet_reader *r)
{
    slice line = r->line.text;

    if (r->iss.size && is_comment(line))
        return true;
    if (r->iss.size && continues_iss(r, line)) {
        r->iss_is_wrapped = true;
    } else {
        r->iss_is_listed = r->iss.size && !r->iss_is_wrapped && !is_empty(trim(line));
        nonet_end_iss(r);
    }
    if (!r->iss.size &&
        (needs_table(r) || r->table.separator || r->line.is_cut || !nonet_is_iss(line)))
        return false;
    r->iss_line = r->iss.size ? r->iss_line : r->line.number;
    if (r->iss.size <= 2 * LONGEST_RECORD) /* which is enough to be refused */
        buffer_add(&r->iss, trim(line));
    return true;
}

/* ---- Choosing ---- */

/* A line that names a column may be a title after all, which the next line shows. */
static bool starts_table(nonet_reader *r, slice glyphs)
{
    if (!r->table.separator || nonet_is_before_rows(&r->table, r->line.text, glyphs))
        return false;
    r->has_header = nonet_bears_out_header(&r->table, r->line.text, glyphs);
    r->table.separator = r->has_header ? r->table.separator : 0;
    return r->has_header;
}

static void note_header(nonet_reader *r, slice glyphs, bool is_first)
{
    if (has_any_of(glyphs, "zZqQ") && nonet_take_header(&r->table, r->line.text) &&
        r->table.columns == 1 && !is_first)
        r->table.separator = 0;
}

static route choose_structure(nonet_reader *r, slice glyphs)
{
    if (r->keeps_rows || (is_comment(glyphs) && !r->markup.tokens.raw_end))
        return ROUTE_NONE;
    if (!r->column.size && nonet_is_markup(&r->markup, glyphs))
        return ROUTE_MARKUP;
    if (!has_any_of(glyphs, "[{(") && !starts_with(trim(glyphs), "/*"))
        return ROUTE_NONE;
    if (nonet_is_within_grid(&r->loose.block) && !nonet_is_title(glyphs))
        return ROUTE_NONE;
    return nonet_opens_brackets(&r->line) ? ROUTE_BRACKETS : ROUTE_NONE;
}

/* As a map of regions has, and a solution has not. */
static bool has_equal_neighbours(const uint8_t *grid)
{
    uint8_t found = 0;

    for (int cell = 0; cell < CELLS - DIGITS; cell++)
        found |= grid[cell] == grid[cell + DIGITS];
    return found;
}

/* A short cut for a plain puzzle at the start of a line, when the rest could not be a rival: it is
 * too short, or it is a full grid. */
static bool read_leading_puzzle(nonet_reader *r)
{
    slice text = r->line.text;
    size_t length = length_of(text);
    uint8_t grid[CELLS], rest[CELLS];

    if (length < CELLS || length > 2 * CELLS + 1 || !read_plain_cells(text.at, grid))
        return false;
    if (length > CELLS && (!is_one_of(text.at[CELLS], " \t,;:|#") || !memchr(grid, 0, CELLS)))
        return false;
    if (length > 2 * CELLS && (!read_plain_cells(text.end - CELLS, rest) ||
                               memchr(rest, 0, CELLS) || has_equal_neighbours(rest)))
        return false;
    memcpy(nonet_add_record(&r->records, r->line.number)->grid, grid, CELLS);
    release_records(&r->records);
    return true;
}

/* A short cut for JSON Lines. */
static bool starts_object(slice text)
{
    if (!starts_with(text, "{\""))
        return false;
    for (text.at += 2; !is_empty(text) && is_letter(*text.at);)
        text.at++;
    return starts_with(text, "\":") && !has_byte(text, '<');
}

/* No stage has anything in hand at the first line, which is all that most programs give a reader.
 */
static bool opens_text(const nonet_reader *r)
{
    return r->line.number == 1 && !needs_table(r) && !has_byte(r->line.text, '\0');
}

static bool read_packed_line(nonet_reader *r, slice glyphs)
{
    reading packed;

    begin_reading(&packed, r->line.number);
    if (is_comment(glyphs) || !nonet_read_packed(r->records.scope, glyphs, &packed))
        return false;
    nonet_add_loose_record(&r->loose, &packed);
    return true;
}

/* A short cut for a line that only the last two stages could take. */
static bool read_bare_line(nonet_reader *r)
{
    if (r->table.separator || needs_table(r) || r->markup.row_line || r->markup.tokens.raw_end ||
        r->loose.in_other_section || r->line.is_cut || !is_bare(r->line.text))
        return false;
    if (!nonet_follow_cage_list(&r->cages, r->line.text, r->line.number))
        nonet_read_loose_line(&r->loose, r->line.text, r->line.number);
    return true;
}

static route begin_free_line(nonet_reader *r)
{
    if (read_bare_line(r))
        return ROUTE_NONE;
    slice glyphs = fold_line(r);

    if (r->line.number == 1 && has_byte(r->line.text, '\0')) {
        nonet_refuse(nonet_refuse_text(r),
                     "not text: it has NUL bytes; if it is UTF-16, save it as UTF-8");
        return ROUTE_NONE;
    }
    if (starts_table(r, glyphs))
        return ROUTE_AGAIN;
    if (!needs_table(r) && !r->line.is_cut &&
        nonet_follow_cage_list(&r->cages, glyphs, r->line.number))
        return ROUTE_NONE;
    if (!needs_table(r) && nonet_skip_section(&r->loose, glyphs))
        return ROUTE_NONE;
    route structure = choose_structure(r, glyphs);
    if (structure == ROUTE_BRACKETS) {
        nonet_end_loose_lines(&r->loose, false);
        nonet_begin_json(&r->json, r->line.text);
    }
    if (structure != ROUTE_NONE) {
        r->loose.has_begun = true;
        return structure;
    }
    if (r->line.is_cut) {
        skip_long_line(r);
    } else if (needs_table(r)) {
        look_for_table(r, glyphs);
    } else if (!read_packed_line(r, glyphs)) {
        note_header(r, glyphs, !r->loose.has_begun);
        nonet_read_loose_line(&r->loose, glyphs, r->line.number);
    }
    return ROUTE_NONE;
}

/* Reads a line that is a whole by itself, or says which stage goes through it. */
static route begin_line(nonet_reader *r)
{
    if (r->has_header && r->line.is_cut) {
        skip_long_line(r);
        return ROUTE_NONE;
    }
    if (r->has_header)
        return nonet_add_table_line(&r->table, &r->line) ? ROUTE_NONE : ROUTE_AGAIN;
    if (is_in_markup(&r->markup))
        return ROUTE_MARKUP;
    if (is_in_brackets(&r->code)) {
        if (r->json.fpuzzles.is_within ? nonet_continues_fpuzzles(r->line.text)
                                       : nonet_continues_brackets(&r->code, r->line.text))
            return ROUTE_BRACKETS;
        nonet_end_code(&r->code);
        forget_tokens(&r->json.fpuzzles);
    }
    if (take_iss_line(r))
        return ROUTE_NONE;
    if ((expects_puzzles(r) || opens_text(r)) && starts_object(r->line.text)) {
        r->loose.has_begun = true;
        nonet_begin_json(&r->json, r->line.text);
        return ROUTE_BRACKETS;
    }
    return expects_puzzles(r) && read_leading_puzzle(r) ? ROUTE_NONE : begin_free_line(r);
}

bool nonet_route_line(nonet_reader *r)
{
    if (r->route == ROUTE_AGAIN || (!r->is_unfinished && !r->line.is_rest))
        r->route = begin_line(r);
    switch (r->route) {
    case ROUTE_MARKUP:
        return nonet_read_markup(&r->markup, &r->line);
    case ROUTE_BRACKETS:
        if (!nonet_read_json(&r->json, &r->code, &r->line))
            return false;
        if (r->line.is_cut)
            unread_from(&r->lines, r->line.text.at);
        return true;
    default:
        return r->route != ROUTE_AGAIN;
    }
}

void nonet_end_routes(nonet_reader *r)
{
    nonet_end_iss(r);
    nonet_end_table(&r->table);
    nonet_end_markup(&r->markup);
    nonet_end_code(&r->code);
    nonet_end_cage_list(&r->cages);
    nonet_end_loose_lines(&r->loose, true);
    if (r->given > 0 || has_released(&r->records))
        return;
    if (r->lines.count == 0)
        nonet_refuse(nonet_refuse_text(r), "no puzzle found: the input is empty");
    else if (needs_table(r) && !r->has_header)
        refuse_as_no_table(r);
    else
        nonet_refuse(nonet_refuse_text(r), "no puzzle found");
}
