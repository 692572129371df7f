#include "text/loose/nest.h"

#include <assert.h>

#include "text/loose/prose.h"
#include "text/loose/value.h"
#include "text/syntax/plain_line.h"

enum {
    /* An object's records are held, since a later key may name the real puzzle. */
    MOST_RECORDS_HELD = 4096,
    /* So many items before a list's first puzzle are each refused in their place. */
    MOST_BARREN_ITEMS = 100
};

static void refuse(nest *n, int64_t line, const char *problem)
{
    nonet_refuse(nonet_add_record(n->records, line), "%s", problem);
}

static void release_if_due(nest *n)
{
    if (n->objects == 0 || n->records->added - n->records->released > MOST_RECORDS_HELD)
        release_records(n->records);
}

static bool has_role(const bracket *b, key_role role)
{
    return b && b->is_object && b->keys.role == role;
}

static bool mutes_value(const bracket *b)
{
    return b && (b->is_muted || has_role(b, KEY_IGNORED));
}

static bool wants_value(const bracket *b)
{
    return b && (b->is_wanted || has_role(b, KEY_PUZZLE));
}

/* ---- Values ---- */

/* A record for a value of the innermost bracket, or NULL if puzzles are not read there. */
static reading *begin_value(nest *n, int64_t line)
{
    bracket *b = innermost(n);

    n->idle_bytes = 0;
    if (mutes_value(b) || (n->chosen_key && !wants_value(b)))
        return NULL;
    return nonet_add_record(n->records, line);
}

/* Each item of such a list is a record. An inner list may be a tuple with a name or a number. */
static bool is_list_of_records(const nest *n, const bracket *b)
{
    return b->opener == '[' && !b->is_opaque &&
           (b == n->open || b[-1].opener != '[' || b[-1].is_opaque);
}

static void end_item(nest *n, bracket *list, uint64_t first_record, int64_t line)
{
    static const char problem[] = "an item of the list holds no puzzle";

    if (n->records->added > first_record) {
        for (; list->barren > 0; list->barren--)
            nonet_refuse(nonet_insert_record(n->records, first_record, list->line), problem);
        list->has_puzzles = true;
    } else if (list->has_puzzles) {
        refuse(n, line, problem);
    } else if (list->barren < MOST_BARREN_ITEMS) {
        list->barren++;
    }
}

/* After any value, whose records start at `first_record`. It is `direct` if it is itself the
 * puzzle, and not a list or an object that holds some. */
static void end_value(nest *n, uint64_t first_record, int64_t line, bool direct)
{
    bracket *b = innermost(n);
    bool has_records = n->records->added > first_record;

    if (b && !mutes_value(b)) {
        if (has_role(b, KEY_PUZZLE) && !has_records)
            refuse(n, line, "the puzzle is missing");
        else if (has_role(b, KEY_UNKNOWN) && has_records && direct)
            nonet_contend(&b->keys, n->records);
        else if (is_list_of_records(n, b))
            end_item(n, b, first_record, line);
    }
    if (b && b->is_object)
        b->keys.role = b->keys.rank ? KEY_IGNORED : KEY_UNKNOWN;
    release_if_due(n);
}

/* Whether a value that no key names is meant as a puzzle, sound or damaged. */
static bool suggests_puzzle(nest *n, slice text, slice glyphs)
{
    const bracket *b = innermost(n);
    int cells = count_cells(glyphs);
    reading r;

    if (length_of(glyphs) < (size_t)SMALLEST_SIZE * SMALLEST_SIZE)
        return nonet_is_rounded(glyphs);
    if ((length_of(glyphs) == CELLS && is_spaced_out(glyphs)) ||
        (cells >= MANY_CELLS && !nonet_is_ruler(glyphs) && !nonet_is_title(glyphs)))
        return true;
    if (mutes_value(b))
        return false;
    begin_reading(&r, n->line);
    n->read_value(n->records->scope, text, &r);
    return !is_refused(&r) || contains(glyphs, "N4Ig") ||
           (r.lacks_size && b && b->is_object && has_byte(glyphs, '.')) ||
           (count_bytes(glyphs, '\n') >= DIGITS - 1 &&
            cells + count_bytes(glyphs, '?') >= NEAR_MISS && !nonet_has_word(glyphs));
}

