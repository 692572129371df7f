#include "text/forms/fpuzzles.h"

#include <stdio.h>

#include "rules/by_name.h"
#include "text/forms/custom_json.h"
#include "text/forms/fpuzzles_board.h"
#include "text/forms/fpuzzles_writer.h"
#include "text/loose/cells.h"

#define DRAWINGS "line cage circle rectangle text "
#define SETTINGS "successMessage highlightConflicts disabledlogic truecandidatesoptions "
#define OUR_ANSWERS "minimal "
#define COLOURS "c cArray "
#define PLAYERS_MARKS "centerPencilMarks cornerPencilMarks highlight "

static void warn(const fpuzzles *f, const char *what)
{
    if (!f->record->warning[0])
        snprintf(f->record->warning, sizeof f->record->warning,
                 "any rule that only %s was not applied", what);
}

/* ---- The grid ---- */

#define CELL_FAULT(f, cell, format, ...) \
    REFUSED(f, "%s: " format, nonet_name_cell(&(f)->puzzle->board, cell).text, __VA_ARGS__)

static bool read_number(const fpuzzles *f, int cell, const json_node *value, int least, int most,
                        const char *what, int *number)
{
    *number = nonet_whole_number(f, value);
    return (*number >= least && *number <= most) ||
           CELL_FAULT(f, cell, "the %s '%s' is not a number from %d to %d", what,
                      nonet_excerpt(f, value).text, least, most);
}

static bool read_digit(const fpuzzles *f, int cell, const json_node *value, const char *what,
                       int *digit)
{
    const nonet_board *b = &f->puzzle->board;
    bool is_sound = read_number(f, cell, value, b->lowest, b->highest, what, digit);

    *digit = digit_for(f->puzzle, *digit);
    return is_sound;
}

static bool read_candidates(const fpuzzles *f, int cell, const json_node *key)
{
    digit_mask marks = 0;
    int digit;

    if (key[1].type != '[')
        return CELL_FAULT(f, cell, "'%s' is not a list", nonet_excerpt(f, key).text);
    FOR_EACH_ITEM (mark, key + 1) {
        if (!read_digit(f, cell, mark, "pencil mark", &digit))
            return false;
        marks |= mask_of(digit);
    }
    f->puzzle->candidates[cell] &= marks;
    return true;
}

static bool read_cell(const fpuzzles *f, int cell, const json_node *object, bool *has_entries,
                      bool *has_parities)
{
    const json_node *value = NULL;
    bool is_given = false;
    int number = NO_REGION;

    if (object->type != '{')
        return CELL_FAULT(f, cell, "'%s' is not an object", nonet_excerpt(f, object).text);
    FOR_EACH_KEY (key, object) {
        if (node_spells(f->tree, key, "region")) {
            number = NO_REGION;
            if (key[1].type != 'n' &&
                !read_number(f, cell, key + 1, 0, region_count(f->puzzle) - 1, "region", &number))
                return false;
            f->puzzle->regions[cell] = (int8_t)number;
        } else if (says_nothing(key + 1)) {
            continue;
        } else if (node_spells(f->tree, key, "value")) {
            value = key + 1;
        } else if (node_spells(f->tree, key, "given")) {
            if (!(is_given = key[1].type == 't'))
                return CELL_FAULT(f, cell, "'%s' is neither true nor false", "given");
        } else if (node_spells(f->tree, key, "givenPencilMarks") ||
                   (f->scope->is_position && node_spells(f->tree, key, "centerPencilMarks"))) {
            if (!read_candidates(f, cell, key))
                return false;
        } else if (node_spells(f->tree, key, "parity")) {
            *has_parities = true;
        } else if (nonet_is_among(f, key, COLOURS)) {
            warn(f, "a cell's colour shows");
        } else if (!nonet_is_among(f, key, PLAYERS_MARKS)) {
            return CELL_FAULT(f, cell, "the key '%s' is not supported", nonet_excerpt(f, key).text);
        }
    }
    is_given |= f->scope->is_position;
    *has_entries |= value && !is_given;
    if (!value || !is_given)
        return true;
    bool is_sound = read_digit(f, cell, value, "value", &number);
    f->puzzle->clues[cell] = (uint8_t)number;
    return is_sound;
}

