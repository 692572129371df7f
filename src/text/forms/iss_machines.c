/* ISS's types that are automata given by a step. */
#include "text/forms/iss_parts.h"

static void put_machine(iss *r, machine m)
{
    if (is_sound(r))
        nonet_put_machine(r->f, r->cells, r->count, m);
}

static void put_distinct(iss *r)
{
    nonet_put_node(r->f, NODE_DISTINCT, r->cells, r->count, NULL, 0);
}

/* The state is the sum of the piece at hand; in a loop, plus 256 times what it was at the start. */
static int64_t step_pieces(const machine *m, int64_t state, int place, int value)
{
    int64_t start = place ? state / 256 : state, sum = state % 256 + value;

    sum = sum == m->a ? 0 : sum;
    return sum > m->a || (place == m->last && sum != start) ? REJECT : 256 * start + sum;
}

void nonet_iss_sum_line(iss *r, const iss_type *type)
{
    int total = nonet_iss_number(r, take_argument(r), 1, 100);
    bool is_loop = ends_with(r->arguments, "~LOOP");

    (void)type;
    r->arguments.end -= is_loop ? 5 : 0;
    nonet_iss_cells(r, 1, false);
    put_machine(r, (machine){step_pieces, .starts = is_loop ? total : 1, .a = total});
}

/* The lowest and the highest digit are guessed at the start: five bits each, below two for how many
 * of them have been passed, and the sum between. */
static int64_t step_lunch(const machine *m, int64_t state, int place, int value)
{
    int low = (int)(state & 31), high = (int)(state >> 5 & 31), passed = (int)(state >> 10 & 3);
    int bit = (value == low) | (value == high) << 1;
    int64_t sum = (state >> 12) + (!bit && passed % 3 ? value : 0);

    if (value < low || value > high || high - low < m->last || high > m->b || bit & passed)
        return REJECT;
    passed |= bit;
    if (sum > m->a || (passed == 3 ? sum != m->a : place == m->last))
        return REJECT;
    return low | high << 5 | passed << 10 | sum << 12;
}

void nonet_iss_lunch(iss *r, int total)
{
    put_distinct(r);
    put_machine(
        r, (machine){step_lunch, .starts = 1 << 10, .a = total, .b = r->puzzle->board.highest});
}

void nonet_iss_lunchbox(iss *r, const iss_type *type)
{
    int total = nonet_iss_number(r, take_argument(r), 0, MOST_VALUE);

    (void)type;
    if (nonet_iss_cells(r, 1, false))
        nonet_iss_lunch(r, total);
}

/* The state is the set of digits so far, which differ. */
static int64_t step_subsets(const machine *m, int64_t held, int place, int value)
{
    bool makes[ISS_LONGEST_SIDE * ISS_LONGEST_SIDE] = {true};

    (void)place;
    if (held >> value & 1)
        return REJECT;
    held |= 1 << value;
    for (int digit = 1; digit <= ISS_LONGEST_SIDE; digit++)
        for (int sum = m->a; sum >= digit && held >> digit & 1; sum--)
            makes[sum] |= makes[sum - digit];
    return makes[m->a] ? REJECT : held;
}

void nonet_iss_rellik(iss *r, const iss_type *type)
{
    int total = nonet_iss_number(r, take_argument(r), 1, UINT8_MAX);

    (void)type;
    if (nonet_iss_cells(r, 1, false))
        put_distinct(r);
    put_machine(r, (machine){step_subsets, .a = total});
}

void nonet_iss_count_distinct(iss *r, const iss_type *type)
{
    (void)type;
    if (nonet_iss_cells(r, 2, false))
        nonet_put_node(r->f, NODE_VARIETY, r->cells, r->count, NULL, 0);
}

/* How many more times the first half has a digit than the second. */
static int64_t step_surplus(const machine *m, int64_t surplus, int place, int value)
{
    surplus += value != m->a ? 0 : 2 * place < m->last ? 1 : -1;
    return surplus < 0 || surplus > m->last - place ? REJECT : surplus;
}

