/* The table of ISS's types, and those that are nonet's rules or a few lines of formula. */
#include "text/forms/iss_parts.h"

enum { NO_RULE = -1, HAS_VALUE = -2 };

static void say(iss *r, int rule, int value)
{
    nonet_iss_rule(r, (constraint){.rule = rule, .value = value}, NULL);
}

static void say_pair(iss *r, int first, int second, int rule, int value)
{
    r->cells[0] = first;
    r->cells[1] = second;
    r->count = 2;
    say(r, rule, value);
}

static int take_value(iss *r, slice text)
{
    return nonet_iss_number(r, text, r->puzzle->board.lowest, r->puzzle->board.highest);
}

/* Each digit of a list such as "1_4_4" gets a count. */
static void count_values(iss *r, slice list, int separator, int *times)
{
    while (!is_empty(list))
        times[digit_for(r->puzzle, take_value(r, take_until(&list, separator)))]++;
}

/* ---- Cells and lines ---- */

static void read_givens(iss *r, const iss_type *type)
{
    nonet_puzzle *p = r->puzzle;

    (void)type;
    while (!is_empty(r->arguments) && is_sound(r)) {
        slice values = take_argument(r);
        int cell = nonet_iss_cell(r, take_until(&values, '_'));
        digit_mask digits = 0;
        while (!is_empty(values))
            digits |= nonet_mask_of_value(p, take_value(r, take_until(&values, '_')));
        if (r->choices || !digits || !(digits & starting_mask(p, cell)))
            nonet_put_digits(r->f, cell, digits);
        else if (!mask_has_several(digits))
            p->clues[cell] = (uint8_t)mask_lowest(digits);
        else
            p->candidates[cell] &= digits;
    }
}

/* A cell that is named twice counts twice in the sum, and need not differ from itself. */
static void say_different(iss *r, int rule, int total)
{
    bool is_met[MOST_CELLS] = {false};
    int cells[MOST_CELLS], count = 0;

    for (int i = 0; i < r->count; i++) {
        cells[count] = r->cells[i];
        count += !is_met[r->cells[i]];
        is_met[r->cells[i]] = true;
    }
    if (count < r->count && total != NO_VALUE) {
        say(r, RULE_SUM, total);
        total = NO_VALUE;
    }
    r->count = count;
    memcpy(r->cells, cells, (size_t)count * sizeof *cells);
    say(r, rule, total);
}

static void read_plain(iss *r, const iss_type *type)
{
    bool is_bare = type->rule == RULE_WHISPERS && starts_with(r->arguments, "R");
    int value = is_bare                    ? 5
                : type->value == HAS_VALUE ? nonet_iss_number(r, take_argument(r), 0, MOST_VALUE)
                                           : NO_VALUE;

    if (!nonet_iss_cells(r, 1, false))
        return;
    value = type->rule == RULE_CAGE && !value ? NO_VALUE : value;
    if (type->rule == RULE_CAGE || type->rule == RULE_EXTRA_REGION)
        say_different(r, type->rule, value);
    else
        say(r, type->rule, value);
}

static void read_arrow(iss *r, const iss_type *type)
{
    int bulb = type->value == HAS_VALUE ? nonet_iss_number(r, take_argument(r), 2, 3) : 1;

    if (!nonet_iss_cells(r, bulb + 1, false))
        return;
    memmove(r->cells + bulb, r->cells + bulb - 1, (size_t)(++r->count - bulb) * sizeof *r->cells);
    nonet_iss_rule(r, (constraint){RULE_ARROW, NO_VALUE, .bulb = bulb}, NULL);
}

/* Each two of the cells that are side by side, the earlier first. */
static void read_sides(iss *r, const iss_type *type)
{
    int cells[MOST_CELLS], count = nonet_iss_cells(r, 2, false) ? r->count : 0, found = 0;

    if (r->choices && contains(r->whole, type->rule == RULE_XV ? ".StrictXV" : ".StrictKropki"))
        nonet_iss_fault(r, "it cannot be in an Or where all such marks are given");
    memcpy(cells, r->cells, sizeof cells);
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            for (int way = 1; way < 9; way += 2)
                if (nonet_iss_neighbour(r, cells[i], way / 3 - 1, way % 3 - 1) == cells[j]) {
                    say_pair(r, cells[i], cells[j], type->rule, type->value);
                    found++;
                }
    if (!found)
        nonet_iss_fault(r, "no two of its cells are side by side");
}

