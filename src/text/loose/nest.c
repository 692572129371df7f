#include "text/loose/nest.h"

#include "text/plain_line.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"

/* An object's records are held, since a later key may name the real puzzle. */
enum { MOST_RECORDS_HELD = 4096, MOST_BARREN_ITEMS = 100 };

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
    return b && b->is_object && b->role == role;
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

static int claim_of(const reading *r)
{
    return is_full(r) ? 0 : is_refused(r) ? 1 : 2;
}

/* Of an object's unnamed values, the one with blanks is its puzzle, and no solution stands in for a
 * damaged one. The newest record is that of the newest value. */
static void contend(nest *n, bracket *object)
{
    uint64_t newest = n->records->added - 1;

    if (!object->has_contender || object->contender < n->records->released) {
        object->has_contender = true;
        object->contender = newest;
        return;
    }
    reading *best = record_at(n->records, object->contender), *r = record_at(n->records, newest);
    if (object->is_tied || (claim_of(best) == 2 && claim_of(r) == 2)) {
        nonet_refuse(best, "two values have blanks; a key must say which is the puzzle");
        object->is_tied = true;
    } else if (claim_of(r) > claim_of(best)) {
        *best = *r;
    }
    nonet_drop_records(n->records, newest);
}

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
    return b->opener == '[' && !b->is_code &&
           (b == n->open || b[-1].opener != '[' || b[-1].is_code);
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
            contend(n, b);
        else if (is_list_of_records(n, b))
            end_item(n, b, first_record, line);
    }
    if (b && b->is_object)
        b->role = b->rank ? KEY_IGNORED : KEY_UNKNOWN;
    release_if_due(n);
}

