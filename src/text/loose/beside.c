#include "text/loose/beside.h"

#include <stdio.h>

#include "rules/by_name.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"

#define GENRES                                                                                   \
    "killer jigsaw irregular regions diagonal diagonals x hyper windoku samurai thermo thermos " \
    "thermometers arrows kropki sandwich cages knight king consecutive disjoint negative latin"

static bool names_rule(slice word)
{
    return is_among(word, GENRES) || nonet_find_rule(word) >= 0;
}

topic nonet_topic_of(slice key)
{
    static const struct {
        topic about;
        const char *names, *parts; /* the whole key, or some of it */
    } topics[] = {
        {TOPIC_PLAY, "id cells houses clash breach redundant suspects mistakes techniques x", ""},
        {TOPIC_ANSWER, "ideal output completion response reply target label expected",
         "solution answer solved"},
        {TOPIC_STATUS, "status", ""},
        {TOPIC_SIZE, "size n", ""},
        {TOPIC_SPEAKER, "role from", ""},
        {TOPIC_MARKS, "candidates", ""},
        {TOPIC_KIND, "type kind mode genre", ""},
        {TOPIC_RULES, "rules rule ruleset constraints variant variants", ""},
        {TOPIC_PLAY, "", "nonet_ step move histor trace hint note mark candid redundant conflict"},
        {TOPIC_BOX, "", "box block subgrid"},
        {TOPIC_SHAPES, "sums areas zones groups",
         "cage killer region jigsaw thermo arrow constraint"},
    };

    for (size_t i = 0; i < sizeof topics / sizeof topics[0]; i++) {
        if (topics[i].about == TOPIC_BOX && names_rule(key))
            return TOPIC_ONE_RULE;
        if (is_among(key, topics[i].names))
            return topics[i].about;
        for (slice parts = slice_of(topics[i].parts); !is_empty(parts);)
            if (has_part(key, take_until(&parts, ' ')))
                return topics[i].about;
    }
    return TOPIC_UNKNOWN;
}

key_name nonet_name_key(slice key)
{
    key_name name = {0};

    for (size_t i = 0; i < length_of(key) && i + 1 < sizeof name.text; i++)
        name.text[i] = (char)(key.at[i] >= ' ' && key.at[i] < 0x7f ? key.at[i] : '?');
    return name;
}

int nonet_rank_name(slice name, const char *chosen)
{
    if (!chosen)
        return spells(name, "puzzle") ? 3 : spells(name, "quizzes") ? 2 : spells(name, "question");
    return spells(name, chosen) ? 1 + (memcmp(name.at, chosen, length_of(name)) == 0) : 0;
}

/* ---- Noting ---- */

/* A few words of which one names a rule, such as "Killer Sudoku", and not a sentence. */
static bool lists_rules(slice value)
{
    enum { MOST_WORDS = 3 };
    bool has_rule = false;

    for (slice rest = value; !is_empty(rest);) {
        slice item = trim(take_until(&rest, ','));
        has_rule |= names_rule(item);
        for (int words = 0; !is_empty(item); words++) {
            slice word = {item.at, item.at};
            while (!is_empty(item) && is_letter(*item.at))
                word.end = ++item.at;
            item.at += !is_empty(item);
            has_rule |= names_rule(word);
            if (words == MOST_WORDS)
                return false;
        }
    }
    return has_rule;
}

static void note_rules(side_notes *notes, slice key, slice names)
{
    size_t used = strlen(notes->rules);

    if (used + length_of(names) + 1 >= sizeof notes->rules)
        notes->unread = nonet_name_key(key);
    else
        snprintf(notes->rules + used, sizeof notes->rules - used, "%.*s,", (int)length_of(names),
                 (const char *)names.at);
}

static void note_box(side_notes *notes, slice key, slice value)
{
    int first = number_of(take_until(&value, 'x')), second = number_of(value);

    if (first > 0 &&
        (second > 0 || contains(key, "height") || contains(key, "row") || ends_with(key, "_h")))
        notes->box_height = first;
    if (first > 0 && (contains(key, "width") || contains(key, "col") || ends_with(key, "_w")))
        notes->box_width = first;
}

static bool note_map(side_notes *notes, slice value)
{
    cell_list list;
    cell_map map;

    if (length_of(value) < (size_t)SMALLEST_SIZE * SMALLEST_SIZE || has_byte(value, '.') ||
        !nonet_list_signs(value, 1, &list) || !nonet_read_map(&list, &map))
        return false;
    notes->map = map;
    return notes->has_map = true;
}

