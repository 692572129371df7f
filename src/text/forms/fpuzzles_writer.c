#include "text/forms/fpuzzles_writer.h"

#include <stdio.h>

#include "draw/kind.h"
#include "text/forms/custom_json.h"
#include "text/forms/fpuzzles_board.h"
#include "text/syntax/json.h"

/* Starts an item of a list or an object, and returns `out` for it. */
static buffer *item(buffer *out)
{
    if (!out->failed && !is_one_of(out->bytes[out->size - 1], "[{,"))
        buffer_add_byte(out, ',');
    return out;
}

static void put_key(buffer *out, const char *key, const char *opening)
{
    nonet_print(item(out), "\"%s\":%s", key, opening);
}

/* The row and the column count from 0, and may be just outside the grid. */
static void put_place(buffer *out, int row, int column)
{
    nonet_print(out, "\"R%dC%d\"", row + 1, column + 1);
}

static void put_name(buffer *out, const nonet_board *b, int cell)
{
    if (cell < b->cell_count)
        put_place(out, place_of(b, cell).row, place_of(b, cell).column);
    else
        nonet_print(out, "\"%s\"", nonet_name_cell(b, cell).text);
}

static void put_cells(buffer *out, const nonet_board *b, const cell_id *cells, int count)
{
    buffer_add_byte(out, '[');
    for (int i = 0; i < count; i++)
        put_name(item(out), b, cells[i]);
    buffer_add_byte(out, ']');
}

static void put_cell(buffer *out, const nonet_puzzle *p, int cell, int usual_region,
                     bool is_for_display)
{
    buffer_add_byte(item(out), '{');
    if (p->clues[cell])
        nonet_print(out, "\"value\":%d,\"given\":true", value_of(p, p->clues[cell]));
    if (p->regions[cell] == NO_REGION && usual_region != NO_REGION)
        put_key(out, "region", "null");
    else if (p->regions[cell] != usual_region)
        nonet_print(item(out), "\"region\":%d", p->regions[cell]);
    for (int i = 0;
         p->candidates[cell] != mask_up_to(p->size) && i <= (is_for_display && !p->clues[cell]);
         i++) {
        put_key(out, i ? "centerPencilMarks" : "givenPencilMarks", "[");
        for (digit_mask rest = p->candidates[cell]; rest; rest &= rest - 1)
            nonet_print(item(out), "%d", value_of(p, mask_lowest(rest)));
        buffer_add_byte(out, ']');
    }
    buffer_add_byte(out, '}');
}

/* A diagonal of one cell is a corner, and is entered from beside it. */
static void put_outside_clue(buffer *out, int size, const constraint *c, const cell_id *cells)
{
    int row = cells[0] / size, column = cells[0] % size;
    int down = c->count > 1 ? cells[1] / size - row : row ? 1 : -1;
    int right = c->count > 1 ? cells[1] % size - column : column ? -1 : 1;

    put_key(out, "cell", "");
    put_place(out, row - down, column - right);
    if (down && right)
        nonet_print(out, ",\"direction\":\"%c%c\"", down > 0 ? 'D' : 'U', right > 0 ? 'R' : 'L');
}

