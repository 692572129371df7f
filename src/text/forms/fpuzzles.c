#include "text/forms/fpuzzles.h"

#include <stdio.h>

#include "text/forms/fpuzzles_parts.h"

#define NOTES "title author ruleset "
#define DRAWINGS "line cage circle rectangle text "
#define SETTINGS "solution successMessage highlightConflicts disabledlogic truecandidatesoptions "
#define OUR_ANSWERS "status count error clues minimal symmetry redundant breach level hardest "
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
    REFUSED(f, "%s: " format, nonet_name_cell((f)->puzzle->size, cell).text, __VA_ARGS__)

/* From `least`, the range is as long as the size. */
static bool read_number(const fpuzzles *f, int cell, const json_node *value, int least,
                        const char *what, int *number)
{
    int most = least + f->puzzle->size - 1;

    *number = nonet_whole_number(f, value);
    return (*number >= least && *number <= most) ||
           CELL_FAULT(f, cell, "the %s '%s' is not a number from %d to %d", what,
                      nonet_excerpt(f, value).text, least, most);
}

static bool read_candidates(const fpuzzles *f, int cell, const json_node *list)
{
    int digit;

    if (list->type != '[')
        return CELL_FAULT(f, cell, "'%s' is not a list", "givenPencilMarks");
    f->puzzle->candidates[cell] = 0;
    FOR_EACH_ITEM (mark, list) {
        if (!read_number(f, cell, mark, 1, "pencil mark", &digit))
            return false;
        f->puzzle->candidates[cell] |= mask_of(digit);
    }
    return true;
}

static bool read_cell(const fpuzzles *f, int cell, const json_node *object, bool *has_entries)
{
    const json_node *value = NULL;
    bool is_given = false;
    int number = NO_REGION;

    if (object->type != '{')
        return CELL_FAULT(f, cell, "'%s' is not an object", nonet_excerpt(f, object).text);
    FOR_EACH_KEY (key, object) {
        if (node_spells(f->tree, key, "region")) {
            number = NO_REGION;
            if (key[1].type != 'n' && !read_number(f, cell, key + 1, 0, "region", &number))
                return false;
            f->puzzle->regions[cell] = (int8_t)number;
        } else if (says_nothing(key + 1)) {
            continue;
        } else if (node_spells(f->tree, key, "value")) {
            value = key + 1;
        } else if (node_spells(f->tree, key, "given")) {
            if (!(is_given = key[1].type == 't'))
                return CELL_FAULT(f, cell, "'%s' is neither true nor false", "given");
        } else if (node_spells(f->tree, key, "givenPencilMarks")) {
            if (!read_candidates(f, cell, key + 1))
                return false;
        } else if (nonet_is_among(f, key, COLOURS)) {
            warn(f, "a cell's colour shows");
        } else if (!nonet_is_among(f, key, PLAYERS_MARKS)) {
            return CELL_FAULT(f, cell, "the key '%s' is not supported", nonet_excerpt(f, key).text);
        }
    }
    *has_entries |= value && !is_given;
    if (!value || !is_given)
        return true;
    bool is_sound = read_number(f, cell, value, 1, "value", &number);
    f->puzzle->clues[cell] = (uint8_t)number;
    return is_sound;
}

