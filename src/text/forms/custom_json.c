#include "text/forms/custom_json.h"

#include "puzzle/cellset.h"
#include "text/syntax/json.h"
#include "rules/formula/formula.h"

/* The key that says what a part is, by node_kind; and then those that are read as automata. */
enum { KEY_REGEX = NODE_VARIETY + 1, KEY_COUNT, KEY_KINDS };
static const struct {
    const char *key, *others;
} kinds[KEY_KINDS] = {{"label", ""},
                      {"all", ""},
                      {"any", ""},
                      {"digits", "cells "},
                      {"distinct", "cells "},
                      {"pairs", "cells "},
                      {"sum", "cells weights "},
                      {"steps", "cells accept "},
                      {"connected", "cells columns size "},
                      {"couples", "cells "},
                      {"variety", "cells "},
                      {"regex", "cells "},
                      {"count", "cells least most "}};

/* ---- Reading ---- */

typedef struct {
    const fpuzzles *in;
    formula f;
    int number;
} reader;

#define FAULT(r, format, ...) \
    REFUSED((r)->in, "nonet_rules, item %d: " format, (r)->number, __VA_ARGS__)

/* Absent, it is `usual`. */
static bool put_number(const reader *r, const json_node *value, int usual)
{
    slice text = value ? text_of_node(r->in->tree, value) : slice_of("");
    bool is_negative = starts_with(text, "-");
    int size = value ? number_of((slice){text.at + is_negative, text.end}) : usual;

    nonet_put_int(r->f, is_negative ? -size : size);
    return size >= 0 || FAULT(r, "'%s' is not a whole number", nonet_excerpt(r->in, value).text);
}

/* Digits are a string of their symbols, in which "-" is a break. */
static bool read_digits(const reader *r, const json_node *value, digit_mask *digits)
{
    bool is_sound = is_one_of(value->type, "\":");

    *digits = 0;
    for (slice text = text_of_node(r->in->tree, value); is_sound && !is_empty(text); text.at++) {
        digit_mask digit = *text.at == '-'
                               ? mask_of(r->f.puzzle->size + 1)
                               : nonet_mask_of_value(r->f.puzzle, digit_value(*text.at, 36));
        is_sound = digit;
        *digits |= digit;
    }
    return is_sound || FAULT(r, "'%s' is not a string of the puzzle's digits",
                             nonet_excerpt(r->in, value).text);
}

static bool put_digits(const reader *r, const json_node *value)
{
    digit_mask digits;
    bool is_sound = read_digits(r, value, &digits);

    nonet_put_int(r->f, (int)digits);
    return is_sound;
}

static bool is_list(const reader *r, const json_node *value, const char *key)
{
    return (value && value->type == '[') || FAULT(r, "'%s' should be a list", key);
}

static bool put_numbers(const reader *r, const json_node *list, const char *key)
{
    if (!is_list(r, list, key))
        return false;
    FOR_EACH_ITEM (value, list)
        if (!put_number(r, value, 0))
            return false;
    return true;
}

static bool put_table(const reader *r, const json_node *object)
{
    digit_mask table[LARGEST_SIZE + 1] = {0}, firsts, seconds;

    if (object->type != '{')
        return FAULT(r, "'%s' should be an object", "pairs");
    FOR_EACH_KEY (key, object) {
        if (!read_digits(r, key, &firsts) || !read_digits(r, key + 1, &seconds))
            return false;
        FOR_EACH_BIT (digit, firsts)
            table[digit] |= seconds;
    }
    for (int digit = 0; digit < r->f.puzzle->size; digit++)
        nonet_put_int(r->f, (int)table[digit]);
    return true;
}

static bool put_steps(const reader *r, const json_node *steps, const json_node *accept)
{
    if (!is_list(r, steps, "steps") || !is_list(r, accept, "accept"))
        return false;
    nonet_put_int(r->f, count_items(accept));
    bool is_sound = put_numbers(r, accept, "accept");
    FOR_EACH_ITEM (step, steps)
        is_sound = is_sound &&
                   ((step->type == '[' && step->span == 4 && count_items(step) == 3) ||
                    FAULT(r, "a step should be %s", "[from, \"digits\", to]")) &&
                   put_number(r, step + 1, 0) && put_number(r, step + 3, 0) &&
                   put_digits(r, step + 2);
    return is_sound;
}

static bool put_part(const reader *r, const json_node *object, int depth);