static bool are_equal(int first, int second, int unused)
{
    (void)unused;
    return first == second;
}

static void put_same_values(iss *r, const int *first, const int *second, int count)
{
    int cells[2 * MOST_CELLS];

    memcpy(cells, first, (size_t)count * sizeof *cells);
    memcpy(cells + count, second, (size_t)count * sizeof *cells);
    if (count == 1)
        nonet_put_pair(r->f, *first, *second, are_equal, 0);
    for (int digit = 1; digit <= r->puzzle->size && count > 1; digit++)
        nonet_put_machine(r->f, cells, 2 * count,
                          (machine){step_surplus, .a = value_of(r->puzzle, digit)});
}

void nonet_iss_same_values(iss *r, const iss_type *type)
{
    int sets = nonet_iss_number(r, take_argument(r), 1, MOST_CELLS);

    (void)type;
    if (nonet_iss_cells(r, sets, false) && r->count % sets)
        nonet_iss_fault(r, "its cells do not make %d equal sets", sets);
    for (int size = r->count / sets, i = 1; i < sets && is_sound(r); i++)
        put_same_values(r, r->cells, r->cells + (ptrdiff_t)i * size, size);
}

/* All the largest houses hold the same digits. */
void nonet_iss_region_values(iss *r, const iss_type *type)
{
    const nonet_board *b = &r->puzzle->board;
    int first[MOST_CELLS], size = b->rows > b->columns ? b->rows : b->columns, found = 0;

    (void)type;
    if (r->box_rows && contains(r->whole, ".Jigsaw"))
        nonet_iss_fault(r, "it is not supported with both boxes and a jigsaw");
    for (int cell = 0; cell < b->cell_count; cell++)
        size = r->region_of[cell] != NO_REGION && r->region_size > size ? r->region_size : size;
    for (int i = 0; i < b->rows + b->columns + b->cell_count && size < r->puzzle->size; i++) {
        r->count = 0;
        if (i < b->rows + b->columns)
            nonet_iss_line(r, i >= b->rows, i < b->rows ? i : i - b->rows);
        for (int cell = 0; cell < b->cell_count && i >= b->rows + b->columns; cell++)
            if (r->region_of[cell] == i - b->rows - b->columns)
                r->cells[r->count++] = cell;
        if (r->count == size && found++)
            put_same_values(r, first, r->cells, size);
        else if (r->count == size)
            memcpy(first, r->cells, sizeof first);
    }
}

/* The state is one more than the highest so far, until a digit is hidden; then it is 32. */
static int64_t step_hidden(const machine *m, int64_t state, int place, int value)
{
    if (state == 32 || value + 1 < state)
        return state == 32 || value == m->a ? 32 : REJECT;
    return place == m->last ? REJECT : value + 1;
}

void nonet_iss_hidden_skyscraper(iss *r, int value)
{
    put_machine(r, (machine){step_hidden, .a = value});
}

/* ---- Full rank: lines read as numbers ---- */

enum { LESS = 1, SAME = 2, GREATER = 4, SETTLED = 32 };

/* It reads two lines by turns. Both start with `a`, and the first is to the second as `b` allows.
 */
static int64_t step_order(const machine *m, int64_t state, int place, int value)
{
    if (place < 2 || state == SETTLED)
        return place >= 2 ? SETTLED : value == m->a ? 0 : REJECT;
    if (place % 2 == 0)
        return value;
    if (state == value)
        return place < m->last || m->b & SAME ? 0 : REJECT;
    return m->b & (state < value ? LESS : GREATER) ? SETTLED : REJECT;
}

