/* Reads ISS's notation in two passes: the board, and then the items, which may nest. */
#include <stdio.h>

#include "text/forms/iss_parts.h"
#include "text/loose/beside.h"
#include "text/syntax/lines.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* What follows "q=" in a link, or nothing. */
static slice query_of(slice text)
{
    slice address = take_until(&text, '?');

    while (!is_empty(text) && !has_byte(address, ' ') && !has_byte(address, '"')) {
        slice pair = take_until(&text, '&');
        if (starts_with(pair, "q=.") || starts_with(pair, "q=%2e"))
            return (slice){pair.at + 2, find_byte(pair, '#')};
    }
    return slice_of("");
}

bool nonet_is_iss(slice text)
{
    text = trim(text);
    if (!starts_with(text, "."))
        return starts_with(text, "http") && !is_empty(query_of(text));
    text.at++;
    slice name = take_all(&text, LETTERS);
    if (is_empty(name))
        return length_of(text) > 2 && text.at[0] == '~' && is_letter(text.at[1]);
    return starts_with(text, "~") ||
           (length_of(name) > 2 && nonet_find_iss_type(name) &&
            (is_empty(text) || *text.at == '.')) ||
           (starts_with(text, ".") && contains(text, "~R"));
}

static bool take_item(iss *r, slice *text)
{
    r->arguments = slice_of("");
    while (is_empty(r->arguments) && !is_empty(*text))
        r->arguments = take_until(text, '.');
    if (is_empty(r->arguments) || !is_sound(r))
        return false;
    r->number++;
    if ((r->work += (int64_t)length_of(r->arguments)) > MOST_ISS_WORK)
        nonet_iss_fault(r, "with its copies written out, the puzzle is more than 16 MiB");
    r->type = take_argument(r);
    return is_sound(r);
}

/* ---- The board ---- */

static void read_shape(iss *r, nonet_board *b)
{
    slice sides = take_argument(r), range = take_argument(r), kind = take_argument(r);

    b->rows = nonet_iss_number(r, take_until(&sides, 'x'), 1, ISS_LONGEST_SIDE);
    b->columns = nonet_iss_number(r, sides, 1, ISS_LONGEST_SIDE);
    b->lowest = has_byte(range, '-') ? nonet_iss_number(r, take_until(&range, '-'), 0, 1) : 1;
    b->highest = !is_empty(range)       ? nonet_iss_number(r, range, 1, ISS_LONGEST_SIDE)
                 : b->rows > b->columns ? b->rows
                                        : b->columns;
    b->repeats = spells(kind, "Raw");
    if (!is_empty(kind) && !is_among(kind, "Sudoku Raw"))
        nonet_iss_fault(r, "the kind of grid '%s' is not supported", nonet_name_key(kind).text);
}

static void add_group(iss *r, const char *start, slice rest, int count, int columns)
{
    cell_group *g = &r->groups[r->group_count];

    if (r->group_count == MOST_GROUPS || length_of(rest) > 8 ||
        g[-1].first + g[-1].count + count > MOST_CELLS) {
        nonet_iss_fault(r,
                        "a puzzle may have %d cells in all, in %d groups with names of 8 letters",
                        MOST_CELLS, MOST_GROUPS);
        return;
    }
    *g = (cell_group){"", g[-1].first + g[-1].count, count, columns ? columns : r->groups->columns};
    snprintf(g->prefix, sizeof g->prefix, "%s%.*s", start, (int)length_of(rest),
             (const char *)rest.at);
    for (int i = 0; i < r->group_count; i++)
        if (strcmp(r->groups[i].prefix, g->prefix) == 0)
            nonet_iss_fault(r, "the cells '%s' are declared twice", g->prefix);
    r->group_count++;
}

static void read_extra_cells(iss *r, int side)
{
    if (spells(r->type, "Var")) {
        slice prefix = take_argument(r), size = (take_argument(r), take_argument(r));
        int rows = has_byte(size, 'x') ? nonet_iss_number(r, take_until(&size, 'x'), 1, 625) : 0;
        int count = is_empty(size) ? 1 : nonet_iss_number(r, size, 1, MOST_CELLS);
        add_group(r, "V", prefix, rows ? rows * count : count, rows ? count : 0);
    } else if (spells(r->type, "ChaosConstruction")) {
        add_group(r, "CC", slice_of(""), r->groups->count, 0);
    } else if (spells(r->type, "Doppelganger")) {
        for (const char *kind = "CRB"; *kind; kind++)
            add_group(r, "DG", slice_of((char[]){*kind, 0}), side, 0);
    }
}