/* An absent cell is null. */
static bool read_grid(const fpuzzles *f, const json_node *grid, const json_node *extra,
                      bool *has_parities)
{
    const nonet_board *b = &f->puzzle->board;
    int cell = 0, place = 0;
    bool has_entries = false;

    if (count_items(grid) != b->rows)
        return REFUSED(f, "the grid has %d rows, and the size is %d", count_items(grid), b->rows);
    FOR_EACH_ITEM (row, grid) {
        if (row->type != '[' || count_items(row) != b->columns)
            return REFUSED(f, "row %d of the grid is not a list of %d cells",
                           place / b->columns + 1, b->columns);
        FOR_EACH_ITEM (object, row) {
            bool is_absent = board_cell(b, place / b->columns, place % b->columns) == ABSENT;
            if (is_absent && !says_nothing(object))
                return REFUSED(f, "row %d has a cell outside its grids", place / b->columns + 1);
            if (!is_absent && !read_cell(f, cell++, object, &has_entries, has_parities))
                return false;
            place++;
        }
    }
    if (b->extra_cells)
        FOR_EACH_ITEM (object, extra)
            if (!read_cell(f, cell++, object, &has_entries, &(bool){false}))
                return false;
    has_entries &= clue_count(f->puzzle) == 0;
    if (has_entries)
        snprintf(f->record->warning, sizeof f->record->warning,
                 "no value has \"given\": true, so all were left out as a player's entries");
    return true;
}

/* A cell's "parity" repeats what `odd` or `even` says of it, or else must be one of those words. */
static bool read_parity(const fpuzzles *f, int cell, const json_node *value)
{
    const nonet_puzzle *p = f->puzzle;
    int rule = nonet_find_rule(text_of_node(f->tree, value));
    bool is_word = rule == RULE_ODD || rule == RULE_EVEN;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if ((is_word ? c->rule == rule : c->rule == RULE_ODD || c->rule == RULE_EVEN) &&
            constraint_cells(p, c)[0] == cell)
            return true;
    }
    return (is_word && nonet_add_constraint(f->puzzle, (constraint){rule, NO_VALUE, .count = 1},
                                            &(cell_id){(cell_id)cell}, NULL, NULL) == NONET_OK) ||
           CELL_FAULT(f, cell, "the parity '%s' is neither odd nor even",
                      nonet_excerpt(f, value).text);
}

static bool read_parities(const fpuzzles *f, const json_node *grid)
{
    int cell = 0;

    FOR_EACH_ITEM (row, grid) {
        FOR_EACH_ITEM (object, row) {
            if (object->type != '{')
                continue;
            const json_node *value = member_of(f, object, "parity");
            if (!says_nothing(value) && !read_parity(f, cell, value))
                return false;
            cell++;
        }
    }
    return true;
}

/* ---- The other keys ---- */

static int find_rule(const fpuzzles *f, const json_node *name, bool is_negative)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if ((nonet_rules[rule]->shape == SHAPE_NEGATIVE) == is_negative &&
            node_spells(f->tree, name, nonet_rules[rule]->key))
            return rule;
    return -1;
}

static bool add_flag(const fpuzzles *f, int rule)
{
    message why;

    return nonet_add_flag(f->puzzle, (rule_id)rule, &why) == NONET_OK || REFUSED(f, "%s", why.text);
}

static bool read_negatives(const fpuzzles *f, const json_node *list)
{
    if (list->type != '[')
        return REFUSED(f, "'negative' is not a list");
    FOR_EACH_ITEM (name, list) {
        int rule = find_rule(f, name, true);
        if (rule < 0)
            return REFUSED(f, "the negative rule '%s' is not supported",
                           nonet_excerpt(f, name).text);
        if (!add_flag(f, rule))
            return false;
    }
    return true;
}

static void keep_solution(const fpuzzles *f, const json_node *list)
{
    uint8_t digits[MOST_CELLS], *end = digits;

    if (list->type != '[' || count_items(list) != f->puzzle->cell_count)
        return;
    FOR_EACH_ITEM (item, list) {
        int digit = digit_for(f->puzzle, nonet_whole_number(f, item));
        if (digit < 1 || digit > f->puzzle->size)
            return;
        *end++ = (uint8_t)digit;
    }
    nonet_add_note(f->puzzle, NOTE_SOLUTION, (slice){digits, end});
}

static bool keep_fog(const fpuzzles *f, const json_node *list, int light)
{
    slice known = nonet_note(f->puzzle, NOTE_FOG);
    uint8_t fog[MOST_CELLS];

    if (list->type != '[')
        return REFUSED(f, "fog should be a list of cells");
    memset(fog, FOG, sizeof fog);
    memcpy(fog, known.at, length_of(known));
    FOR_EACH_ITEM (name, list) {
        int cell = nonet_find_cell(&f->puzzle->board, text_of_node(f->tree, name));
        if (cell == ABSENT)
            return REFUSED(f, "fog: there is no cell '%s'", nonet_excerpt(f, name).text);
        fog[cell] |= (uint8_t)light;
    }
    nonet_add_note(f->puzzle, NOTE_FOG, (slice){fog, fog + f->puzzle->cell_count});
    return true;
}