static bool put_arguments(const reader *r, int kind, const json_node *object, int count, int depth)
{
    const json_node *value = member_of(r->in, object, kinds[kind].key), *weights;
    bool is_sound = true;

    switch (kind) {
    case NODE_ALL:
    case NODE_ANY:
        if (!is_list(r, value, kinds[kind].key))
            return false;
        FOR_EACH_ITEM (part, value)
            is_sound = is_sound && put_part(r, part, depth + 1);
        return is_sound;
    case NODE_DIGITS:
        return put_digits(r, value);
    case NODE_PAIRS:
        return put_table(r, value);
    case NODE_SUM:
        is_sound = put_number(r, value, 0);
        for (weights = member_of(r->in, object, "weights"); !weights && count > 0; count--)
            nonet_put_int(r->f, 1);
        return is_sound && (!weights || put_numbers(r, weights, "weights"));
    case NODE_AUTOMATON:
        return put_steps(r, value, member_of(r->in, object, "accept"));
    case NODE_CONNECTED:
        return put_digits(r, value) &&
               put_number(r, member_of(r->in, object, "columns"), r->f.puzzle->board.columns) &&
               put_number(r, member_of(r->in, object, "size"), 0);
    default:
        return value->type == 't' || FAULT(r, "'%s' should be true", kinds[kind].key);
    }
}

static bool put_count(const reader *r, const json_node *object, const int *cells, int count)
{
    const json_node *least = member_of(r->in, object, "least"),
                    *most = member_of(r->in, object, "most");
    int low = least ? nonet_whole_number(r->in, least) : 0;
    int high = most ? nonet_whole_number(r->in, most) : count;
    digit_mask digits;

    if (!read_digits(r, member_of(r->in, object, "count"), &digits))
        return false;
    nonet_put_count(r->f, cells, count, digits, low, high);
    return (low >= 0 && high >= 0 && (least || most)) ||
           FAULT(r, "a count needs a whole number as %s", "'least' or 'most'");
}

/* Returns how many, or 0 after a fault. */
static int read_cells(const reader *r, const json_node *list, bool has_breaks, int *cells)
{
    int count = 0;

    if (!list || list->type != '[' || list->span == 1 || count_items(list) > MOST_CELLS)
        return FAULT(r, "'cells' should be a list of 1 to %d", MOST_CELLS);
    FOR_EACH_ITEM (name, list) {
        slice text = text_of_node(r->in->tree, name);
        cells[count] = nonet_find_cell(&r->f.puzzle->board, text);
        if (cells[count++] == ABSENT && !(has_breaks && spells(text, "-")))
            return FAULT(r, "there is no cell '%s'", nonet_excerpt(r->in, name).text);
    }
    return count;
}

static bool put_part(const reader *r, const json_node *object, int depth)
{
    int kind = NODE_ALL, cells[MOST_CELLS], count = 0;

    while (object->type == '{' && kind < KEY_KINDS && !member_of(r->in, object, kinds[kind].key))
        kind++;
    if (object->type != '{' || kind == KEY_KINDS || depth > MOST_NESTING)
        return FAULT(r, "a part should be an object with a key such as 'regex', at most %d deep",
                     MOST_NESTING);
    FOR_EACH_KEY (key, object)
        if (!(node_spells(r->in->tree, key, kinds[kind].key) ||
              node_spells(r->in->tree, key, "label") ||
              nonet_is_among(r->in, key, kinds[kind].others)))
            return FAULT(r, "the key '%s' does not go with '%s'", nonet_excerpt(r->in, key).text,
                         kinds[kind].key);
    if (kind > NODE_ANY &&
        !(count = read_cells(r, member_of(r->in, object, "cells"), kind == NODE_AUTOMATON, cells)))
        return false;
    if (kind == KEY_COUNT)
        return put_count(r, object, cells, count);
    if (kind == KEY_REGEX) {
        const json_node *pattern = member_of(r->in, object, "regex");
        const char *fault =
            pattern->type == '"'
                ? nonet_put_regex(r->f, cells, count, text_of_node(r->in->tree, pattern))
                : "'regex' should be a string";
        return !fault || FAULT(r, "%s", fault);
    }
    size_t start = nonet_open_node(r->f, (node_kind)kind, cells, count);
    bool is_sound = put_arguments(r, kind, object, count, depth);
    nonet_close_node(r->f, start);
    return is_sound;
}

/* An expression is written back as steps, so it is kept as a label if it can be. */
static const json_node *short_pattern(const fpuzzles *f, const json_node *object)
{
    const json_node *pattern = member_of(f, object, "regex");

    return pattern && length_of(text_of_node(f->tree, pattern)) <= LONGEST_RULE_LABEL ? pattern
                                                                                      : NULL;
}

bool nonet_read_custom_rules(const fpuzzles *f, const json_node *list)
{
    buffer written = {0};
    reader r = {f, {f->puzzle, &written}, 0};
    bool is_sound = list->type == '[' || REFUSED(f, "'nonet_rules' is not a list");
    message why;

    FOR_EACH_ITEM (object, list) {
        r.number++;
        buffer_clear(&written);
        if (!is_sound || !(is_sound = put_part(&r, object, 0)))
            break;
        const json_node *label = member_of(f, object, "label");
        label = label ? label : short_pattern(f, object);
        if (label && label->type == '"')
            nonet_put_label(r.f, text_of_node(f->tree, label));
        is_sound =
            nonet_add_formula(f->puzzle, &written, &why) == NONET_OK || FAULT(&r, "%s", why.text);
    }
    free(written.bytes);
    return is_sound;
}