/* The line from one side that starts with the digit is to the clue's line as `orders` allows. */
static void put_rival(iss *r, const int *own, int side, int value, int orders)
{
    size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0), previous = any;
    int turns[2 * ISS_LONGEST_SIDE];

    for (int index = 0; index < r->puzzle->size; index++) {
        nonet_iss_line(r, side, index);
        for (int i = 0; i < 2 * r->count; i++)
            turns[i] = i % 2 ? own[i / 2] : r->cells[i / 2];
        size_t start = COUNT(r->f.out, int);
        if (index == 0)
            nonet_put_machine(r->f, turns, 2 * r->count,
                              (machine){step_order, .a = value, .b = orders});
        else
            nonet_put_again(r->f, previous, turns);
        previous = start;
    }
    nonet_close_node(r->f, any);
}

/* Four lines start with each digit, one from each side. */
void nonet_iss_rank(iss *r, int rank)
{
    int own[ISS_LONGEST_SIDE], size = r->puzzle->size, value = value_of(r->puzzle, (rank + 3) / 4);

    if (!is_square(&r->puzzle->board)) {
        nonet_iss_fault(r, "it needs a square grid");
        return;
    }
    memcpy(own, r->cells, sizeof own);
    int stride = own[1] - own[0], own_side = (abs(stride) == size) + (stride < 0 ? 2 : 0);
    nonet_put_digits(r->f, own[0], nonet_mask_of_value(r->puzzle, value));
    size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0);
    for (digit_mask lower = 0; lower < 16; lower++) {
        if (lower >> own_side & 1 || mask_size(lower) != (rank + 3) % 4)
            continue;
        size_t all = nonet_open_node(r->f, NODE_ALL, NULL, 0);
        for (int side = 0; side < 4; side++)
            if (side != own_side)
                put_rival(r, own, side, value,
                          lower >> side & 1 ? LESS : GREATER | (spells(r->ties, "any") ? SAME : 0));
        nonet_close_node(r->f, all);
    }
    nonet_close_node(r->f, any);
}

/* Two lines from one side start differently, and a line is never its own reverse. */
void nonet_iss_no_ties(iss *r)
{
    int size = r->puzzle->size, own[ISS_LONGEST_SIDE];

    for (int a = 0; a < 2 * size && is_square(&r->puzzle->board); a++) {
        nonet_iss_line(r, a / size, a % size);
        memcpy(own, r->cells, sizeof own);
        for (int b = size; b < 4 * size; b++) {
            if (a < size ? b / size == 2 && b % size <= a : b / size != 3 || b % size <= a % size)
                continue;
            nonet_iss_line(r, b / size, b % size);
            size_t any = nonet_open_node(r->f, NODE_ANY, NULL, 0);
            for (int i = 0; i < size; i++)
                if (own[i] != r->cells[i])
                    nonet_put_node(r->f, NODE_DISTINCT, (int[]){own[i], r->cells[i]}, 2, NULL, 0);
            nonet_close_node(r->f, any);
        }
    }
}

/* ---- Regions that the solver must find. An extra cell for each cell numbers its region. ---- */

/* Regions are numbered as they are first met, so that each way to lay them counts once. */
static int64_t step_numbering(const machine *m, int64_t met, int place, int value)
{
    (void)place;
    value -= m->lowest;
    return value > met || value >= m->a ? REJECT : met + (value == met);
}

/* Puts each cell as far as can be from those before it. Regions that are numbered in this order get
 * nearly the same numbers in every layout, so what is learnt of one layout serves for others. */
static void scatter(const cell_group *g, int *cells)
{
    int nearest[MOST_CELLS];

    for (int i = 0, next = 0; i < g->count; i++) {
        int latest = next;
        cells[i] = g->first + latest;
        for (int cell = next = 0; cell < g->count; cell++) {
            int down = cell / g->columns - latest / g->columns;
            int right = cell % g->columns - latest % g->columns;
            if (i == 0 || down * down + right * right < nearest[cell])
                nearest[cell] = down * down + right * right;
            next = nearest[cell] > nearest[next] ? cell : next;
        }
    }
}