/* How many cells the text names as "r1c2", if it has no other words. */
static int count_cell_names(slice glyphs)
{
    int count = 0;

    for (const uint8_t *at = glyphs.at; at + 2 < glyphs.end; at++)
        count += is_digit(at[0]) && lower_case(at[1]) == 'c' && is_digit(at[2]);
    return count && !nonet_has_word(glyphs) ? count : 0;
}

/* Returns true if the value is a map. A list of names counts as so many values of its key. */
static bool note_value(nest *n, bracket *b, slice glyphs)
{
    bracket *owner = b->is_object                                                        ? b
                     : b > n->open && b[-1].is_object && b[-1].keys.about == TOPIC_RULES ? b - 1
                                                                                         : NULL;
    int names = b->is_object ? 0 : count_cell_names(glyphs);

    b->height += !b->is_object && !b->height && (names || number_of(glyphs) >= 0);
    b->has_groups |= names > 1;
    return owner && nonet_note_value(n->records->scope, &owner->keys.notes, owner->keys.about,
                                     slice_of(owner->keys.name.text), glyphs);
}

void nonet_nest_value(nest *n, slice text, value_kind kind)
{
    if (n->excess_depth)
        return;
    uint8_t folded[LONGEST_VALUE], grid[CELLS];
    bracket *b = innermost(n);
    uint64_t first_record = n->records->added;
    bool is_plain = length_of(text) == CELLS && read_plain_cells(text.at, grid);
    bool is_named = has_role(b, KEY_PUZZLE);
    slice glyphs = is_plain ? text : nonet_fold_value(text, folded);
    bool is_map = b && !is_named && note_value(n, b, glyphs);

    if (!is_map && (is_plain || is_named || suggests_puzzle(n, text, glyphs))) {
        reading *r = begin_value(n, n->line);
        if (r)
            n->read_value(n->records->scope, kind == VALUE_NULL ? slice_of("") : text, r);
    } else if (b && !b->is_object && !b->is_opaque && !b->has_puzzles) {
        nonet_add_item(n->records->scope, &b->items, glyphs, kind == VALUE_NAME, n->line);
    }
    if (kind != VALUE_NAME || is_named || n->records->added > first_record)
        end_value(n, first_record, n->line, true);
    if (b)
        b->has_items = true;
}

void nonet_nest_puzzle(nest *n, const reading *puzzle)
{
    uint64_t first_record = n->records->added;
    reading *r = begin_value(n, puzzle->line);

    if (r)
        *r = *puzzle;
    end_value(n, first_record, puzzle->line, true);
}

/* ---- Objects ---- */

void nonet_nest_key(nest *n, slice key, bool is_quoted)
{
    bracket *b = innermost(n);

    if (!b || n->excess_depth)
        return;
    if (b->opener == '{' && !b->has_items && !b->is_opaque) {
        b->is_object = true;
        b->is_data = is_quoted;
        n->objects++;
    }
    b->has_items = true;
    if (!b->is_object)
        return;
    b->has_groups |= is_among(key, "sum total") && b > n->open && !b[-1].is_object;
    bool is_new = nonet_weigh_key(&b->keys, key, n->chosen_key);
    if (!is_new && !b->is_muted)
        nonet_spoil_record(n, "the object has the puzzle's key twice");
    else if (b->keys.role == KEY_PUZZLE && !b->is_muted)
        nonet_drop_records(n->records, b->first_record);
}

