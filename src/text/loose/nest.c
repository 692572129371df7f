#include "text/loose/nest.h"

#include <assert.h>

#include "text/loose/prose.h"
#include "text/loose/spelling.h"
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
    return b && (b->is_muted || has_role(b, KEY_IGNORED) || has_role(b, KEY_MARKS));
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

static void read_marks(nest *n, object *o, slice text)
{
    reading marks;

    begin_reading(&marks, n->line);
    if (!nonet_read_marks(text, &marks)) {
        if (!is_empty(text) && !spells(text, "null"))
            n->records->warning = MARKS_UNREAD;
    } else if (is_refused(&marks)) {
        nonet_spoil_record(n, marks.problem);
    } else {
        memcpy(o->marks, marks.candidates, sizeof o->marks);
        o->has_marks = true;
    }
}

static bool suggests_puzzle(slice glyphs)
{
    if (length_of(glyphs) < MANY_CELLS)
        return nonet_is_rounded(glyphs);
    return (length_of(glyphs) == CELLS && is_spaced_out(glyphs)) ||
           (count_cells(glyphs) >= MANY_CELLS && !nonet_is_ruler(glyphs) &&
            !nonet_is_title(glyphs));
}

/* Short of a whole 9x9, or with too many letters for one. */
static bool suggests_other_puzzle(nest *n, slice text, slice glyphs)
{
    enum { FEWEST_CELLS = SMALLEST_SIZE * SMALLEST_SIZE };
    reading r;

    if (!n->records->scope || length_of(text) < FEWEST_CELLS || mutes_value(innermost(n)))
        return false;
    begin_reading(&r, n->line);
    n->read_value(n->records->scope, text, &r);
    return r.puzzle || (is_refused(&r) && contains(glyphs, "N4Ig"));
}

static bool is_row_of_other_size(const nest *n, const bracket *b, slice glyphs, sign_list *row)
{
    if (!n->records->scope || length_of(glyphs) < SMALLEST_SIZE || length_of(glyphs) == DIGITS ||
        !nonet_list_signs(glyphs, row) || row->count > LARGEST_SIZE ||
        (b->written_rows && row->count != b->written_width))
        return false;
    for (int i = 0; i < row->count; i++)
        if (nonet_least_size(n->records->scope, row->signs[i]) > row->count)
            return false;
    return true;
}