/* Leaves the object open. */
static void put_constraint(buffer *out, const nonet_puzzle *p, const constraint *c)
{
    const rule_entry *rule = nonet_rules[c->rule];
    const cell_id *cells = constraint_cells(p, c);
    bool is_line = rule->shape == SHAPE_LINE || rule->shape == SHAPE_ARROW;

    buffer_add_byte(item(out), '{');
    if (rule->shape == SHAPE_DIAGONAL || rule->shape == SHAPE_OUTSIDE)
        put_outside_clue(out, p->size, c, cells);
    if (rule->shape == SHAPE_CELL) {
        put_key(out, "cell", "");
        put_name(out, &p->board, cells[0]);
    } else if (rule->shape == SHAPE_CLONE) {
        for (int half = 0; half < 2; half++) {
            put_key(out, half ? "cloneCells" : "cells", "");
            put_cells(out, &p->board, cells + half * c->count / 2, c->count / 2);
        }
    } else if (rule->shape == SHAPE_PARTS) {
        put_key(out, "lines", "[");
        for (int i = 0, length; i < c->count; i += length + 1)
            put_cells(item(out), &p->board, cells + i,
                      length = length_of_part(cells + i, c->count - i));
        buffer_add_byte(out, ']');
    } else if (rule->shape != SHAPE_OUTSIDE && rule->shape != SHAPE_LINE) {
        put_key(out, "cells", "");
        put_cells(out, &p->board, cells, is_line ? c->bulb : c->count);
    }
    if (is_line) {
        put_key(out, "lines", "[");
        put_cells(out, &p->board, cells + c->bulb, c->count - c->bulb);
        buffer_add_byte(out, ']');
    }
    if (rule->shape == SHAPE_DIGITS) {
        put_key(out, "values", "[");
        for (int i = 0; i < c->payload_count; i++)
            nonet_print(item(out), "%d", constraint_payload(p, c)[i]);
        buffer_add_byte(out, ']');
    }
    if (rule->value == VALUE_LETTER)
        put_key(out, "value", c->value == 5 ? "\"V\"" : "\"X\"");
    else if (c->value != NO_VALUE)
        nonet_print(out, ",\"value\":\"%d\"", c->value);
}

static void put_rule(buffer *out, const nonet_puzzle *p, int rule)
{
    if (nonet_rules[rule]->shape == SHAPE_FLAG) {
        put_key(out, nonet_rules[rule]->key, "true");
        return;
    }
    put_key(out, nonet_rules[rule]->key, "[");
    for (int i = 0; i < constraint_count(p); i++) {
        if (constraint_at(p, i)->rule == rule && rule == RULE_CUSTOM) {
            nonet_write_custom_rule(p, constraint_at(p, i), item(out));
        } else if (constraint_at(p, i)->rule == rule) {
            put_constraint(out, p, constraint_at(p, i));
            buffer_add_byte(out, '}');
        }
    }
    buffer_add_byte(out, ']');
}

/* A list that was begun at `start` is taken back if it is empty. */
static void end_list(buffer *out, size_t start)
{
    if (!out->failed && out->bytes[out->size - 1] == '[')
        out->size = start;
    else
        buffer_add_byte(out, ']');
}

static void put_negatives(buffer *out, const nonet_puzzle *p)
{
    size_t start = out->size;

    put_key(out, "negative", "[");
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (nonet_rules[rule]->shape == SHAPE_NEGATIVE && nonet_has_rule(p, (rule_id)rule))
            nonet_print(item(out), "\"%s\"", nonet_rules[rule]->key);
    end_list(out, start);
}

static void put_fog(buffer *out, const nonet_puzzle *p, const char *key, int light)
{
    slice fog = nonet_note(p, NOTE_FOG);
    size_t start = out->size;

    put_key(out, key, "[");
    for (size_t cell = 0; cell < length_of(fog); cell++)
        if (fog.at[cell] & light)
            put_name(item(out), &p->board, (int)cell);
    end_list(out, start);
}

/* Ends a text whose cells have been written. */
static void end_text(buffer *out, const constraint *c, const char *text, const char *size,
                     int shade)
{
    static const char *const shades[] = {"000000", "C02020", "2050C0",
                                         "208020", "9030B0", "C07000"};

    nonet_print(out, ",\"value\":\"%s\",\"fontC\":\"#%s\",\"size\":%s,\"fromConstraint\":\"%s\"}",
                text, shades[shade % 6], size, nonet_rules[c->rule]->in_app.name);
}

static void begin_text(buffer *out, const nonet_board *b, const cell_id *cells, int count)
{
    buffer_add_text(item(out), "{\"cells\":");
    put_cells(out, b, cells, count);
}

