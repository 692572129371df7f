/* Aligned pair and triple exclusion. Try every way to fill two or three cells, and reject those
 * that repeat a digit between peers or take all the candidates of an "excluder" that sees them all.
 * A candidate that is in no way left is false. The pattern is the cells; the others are excluders.
 */
#include "classic/rate/patterns/patterns.h"

/* The cells that have at least one, and at least two, of some digits. */
typedef struct {
    cell_set one, two;
} holders;

enum { LOW_DIGITS = 5 };

typedef struct {
    const board *board;
    holders low[1 << LOW_DIGITS], high[1 << (DIGITS - LOW_DIGITS)]; /* for each set of digits */
    cell_set changed;
    int size, cells[3];
    int excluder_count;
    digit_set excluders[20];
    unsigned possible[3]; /* for each cell, the digits of the ways found so far */
} alignment;

/* What the last cell can still be, when the earlier ones have `used` these digits. */
static unsigned left_for_last(const alignment *a, unsigned used, unsigned choices)
{
    for (int i = 0; i < a->excluder_count; i++) {
        unsigned rest = a->excluders[i] & ~used;
        unsigned is_last = -(unsigned)!(rest & (rest - 1)), is_emptied = -(unsigned)!rest;
        choices &= ~((rest & is_last) | is_emptied);
    }
    return choices;
}

/* A digit that one cell has taken, if that keeps it from another. */
static unsigned blocking(const alignment *a, int from, int to, int digit)
{
    return (unsigned)has_cell(peers_of(a->cells[from]), a->cells[to]) << digit;
}

static void try_pairs(alignment *a)
{
    unsigned firsts = a->board->candidates[a->cells[0]],
             seconds = a->board->candidates[a->cells[1]];

    for (int x; next_bit(&firsts, &x);) {
        unsigned left = left_for_last(a, 1u << x, seconds & ~blocking(a, 0, 1, x));
        a->possible[0] |= (unsigned)(left != 0) << x;
        a->possible[1] |= left;
    }
}

static void try_triples(alignment *a)
{
    const digit_set *candidates = a->board->candidates;
    unsigned firsts = candidates[a->cells[0]];

    for (int x; next_bit(&firsts, &x);) {
        unsigned seconds = candidates[a->cells[1]] & ~blocking(a, 0, 1, x);
        unsigned thirds = candidates[a->cells[2]] & ~blocking(a, 0, 2, x);
        for (int y; next_bit(&seconds, &y);) {
            unsigned left = left_for_last(a, 1u << x | 1u << y, thirds & ~blocking(a, 1, 2, y));
            a->possible[0] |= (unsigned)(left != 0) << x;
            a->possible[1] |= (unsigned)(left != 0) << y;
            a->possible[2] |= left;
        }
    }
}

static void list_holders(const cell_set *of_digit, int digits, holders *table)
{
    table[0] = (holders){{0}, {0}};
    for (unsigned set = 1; set < 1u << digits; set++) {
        holders rest = table[set & (set - 1)];
        cell_set more = of_digit[lowest_bit(set)];
        table[set] = (holders){rest.one | more, rest.two | (rest.one & more)};
    }
}

/* The holders of the digits other than these. */
static holders beyond(const alignment *a, unsigned digits)
{
    unsigned others = ALL_DIGITS & ~digits;
    holders low = a->low[others % (1 << LOW_DIGITS)], high = a->high[others >> LOW_DIGITS];

    return (holders){low.one | high.one, low.two | high.two | (low.one & high.one)};
}

/* It takes two excluders that the cells could empty. What follows from one is a set, a wing or a
 * locked candidate, which all come earlier. */
static bool use_alignment(alignment *a, cell_set excluders, step *s)
{
    const board *b = a->board;
    unsigned digits = 0, lost = 0;
    cell_set rest = excluders;

    for (int i = 0; i < a->size; i++) {
        digits |= b->candidates[a->cells[i]];
        a->possible[i] = 0;
    }
    a->excluder_count = 0;
    for (int cell; next_cell(&rest, &cell);)
        a->excluders[a->excluder_count++] = b->candidates[cell];
    if (a->size == 2)
        try_pairs(a);
    else
        try_triples(a);
    for (int i = 0; i < a->size; i++)
        lost |= b->candidates[a->cells[i]] & ~a->possible[i];
    if (!lost)
        return false;

    nonet_step_begin(s, a->size == 2 ? ALIGNED_PAIR : ALIGNED_TRIPLE);
    for (int i = 0; i < a->size; i++) {
        s->cells |= only_cell(a->cells[i]);
        nonet_step_remove(s, b, only_cell(a->cells[i]), ALL_DIGITS & ~a->possible[i]);
    }
    s->digits = digits;
    s->other_cells = excluders;
    nonet_step_rely_on_cells(s, b, s->cells | excluders);
    return true;
}

/* The cells that lie in one house with these two (which may be the same), but not in a second.
 * Cells that lie so have all their excluders in that house, and whatever they could remove, a naked
 * or hidden set has. */