static void end_object(nest *n, bracket *b)
{
    record_queue *q = n->records;
    const side_notes *notes = &b->keys.notes;

    b->has_groups |= notes->unread.text[0] || notes->rules[0] || notes->has_map;
    if (notes->is_message && n->depth) /* most messages of a chat hold no puzzle */
        innermost(n)->is_opaque |= !innermost(n)->is_object;
    if (b->is_muted)
        return;
    nonet_end_object(&b->keys, q, b->first_record);
    if (n->depth > 0 || !b->is_data || q->added > b->first_record)
        return;
    reading *r = nonet_add_record(q, b->line);
    if (b->has_non_number && !n->chosen_key) {
        nonet_refuse(r, "the object has NaN or Infinity, which JSON does not allow");
        return;
    }
    nonet_refuse(r, "the object has no key '%.60s'", n->chosen_key ? n->chosen_key : "puzzle");
    nonet_apply_notes(q, notes, r);
}

void nonet_replace_object(nest *n, int depth, const reading *puzzle)
{
    const bracket *b = &n->open[depth];

    n->depth = depth;
    n->objects -= b->is_object;
    if (puzzle && !b->is_muted) {
        nonet_drop_records(n->records, b->first_record);
        nonet_nest_puzzle(n, puzzle);
    } else {
        end_value(n, b->first_record, b->line, false);
    }
}

/* ---- Brackets ---- */

void nonet_nest_open(nest *n, uint8_t opener)
{
    bracket *outer = innermost(n);

    if (outer)
        outer->has_items = true;
    if (n->depth == DEEPEST_NESTING) {
        if (n->excess_depth++ == 0)
            nonet_spoil_record(n, "brackets are nested more than 64 deep");
        return;
    }
    n->idle_bytes = outer ? n->idle_bytes : 0;
    bracket *b = &n->open[n->depth++];
    memset(b, 0, offsetof(bracket, items));
    b->opener = opener;
    b->line = n->line;
    b->first_record = n->records->added;
    b->is_muted = mutes_value(outer);
    b->is_spoiled = outer && outer->is_spoiled;
    b->is_wanted = wants_value(outer);
    clear_array(&b->items);
    clear_object(&b->keys);
}

static bool is_ragged(const array *a)
{
    for (int i = 1; i < a->rows && i < LARGEST_SIZE; i++)
        if (a->row_at[i].width != a->row_at->width)
            return a->rows >= SMALLEST_SIZE;
    return false;
}

/* Tells the outer bracket what a value without puzzles holds. Groups of cells are lists of pairs,
 * lists of numbers that differ in length, or objects that each have a short list. */
static void pass_groups(nest *n, const bracket *b, bracket *outer, bool is_grid)
{
    bool has_groups =
        b->has_groups ||
        (!is_grid && !b->is_object && (b->height > 2 || (b->height == 2 && is_ragged(&b->items))));

    if (!outer && has_groups && b->opener == '[' && !b->is_opaque) {
        n->records->warning = "a list that may hold cages was not applied; " RULES_ARE_READ;
    } else if (outer && !outer->is_object) {
        outer->has_groups |= has_groups;
        outer->height = b->height && b->height >= outer->height ? b->height + 1 : outer->height;
    } else if (outer) {
        topic about = outer->keys.about;
        outer->keys.notes.has_other_marks |= about == TOPIC_MARKS;
        if (about >= TOPIC_BOX ? has_groups || b->height ||
                                     (b->has_items && (b->is_object || about >= TOPIC_ONE_RULE))
                               : has_groups && about == TOPIC_UNKNOWN)
            outer->keys.notes.unread = outer->keys.name;
        outer->has_groups |= b->height && !is_grid && b->items.list.count <= 2 * LARGEST_SIZE &&
                             outer > n->open && !outer[-1].is_object;
    }
}

/* Returns false if the grid is a map, which its object takes. */
static bool read_array(nest *n, const bracket *b, bracket *outer)
{
    cell_map map;
    bool is_map = !has_role(outer, KEY_PUZZLE) && nonet_read_map(&b->items.list, &map);

    if (is_map && outer && outer->is_object) {
        outer->keys.notes.map = map;
        outer->keys.notes.has_map = true;
        return false;
    }
    reading *r = begin_value(n, b->line);
    if (r && is_map)
        nonet_refuse(r,
                     "the array is a map of regions or cages, which no object joins to its clues");
    else if (r)
        nonet_read_array(n->records->scope, &b->items, r);
    return true;
}