static bool read_grid(const fpuzzles *f, const json_node *grid)
{
    int size = f->puzzle->size, cell = 0;
    bool has_entries = false;

    if (count_items(grid) != size)
        return REFUSED(f, "the grid has %d rows, and the size is %d", count_items(grid), size);
    FOR_EACH_ITEM (row, grid) {
        if (row->type != '[' || count_items(row) != size)
            return REFUSED(f, "row %d of the grid is not a list of %d cells", cell / size + 1,
                           size);
        FOR_EACH_ITEM (object, row)
            if (!read_cell(f, cell++, object, &has_entries))
                return false;
    }
    for (cell = 0; has_entries && cell < size * size; cell++)
        has_entries = !f->puzzle->clues[cell];
    if (has_entries)
        snprintf(f->record->warning, sizeof f->record->warning,
                 "no value has \"given\": true, so all were left out as a player's entries");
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

static void keep_note(const fpuzzles *f, const json_node *key)
{
    buffer *notes = &f->puzzle->notes;

    if (node_spells(f->tree, key, "ruleset")) {
        f->record->warning[0] = '\0';
        warn(f, "the text of 'ruleset' states");
    }
    if (key[1].type != '"')
        return;
    nonet_quote_json(notes, text_of_node(f->tree, key));
    buffer_add_byte(notes, ':');
    nonet_quote_json(notes, text_of_node(f->tree, key + 1));
    buffer_add_byte(notes, ',');
}

static bool read_key(const fpuzzles *f, const json_node *key)
{
    int rule = find_rule(f, key, false);

    if (rule >= 0 && nonet_rules[rule]->shape != SHAPE_FLAG)
        return nonet_read_constraints(f, (rule_id)rule, key + 1);
    if (rule >= 0)
        return key[1].type == 't'
                   ? add_flag(f, rule)
                   : REFUSED(f, "'%s' is neither true nor false", nonet_rules[rule]->key);
    if (node_spells(f->tree, key, "negative"))
        return read_negatives(f, key + 1);
    if (nonet_is_among(f, key, NOTES))
        keep_note(f, key);
    else if (!nonet_is_among(f, key, DRAWINGS SETTINGS OUR_ANSWERS) &&
             !starts_with(text_of_node(f->tree, key), "nonet_"))
        return REFUSED(f, "the rule '%s' is not supported", nonet_excerpt(f, key).text);
    return true;
}

/* Whether "Region Sum Line" or the like names a rule that the puzzle has. */
static bool names_own_rule(const fpuzzles *f, const json_node *source)
{
    uint8_t letters[sizeof(excerpt)], *end = letters;
    excerpt name = nonet_excerpt(f, source);

    for (const char *c = name.text + (starts_with(slice_of(name.text), "german") ? 6 : 0); *c; c++)
        if (*c != ' ')
            *end++ = (uint8_t)*c;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (spells((slice){letters, end}, nonet_rules[rule]->key) &&
            nonet_has_rule(f->puzzle, (rule_id)rule))
            return true;
    return false;
}

static bool is_explained(const fpuzzles *f, const json_node *drawings)
{
    FOR_EACH_ITEM (drawing, drawings) {
        const json_node *source =
            drawing->type == '{' ? member_of(f, drawing, "fromConstraint") : NULL;
        if (!source || !names_own_rule(f, source))
            return false;
    }
    return drawings->type == '[';
}

static bool read_object(scope *s, fpuzzles *f, const json_node *object)
{
    const json_node *grid = object->type == '{' ? member_of(f, object, "grid") : NULL;

    if (!grid || grid->type != '[')
        return REFUSED(f, "the f-puzzles JSON has no list 'grid'");
    const json_node *stated = member_of(f, object, "size");
    int size = stated ? nonet_whole_number(f, stated) : count_items(grid);
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return REFUSED(f, "the size is not a number from %d to %d", SMALLEST_SIZE, LARGEST_SIZE);
    f->puzzle = nonet_borrow_puzzle(s, size);
    if (!read_grid(f, grid))
        return false;
    FOR_EACH_KEY (key, object) {
        if (key + 1 == grid || key + 1 == stated || says_nothing(key + 1))
            continue;
        if (nonet_is_among(f, key, "size grid "))
            return REFUSED(f, "the object has '%s' twice", nonet_excerpt(f, key).text);
        if (!read_key(f, key))
            return false;
    }
    FOR_EACH_KEY (key, object)
        if (nonet_is_among(f, key, DRAWINGS) && !says_nothing(key + 1) && !is_explained(f, key + 1))
            return REFUSED(f,
                           "the drawing '%s' belongs to no known rule, so it may stand for one "
                           "that is given only in words",
                           nonet_excerpt(f, key).text);
    return true;
}

void nonet_read_fpuzzles(scope *s, const json_tree *tree, const json_node *object, reading *r)
{
    fpuzzles f = {.tree = tree, .record = r};

    if (read_object(s, &f, object))
        nonet_hand_in_puzzle(f.puzzle, r);
    s->failed |= f.puzzle && f.puzzle->notes.failed;
}