static cell_set sharing_one_house(int one, int other)
{
    cell_set cells = {0};

    for (int kind = 0; kind < KINDS; kind++)
        if (nonet_cells[one].houses[kind] == nonet_cells[other].houses[kind])
            cells ^= cells_in(nonet_cells[one].houses[kind]);
    return cells;
}

static cell_set seeing_two(cell_set cells)
{
    cell_set one = {0}, two = {0};

    for (int cell; next_cell(&cells, &cell);) {
        two |= one & peers_of(cell);
        one |= peers_of(cell);
    }
    return two;
}

/* Each of three cells takes one digit, so any two must have all of an excluder's but one. */
static cell_set excluders_with_third(const alignment *a, cell_set of_pair, int third)
{
    const digit_set *candidates = a->board->candidates;
    unsigned x = candidates[a->cells[0]], y = candidates[a->cells[1]], z = candidates[third];

    return of_pair & peers_of(third) &
           ~(beyond(a, x | y | z).one | beyond(a, x | z).two | beyond(a, y | z).two);
}

/* The third cell is itself an excluder of the first or the second. */
static bool use_third_cells(alignment *a, cell_set small, cell_set excluders, step *s)
{
    int one = a->cells[0], other = a->cells[1];
    cell_set thirds = {0},
             choices = seeing_two(excluders) & small & (peers_of(one) | peers_of(other));
    uint8_t ordered[20];

    choices &= ~(only_cell(one) | only_cell(other) | sharing_one_house(one, other));
    if (!any_cell(a->changed & (excluders | only_cell(one) | only_cell(other))))
        choices &= a->changed;
    for (int third; next_cell(&choices, &third);)
        if (several_cells(excluders_with_third(a, excluders, third)))
            thirds |= only_cell(third);
    for (int i = 0; i < 2 && any_cell(thirds); i++) {
        for (int n = 0, count = nonet_in_peer_order(a->cells[i], thirds, ordered); n < count; n++) {
            a->cells[2] = ordered[n];
            if (use_alignment(a, excluders_with_third(a, excluders, ordered[n]), s))
                return true;
        }
        thirds &= ~peers_of(a->cells[i]);
    }
    return false;
}

static bool use_pair(alignment *a, cell_set small, step *s)
{
    int one = a->cells[0], other = a->cells[1];
    holders unfit = beyond(a, a->board->candidates[one] | a->board->candidates[other]);
    cell_set excluders =
        small & peers_of(one) & peers_of(other) & ~(a->size == 2 ? unfit.one : unfit.two);

    if (!several_cells(excluders))
        return false;
    if (a->size == 3)
        return use_third_cells(a, small, excluders, s);
    return use_alignment(a, excluders, s);
}

/* One cell of a pair loses x only if, for each other digit y of the second, both see a bivalue cell
 * xy. There must be three such digits, or else the second is in a naked pair or the pivot of a
 * wing. */
static cell_set possible_in_pairs(const board *b, cell_set bivalue)
{
    cell_set seeing[DIGITS][DIGITS] = {0}, possible = {0};
    cell_set three_or_more = nonet_cells_with(&b->cells, ALL_DIGITS) & ~bivalue;
    cell_set four_or_more = three_or_more & ~nonet_cells_with_up_to(b, 3);

    for (int cell; next_cell(&bivalue, &cell);) {
        unsigned pair = b->candidates[cell];
        int x = lowest_bit(pair), y = lowest_bit(pair & (pair - 1));
        seeing[y][x] = seeing[x][y] |= peers_of(cell);
    }
    for (int x = 0; x < DIGITS; x++) {
        cell_set seconds = four_or_more | (three_or_more & ~b->cells.of[x]);
        for (int y = 0; y < DIGITS; y++)
            if (y != x)
                seconds &= seeing[x][y] | ~b->cells.of[y];
        for (int second; next_cell(&seconds, &second);) {
            cell_set firsts = b->cells.of[x] & ~only_cell(second);
            unsigned others = b->candidates[second] & ~(1u << x);
            for (int y; next_bit(&others, &y);)
                firsts &= seeing[x][y];
            if (any_cell(firsts))
                possible |= firsts | only_cell(second);
        }
    }
    return possible;
}

bool nonet_find_aligned_exclusion(const board *b, int size, step_search *search)
{
    cell_set small = nonet_cells_with_up_to(b, size), earlier = {0};
    cell_set seconds =
        size == 2 ? possible_in_pairs(b, small) : nonet_cells_with(&b->cells, ALL_DIGITS);

    if (!any_cell(seconds))
        return false;
    alignment a = {.board = b, .size = size, .changed = ~search->unchanged.cells};
    list_holders(b->cells.of, LOW_DIGITS, a.low);
    list_holders(b->cells.of + LOW_DIGITS, DIGITS - LOW_DIGITS, a.high);
    for (; next_cell(&seconds, &a.cells[1]); earlier |= only_cell(a.cells[1])) {
        cell_set firsts = earlier & seeing_two(small & peers_of(a.cells[1]));
        if (size == 2)
            firsts &= ~sharing_one_house(a.cells[1], a.cells[1]);
        while (next_cell(&firsts, &a.cells[0]))
            if (use_pair(&a, small, &search->found))
                return true;
    }
    return false;
}