/* Returns false if the name is not that of a note. */
static bool keep_note(const fpuzzles *f, slice name, slice text)
{
    note_kind kind = spells(name, "title")    ? NOTE_TITLE
                     : spells(name, "author") ? NOTE_AUTHOR
                                              : NOTE_RULES;

    if (kind == NOTE_RULES && !is_among(name, "ruleset rules"))
        return false;
    nonet_add_note(f->puzzle, kind, text);
    return true;
}

/* A rule is a flag, or has cells. A number, a text or a list of those, such as an id, is none. */
static bool may_be_rule(const fpuzzles *f, const json_node *value)
{
    for (const json_node *node = value; node < value + value->span; node++) {
        slice text = text_of_node(f->tree, node);
        if ((node == value && node->type == 't') ||
            (node > value && is_one_of(node->type, "[{") &&
             (value->type == '[' || node->span > 1) && node[-1].type != ':') ||
            (node->type == '"' && length_of(text) < 8 && starts_with(text, "r") &&
             has_digit(text) && contains(text, "c")))
            return true;
    }
    return false;
}

static bool read_other_key(const fpuzzles *f, const json_node *key, side_notes *notes)
{
    slice name = text_of_node(f->tree, key), text = text_of_node(f->tree, key + 1);
    topic about = nonet_topic_of(name);
    bool is_list = is_one_of(key[1].type, "[{");

    if (node_spells(f->tree, key, "solution"))
        keep_solution(f, key + 1);
    else if (node_spells(f->tree, key, "nonet_symbols") &&
             nonet_parse_symbols(text, &f->puzzle->symbols))
        return are_usual(f->puzzle->symbols) ||
               strlen(f->puzzle->symbols.letters) >= (size_t)f->puzzle->size ||
               REFUSED(f, "'nonet_symbols' names too few");
    else if (nonet_is_among(f, key, DRAWINGS SETTINGS OUR_ANSWERS "nonet_board nonet_extra ") ||
             (about > TOPIC_UNKNOWN && about <= TOPIC_MARKS))
        return true;
    else if (may_be_rule(f, key + 1) || (is_list && about >= TOPIC_RULES))
        return REFUSED(f, "the rule '%s' is not supported", nonet_excerpt(f, key).text);
    else if (!is_list && !(key[1].type == '"' && keep_note(f, name, text)))
        nonet_note_value(f->scope, notes, about, name, text);
    return true;
}

static bool read_key(fpuzzles *f, const json_node *key, side_notes *notes)
{
    int rule = find_rule(f, key, false);

    if (nonet_is_among(f, key, "fogofwar foglight "))
        return keep_fog(f, key + 1, node_spells(f->tree, key, "foglight") ? FOG_LIGHT : FOG_LAMP);
    if (rule == RULE_CUSTOM)
        return nonet_read_custom_rules(f, key + 1);
    if (rule >= 0 && nonet_rules[rule]->shape != SHAPE_FLAG)
        return nonet_read_constraints(f, (rule_id)rule, key + 1);
    if (rule >= 0)
        return key[1].type == 't'
                   ? add_flag(f, rule)
                   : REFUSED(f, "'%s' is neither true nor false", nonet_rules[rule]->key);
    return node_spells(f->tree, key, "negative") ? read_negatives(f, key + 1)
                                                 : read_other_key(f, key, notes);
}

/* ---- Drawings ---- */

/* Whether "Region Sum Line", "Dutch Whispers" or the like names a rule that the puzzle has. */
static bool names_own_rule(const fpuzzles *f, const json_node *source)
{
    uint8_t letters[sizeof(key_name)], *end = letters;
    key_name name = nonet_excerpt(f, source);

    for (const char *c = name.text; *c; c++)
        if (*c != ' ')
            *end++ = (uint8_t)*c;
    if (spells((slice){letters, end}, "NonetRules"))
        return nonet_has_rule(f->puzzle, RULE_CUSTOM);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if ((rule == RULE_WHISPERS ? contains : spells)((slice){letters, end},
                                                        nonet_rules[rule]->key) &&
            nonet_has_rule(f->puzzle, (rule_id)rule))
            return true;
    return false;
}

/* SudokuPad takes a cage with a value such as "title: Autumn" for a note. */
static bool read_note_in_cage(const fpuzzles *f, const json_node *cage)
{
    const json_node *value = member_of(f, cage, "value");
    slice text = value ? text_of_node(f->tree, value) : slice_of(""), name = take_until(&text, ':');

    return keep_note(f, name, trim(text)) ||
           is_among(name, "solution msgcorrect msgincorrect msgvalid msginvalid msgunknown");
}