static void read_marks(nest *n, bracket *object, const token *k)
{
    reading marks;

    begin_reading(&marks, n->line);
    if (!nonet_read_marks(k->text, &marks)) {
        if (!is_empty(k->text) && !spells(k->text, "null"))
            n->records->warning = MARKS_UNREAD;
    } else if (is_refused(&marks)) {
        nonet_spoil_record(n, marks.problem);
    } else {
        memcpy(object->items.list.cells, marks.candidates, sizeof marks.candidates);
        object->has_marks = true;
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

static void take_scalar(nest *n, const token *k)
{
    uint8_t folded[LONGEST_VALUE], grid[CELLS];
    bracket *b = innermost(n);
    uint64_t first_record = n->records->added;
    bool is_plain = length_of(k->text) == CELLS && read_plain_cells(k->text.at, grid);
    bool is_named = has_role(b, KEY_PUZZLE);
    slice glyphs = is_plain ? k->text : nonet_fold_value(k->text, folded);

    if (has_role(b, KEY_MARKS) && !b->is_muted)
        read_marks(n, b, k);
    if (is_plain || is_named || suggests_puzzle(glyphs)) {
        reading *r = begin_value(n, n->line);
        if (r)
            nonet_read_value(
                k->kind == TOKEN_WORD && spells(glyphs, "null") ? slice_of("") : k->text, r);
    } else if (b && !b->is_object && !b->is_code && !b->has_puzzles) {
        nonet_add_item(&b->items, glyphs, n->line);
    }
    bool is_name = k->kind == TOKEN_WORD && is_letter(k->glyph) && !spells(glyphs, "null");
    if (!is_name || is_named || n->records->added > first_record)
        end_value(n, first_record, n->line, true);
}

/* ---- Objects ---- */

static key_role role_of_other_key(const nest *n, const bracket *object, slice key)
{
    if (spells(key, MARKS_NAME))
        return KEY_MARKS;
    if (object->rank || (!n->chosen_key && (contains(key, "solution") || contains(key, "answer") ||
                                            starts_with(key, "solved"))))
        return KEY_IGNORED;
    return !is_empty(key) && has_only(key, "0123456789") ? KEY_INDEX : KEY_UNKNOWN;
}

static void take_key(nest *n, bracket *b, const token *k)
{
    if (b->opener == '{' && !b->has_tokens) {
        b->is_object = true;
        b->is_json = is_quote(k->glyph);
        n->objects++;
    }
    if (!b->is_object || b->is_muted)
        return;
    int rank = nonet_rank_name(trim(k->text), n->chosen_key);
    if (rank && rank == b->rank) {
        nonet_spoil_record(n, "the object has the puzzle's key twice");
    } else if (rank > b->rank) {
        nonet_drop_records(n->records, b->first_record);
        b->rank = rank;
        b->role = KEY_PUZZLE;
    } else {
        b->role = role_of_other_key(n, b, k->text);
    }
}

static void end_object(nest *n, const bracket *object)
{
    record_queue *q = n->records;

    if (object->is_muted)
        return;
    if (object->has_marks && q->added == object->first_record + 1 && q->released < q->added)
        nonet_apply_marks(object->items.list.cells, record_at(q, object->first_record));
    else if (object->has_marks)
        q->warning = MARKS_UNREAD;
    if (n->depth == 0 && object->is_json && q->added == object->first_record)
        nonet_refuse(nonet_add_record(q, object->line), "the object has no key '%.60s'",
                     n->chosen_key ? n->chosen_key : "puzzle");
}

/* ---- Brackets ---- */

static void open_bracket(nest *n, uint8_t opener)
{
    const bracket *outer = innermost(n);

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
                                    .is_muted = mutes_value(outer),
                                    .is_spoiled = outer && outer->is_spoiled,
                                    .is_wanted = wants_value(outer)};
}

static const bracket *pop_bracket(nest *n)
{
    n->objects -= innermost(n)->is_object;
    return &n->open[--n->depth];
}

static void close_bracket(nest *n)
{
    nonet_break_row(&innermost(n)->items.list, n->line);
    const bracket *b = pop_bracket(n);
    bracket *outer = innermost(n);
    bool is_array = !b->is_object && !b->is_code && n->records->added == b->first_record;
    bool is_grid = is_array && (nonet_is_grid_like(&b->items) ||
                                (has_role(outer, KEY_PUZZLE) && b->items.list.count > 0));

    if (b->is_object) {
        end_object(n, b);
    } else if (is_grid) {
        reading *r = begin_value(n, b->line);
        if (r)
            nonet_read_array(&b->items, r);
    } else if (is_array && outer && !outer->is_object && !outer->is_code) {
        nonet_add_inner(&outer->items, &b->items, b->line);
    }
    end_value(n, b->first_record, b->line, is_grid);
}

/* The outermost bracket that has given no record yet, but not beyond the object being read. */
static int start_of_record(const nest *n)
{
    int start = n->depth - 1;

    while (start > 0 && !n->open[start].rank && !n->open[start - 1].has_puzzles &&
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

void nonet_refuse_long_token(nest *n)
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

static bool has_begun_record(const bracket *b)
{
    return b->is_json || b->has_puzzles ||
           (!b->is_code && (b->items.whole_rows > 0 || b->items.plain_cells >= 9));
}

void nonet_abandon_brackets(nest *n)
{
    bool has_begun = false;

    for (int i = 0; i < n->depth; i++)
        has_begun |= has_begun_record(&n->open[i]);
    if (has_begun)
        nonet_spoil_record(n, "a bracket is not closed");
    n->depth = n->objects = 0;
    n->excess_depth = 0;
    release_records(n->records);
}

/* An assignment or the end of a statement shows that a bracket holds code. */
static void take_mark(nest *n, bracket *b, uint8_t mark)
{
    if (mark == ';' && b->opener == '[') {
        nonet_break_row(&b->items.list, n->line);
    } else if (mark == ',' || mark == ':' || b->is_json) {
        return;
    } else if (b->is_object || (b->opener != '(' && has_begun_record(b))) {
        nonet_abandon_brackets(n);
    } else if (b->items.rows == 0) {
        b->is_code = true;
    }
}

void nonet_nest_token(nest *n, const token *k)
{
    bracket *b = innermost(n);

    if (n->excess_depth && k->kind != TOKEN_OPEN)
        n->excess_depth -= k->kind == TOKEN_CLOSE;
    else if (k->kind == TOKEN_OPEN)
        open_bracket(n, k->glyph);
    else if (k->kind == TOKEN_STRING || k->kind == TOKEN_WORD)
        take_scalar(n, k);
    else if (b && k->kind == TOKEN_CLOSE)
        close_bracket(n);
    else if (b && k->kind == TOKEN_KEY)
        take_key(n, b, k);
    else if (b && k->kind == TOKEN_MARK)
        take_mark(n, b, k->glyph);
    if (b)
        b->has_tokens = true;
}

static bool holds_only_code(const bracket *b)
{
    return b->is_code ||
           (!b->has_puzzles && b->items.rows == 0 &&
            b->items.strays > b->items.plain_cells + b->items.groups && b->opener != '[');
}

void nonet_nest_line_end(nest *n)
{
    while (n->depth && n->objects == 0 && !n->excess_depth && holds_only_code(innermost(n)))
        pop_bracket(n);
    if (n->depth)
        nonet_break_row(&innermost(n)->items.list, n->line);
}
