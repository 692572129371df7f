/* Facts that follow from the stated ones, but that no propagator would find alone. */
#include "search/plain/engine.h"

enum { MOST_EXTRA_HOUSES = 32, MOST_PIECES = 320, MOST_DERIVED = 512 };

/* ---- Houses ---- */

/* The lines that some extra houses touch hold each digit once for each line. If the houses are
 * disjoint and one fewer than the lines, the cells left over are a house too. */
static void derive_leftover(fact_list *facts, const cellset *houses, const uint32_t *lines,
                            int count, int leader, int first_line)
{
    int size = facts->puzzle->size, words = (size * size + 63) / 64, inside = 0;
    cell_id cells[MOST_CELLS];
    cellset area = {{0}};

    for (uint32_t left = lines[leader]; left; left &= left - 1) {
        cellset line =
            set_of_cells(fact_cells(facts, fact_at(facts, first_line + first_of(left))), size);
        add_cells(&area, &line, words);
    }
    for (int i = 0; i < count; i++)
        if (lies_within(&houses[i], &area, words)) {
            if (i < leader && lines[i] == lines[leader])
                return;
            remove_cells(&area, &houses[i], words);
            inside++;
        }
    if (inside == mask_size(lines[leader]) - 1)
        nonet_state_distinct(facts, cells, list_cells(&area, words, cells));
}

/* If disjoint houses, stated and derived, are one short of filling the grid, the rest is the last.
 */
static void derive_last_house(fact_list *facts, const cellset *houses, int count, int first_derived)
{
    int size = facts->puzzle->size, words = (size * size + 63) / 64, disjoint = 0, found = 0;
    cellset covered = {{0}};
    cell_id cells[LARGEST_SIZE];

    for (int i = 0; i < count + fact_count(facts) - first_derived; i++) {
        cellset house =
            i < count
                ? houses[i]
                : set_of_cells(fact_cells(facts, fact_at(facts, first_derived + i - count)), size);
        if (!sets_meet(&house, &covered, words)) {
            add_cells(&covered, &house, words);
            disjoint++;
        }
    }
    for (int cell = 0; cell < size * size && disjoint == size - 1; cell++)
        if (!has(&covered, cell))
            cells[found++] = (cell_id)cell;
    nonet_state_distinct(facts, cells, found);
}

static bool is_on_board(const fact_list *facts, const fact *f)
{
    for (int i = 0; i < f->count; i++)
        if (fact_cells(facts, f)[i] >= facts->puzzle->board.cell_count)
            return false;
    return true;
}

/* Windoku's hidden houses are of this kind. */
void nonet_derive_houses(fact_list *facts)
{
    int size = facts->puzzle->size, count = 0, stated = fact_count(facts);
    cellset houses[MOST_EXTRA_HOUSES];
    uint32_t lines[2][MOST_EXTRA_HOUSES];

    for (int i = facts->house_count; i < stated && count < MOST_EXTRA_HOUSES; i++) {
        const fact *f = fact_at(facts, i);
        if (f->kind != FACT_DISTINCT || f->count != size || !is_on_board(facts, f))
            continue;
        lines[0][count] = lines[1][count] = 0;
        for (int j = 0; j < size; j++) {
            lines[0][count] |= 1u << fact_cells(facts, f)[j] / size;
            lines[1][count] |= 1u << fact_cells(facts, f)[j] % size;
        }
        /* Those in every row and column, such as diagonals, leave nothing over. */
        houses[count] = set_of_cells(fact_cells(facts, f), size);
        count += lines[0][count] != mask_up_to(size) || lines[1][count] != mask_up_to(size);
    }
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 2; way++)
            derive_leftover(facts, houses, lines[way], count, i, way * size);
    if (fact_count(facts) > stated)
        derive_last_house(facts, houses, count, stated);
}

/* ---- Sums ---- */

typedef struct {
    cellset cells;
    int total, count;
} piece;

typedef struct {
    engine *e;
    int words, longest; /* the most cells in a sum whose cells need not all differ */
    int piece_count, known_count;
    piece pieces[MOST_PIECES];                  /* stated sums that do not overlap */
    uint64_t known[MOST_PIECES + MOST_DERIVED]; /* hashes of the sums so far */
    cellset houses[MOST_HOUSES];
} deriver;

/* A sum that is taken for a known one by chance is merely not derived. */
static bool is_new(deriver *d, const cellset *added, const cellset *subtracted)
{
    uint64_t hashes[2] = {0, 0};

    for (int i = 0; i < d->words; i++) {
        hashes[0] = (hashes[0] ^ hashes[0] >> 31) * UINT64_C(0x9e3779b97f4a7c15) + added->words[i];
        hashes[1] =
            (hashes[1] ^ hashes[1] >> 31) * UINT64_C(0x9e3779b97f4a7c15) + subtracted->words[i];
    }
    uint64_t hash = hashes[0] > hashes[1] ? hashes[0] - hashes[1] : hashes[1] - hashes[0];
    for (int i = 0; i < d->known_count; i++)
        if (d->known[i] == hash)
            return false;
    if (d->known_count == MOST_PIECES + MOST_DERIVED)
        return false;
    d->known[d->known_count++] = hash;
    return true;
}

static bool all_differ(const engine *e, const cell_id *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!must_differ(e, cells[i], cells[j]))
                return false;
    return true;
}