void nonet_iss_chaos(iss *r, const iss_type *type)
{
    const cell_group *g = nonet_iss_group(r, slice_of("CC"));
    int size = r->region_size, regions = g->count / size, couples[2 * MOST_CELLS];

    (void)type;
    if (g->count % size || regions > r->puzzle->size || r->choices)
        nonet_iss_fault(r, "the grid cannot be cut into regions of %d cells here", size);
    if (!is_sound(r))
        return;
    for (r->count = 0; r->count < g->count; r->count++) {
        couples[2 * (ptrdiff_t)r->count] = r->count;
        couples[2 * r->count + 1] = r->cells[r->count] = g->first + r->count;
    }
    nonet_put_node(r->f, NODE_COUPLES, couples, 2 * g->count, NULL, 0);
    scatter(g, couples);
    nonet_put_machine(r->f, couples, g->count, (machine){step_numbering, .a = regions});
    for (int region = 0; region < regions; region++) {
        nonet_put_node(r->f, NODE_CONNECTED, r->cells, r->count,
                       (int[]){1 << region, g->columns, size}, 3);
        if (size != r->puzzle->size || regions != size)
            nonet_put_count(r->f, r->cells, r->count, 1u << region, size, size);
    }
}

/* It reads the first cell's region, the others', and last the count. The state has five bits for
 * the region, one for whether the run at hand has ended, and then the count. `list` marks where an
 * arm starts, and `a` is what the count leaves out. */
static int64_t step_own_region(const machine *m, int64_t state, int place, int value)
{
    if (place == 0)
        return value + 64;
    if (place == m->last)
        return state / 64 - m->a == value ? 0 : REJECT;
    state &= m->list[place] ? ~32 : ~0;
    state = state % 64 == value ? state + 64 : state | 32;
    state &= place + 1 == m->last || m->list[place + 1] ? ~32 : ~0;
    return state / 64 > m->b ? REJECT : state;
}

/* With no list, the arms go all four ways, and the count is of the cells around. */
static void list_around(iss *r, int centre, bool has_arms)
{
    r->cells[r->count++] = centre;
    for (int way = 0; way < 9; way++) {
        if (way == 4 || (has_arms && way % 2 == 0))
            continue;
        if (has_arms && r->count > 1)
            r->cells[r->count++] = LINE_BREAK;
        if (has_arms && r->count > 1)
            r->cells[r->count++] = centre;
        for (int cell = centre;
             (cell = nonet_iss_neighbour(r, cell, way / 3 - 1, way % 3 - 1)) != ABSENT;) {
            r->cells[r->count++] = cell;
            if (!has_arms)
                break;
        }
    }
}

/* The type's value is 1 for runs along arms, and 0 for a count of any cells. */
void nonet_iss_chaos_count(iss *r, const iss_type *type)
{
    const cell_group *g = nonet_iss_group(r, slice_of("CC"));
    int counter = nonet_iss_cell(r, take_argument(r)), starts[MOST_CELLS + 1] = {0}, kept = 1;
    slice word = take_argument(r);
    int offset = is_empty(word) ? 0 : nonet_iss_number(r, word, 0, 1);

    if (!nonet_iss_cells(r, counter >= g->count, type->value))
        return;
    if (!r->count)
        list_around(r, g->first + counter, type->value);
    for (int i = 0; i < r->count; i++) {
        int cell = r->cells[i];
        if (cell == LINE_BREAK ? i == 0 || i + 1 == r->count || r->cells[++i] != r->cells[0]
                               : nonet_iss_group_of(r, cell) != g)
            nonet_iss_fault(r, "it should list region cells, and each arm start at the first");
        starts[kept] |= cell == LINE_BREAK || !type->value;
        if (cell != LINE_BREAK && i > 0)
            r->cells[kept++] = cell;
    }
    r->cells[kept] = counter;
    r->count = kept + 1;
    put_machine(r, (machine){step_own_region, .a = offset, .b = r->region_size, .list = starts});
}
