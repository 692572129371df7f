#include "rules/invent.h"

#include "puzzle/symmetry.h"

void nonet_shuffle_cells(random_stream *random, cell_id *cells, int count)
{
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        cells[i] = (cell_id)i;
        cells[i] = cells[other];
        cells[other] = (cell_id)i;
    }
}

/* ---- Lines ---- */

enum { HEADINGS = 8, NO_HEADING = -1, MOST_BENDS = 2 };
enum { CELL_WORTH = 6, BEND_COST = 3, SLANT_COST = 1 };

/* Clockwise, so that the odd ones slant. */
static const int8_t downs[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int8_t rights[HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};

typedef struct {
    int count, bends, worth;
    cell_id cells[LONGEST_INVENTED_LINE];
    uint8_t digits[LONGEST_INVENTED_LINE];
} line;

static int corner_between(int size, int first, int second)
{
    int column = first % size < second % size ? first % size : second % size;

    return (first < second ? first : second) / size * size + column;
}

static bool is_slanting(int size, int first, int second)
{
    return first / size != second / size && first % size != second % size;
}

/* The next cell in a heading, or -1 if the line may not go there. */
static int step_from(const invention *v, const line *l, int heading)
{
    int size = v->puzzle->size, from = l->cells[l->count - 1];
    int row = from / size + downs[heading], column = from % size + rights[heading];
    int to = row * size + column;

    if (row < 0 || row >= size || column < 0 || column >= size || v->is_on_line[to] ||
        (heading % 2 && v->is_crossed[corner_between(size, from, to)]))
        return -1;
    for (int i = 0; i < l->count - 1; i++)
        if (abs(l->cells[i] / size - row) + abs(l->cells[i] % size - column) <= 1)
            return -1;
    return to;
}

static void extend(const invention *v, const line_style *style, const line *l, int last, line *best)
{
    for (int heading = 0; heading < HEADINGS; heading++) {
        int turn = last == NO_HEADING ? 0 : abs((heading - last + 12) % HEADINGS - 4);
        int to = step_from(v, l, heading);
        /* A right angle between two slants makes a zigzag. */
        if (to < 0 || turn > 2 - heading % 2 || l->bends + (turn > 0) > MOST_BENDS ||
            abs(v->solution[to] - l->digits[l->count - 1]) < style->least_gap)
            continue;
        line longer = *l;
        longer.cells[longer.count] = (cell_id)to;
        longer.digits[longer.count++] = v->solution[to];
        longer.bends += turn > 0;
        longer.worth += CELL_WORTH - BEND_COST * (turn > 0) - SLANT_COST * (heading % 2);
        line_state state = style->judge(longer.digits, longer.count);
        if (state == LINE_HOLDS && longer.count >= style->shortest && longer.worth > best->worth)
            *best = longer;
        if (state != LINE_FAILS && longer.count < style->longest)
            extend(v, style, &longer, heading, best);
    }
}

void nonet_reserve_line(invention *v, const cell_id *cells, int count)
{
    int size = v->puzzle->size;

    for (int i = 0; i < count; i++) {
        v->is_on_line[cells[i]] = true;
        if (i > 0 && is_slanting(size, cells[i - 1], cells[i]))
            v->is_crossed[corner_between(size, cells[i - 1], cells[i])] = true;
    }
}

static int lay_line(invention *v, const line_style *style, const line *l)
{
    int bulb = style->has_bulb;
    cell_id cells[LONGEST_INVENTED_LINE + 1] = {l->cells[0]};

    memcpy(cells + bulb, l->cells, (size_t)l->count * sizeof *cells);
    nonet_reserve_line(v, l->cells, l->count);
    return v->add(v->puzzle,
                  (constraint){(int)style->rule, NO_VALUE, bulb + l->count, .bulb = bulb}, cells,
                  NULL, NULL);
}

int nonet_invent_lines(invention *v, const line_style *style)
{
    enum { FIRST_LENGTHS = 3 };
    line_style pass = *style;
    cell_id starts[MOST_CELLS];
    int room = v->line_cells, status = NONET_OK;

    assert(style->longest <= LONGEST_INVENTED_LINE);
    nonet_shuffle_cells(v->random, starts, v->puzzle->cell_count);
    for (int extra = FIRST_LENGTHS - 1; extra >= 0; extra--) {
        pass.shortest = style->shortest + extra;
        for (int i = 0; i < v->puzzle->cell_count && room > 0 && status == NONET_OK; i++) {
            line best = {0}, start = {1, .cells = {starts[i]}, .digits = {v->solution[starts[i]]}};
            if (!v->is_on_line[starts[i]] && pass.shortest <= pass.longest)
                extend(v, &pass, &start, NO_HEADING, &best);
            if (best.count)
                status = lay_line(v, style, &best);
            room -= best.count;
        }
    }
    return status;
}

/* ---- Dots ---- */

static bool has_dot(const nonet_puzzle *p, const cell_id *pair)
{
    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if (c->count == 2 && memcmp(constraint_cells(p, c), pair, 2 * sizeof *pair) == 0)
            return true;
    }
    return false;
}