/* ---- Writing ---- */

static void write_digits(const nonet_puzzle *p, int digits, buffer *out)
{
    buffer_add_byte(out, '"');
    FOR_EACH_BIT (digit, digits)
        buffer_add_byte(out, digit == p->size
                                 ? '-'
                                 : (uint8_t) "0123456789ABCDEFGHIJKLMNOP"[value_of(p, digit + 1)]);
    buffer_add_byte(out, '"');
}

static void write_numbers(const char *key, const int *numbers, int count, buffer *out)
{
    nonet_print(out, ",\"%s\":[", key);
    for (int i = 0; i < count; i++)
        nonet_print(out, i ? ",%d" : "%d", numbers[i]);
    buffer_add_byte(out, ']');
}

static void write_steps(const nonet_puzzle *p, const formula_node *n, buffer *out)
{
    int count;
    const transition *t = transitions_of(n, &count);

    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++) {
        nonet_print(out, i ? ",[%d," : "[%d,", t[i].from);
        write_digits(p, t[i].digits, out);
        nonet_print(out, ",%d]", t[i].to);
    }
    buffer_add_byte(out, ']');
    write_numbers("accept", arguments_of(n) + 1, arguments_of(n)[0], out);
}

/* Digits with the same row share a key. */
static void write_table(const nonet_puzzle *p, const int *table, buffer *out)
{
    for (int first = 0, done = 0; first < p->size; first++) {
        int alike = 0;
        for (int digit = first; digit < p->size && !(done >> first & 1); digit++)
            alike |= (table[digit] == table[first]) << digit;
        if (!alike)
            continue;
        buffer_add_byte(out, done ? ',' : '{');
        write_digits(p, alike, out);
        buffer_add_byte(out, ':');
        write_digits(p, table[first], out);
        done |= alike;
    }
    buffer_add_byte(out, '}');
}

static void write_members(const nonet_puzzle *p, const formula_node *n, buffer *out);

/* A label always holds, so among choices it is written as a part that does. */
static void write_parts(const nonet_puzzle *p, node_run run, bool has_labels, buffer *out)
{
    int count = 0;

    buffer_add_byte(out, '[');
    FOR_EACH_NODE (n, run)
        if (has_labels || n->kind != NODE_LABEL) {
            buffer_add_text(out, count++ ? ",{" : "{");
            write_members(p, n, out);
            buffer_add_byte(out, '}');
        }
    buffer_add_byte(out, ']');
}

static void write_members(const nonet_puzzle *p, const formula_node *n, buffer *out)
{
    const int *a = arguments_of(n);

    nonet_print(out, "\"%s\":", kinds[n->kind == NODE_LABEL ? NODE_ALL : n->kind].key);
    if (n->kind <= NODE_ANY)
        write_parts(p, n->kind == NODE_LABEL ? (node_run){a, a} : children_of(n),
                    n->kind == NODE_ANY, out);
    else if (n->kind == NODE_DIGITS || n->kind == NODE_CONNECTED)
        write_digits(p, a[0], out);
    else if (n->kind == NODE_PAIRS)
        write_table(p, a, out);
    else if (n->kind == NODE_AUTOMATON)
        write_steps(p, n, out);
    else
        nonet_print(out, n->kind == NODE_SUM ? "%d" : "true", n->kind == NODE_SUM ? a[0] : 0);
    if (n->kind == NODE_SUM)
        write_numbers("weights", a + 1, n->count, out);
    if (n->kind == NODE_CONNECTED)
        nonet_print(out, ",\"columns\":%d,\"size\":%d", a[1], a[2]);
    for (int i = 0; i < n->count; i++)
        nonet_print(out, "%s\"%s\"%s", i ? "," : ",\"cells\":[",
                    n->items[i] == LINE_BREAK ? "-" : nonet_name_cell(&p->board, n->items[i]).text,
                    i == n->count - 1 ? "]" : "");
}

void nonet_write_custom_rule(const nonet_puzzle *p, const constraint *c, buffer *out)
{
    const formula_node *only = nonet_only_part(formula_of(p, c));
    buffer label = {0};

    nonet_formula_label(formula_of(p, c), &label);
    buffer_add_text(out, label.size ? "{\"label\":" : "{");
    if (label.size) {
        nonet_quote_json(out, contents(&label));
        buffer_add_byte(out, ',');
    }
    if (only) {
        write_members(p, only, out);
    } else {
        buffer_add_text(out, "\"all\":");
        write_parts(p, formula_of(p, c), false, out);
    }
    buffer_add_byte(out, '}');
    out->failed |= label.failed;
    free(label.bytes);
}