/* "10", or "10_=_2_-1" with a weight for each cell. */
static void read_sum(iss *r, const iss_type *type)
{
    slice terms = take_argument(r);
    int total = nonet_iss_number(r, take_until(&terms, '_'), -MOST_VALUE, MOST_VALUE);
    int weights[MOST_CELLS];
    bool has_weights = !is_empty(terms);

    (void)type;
    if (!nonet_iss_cells(r, 1, false))
        return;
    if (has_weights &&
        (!spells(take_until(&terms, '_'), "=") || count_bytes(terms, '_') != r->count - 1))
        nonet_iss_fault(r, "it should have '=', and then a weight for each cell");
    for (int i = 0; i < r->count && has_weights; i++)
        weights[i] = nonet_iss_number(r, take_until(&terms, '_'), -MOST_WEIGHT, MOST_WEIGHT);
    if (has_weights || total < 0)
        nonet_put_sum(r->f, r->cells, has_weights ? weights : NULL, r->count, total);
    else
        say(r, RULE_SUM, total);
}

/* `cells` has pieces between breaks. Each is held to the shortest. */
static void put_equal_sums(iss *r, const int *list, int count)
{
    int cells[2 * MOST_CELLS], weights[2 * MOST_CELLS], best = 0, least = MOST_CELLS;

    for (int pass = 0; pass < 2; pass++)
        for (int start = 0, end = 0; start < count; start = ++end) {
            while (end < count && list[end] != LINE_BREAK)
                end++;
            if (end == start)
                nonet_iss_fault(r, "it has a piece with no cells");
            if (pass == 0 && end - start < least) {
                best = start;
                least = end - start;
            }
            if (pass == 0 || start == best)
                continue;
            for (int i = 0; i < least + end - start; i++) {
                cells[i] = list[i < least ? best + i : start + i - least];
                weights[i] = i < least ? -1 : 1;
            }
            nonet_put_sum(r->f, cells, weights, least + end - start, 0);
        }
}

static void read_equal_sums(iss *r, const iss_type *type)
{
    if (!nonet_iss_cells(r, 1, true))
        return;
    bool is_plain = r->cells[0] != LINE_BREAK && r->cells[r->count - 1] != LINE_BREAK;
    for (int i = 1; i < r->count; i++)
        is_plain &= r->cells[i] != r->cells[i - 1];
    for (int i = 1; i < r->count && is_plain; i++)
        r->cells[i] = r->cells[i - (r->cells[i] == LINE_BREAK)];
    if (is_plain)
        say(r, type->rule, NO_VALUE);
    else
        put_equal_sums(r, r->cells, r->count);
}

static void read_region_sums(iss *r, const iss_type *type)
{
    int list[2 * MOST_CELLS], count = 0, before = 0;
    bool has_houses = true;

    if (contains(r->whole, ".ChaosConstruction"))
        nonet_iss_fault(r, "it needs regions that are known");
    for (int i = 0, end = nonet_iss_cells(r, 1, false) ? r->count : 0; i < end; i++) {
        int cell = r->cells[i], region = cell < r->groups->count ? r->region_of[cell] : NO_REGION;
        has_houses &= r->puzzle->regions[cell] != NO_REGION;
        if (i > 0 && region != before)
            list[count++] = LINE_BREAK;
        list[count++] = cell;
        before = region;
    }
    if (has_houses)
        say(r, type->rule, NO_VALUE);
    else
        put_equal_sums(r, list, count);
}

static void list_square(iss *r, int corner)
{
    for (r->count = 0; r->count < 4; r->count++)
        r->cells[r->count] = nonet_iss_neighbour(r, corner, r->count / 2, r->count % 2);
}

