/* Aligned pair and triple exclusion. Try every way to fill two or three cells, and reject those
 * that repeat a digit between peers or take all the candidates of an "excluder" that sees them all.
 * A candidate that is in no way left is false. The pattern is the cells; the others are excluders.
 */
#include "logic/patterns/patterns.h"

typedef struct {
    const board *board;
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
        unsigned forbidden = rest & (rest - 1) ? 0 : rest ? rest : ALL_DIGITS;
        choices &= ~forbidden;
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

static bool use_alignment(alignment *a, cell_set excluders, step *s)
{
    const board *b = a->board;
    unsigned digits = 0, lost = 0;
    cell_set effective = {0};

    for (int i = 0; i < a->size; i++) {
        digits |= b->candidates[a->cells[i]];
        a->possible[i] = 0;
    }
    a->excluder_count = 0;
    for (int cell; next_cell(&excluders, &cell);) {
        if (b->candidates[cell] & ~digits)
            continue;
        a->excluders[a->excluder_count++] = b->candidates[cell];
        effective |= only_cell(cell);
    }
    if (a->excluder_count == 0)
        return false;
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
    s->other_cells = effective;
    nonet_step_rely_on_cells(s, b, s->cells | effective);
    return true;
}

/* The third cell is itself an excluder of the first or the second. */
static bool use_third_cells(alignment *a, cell_set small, cell_set common, step *s)
{
    cell_set choices = small & ~only_cell(a->cells[0]) & ~only_cell(a->cells[1]);
    uint8_t thirds[20];

    for (int i = 0; i < 2; i++) {
        for (int n = 0, count = nonet_in_peer_order(a->cells[i], choices, thirds); n < count; n++) {
            cell_set excluders = common & peers_of(thirds[n]);
            a->cells[2] = thirds[n];
            if (several_cells(excluders) && use_alignment(a, excluders, s))
                return true;
        }
        choices &= ~peers_of(a->cells[i]);
    }
    return false;
}

bool nonet_find_aligned_exclusion(const board *b, int size, step_search *search)
{
    cell_set small = nonet_cells_with_up_to(b, size);
    alignment a = {.board = b, .size = size};
    uint8_t eligible[CELLS];
    int count = 0;

    for (int cell = 0; cell < CELLS; cell++)
        if (b->candidates[cell] && several_cells(small & peers_of(cell)))
            eligible[count++] = (uint8_t)cell;
    for (int second = 1; second < count; second++) {
        for (int first = 0; first < second; first++) {
            cell_set common = small & peers_of(eligible[first]) & peers_of(eligible[second]);
            if (!several_cells(common))
                continue;
            a.cells[0] = eligible[first];
            a.cells[1] = eligible[second];
            if (size == 2 ? use_alignment(&a, common, &search->found)
                          : use_third_cells(&a, small, common, &search->found))
                return true;
        }
    }
    return false;
}
