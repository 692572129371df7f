#include "text/forms/json.h"

void nonet_begin_json(json_reader *j, slice text)
{
    j->is_exact = starts_with(trim(text), "{") || starts_with(trim(text), "[");
    j->parser = (json_parser){0};
    j->gnome.in_cells = false;
    j->gnome.takes_entries = j->nest->records->scope->is_position;
    forget_tokens(&j->fpuzzles);
}

static value_kind kind_of_literal(slice text)
{
    return *text.at == 'n' ? VALUE_NULL : is_letter(*text.at) ? VALUE_NAME : VALUE_TEXT;
}

static void take_token(json_reader *j, json_token k)
{
    nest *n = j->nest;

    if ((j->fpuzzles.tree.depth || k.kind == JSON_OPEN) &&
        nonet_watch_for_fpuzzles(&j->fpuzzles, n, &k))
        return;
    if (k.kind == JSON_KEY || k.kind == JSON_STRING)
        k.text = nonet_unescape(k.text, &n->unescaped);
    if (k.kind == JSON_OPEN)
        nonet_nest_open(n, *k.text.at);
    else if (k.kind == JSON_CLOSE)
        nonet_nest_close(n);
    else if (k.kind == JSON_KEY)
        nonet_nest_key(n, k.text, true);
    else
        nonet_nest_value(n, k.text, k.kind == JSON_STRING ? VALUE_TEXT : kind_of_literal(k.text));
    if (nonet_watch_for_gnome(&j->gnome, &k, j->parser.depth, n->line))
        nonet_nest_puzzle(n, &j->gnome.puzzle);
}

/* In C and Java, a brace and a string start an array. Only a colon tells otherwise. */
static bool is_array_in_braces(json_reader *j, const json_token *k, slice rest)
{
    if (k->kind != JSON_KEY || innermost(j->nest)->is_object)
        return false;
    while (!is_empty(rest) && is_space(*rest.at))
        rest.at++;
    return !starts_with(rest, ":");
}

/* Python writes these into its JSON. */
static bool starts_with_non_number(slice text)
{
    return starts_with(text, "NaN") || starts_with(text, "Infinity") ||
           starts_with(text, "-Infinity");
}

bool nonet_read_json(json_reader *j, code_reader *code, text_line *line)
{
    nest *n = j->nest;

    n->line = line->number;
    while (j->is_exact && !has_released(n->records)) {
        if (j->fpuzzles.is_within &&
            nonet_follow_fpuzzles(&j->fpuzzles, n, &j->parser, line) > JSON_INVALID) {
            j->parser = j->parser.depth ? j->parser : (json_parser){0};
            continue;
        }
        /* If that stopped short, what stopped it is met again here. */
        slice rest = line->text;
        json_token k = nonet_take_json(&j->parser, &rest, line->is_cut);
        bool is_too_long = k.kind == JSON_NONE && line->is_cut && rest.at == line->whole.at;
        j->is_exact = k.kind != JSON_INVALID && !is_too_long && !is_array_in_braces(j, &k, rest);
        if (!j->is_exact) {
            if (n->depth && starts_with_non_number(rest))
                n->open[0].has_non_number = true;
            nonet_spoil_fpuzzles(&j->fpuzzles, n);
            break;
        }
        nonet_nest_advance(n, (size_t)(rest.at - line->text.at));
        line->text = rest;
        if (k.kind == JSON_NONE) {
            if (!line->is_cut)
                nonet_nest_break(n);
            return true;
        }
        take_token(j, k);
        if (j->parser.depth == 0)
            j->parser = (json_parser){0};
    }
    return !j->is_exact && nonet_read_code(code, line);
}

/* Lists the keys of a line that is exactly one object, and returns the end of its last value. If
 * it has the answer's key, `answer` becomes that value as it is written. */
static const uint8_t *survey_object(json_reader *j, slice text, slice *answer)
{
    json_parser parser = {0};
    const uint8_t *end = NULL;
    int rank = 0, best = 0;

    if (!starts_with(trim(text), "{"))
        return NULL;
    for (json_token k; (k = nonet_take_json(&parser, &text, false)).kind > JSON_INVALID;) {
        if (parser.depth == 0)
            return has_only(text, " \t") ? end : NULL;
        if (k.kind == JSON_KEY && parser.depth == 1) {
            slice key = nonet_unescape(k.text, &j->nest->unescaped);
            buffer_add(&j->keys, key);
            buffer_add_byte(&j->keys, '\n');
            rank = j->answer_name ? nonet_rank_name(key, j->answer_name) : 0;
        } else if (rank > best) {
            *answer = (slice){k.text.at - (k.kind == JSON_STRING), text.at};
            best = rank;
        } else if (rank && rank == best && answer->end == end) {
            answer->end = text.at;
        }
        end = text.at;
    }
    return NULL;
}

/* Reads the line's records, and holds them all. Returns whether its brackets were closed. */
static bool read_whole_line(json_reader *j, code_reader *code, text_line line)
{
    record_queue *q = j->nest->records;

    q->holds_all = true;
    nonet_begin_json(j, line.text);
    nonet_read_json(j, code, &line);
    bool is_closed = j->nest->depth == 0;
    nonet_end_code(code);
    q->holds_all = false;
    return is_closed;
}

/* The line with null for its answer, which must never be taken for the puzzle. */
static text_line without_answer(json_reader *j, text_line line, slice answer)
{
    j->has_answers = true;
    j->rest.size = 0;
    buffer_add(&j->rest, (slice){line.text.at, answer.at});
    buffer_add_text(&j->rest, "null");
    buffer_add(&j->rest, (slice){answer.end, line.text.end});
    line.whole = line.text = contents(&j->rest);
    return line;
}

static void give_answer(json_reader *j, slice answer, nonet_row *row)
{
    if (starts_with(answer, "\""))
        answer = nonet_unescape((slice){answer.at + 1, answer.end - 1}, &j->answer);
    row->answer = (const char *)answer.at;
    row->answer_size = length_of(answer);
}

void nonet_read_json_row(json_reader *j, code_reader *code, const text_line *line)
{
    record_queue *q = j->nest->records;
    uint64_t first = q->added;
    slice answer = slice_of("");

    j->keys.size = 0;
    const uint8_t *end = survey_object(j, line->text, &answer);
    if (!end)
        j->keys.size = 0;
    buffer_add_byte(&j->keys, '\0');

    /* What is nearly JSON still gets its answer, though there is no place to add it. */
    bool is_object =
        (j->answer_name ? end != NULL : starts_with(trim(line->text), "{")) &&
        read_whole_line(j, code, is_empty(answer) ? *line : without_answer(j, *line, answer));
    if (!is_object || q->added != first + 1) {
        const char *problem = !is_object          ? "the line is not one whole JSON object"
                              : q->added == first ? "the puzzle is missing"
                                                  : "the object holds more than one puzzle";
        nonet_drop_records(q, first);
        nonet_refuse(nonet_add_record(q, line->number), "%s", problem);
    }
    record_at(q, first)->row = (nonet_row){.text = (const char *)line->whole.at,
                                           .size = length_of(line->whole),
                                           .end = end ? (size_t)(end - line->whole.at) : 0,
                                           .names = ITEMS(&j->keys, char),
                                           .separator = '{'};
    if (j->answer_name)
        give_answer(j, answer, &record_at(q, first)->row);
    release_records(q);
}