static void read_quadruple(iss *r, const iss_type *type)
{
    int values[4], count = 0;

    list_square(r, nonet_iss_cell(r, take_argument(r)));
    if (r->cells[3] == ABSENT)
        nonet_iss_fault(r, "its square is not within the grid");
    while (!is_empty(r->arguments) && count < 4)
        values[count++] = take_value(r, take_argument(r));
    nonet_iss_rule(r, (constraint){type->rule, NO_VALUE, .payload_count = count}, values);
}

/* The type's value is 1 if the counts are exact. */
static void read_contents(iss *r, const iss_type *type)
{
    int times[LARGEST_SIZE + 1] = {0};

    count_values(r, take_argument(r), '_', times);
    nonet_iss_cells(r, 1, false);
    for (int digit = 1; digit <= r->puzzle->size && is_sound(r); digit++)
        if (times[digit])
            nonet_put_count(r->f, r->cells, r->count, mask_of(digit), times[digit],
                            type->value ? times[digit] : r->count);
}

static void read_look_and_say(iss *r, const iss_type *type)
{
    slice clue = take_argument(r);

    (void)type;
    if (length_of(clue) % 2 || !has_only(clue, "0123456789"))
        nonet_iss_fault(r, "its clue should be pairs of a count and a digit");
    for (nonet_iss_cells(r, 1, false); is_sound(r) && !is_empty(clue); clue.at += 2)
        nonet_put_count(r->f, r->cells, r->count, nonet_mask_of_value(r->puzzle, clue.at[1] - '0'),
                        *clue.at - '0', *clue.at - '0');
}

/* Half are odd, half low and half high. */
static void read_equality(iss *r, const iss_type *type)
{
    int size = r->puzzle->size;
    digit_mask halves[] = {0x55555555 & mask_up_to(size), mask_up_to(size / 2),
                           mask_between(size - size / 2 + 1, size)};

    (void)type;
    if (!nonet_iss_cells(r, 2, false))
        return;
    nonet_put_node(r->f, NODE_DISTINCT, r->cells, r->count, NULL, 0);
    for (int i = 0; i < 3; i++)
        nonet_put_count(r->f, r->cells, r->count, halves[i], (r->count + 1) / 2, r->count / 2);
}

/* ---- Indexing ---- */

/* `aim` is 32 times a value of the first cell, plus what the second then holds. */
static bool points_at(int first, int second, int aim)
{
    return first != aim / 32 || second == aim % 32;
}

/* The cell says where among `cells` the value is. */
static void put_index(iss *r, int cell, int value)
{
    nonet_put_digits(r->f, cell,
                     mask_between(digit_for(r->puzzle, 1), digit_for(r->puzzle, r->count)));
    for (int i = 0; i < r->count; i++)
        nonet_put_pair(r->f, cell, r->cells[i], points_at,
                       32 * (i + 1) + (value < 31 ? value : 31));
}

static void read_indexing(iss *r, const iss_type *type)
{
    slice kind = take_argument(r);
    const nonet_board *b = &r->puzzle->board;
    int cells[MOST_CELLS], count = nonet_iss_cells(r, 1, false) ? r->count : 0;
    bool is_of_rows = spells(kind, "R");

    (void)type;
    memcpy(cells, r->cells, sizeof cells);
    for (int i = 0; i < count; i++)
        if (cells[i] >= b->cell_count || !is_among(kind, "R C"))
            nonet_iss_fault(r, "it needs R or C, and cells of the grid");
    if (is_square(b))
        say(r, is_of_rows ? RULE_ROW_INDEXER : RULE_COLUMN_INDEXER, NO_VALUE);
    for (int i = 0; i < count && !is_square(b) && is_sound(r); i++) {
        cell_place at = place_of(b, cells[i]);
        nonet_iss_line(r, is_of_rows, is_of_rows ? at.column : at.row);
        put_index(r, cells[i], 1 + (is_of_rows ? at.row : at.column));
    }
}

static bool are_equal(int first, int second, int unused)
{
    (void)unused;
    return first == second;
}