static void keep_signs(nest *n, bracket *b, slice glyphs)
{
    sign_list row;

    if (!is_row_of_other_size(n, b, glyphs, &row)) {
        n->signs[n->sign_count++ % SIGNS_KEPT] = nonet_sign_of(glyphs);
        return;
    }
    b->written_rows += b->written_rows <= LARGEST_SIZE;
    b->written_width = row.count;
    for (int i = 0; i < row.count; i++)
        n->signs[n->sign_count++ % SIGNS_KEPT] = row.signs[i];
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

    if (has_role(b, KEY_MARKS) && !b->is_muted)
        read_marks(n, &b->keys, text);
    if (b && b->rules_key && nonet_states_rules(glyphs))
        b->unread_rules = b->rules_key;
    if (is_plain || is_named || suggests_puzzle(glyphs) || suggests_other_puzzle(n, text, glyphs)) {
        reading *r = begin_value(n, n->line);
        if (r)
            n->read_value(n->records->scope, kind == VALUE_NULL ? slice_of("") : text, r);
    } else if (b && !b->is_object && !b->is_opaque && !b->has_puzzles) {
        nonet_add_item(&b->items, glyphs, n->line);
        keep_signs(n, b, glyphs);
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
    if (!b->is_object || b->is_muted)
        return;
    bool is_new = nonet_weigh_key(&b->keys, key, n->chosen_key);
    b->rules_key = n->records->scope && b->keys.role != KEY_PUZZLE ? nonet_names_rules(key) : NULL;
    if (!is_new)
        nonet_spoil_record(n, "the object has the puzzle's key twice");
    else if (b->keys.role == KEY_PUZZLE)
        nonet_drop_records(n->records, b->first_record);
    else if (b->rules_key && spells(key, "regions")) /* their map is no puzzle */
        b->keys.role = KEY_IGNORED;
}

static void end_object(nest *n, const bracket *b)
{
    record_queue *q = n->records;

    if (b->is_muted)
        return;
    if (b->keys.has_marks && q->added == b->first_record + 1 && q->released < q->added)
        nonet_apply_marks(b->keys.marks, record_at(q, b->first_record));
    else if (b->keys.has_marks)
        q->warning = MARKS_UNREAD;
    for (uint64_t i = b->first_record; b->unread_rules && i < q->added; i++) {
        if (i < q->released) {
            q->warning = "rules beside the puzzles were not applied";
            i = q->released - 1;
        } else {
            nonet_warn_of_rules(record_at(q, i), b->unread_rules);
        }
    }
    if (n->depth == 0 && b->is_data && q->added == b->first_record)
        nonet_refuse(nonet_add_record(q, b->line), "the object has no key '%.60s'",
                     n->chosen_key ? n->chosen_key : "puzzle");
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

/* Returns its size if the array is a puzzle of another size, and then gives its signs. */
static int other_size_of(const nest *n, const bracket *b, uint8_t *signs)
{
    size_t count = n->sign_count - b->first_sign;

    if (!n->records->scope || count < (size_t)SMALLEST_SIZE * SMALLEST_SIZE || count > MOST_CELLS ||
        (b->written_rows ? b->written_rows != b->written_width
                         : b->items.ragged || (size_t)b->items.list.count != count))
        return 0;
    for (size_t i = 0; i < count; i++)
        signs[i] = n->signs[(b->first_sign + i) % SIGNS_KEPT];
    return nonet_size_of_array(n->records->scope, signs, (int)count,
                               b->written_rows ? b->written_rows : b->items.rows);
}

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
    if (has_role(outer, KEY_MARKS) && !outer->is_muted)
        n->records->warning = MARKS_UNREAD;
    n->idle_bytes = outer ? n->idle_bytes : 0;
    n->open[n->depth++] = (bracket){.opener = opener,
                                    .line = n->line,
                                    .first_record = n->records->added,
                                    .first_sign = n->sign_count,
                                    .is_muted = mutes_value(outer),
                                    .is_spoiled = outer && outer->is_spoiled,
                                    .is_wanted = wants_value(outer)};
}

void nonet_nest_close(nest *n)
{
    if (n->excess_depth || !n->depth) {
        n->excess_depth -= n->excess_depth > 0;
        return;
    }
    nonet_nest_break(n);
    const bracket *b = &n->open[--n->depth];
    n->objects -= b->is_object;
    assert(n->objects >= 0 && n->objects <= n->depth);
    bracket *outer = innermost(n);
    bool is_array = !b->is_object && !b->is_opaque && n->records->added == b->first_record;
    uint8_t signs[MOST_CELLS];
    int other_size = is_array ? other_size_of(n, b, signs) : 0;
    bool is_grid = is_array && (other_size || nonet_is_grid_like(&b->items) ||
                                (has_role(outer, KEY_PUZZLE) && b->items.list.count > 0));

    if (outer && outer->rules_key && b->has_items)
        outer->unread_rules = outer->rules_key;
    if (b->is_object) {
        end_object(n, b);
    } else if (is_grid) {
        reading *r = begin_value(n, b->line);
        if (r && other_size)
            nonet_read_signs(n->records->scope, signs, other_size, r);
        else if (r)
            nonet_read_array(&b->items, r);
    } else if (is_array && outer && !outer->is_object && !outer->is_opaque) {
        nonet_add_inner(&outer->items, &b->items, b->line);
    }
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
           (!b->is_opaque && (b->items.whole_rows > 0 || b->items.plain_cells >= 9));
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