static const char *sign_between(cell_place greater, cell_place less)
{
    return greater.column != less.column ? (greater.column < less.column ? ">" : "<")
           : greater.row < less.row      ? "∨"
                                         : "∧";
}

/* A value goes between a line's first two cells, or outside in its symbol. Each set of counting
 * circles has a `shade` of its own, and each of equal sums a letter too. */
static void put_texts(buffer *out, const nonet_puzzle *p, const constraint *c, int shade)
{
    const rule_entry *rule = nonet_rules[c->rule];
    const cell_id *cells = constraint_cells(p, c);
    cell_place first = place_of(&p->board, cells[0]),
               next = place_of(&p->board, cells[c->count > 1]);

    for (int i = 0; i < 2 && rule->in_app.marked == MARK_OUTSIDE; i++) {
        buffer_add_text(item(out), "{\"cells\":[");
        put_place(out, 2 * first.row - next.row, 2 * first.column - next.column);
        buffer_add_byte(out, ']');
        end_text(out, c, i ? NUMBER(c->value) : rule->in_app.mark, i ? "0.5" : "1.2", 0);
    }
    if (rule->in_app.marked == MARK_SIGN || (rule->in_app.colour && c->value != NO_VALUE)) {
        begin_text(out, &p->board, cells, c->count > 1 ? 2 : 1);
        end_text(out, c, rule->in_app.colour ? NUMBER(c->value) : sign_between(first, next), "0.3",
                 0);
    }
    for (int i = 0; i < c->count && rule->in_app.marked == MARK_LETTER;
         i += length_of_part(cells + i, c->count - i) + 1) {
        begin_text(out, &p->board, cells + i, 1);
        end_text(out, c, (const char[]){(char)('A' + shade % 26), '\0'}, "0.25", shade);
    }
    for (int i = 0; i < c->count; i++)
        if (rule->in_app.marked == MARK_EACH || (rule->in_app.marked == MARK_FIRST && i == 0) ||
            (rule->in_app.marked == MARK_ENDS && (i == 0 || i == c->count - 1))) {
            begin_text(out, &p->board, cells + i, 1);
            end_text(out, c, rule->in_app.mark, rule->in_app.mark[1] ? "1" : "0.25", shade);
        }
}

typedef struct {
    buffer *out;
    const nonet_puzzle *puzzle;
    const constraint *rule;
    int number;
    bool of_texts;
} custom_drawing;

static void put_stroke(void *user, const cell_id *cells, int count)
{
    const custom_drawing *d = user;
    char mark[16];

    snprintf(mark, sizeof mark, "#%d", d->number);
    if (d->of_texts) {
        begin_text(d->out, &d->puzzle->board, cells, 1);
        end_text(d->out, d->rule, mark, "0.25", 0);
    } else if (count > 1) {
        buffer_add_text(item(d->out), "{\"lines\":[");
        put_cells(d->out, &d->puzzle->board, cells, count);
        nonet_print(d->out, "],\"outlineC\":\"#9FD8CB\",\"width\":0.2,\"fromConstraint\":\"%s\"}",
                    nonet_rules[RULE_CUSTOM]->in_app.name);
    }
}

/* Lines, or else texts. */
static void put_drawings(buffer *out, const nonet_puzzle *p, bool of_texts)
{
    size_t start = out->size;
    legend kinds = {0};

    put_key(out, of_texts ? "text" : "line", "[");
    for (int i = 0, sets = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        const rule_entry *rule = nonet_rules[c->rule];
        if (c->rule == RULE_CUSTOM) {
            int number = nonet_number_in_legend(&kinds, formula_of(p, c));
            nonet_for_each_stroke(formula_of(p, c), put_stroke,
                                  &(custom_drawing){out, p, c, number, of_texts});
        } else if (of_texts && rule->in_app.name) {
            put_texts(out, p, c,
                      c->rule == RULE_COUNTING_CIRCLES || c->rule == RULE_EQUAL_SUMS ? sets++ : 0);
        } else if (rule->in_app.colour) {
            put_constraint(out, p, c);
            nonet_print(out, ",\"outlineC\":\"%s\",\"width\":0.3,\"fromConstraint\":\"%s\"}",
                        rule->in_app.colour, rule->in_app.name);
        }
    }
    end_list(out, start);
}