/* The second cell says which of the later ones repeats the first. */
static void read_value_indexing(iss *r, const iss_type *type)
{
    size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0);

    (void)type;
    for (int i = 2, end = nonet_iss_cells(r, 3, false) ? r->count : 0; i < end; i++) {
        size_t all = nonet_open_node(r->f, NODE_ALL, NULL, 0);
        nonet_put_digits(r->f, r->cells[1], nonet_mask_of_value(r->puzzle, i - 1));
        nonet_put_pair(r->f, r->cells[0], r->cells[i], are_equal, 0);
        nonet_close_node(r->f, all);
    }
    nonet_close_node(r->f, any);
}

/* ---- Clues outside ---- */

enum { ROOM, HIDDEN, RANK };

static void take_line(iss *r, slice name, bool is_reversed)
{
    const nonet_board *b = &r->puzzle->board;
    bool is_column = starts_with(name, "C");
    slice figures = {name.at + !is_empty(name), name.end};
    int number = length_of(figures) == 1 ? digit_value(*figures.at, 36) : number_of(figures);

    if (r->moved_group || !(is_column || starts_with(name, "R")) || number < 1 ||
        number > (is_column ? b->columns : b->rows))
        nonet_iss_fault(r, "it needs a row or a column of the grid, outside any Replicate");
    nonet_iss_line(r, is_column + 2 * is_reversed, is_sound(r) ? number - 1 : 0);
}

/* A row or column, and the clues at its start and its end. */
static void read_outside(iss *r, const iss_type *type)
{
    slice name = take_argument(r);

    for (int end = 0; end < 2; end++) {
        slice clue = take_argument(r);
        if (is_empty(clue))
            continue;
        int value = nonet_iss_number(r, clue, type->rule == NO_RULE && type->value != RANK ? 0 : 1,
                                     MOST_VALUE);
        take_line(r, name, end);
        if (type->rule != NO_RULE)
            say(r, type->rule, value);
        else if (type->value == ROOM)
            put_index(r, r->cells[0], value);
        else
            (type->value == RANK ? nonet_iss_rank : nonet_iss_hidden_skyscraper)(r, value);
    }
}

static void read_sandwich(iss *r, const iss_type *type)
{
    int total = nonet_iss_number(r, take_argument(r), 0, MOST_VALUE);

    take_line(r, take_argument(r), false);
    if (is_square(&r->puzzle->board))
        say(r, type->rule, total);
    else
        nonet_iss_lunch(r, total);
}

/* The first cell tells the way: clues go round the grid, each looking to its right. */
static void read_little_killer(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;
    int total = nonet_iss_number(r, take_argument(r), 0, MOST_VALUE);
    int cell = nonet_iss_cell(r, take_argument(r));
    cell_place at = place_of(b, cell);
    bool is_left = at.column == 0, is_top = at.row == 0, is_right = at.column == b->columns - 1;
    int down = is_left || is_top ? 1 : -1, right = is_left || (!is_top && !is_right) ? 1 : -1;

    for (; cell != ABSENT; cell = neighbour_of(b, cell, down, right))
        r->cells[r->count++] = cell;
    if (r->count < 2 || r->moved_group || !(is_left || is_top || is_right || at.row == b->rows - 1))
        nonet_iss_fault(r, "no diagonal starts at its cell");
    say(r, is_square(b) && total ? type->rule : RULE_SUM, total);
}

/* ---- The whole grid ---- */

static void read_flag(iss *r, const iss_type *type)
{
    say(r, type->rule, NO_VALUE);
    if (type->rule == RULE_NEGATIVE_RATIO)
        say(r, RULE_NONCONSECUTIVE, NO_VALUE);
}

static bool are_apart(int first, int second, int unused)
{
    (void)unused;
    return abs(first - second) != 1;
}