/* Regions that lack some digit are no houses, so they become extra regions. So do pieces that lie
 * over boxes. */
static void take_regions(iss *r, const int *regions, bool are_first)
{
    nonet_puzzle *p = r->puzzle;

    for (int region = 0; region < p->board.cell_count; region++) {
        r->count = 0;
        for (int cell = 0; cell < p->board.cell_count; cell++)
            if (regions[cell] == region)
                r->cells[r->count++] = cell;
        if (!r->count)
            break;
        for (int i = 0; i < r->count && are_first; i++) {
            r->region_of[r->cells[i]] = region;
            p->regions[r->cells[i]] = (int8_t)(r->count == p->size ? region : NO_REGION);
        }
        if (!are_first || r->count != p->size)
            nonet_iss_rule(r, (constraint){.rule = RULE_EXTRA_REGION, .value = NO_VALUE}, NULL);
    }
}

/* One symbol, of any other number of cells, may mark those that are in no piece. */
static void read_jigsaw(iss *r, bool is_first)
{
    int regions[MOST_CELLS] = {0}, cell_count = r->groups->count, count = 0, others = 0;
    slice map = take_argument(r);

    map = is_empty(r->arguments) ? map : take_argument(r);
    if (length_of(map) != (size_t)cell_count) {
        nonet_iss_fault(r, "the map should have %d cells", cell_count);
        return;
    }
    for (int cell = 0; cell < cell_count; cell++) {
        int first = (int)(find_byte(map, map.at[cell]) - map.at);
        bool is_piece = count_bytes(map, map.at[cell]) == r->region_size;
        regions[cell] = first < cell ? regions[first] : is_piece ? count++ : NO_REGION;
        others += first == cell && !is_piece;
    }
    if (others > 1)
        nonet_iss_fault(r, "each piece should have %d cells", r->region_size);
    take_regions(r, regions, is_first);
}

static void lay_regions(iss *r, bool has_boxes)
{
    const nonet_board *b = &r->puzzle->board;
    int boxes[MOST_CELLS] = {0}, rows = has_boxes ? nonet_iss_box_rows(b, r->region_size) : 0;
    bool is_first = !rows;

    memset(r->puzzle->regions, NO_REGION, sizeof r->puzzle->regions);
    for (int cell = 0; cell < b->cell_count; cell++) {
        int width = rows ? r->region_size / rows : 1;
        r->region_of[cell] = NO_REGION;
        boxes[cell] =
            rows ? cell / b->columns / rows * (b->columns / width) + cell % b->columns / width
                 : NO_REGION;
    }
    r->box_rows = rows;
    take_regions(r, boxes, true);
    r->number = 0;
    for (slice rest = r->whole; take_item(r, &rest);)
        if (spells(r->type, "Jigsaw")) {
            read_jigsaw(r, is_first);
            is_first = false;
        }
}

static bool read_board(iss *r, scope *s)
{
    nonet_board b = {.rows = 9, .columns = 9, .lowest = 1, .highest = 9};
    bool has_boxes = true, has_shape = false;
    message why;

    for (slice rest = r->whole; take_item(r, &rest);) {
        has_boxes &= !spells(r->type, "NoBoxes");
        if (spells(r->type, "RegionSize"))
            r->region_size = nonet_iss_number(r, r->arguments, 1, ISS_LONGEST_SIDE);
        if (spells(r->type, "FullRankTies"))
            r->ties = r->arguments;
        if (!spells(r->type, "Shape"))
            continue;
        nonet_board before = b;
        read_shape(r, &b);
        if (has_shape && memcmp(&b, &before, sizeof b) != 0)
            nonet_iss_fault(r, "the puzzle has another shape already");
        has_shape = true;
    }
    int side = b.rows > b.columns ? b.rows : b.columns;
    r->region_size = r->region_size ? r->region_size : side;
    r->groups[r->group_count++] = (cell_group){"", 0, b.rows * b.columns, b.columns};
    r->number = 0;
    for (slice rest = r->whole; take_item(r, &rest);)
        read_extra_cells(r, side);
    for (int i = 1; i < r->group_count; i++)
        b.extra_cells += r->groups[i].count;
    if (is_sound(r) && nonet_complete_board(&b, &why) < 0)
        nonet_refuse(r->record, "%s", why.text);
    if (!is_sound(r))
        return false;
    r->f.puzzle = r->puzzle = nonet_borrow_board(s, &b);
    lay_regions(r, has_boxes && !b.repeats);
    return is_sound(r);
}

/* ---- The items ---- */

static void read_items(iss *r, slice *text, int depth, bool are_choices);