/* With no cell, the total is one that cannot be. */
static void state_total(fact_list *facts, const cell_id *cells, const int *weights, int count,
                        int total)
{
    if (count)
        nonet_state_fact(facts, FACT_SUM, cells, weights, count, total);
    else
        nonet_state_digits(facts, 0, 0);
}

/* States, if it is short, that the area's cells less those taken sum to the total. */
static void state_difference(deriver *d, const cellset *area, const cellset *taken, int total)
{
    cell_id cells[MOST_CELLS];
    int weights[MOST_CELLS], plus = count_outside(area, taken, d->words);
    int count = plus + count_outside(taken, area, d->words);
    bool may_be_cage = count < d->e->size && (plus == 0 || plus == count);

    if (count == 0 ? total == 0 : count > d->longest && !may_be_cage)
        return;
    cellset added = *area, subtracted = *taken;
    remove_cells(&added, taken, d->words);
    remove_cells(&subtracted, area, d->words);
    list_cells(&added, d->words, cells);
    list_cells(&subtracted, d->words, cells + plus);
    if (count > d->longest && !all_differ(d->e, cells, count))
        return;
    for (int i = 0; i < count; i++)
        weights[i] = i < plus ? 1 : -1;
    if (is_new(d, &added, &subtracted))
        state_total(&d->e->facts, cells, weights, count, total);
}

/* An area of whole houses has a known sum. Less the pieces inside it, that leaves its INNIES. Less
 * the pieces that cross its border too, it leaves their OUTIES. Or each piece may go whichever way
 * leaves fewer cells. */
static void derive_from_area(deriver *d, const cellset *area, int house_count)
{
    enum { INSIDE, MOSTLY_INSIDE, CROSSING, KINDS };
    int size = d->e->size, words = d->words, total = house_count * size * (size + 1) / 2;
    int totals[KINDS] = {0};
    cellset kinds[KINDS] = {{{0}}}, taken = {{0}};

    for (int i = 0; i < d->piece_count; i++) {
        const piece *p = &d->pieces[i];
        if (!sets_meet(&p->cells, area, words))
            continue;
        int outside = count_outside(&p->cells, area, words);
        int kind = outside == 0 ? INSIDE : 2 * outside < p->count ? MOSTLY_INSIDE : CROSSING;
        add_cells(&kinds[kind], &p->cells, words);
        totals[kind] += p->total;
    }
    for (int kind = 0; kind < KINDS; kind++) {
        if (totals[kind] == 0)
            continue;
        add_cells(&taken, &kinds[kind], words);
        total -= totals[kind];
        state_difference(d, area, &taken, total);
    }
}

static bool is_plain_sum(const fact_list *facts, const fact *f)
{
    bool plain = f->kind == FACT_CAGE || f->kind == FACT_SUM;

    for (int i = 0; i < f->count && plain; i++)
        plain = fact_weights(facts, f)[i] == 1;
    return plain;
}

static void find_pieces(deriver *d)
{
    const fact_list *facts = &d->e->facts;
    cellset covered = {{0}}, none = {{0}};

    for (int i = facts->house_count; i < fact_count(facts) && d->piece_count < MOST_PIECES; i++) {
        const fact *f = fact_at(facts, i);
        if (f->constraint < 0 || !is_plain_sum(facts, f))
            continue;
        piece p = {set_of_cells(fact_cells(facts, f), f->count), f->value, f->count};
        if (!sets_meet(&p.cells, &covered, d->words) && is_new(d, &p.cells, &none)) {
            add_cells(&covered, &p.cells, d->words);
            d->pieces[d->piece_count++] = p;
        }
    }
}

static bool are_joined(const deriver *d, const cellset *a, const cellset *b)
{
    for (int i = 0; i < d->piece_count; i++)
        if (sets_meet(&d->pieces[i].cells, a, d->words) &&
            sets_meet(&d->pieces[i].cells, b, d->words))
            return true;
    return false;
}

/* Areas of two regions that pieces join. */
static void derive_from_regions(deriver *d)
{
    int first = 2 * d->e->size,
        end = d->e->house_count < 3 * d->e->size ? d->e->house_count : 3 * d->e->size;

    for (int a = first; a < end; a++)
        for (int b = a + 1; b < end; b++) {
            if (sets_meet(&d->houses[a], &d->houses[b], d->words) ||
                !are_joined(d, &d->houses[a], &d->houses[b]))
                continue;
            cellset two = d->houses[a];
            add_cells(&two, &d->houses[b], d->words);
            derive_from_area(d, &two, 2);
        }
}

void nonet_derive_sums(engine *e, bool thorough)
{
    deriver d;
    int size = e->size;

    d.e = e;
    d.words = e->set_words;
    d.longest = thorough ? 8 : 3;
    d.piece_count = d.known_count = 0;
    find_pieces(&d);
    if (d.piece_count == 0)
        return;
    memset(d.houses, 0, (size_t)e->house_count * sizeof *d.houses); /* for the analyzer */
    for (int house = 0; house < e->house_count; house++) {
        d.houses[house] = set_of_cells(e->house_cells[house], size);
        derive_from_area(&d, &d.houses[house], 1);
    }
    if (!is_square(&e->facts.puzzle->board))
        return;
    for (int first = 0; first < 2 * size; first += thorough ? 1 : size) {
        cellset run = d.houses[first];
        for (int last = first + 1; last % size != 0; last++) {
            add_cells(&run, &d.houses[last], d.words);
            derive_from_area(&d, &run, last - first + 1);
        }
    }
    if (thorough)
        derive_from_regions(&d);
}