void nonet_nest_close(nest *n)
{
    if (n->excess_depth || !n->depth) {
        n->excess_depth -= n->excess_depth > 0;
        return;
    }
    nonet_nest_break(n);
    bracket *b = &n->open[--n->depth], *outer = innermost(n);
    const scope *s = n->records->scope;
    n->objects -= b->is_object;
    assert(n->objects >= 0 && n->objects <= n->depth);
    bool is_array = !b->is_object && !b->is_opaque && n->records->added == b->first_record;
    bool is_grid = is_array && (nonet_is_grid_like(s, &b->items) ||
                                (has_role(outer, KEY_PUZZLE) && b->items.list.count > 0));
    bool holds_rules = outer && outer->is_object && outer->keys.about >= TOPIC_ONE_RULE;
    bool is_map = false;

    if (b->is_object)
        end_object(n, b);
    else if (is_grid)
        is_map = !read_array(n, b, outer);
    else if (is_array && outer && !outer->is_object && !outer->is_opaque)
        nonet_add_inner(s, &outer->items, &b->items, b->line);
    if (holds_rules && is_grid)
        nonet_drop_records(n->records, b->first_record);
    if (n->records->added == b->first_record && !is_map)
        pass_groups(n, b, outer, is_grid);
    end_value(n, b->first_record, b->line, is_grid);
}

void nonet_nest_break(nest *n)
{
    if (n->depth)
        nonet_break_row(&innermost(n)->items.list, n->line);
}

/* ---- Faults ---- */

void nonet_nest_advance(nest *n, size_t bytes)
{
    n->idle_bytes += bytes;
    if (n->depth && n->idle_bytes > LONGEST_RECORD)
        nonet_spoil_record(n, TOO_LONG);
}

/* The outermost bracket that has given no record yet, but not beyond the object being read. */
static int start_of_record(const nest *n)
{
    int start = n->depth - 1;

    while (start > 0 && !n->open[start].keys.rank && !n->open[start - 1].has_puzzles &&
           (n->open[start - 1].first_record == n->records->added ||
            (n->open[start - 1].is_object && !n->open[start].is_object)) &&
           !(n->open[start].is_object && !n->open[start - 1].is_object))
        start--;
    return start;
}

void nonet_spoil_record(nest *n, const char *problem)
{
    bracket *b = innermost(n);

    n->idle_bytes = 0;
    if (b && b->is_spoiled)
        return;
    int start = b ? start_of_record(n) : 0;
    if (b && n->open[start].is_object && n->records->added == n->open[start].first_record + 1)
        nonet_drop_records(n->records, n->open[start].first_record);
    for (int i = start; i < n->depth; i++)
        n->open[i].is_muted = n->open[i].is_spoiled = true;
    refuse(n, b ? n->open[start].line : n->line, problem);
    release_records(n->records);
}

void nonet_refuse_long_value(nest *n)
{
    bracket *b = innermost(n);
    uint64_t first_record = n->records->added;

    if (!b || b->is_muted || b->is_object || (n->objects && !b->has_puzzles)) {
        nonet_spoil_record(n, TOO_LONG);
        return;
    }
    n->idle_bytes = 0;
    refuse(n, n->line, TOO_LONG);
    end_value(n, first_record, n->line, true);
}

bool nonet_has_begun_record(const bracket *b)
{
    return b->is_data || b->has_puzzles ||
           (!b->is_opaque && (b->items.whole_rows > 0 || b->items.plain_cells >= DIGITS));
}

void nonet_abandon_brackets(nest *n)
{
    bool has_begun = false;

    for (int i = 0; i < n->depth; i++)
        has_begun |= nonet_has_begun_record(&n->open[i]);
    if (has_begun)
        nonet_spoil_record(n, "a bracket is not closed");
    n->depth = n->objects = 0;
    n->excess_depth = 0;
    release_records(n->records);
}