static void skip_items(iss *r, slice *text)
{
    int depth = 1, opening = r->number;

    while (depth && take_item(r, text))
        depth += is_among(r->type, "Or And Replicate") - spells(r->type, "End");
    if (depth && is_sound(r))
        nonet_refuse(r->record, "item %d (.Replicate): it has no .End", opening);
}

/* The copies are a set of cells, six to a symbol, which counts from the origin. */
static void replicate(iss *r, slice *text, int depth)
{
    slice copies = take_argument(r), name = take_argument(r), body = *text;
    const cell_group *outer = r->moved_group;
    int down = r->down, right = r->right, number = r->number;
    int origin =
        is_empty(name) && !outer ? 0 : nonet_iss_cell(r, is_empty(name) ? slice_of("R1C1") : name);
    const cell_group *g = nonet_iss_group_of(r, origin);

    if (!has_only(copies, ISS_BASE64))
        nonet_iss_fault(r, "the set of cells is damaged");
    origin -= g->first;
    for (int i = 0; i < 6 * (int)length_of(copies) && is_sound(r); i++) {
        if (!(table_bit(copies, i)))
            continue;
        if (origin + i >= g->count)
            nonet_iss_fault(r, "a copy is outside its grid");
        r->moved_group = g;
        r->down = down + (origin + i) / g->columns - origin / g->columns;
        r->right = right + (origin + i) % g->columns - origin % g->columns;
        r->number = number;
        read_items(r, &(slice){body.at, body.end}, depth, false);
    }
    r->moved_group = outer;
    r->down = down;
    r->right = right;
    r->number = number;
    skip_items(r, text);
}

static void read_item(iss *r, slice *text, int depth)
{
    const iss_type *type = nonet_find_iss_type(r->type);

    if (spells(r->type, "Or")) {
        size_t start = nonet_open_node(r->f, NODE_ANY, NULL, 0);
        r->choices++;
        read_items(r, text, depth + 1, true);
        r->choices--;
        nonet_close_node(r->f, start);
        r->type = slice_of("Or");
    } else if (spells(r->type, "And")) {
        read_items(r, text, depth + 1, false);
    } else if (spells(r->type, "Replicate")) {
        replicate(r, text, depth + 1);
    } else if (!type) {
        nonet_iss_fault(r, "the type is not supported");
    } else if (type->read) {
        r->count = 0;
        type->read(r, type);
        if (!is_empty(r->arguments))
            nonet_iss_fault(r, "it has too many arguments");
    } else if (r->choices && !spells(r->type, "SearchPriority")) {
        nonet_iss_fault(r, "it cannot be in an Or");
    }
    if (r->f.out->failed && r->choices)
        nonet_iss_fault(r, "the Or is too large");
    nonet_iss_end_rule(r, slice_of(""));
}

static void read_items(iss *r, slice *text, int depth, bool are_choices)
{
    int opening = r->number;
    slice opener = r->type;

    if (depth >= MOST_NESTING / 2)
        nonet_iss_fault(r, "items are nested %d deep", MOST_NESTING / 2);
    while (take_item(r, text)) {
        if (spells(r->type, "End")) {
            if (!depth)
                nonet_iss_fault(r, "it closes nothing");
            return;
        }
        size_t start = are_choices ? nonet_open_node(r->f, NODE_ALL, NULL, 0) : 0;
        read_item(r, text, depth);
        if (are_choices)
            nonet_close_node(r->f, start);
    }
    r->number = opening;
    r->type = opener;
    if (depth)
        nonet_iss_fault(r, "it has no .End");
}

void nonet_read_iss(scope *s, slice text, reading *record)
{
    buffer plain = {0}, said = {0};
    iss r = {.record = record, .f.out = &said};
    size_t kept = 0;

    if (starts_with(trim(text), "."))
        buffer_add(&plain, text);
    else
        nonet_unescape_iss(query_of(trim(text)), &plain);
    for (size_t i = 0; i < plain.size; i++)
        if (!is_one_of(plain.bytes[i], " \t\r\n"))
            plain.bytes[kept++] = plain.bytes[i];
    plain.size = kept;
    text = r.whole = contents(&plain);
    s->failed |= plain.failed;
    if (kept > LONGEST_RECORD)
        nonet_refuse(record, "the puzzle is longer than 1 MiB");
    if (read_board(&r, s)) {
        r.number = 0;
        read_items(&r, &text, 0, false);
    }
    if (is_sound(&r))
        nonet_hand_in_puzzle(r.puzzle, record);
    free(plain.bytes);
    free(said.bytes);
}