bool nonet_note_value(scope *s, side_notes *notes, topic about, slice key, slice value)
{
    value = trim(value);
    if (about == TOPIC_SPEAKER) {
        notes->is_reply = is_among(value, "assistant model gpt ai bot");
        notes->is_message = notes->is_reply || is_among(value, "system developer user human");
    } else if (about == TOPIC_STATUS || about == TOPIC_SIZE || about == TOPIC_ANSWER) {
        int size = about == TOPIC_SIZE     ? number_of(take_until(&value, 'x'))
                   : about == TOPIC_ANSWER ? nonet_size_with(length_of(value))
                                           : ANY_SIZE;
        notes->size = spells(value, "invalid") ? DIGITS
                      : size == ANY_SIZE       ? (notes->size ? notes->size : size)
                      : size > 0               ? size
                                               : notes->size;
    } else if (about == TOPIC_PLAY || is_empty(value) ||
               is_among(value, "null none false no 0 classic standard normal 9x9 [] {}")) {
        return false;
    } else if (about == TOPIC_MARKS) {
        begin_reading(&notes->marks, 1);
        if (length_of(value) > SUKAKU_PLACES / 2 && has_only(value, "0123456789. "))
            nonet_read_value(s, value, &notes->marks);
        notes->has_marks = notes->marks.has_marks || is_refused(&notes->marks);
        notes->has_other_marks = !notes->has_marks;
    } else if ((about == TOPIC_KIND || about == TOPIC_RULES) && lists_rules(value)) {
        note_rules(notes, key, value);
    } else if (about == TOPIC_ONE_RULE && is_among(value, "true yes 1")) {
        note_rules(notes, key, key);
    } else if (note_map(notes, value)) {
        return true;
    } else if (about == TOPIC_ONE_RULE ||
               (about >= TOPIC_BOX && about != TOPIC_KIND && nonet_count_words(value) > 2 &&
                has_digit(value) &&
                (about == TOPIC_SHAPES || !nonet_has_word(value) || has_any_of(value, "[{")))) {
        notes->unread = nonet_name_key(key);
    } else if (about == TOPIC_BOX) {
        note_box(notes, key, value);
    } else if (about == TOPIC_RULES) {
        notes->told = nonet_name_key(key);
    }
    return false;
}

/* ---- Applying ---- */

void nonet_apply_marks(const digit_set *marks, reading *r)
{
    for (int cell = 0; cell < CELLS && !is_refused(r); cell++) {
        digit_set digits = marks[cell] & (r->has_marks ? r->candidates[cell] : ALL_DIGITS);
        r->candidates[cell] = digits;
        if (!r->grid[cell] && digits && !is_several(digits))
            r->grid[cell] = (uint8_t)lowest_digit(digits);
    }
    r->has_marks = true;
}

/* A puzzle that came with constraints, or that the caller adds some to, is taken to have those that
 * are named beside it. */
static void apply_rules(scope *s, slice names, reading *r)
{
    nonet_puzzle *p = nonet_puzzle_of(s, r);
    bool has_own = constraint_count(p) > 0;

    while (!is_empty(names) && !is_refused(r)) {
        slice name = trim(take_until(&names, ','));
        bool names_regions = contains(name, "jigsaw") || is_among(name, "regions irregular");
        if ((has_own && spells(name, "windoku")) || is_among(name, "classic standard normal") ||
            (names_regions
                 ? !nonet_has_usual_boxes(p)
                 : nonet_add_listed_rules(p, name, NULL) == NONET_OK || has_own || s->rules.size))
            continue;
        nonet_refuse(
            r,
            "the rule '%s' is named beside the puzzle, and cannot be applied; " RULES_ARE_READ
            ", or added by --rules",
            nonet_name_key(name).text);
    }
}

static void apply_box(nonet_puzzle *p, const side_notes *notes, reading *r)
{
    int height = notes->box_height ? notes->box_height : p->size / notes->box_width;

    if (height == 0 || !is_ordinary(&p->board) || p->size % height != 0)
        nonet_refuse(r, "the boxes that are named beside the puzzle do not fit its size");
    else if (p->boxes_are_assumed)
        nonet_lay_boxes(p->size, height, p->regions);
    p->boxes_are_assumed = false;
}

void nonet_apply_notes(record_queue *q, const side_notes *notes, reading *r)
{
    if (r->lacks_size && (notes->size == ANY_SIZE || notes->size == r->puzzle->size))
        r->problem[0] = '\0';
    r->lacks_size &= is_refused(r);
    if (notes->has_other_marks)
        q->warning = MARKS_UNREAD;
    if (notes->unread.text[0] && !q->scope->is_position)
        nonet_refuse(
            r,
            "'%s' seems to hold cages or other rules, in a form that is not read; " RULES_ARE_READ,
            notes->unread.text);
    if (is_refused(r))
        return;
    if (notes->told.text[0])
        snprintf(r->warning, sizeof r->warning,
                 "any rule that only the text of '%s' states was not applied", notes->told.text);
    if (notes->has_marks && is_refused(&notes->marks))
        nonet_refuse(r, "candidates: %.120s", notes->marks.problem);
    else if (notes->has_marks)
        nonet_apply_marks(notes->marks.candidates, r);
    if (r->puzzle && (notes->box_height || notes->box_width))
        apply_box(r->puzzle, notes, r);
    if (notes->has_map)
        nonet_apply_map(q->scope, &notes->map, r);
    if (notes->rules[0] && !q->scope->is_position)
        apply_rules(q->scope, slice_of(notes->rules), r);
}