/* Unlike nonet's rule, it holds across dots too. */
static void read_nonconsecutive(iss *r, const iss_type *type)
{
    if (!contains(r->whole, "Dot~") && !r->choices) {
        read_flag(r, type);
        return;
    }
    for (int i = 0; i < 2 * r->groups->count; i++) {
        int other = nonet_iss_neighbour(r, i / 2, i % 2, !(i % 2));
        if (other != ABSENT)
            nonet_put_pair(r->f, i / 2, other, are_apart, 0);
    }
}

static void read_diagonal(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;
    int way = nonet_iss_number(r, take_argument(r), -1, 1);

    (void)type;
    if (!way || b->rows != b->columns)
        nonet_iss_fault(r, "it needs 1 or -1, and a square grid");
    for (; r->count < b->rows && (r->choices || !is_square(b)); r->count++)
        r->cells[r->count] = board_cell(b, r->count, way > 0 ? b->rows - 1 - r->count : r->count);
    say(r,
        r->count  ? RULE_EXTRA_REGION
        : way > 0 ? RULE_DIAGONAL_UP
                  : RULE_DIAGONAL_DOWN,
        NO_VALUE);
}

/* The type's value is 1 for Windoku's windows, and 0 for the same places of all boxes. */
static void read_box_sets(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;
    int size = contains(r->whole, ".RegionSize") || !type->value ? r->region_size : r->puzzle->size;
    int rows = nonet_iss_box_rows(b, size), columns = rows ? size / rows : 0;

    if (!type->value && r->box_rows && size == r->puzzle->size && is_square(b) && !r->choices) {
        say(r, RULE_DISJOINT, NO_VALUE);
        return;
    }
    for (int first = 0; first < b->cell_count && rows; first++) {
        cell_place at = place_of(b, first);
        if (type->value ? at.row % (rows + 1) != 1 || at.column % (columns + 1) != 1 ||
                              at.row + rows >= b->rows || at.column + columns >= b->columns
                        : at.row >= rows || at.column >= columns)
            continue;
        r->count = 0;
        for (int cell = first; cell < b->cell_count; cell++) {
            int down = cell / b->columns - at.row, right = cell % b->columns - at.column;
            if (right >= 0 && (type->value ? down < rows && right < columns
                                           : down % rows == 0 && right % columns == 0))
                r->cells[r->count++] = cell;
        }
        say(r, RULE_EXTRA_REGION, NO_VALUE);
    }
}

static bool has_nine_digits(iss *r)
{
    if (r->puzzle->size != 9 || !r->puzzle->board.lowest)
        nonet_iss_fault(r, "it needs the digits 1 to 9");
    return is_sound(r);
}

static void read_entropic(iss *r, const iss_type *type)
{
    if (has_nine_digits(r))
        read_plain(r, type);
}

/* Each square of four cells has all three classes. The type's value is 1 for remainders. */
static void read_squares(iss *r, const iss_type *type)
{
    for (int cell = 0; cell < r->groups->count && has_nine_digits(r); cell++) {
        list_square(r, cell);
        for (int i = 0; i < 3 && r->cells[3] != ABSENT; i++)
            nonet_put_count(r->f, r->cells, 4, type->value ? 0x49u << i : 7u << 3 * i, 1, 2);
    }
}

static bool are_not_both(int first, int second, int value)
{
    return first != value || second != value;
}

static void read_taxicab(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;

    (void)type;
    if (!b->lowest)
        nonet_iss_fault(r, "it needs digits from 1");
    for (int cell = 0; cell < b->cell_count; cell++)
        for (int other = 0; other < cell; other++) {
            int down = cell / b->columns - other / b->columns;
            int across = abs(cell % b->columns - other % b->columns);
            if (down && across && down + across <= b->highest)
                nonet_put_pair(r->f, other, cell, are_not_both, down + across);
        }
}

/* A 5 has a 1 above it or a 9 below. */
static void read_flatmates(iss *r, const iss_type *type)
{
    (void)type;
    for (int cell = 0; cell < r->groups->count && has_nine_digits(r); cell++) {
        size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0);
        for (int down = -1; down <= 1; down++) {
            int other = nonet_iss_neighbour(r, cell, down, 0);
            if (other != ABSENT)
                nonet_put_digits(r->f, other, down ? mask_of(5 + 4 * down) : ~mask_of(5));
        }
        nonet_close_node(r->f, any);
    }
}