int nonet_invent_dots(invention *v, rule_id rule, pair_test *fits, int value, rule_id negative)
{
    nonet_puzzle *p = v->puzzle;
    int written = rule == RULE_XV ? value : NO_VALUE;
    int status = negative == RULE_COUNT ? NONET_OK
                                        : v->add(p, (constraint){(int)negative, .value = NO_VALUE},
                                                 &(cell_id){0}, NULL, NULL);

    for (int i = 0; i < 2 * p->cell_count && status == NONET_OK; i++) {
        int cell = i / 2, other = cell + (i % 2 ? p->size : 1);
        cell_id pair[] = {(cell_id)cell, (cell_id)other};
        if ((i % 2 ? other < p->cell_count : other % p->size) &&
            fits(v->solution[cell], v->solution[other], value) && !has_dot(p, pair))
            status = v->add(p, (constraint){(int)rule, written, .count = 2}, pair, NULL, NULL);
    }
    return status;
}

int nonet_invent_signs(invention *v, rule_id rule)
{
    nonet_puzzle *p = v->puzzle;
    int status = NONET_OK;

    for (int i = 0; i < 2 * p->cell_count && status == NONET_OK; i++) {
        int cell = i / 2, other = neighbour_of(&p->board, cell, i % 2, !(i % 2));
        cell_id cells[] = {(cell_id)cell, (cell_id)other, (cell_id)cell};
        if (other != ABSENT && p->regions[cell] == p->regions[other] && !has_dot(p, cells))
            status = v->add(p, (constraint){(int)rule, NO_VALUE, .count = 2},
                            cells + (v->solution[cell] < v->solution[other]), NULL, NULL);
    }
    return status;
}

/* ---- Blocks ---- */

/* Lists a block and its image, and takes their cells if they are all free. */
static bool take_blocks(const invention *v, int corner, int side, bool *is_taken,
                        cell_id cells[2][4])
{
    const nonet_board *b = &v->puzzle->board;
    int count = side * side;

    for (int i = 0; i < count; i++) {
        int cell = neighbour_of(b, corner, i / side, i % side);
        if (cell == ABSENT || is_taken[cell])
            return false;
        cells[0][i] = (cell_id)cell;
        cells[1][count - 1 - i] = (cell_id)nonet_image_of(b, cell, NONET_ROTATE180);
    }
    for (int i = 0; i < count * count; i++)
        if (cells[0][i / count] == cells[1][i % count])
            return false;
    const bool *is_drawn_on = side == 1 ? v->is_on_line : v->is_crossed;
    if (is_drawn_on[cells[0][0]] || is_drawn_on[cells[1][0]])
        return false;
    for (int i = 0; i < count; i++)
        is_taken[cells[0][i]] = is_taken[cells[1][i]] = true;
    return true;
}

int nonet_invent_blocks(invention *v, int side, int most,
                        int (*lay)(invention *v, const cell_id *cells))
{
    cell_id corners[MOST_CELLS], cells[2][4] = {{0}};
    bool is_taken[MOST_CELLS] = {0};
    int status = NONET_OK;

    nonet_shuffle_cells(v->random, corners, v->puzzle->cell_count);
    for (int i = 0; i < v->puzzle->cell_count && most >= 2 && status == NONET_OK; i++) {
        if (!take_blocks(v, corners[i], side, is_taken, cells))
            continue;
        status = lay(v, cells[0]);
        status = status < 0 ? status : lay(v, cells[1]);
        most -= 2;
    }
    return status;
}