static bool is_explained(const fpuzzles *f, const json_node *key, const json_node *drawing)
{
    if (drawing->type != '{')
        return false;
    const json_node *source = member_of(f, drawing, "fromConstraint"),
                    *lines = member_of(f, drawing, "lines");
    bool is_traced = lines && lines->type == '[';

    if (source && names_own_rule(f, source))
        return true;
    if (node_spells(f->tree, key, "cage"))
        return read_note_in_cage(f, drawing);
    /* An older script marks its lines only as new. */
    if (!is_traced || source || !member_of(f, drawing, "isNewConstraint"))
        return false;
    FOR_EACH_ITEM (line, lines)
        is_traced &= nonet_traces_line(f, line);
    return is_traced;
}

static bool read_drawings(const fpuzzles *f, const json_node *object)
{
    FOR_EACH_KEY (key, object) {
        if (key[1].type != '[' || !nonet_is_among(f, key, DRAWINGS))
            continue;
        FOR_EACH_ITEM (drawing, key + 1)
            if (!is_explained(f, key, drawing))
                return REFUSED(f,
                               "the drawing '%s' belongs to no known rule, so it may stand for one "
                               "that is given only in words",
                               nonet_excerpt(f, key).text);
    }
    return true;
}

/* ---- The whole ---- */

/* What f-puzzles counts in a way of its own. */
static bool is_plainly_meant(const fpuzzles *f)
{
    const nonet_puzzle *p = f->puzzle;

    if (f->has_blank_xv && nonet_has_rule(p, RULE_NEGATIVE_XV))
        return REFUSED(f, "xv: a mark without a letter is not supported beside the negative rule");
    if (nonet_has_rule(p, RULE_DISJOINT) &&
        memchr(p->regions, NO_REGION, (size_t)p->board.cell_count))
        return REFUSED(f, "'disjointgroups' is not supported where a cell has no region");
    return true;
}

/* The sentences that nonet adds to a link say nothing more than its rules do. */
static void weigh_ruleset(const fpuzzles *f)
{
    slice text = nonet_note(f->puzzle, NOTE_RULES);
    buffer own = {0}, rest = {0};

    if (is_empty(text))
        return;
    nonet_tell_rules_for_app(f->puzzle, &own);
    buffer_add_byte(&own, '\0');
    if (!own.failed && own.size > 1 && ends_with(text, ITEMS(&own, char))) {
        buffer_add(&rest, strip((slice){text.at, text.end - (own.size - 1)}, "\n"));
        nonet_add_note(f->puzzle, NOTE_RULES, text = contents(&rest));
    }
    if (!is_empty(text)) {
        f->record->warning[0] = '\0';
        warn(f, "the text of 'ruleset' states");
    }
    f->scope->failed |= own.failed || rest.failed;
    free(own.bytes);
    free(rest.bytes);
}

static void warn_of_fog(const fpuzzles *f)
{
    char *warning = f->record->warning;
    size_t length = strlen(warning);

    if (f->puzzle && has_fog(f->puzzle))
        snprintf(warning + length, sizeof f->record->warning - length,
                 "%sits fog is ignored, so hidden clues are shown", length ? "; " : "");
}

static bool read_object(fpuzzles *f, const json_node *object, side_notes *notes)
{
    const json_node *grid = object->type == '{' ? member_of(f, object, "grid") : NULL;
    bool has_parities = false;

    if (!grid || grid->type != '[')
        return REFUSED(f, "the f-puzzles JSON has no list 'grid'");
    const json_node *stated = member_of(f, object, "size");
    nonet_board shape;
    if (!nonet_read_board(f, object, &shape))
        return false;
    f->puzzle = nonet_borrow_board(f->scope, &shape);
    if (!read_grid(f, grid, member_of(f, object, "nonet_extra"), &has_parities))
        return false;
    FOR_EACH_KEY (key, object) {
        if (key + 1 == grid || key + 1 == stated || says_nothing(key + 1))
            continue;
        if (nonet_is_among(f, key, "size grid "))
            return REFUSED(f, "the object has '%s' twice", nonet_excerpt(f, key).text);
        if (!read_key(f, key, notes))
            return false;
    }
    return (!has_parities || read_parities(f, grid)) && read_drawings(f, object) &&
           is_plainly_meant(f);
}

void nonet_read_fpuzzles(scope *s, const json_tree *tree, const json_node *object, reading *r)
{
    fpuzzles f = {.scope = s, .tree = tree, .record = r};
    side_notes notes;

    clear_notes(&notes);
    if (read_object(&f, object, &notes))
        nonet_hand_in_puzzle(f.puzzle, r);
    if (!is_refused(r)) {
        nonet_apply_notes(&(record_queue){.scope = s}, &notes, r);
        weigh_ruleset(&f);
        warn_of_fog(&f);
    }
    s->failed |= f.puzzle && f.puzzle->notes.failed;
}