static void read_ties(iss *r, const iss_type *type)
{
    slice mode = take_argument(r);

    (void)type;
    if (!is_among(mode, "none only-unclued any") || r->choices || !is_square(&r->puzzle->board))
        nonet_iss_fault(r, "it needs none, only-unclued or any, and a square grid");
    else if (spells(mode, "none"))
        nonet_iss_no_ties(r);
}

/* Each house lacks a digit but 0, which an extra cell holds. Houses of a kind lack different ones,
 * and so do the houses of a 0. */
static void read_doppelganger(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;
    int side = b->rows, first = nonet_iss_group(r, slice_of("DGC"))->first;
    int kinds = r->box_rows ? 3 : 2, lacking[MOST_CELLS][3];

    (void)type;
    if (b->lowest || b->highest != side || b->columns != side || r->region_size != side ||
        r->choices)
        nonet_iss_fault(r, "it needs a square grid with the digits from 0 to its size");
    for (int house = 0; house < 3 * side && is_sound(r); house++) {
        int kind = house / side;
        r->puzzle->candidates[first + house] &= kind < kinds ? ~1u : 1;
        r->count = 0;
        for (int cell = 0; cell < b->cell_count; cell++)
            if ((int[]){cell / side, cell % side, r->region_of[cell]}[kind] == house % side)
                lacking[r->cells[r->count++] = cell][kind] = first + house;
        r->cells[r->count++] = first + house;
        if (kind < kinds)
            say(r, RULE_EXTRA_REGION, NO_VALUE);
        for (r->count = 0; r->count < side; r->count++)
            r->cells[r->count] = first + kind * side + r->count;
        if (kind < kinds && house % side == 0)
            say(r, RULE_EXTRA_REGION, NO_VALUE);
    }
    for (int cell = 0; cell < b->cell_count && is_sound(r); cell++) {
        size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0);
        nonet_put_digits(r->f, cell, ~1u);
        nonet_put_node(r->f, NODE_DISTINCT, lacking[cell], kinds, NULL, 0);
        nonet_close_node(r->f, any);
    }
}