void nonet_tell_rules_for_app(const nonet_puzzle *p, buffer *out)
{
    puzzle_kind kind = nonet_kind_of(p);

    kind.is_in_app = kind.has_numbers = true;
    kind.has_marks = nonet_has_limited_cells(p);
    if (kind.has_rules || kind.has_marks || kind.regions != REGIONS_BOXES)
        nonet_rules_of_kind(out, NULL, &kind, false);
    nonet_tell_legend((voice){out, NULL}, p);
}

static void put_note(buffer *out, const char *key, slice text)
{
    if (is_empty(text))
        return;
    put_key(out, key, "");
    nonet_quote_json(out, text);
}

static void put_notes(buffer *out, const nonet_puzzle *p, bool is_for_display)
{
    buffer rules = {0};

    put_note(out, "title", nonet_note(p, NOTE_TITLE));
    put_note(out, "author", nonet_note(p, NOTE_AUTHOR));
    buffer_add(&rules, nonet_note(p, NOTE_RULES));
    size_t own = rules.size;
    buffer_add_text(&rules, own && is_for_display ? "\n\n" : "");
    size_t start = rules.size;
    if (is_for_display)
        nonet_tell_rules_for_app(p, &rules);
    rules.size = rules.size == start ? own : rules.size;
    put_note(out, "ruleset", contents(&rules));
    put_note(out, "nonet_symbols",
             slice_of(!p->board.lowest             ? ""
                      : *p->symbols.letters == '0' ? "0-F"
                                                   : p->symbols.letters));
    out->failed |= rules.failed;
    free(rules.bytes);
}

static void put_grid(buffer *out, const nonet_puzzle *p, bool is_for_display)
{
    const nonet_board *b = &p->board;
    int8_t usual[MOST_CELLS];

    nonet_lay_usual_boxes(b, usual);
    put_key(out, "grid", "[");
    for (int row = 0; row < b->rows; row++) {
        buffer_add_byte(item(out), '[');
        for (int column = 0; column < b->columns; column++) {
            int cell = board_cell(b, row, column);
            if (cell == ABSENT)
                buffer_add_text(item(out), "null");
            else
                put_cell(out, p, cell, usual[cell], is_for_display);
        }
        buffer_add_byte(out, ']');
    }
    buffer_add_byte(out, ']');

    size_t start = out->size;
    put_key(out, "nonet_extra", "[");
    for (int cell = b->cell_count; cell < p->cell_count; cell++)
        put_cell(out, p, cell, NO_REGION, is_for_display);
    end_list(out, start);
}

void nonet_write_fpuzzles(const nonet_puzzle *p, const uint8_t *solution, bool is_for_display,
                          buffer *out)
{
    buffer_add_byte(out, '{');
    nonet_write_board_key(&p->board, out);
    put_notes(out, p, is_for_display);
    put_grid(out, p, is_for_display);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (nonet_rules[rule]->shape != SHAPE_NEGATIVE && nonet_has_rule(p, (rule_id)rule))
            put_rule(out, p, rule);
    put_negatives(out, p);
    put_fog(out, p, "fogofwar", FOG_LAMP);
    put_fog(out, p, "foglight", FOG_LIGHT);
    if (is_for_display) {
        put_drawings(out, p, false);
        put_drawings(out, p, true);
    }
    if (solution) {
        put_key(out, "solution", "[");
        for (int cell = 0; cell < p->cell_count; cell++)
            nonet_print(item(out), "%d", value_of(p, solution[cell]));
        buffer_add_byte(out, ']');
    }
    buffer_add_byte(out, '}');
}