static const iss_type types[] = {
    {"", read_givens, NO_RULE, 0},
    {"AllDifferent", read_plain, RULE_EXTRA_REGION, NO_VALUE},
    {"AntiConsecutive", read_nonconsecutive, RULE_NONCONSECUTIVE, 0},
    {"AntiKing", read_flag, RULE_ANTIKING, 0},
    {"AntiKnight", read_flag, RULE_ANTIKNIGHT, 0},
    {"AntiTaxicab", read_taxicab, NO_RULE, 0},
    {"Arrow", read_arrow, RULE_ARROW, NO_VALUE},
    {"Between", read_plain, RULE_BETWEEN, NO_VALUE},
    {"BlackDot", read_sides, RULE_RATIO, NO_VALUE},
    {"Cage", read_plain, RULE_CAGE, HAS_VALUE},
    {"ChaosArrow", nonet_iss_chaos_count, NO_RULE, 1},
    {"ChaosConstruction", nonet_iss_chaos, NO_RULE, 0},
    {"ChaosCount", nonet_iss_chaos_count, NO_RULE, 0},
    {"ConnectedValues", nonet_iss_connected, NO_RULE, 0},
    {"ContainAtLeast", read_contents, NO_RULE, 0},
    {"ContainExact", read_contents, NO_RULE, 1},
    {"CountDistinct", nonet_iss_count_distinct, NO_RULE, 0},
    {"CountingCircles", read_plain, RULE_COUNTING_CIRCLES, NO_VALUE},
    {"Diagonal", read_diagonal, NO_RULE, 0},
    {"DisjointSets", read_box_sets, NO_RULE, 0},
    {"Doppelganger", read_doppelganger, NO_RULE, 0},
    {"DoubleArrow", read_plain, RULE_DOUBLE_ARROW, NO_VALUE},
    {"DutchFlatmates", read_flatmates, NO_RULE, 0},
    {"Entropic", read_entropic, RULE_ENTROPIC, NO_VALUE},
    {"EqualSum", read_equal_sums, RULE_EQUAL_SUMS, 0},
    {"EqualityCage", read_equality, NO_RULE, 0},
    {"FullRank", read_outside, NO_RULE, RANK},
    {"FullRankTies", read_ties, NO_RULE, 0},
    {"Given", read_givens, NO_RULE, 0},
    {"GlobalEntropy", read_squares, NO_RULE, 0},
    {"GlobalMod", read_squares, NO_RULE, 1},
    {"GreaterThan", read_sides, RULE_GREATER_THAN, NO_VALUE},
    {"HiddenSkyscraper", read_outside, NO_RULE, HIDDEN},
    {"Indexing", read_indexing, NO_RULE, 0},
    {"Jigsaw", NULL, NO_RULE, 0},
    {"LittleKiller", read_little_killer, RULE_LITTLE_KILLER, 0},
    {"Lockout", read_plain, RULE_LOCKOUT, HAS_VALUE},
    {"LookAndSay", read_look_and_say, NO_RULE, 0},
    {"Lunchbox", nonet_iss_lunchbox, NO_RULE, 0},
    {"Modular", read_plain, RULE_MODULAR, HAS_VALUE},
    {"NFA", nonet_iss_nfa, NO_RULE, 0},
    {"NoBoxes", NULL, NO_RULE, 0},
    {"NumberedRoom", read_outside, NO_RULE, ROOM},
    {"Pair", nonet_iss_pairs, NO_RULE, 0},
    {"PairX", nonet_iss_pairs, NO_RULE, 1},
    {"Palindrome", read_plain, RULE_PALINDROME, NO_VALUE},
    {"PillArrow", read_arrow, RULE_ARROW, HAS_VALUE},
    {"Quad", read_quadruple, RULE_QUADRUPLE, 0},
    {"Regex", nonet_iss_regex, NO_RULE, 0},
    {"RegionSameValues", nonet_iss_region_values, NO_RULE, 0},
    {"RegionSize", NULL, NO_RULE, 0},
    {"RegionSumLine", read_region_sums, RULE_REGION_SUM, 0},
    {"RellikCage", nonet_iss_rellik, NO_RULE, 0},
    {"Renban", read_plain, RULE_RENBAN, NO_VALUE},
    {"SameValues", nonet_iss_same_values, NO_RULE, 0},
    {"Sandwich", read_sandwich, RULE_SANDWICH, 0},
    {"SearchPriority", NULL, NO_RULE, 0},
    {"Shape", NULL, NO_RULE, 0},
    {"Skyscraper", read_outside, RULE_SKYSCRAPER, 0},
    {"StrictKropki", read_flag, RULE_NEGATIVE_RATIO, 0},
    {"StrictXV", read_flag, RULE_NEGATIVE_XV, 0},
    {"Sum", read_sum, NO_RULE, 0},
    {"SumLine", nonet_iss_sum_line, NO_RULE, 0},
    {"Thermo", read_plain, RULE_THERMOMETER, NO_VALUE},
    {"V", read_sides, RULE_XV, 5},
    {"ValueIndexing", read_value_indexing, NO_RULE, 0},
    {"Var", NULL, NO_RULE, 0},
    {"Whisper", read_plain, RULE_WHISPERS, HAS_VALUE},
    {"WhiteDot", read_sides, RULE_DIFFERENCE, NO_VALUE},
    {"Windoku", read_box_sets, NO_RULE, 1},
    {"X", read_sides, RULE_XV, 10},
    {"XSum", read_outside, RULE_XSUM, 0},
    {"Zipper", read_plain, RULE_ZIPPER, NO_VALUE},
};

const iss_type *nonet_find_iss_type(slice name)
{
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (spells(name, types[i].name))
            return &types[i];
    return NULL;
}

const char *nonet_plain_iss_type(int rule)
{
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (types[i].rule == rule && types[i].read == read_plain)
            return types[i].name;
    return NULL;
}
