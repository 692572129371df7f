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
    int kind; /* for the latest area */
} piece;

typedef struct {
    engine *e;
    int words, longest; /* the most cells in a sum whose cells need not all differ */
    int piece_count, known_count;
    piece pieces[MOST_PIECES];                  /* stated sums that do not overlap */
    uint64_t known[MOST_PIECES + MOST_DERIVED]; /* hashes of the sums so far */
    uint16_t piece_of[MOST_CELLS];              /* or MOST_PIECES */
} deriver;

/* Whole houses that do not overlap, so that its sum is known. */
typedef struct {
    cellset cells;
    int house_count;
    uint16_t inside[MOST_PIECES + 1]; /* how many cells of each piece it has */
} house_area;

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

/* Which pieces are taken from an area: those of one kind, and the kinds before it. */
enum { INSIDE, MOSTLY_INSIDE, CROSSING, OUTSIDE, KINDS };

/* States that the area's cells, less those of the pieces taken, sum to the total. */
static void state_difference(deriver *d, const house_area *a, int last_kind, int total)
{
    cell_id cells[MOST_CELLS];
    int weights[MOST_CELLS];
    cellset added = a->cells, subtracted = NO_CELLS;

    for (int word = 0; word < d->words; word++) {
        uint64_t taken = 0;
        for (int i = 0; i < d->piece_count; i++)
            taken |= d->pieces[i].cells.words[word] & -(uint64_t)(d->pieces[i].kind <= last_kind);
        added.words[word] &= ~taken;
        subtracted.words[word] = taken & ~a->cells.words[word];
    }
    int plus = list_cells(&added, d->words, cells);
    int count = plus + list_cells(&subtracted, d->words, cells + plus);
    if (count > d->longest && !all_differ(d->e, cells, count))
        return;
    for (int i = 0; i < count; i++)
        weights[i] = i < plus ? 1 : -1;
    if (is_new(d, &added, &subtracted))
        state_total(&d->e->facts, cells, weights, count, total);
}

/* Less the pieces inside it, an area leaves its INNIES. Less the pieces that cross its border too,
 * it leaves their OUTIES. Or each piece may go whichever way leaves fewer cells. Only what is
 * short, or may be a cage, is stated. */
static void derive_from_area(deriver *d, const house_area *a)
{
    int size = d->e->size, total = a->house_count * size * (size + 1) / 2;
    int innies = a->house_count * size, outies = 0;
    struct {
        int total, inside, count;
    } kinds[KINDS] = {{0}};

    for (int i = 0; i < d->piece_count; i++) {
        piece *p = &d->pieces[i];
        int inside = a->inside[i];
        int kind = p->kind = (inside < p->count) + (2 * inside <= p->count) + (inside == 0);
        kinds[kind].total += p->total;
        kinds[kind].inside += inside;
        kinds[kind].count += p->count;
    }
    for (int kind = 0; kind < OUTSIDE; kind++) {
        total -= kinds[kind].total;
        innies -= kinds[kind].inside;
        outies += kinds[kind].count - kinds[kind].inside;
        int count = innies + outies;
        bool may_be_cage = count < size && (innies == 0 || outies == 0);
        if (kinds[kind].count > 0 && (count == 0 ? total != 0 : count <= d->longest || may_be_cage))
            state_difference(d, a, kind, total);
    }
}

static void add_to_area(const deriver *d, house_area *a, int house)
{
    a->house_count++;
    for (int i = 0; i < d->e->size; i++) {
        include(&a->cells, d->e->house_cells[house][i]);
        a->inside[d->piece_of[d->e->house_cells[house][i]]]++;
    }
}

static void start_area(const deriver *d, house_area *a, int house)
{
    a->cells = NO_CELLS;
    a->house_count = a->inside[MOST_PIECES] = 0;
    memset(a->inside, 0, (size_t)d->piece_count * sizeof *a->inside);
    add_to_area(d, a, house);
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

    for (int cell = 0; cell < d->e->cell_count; cell++)
        d->piece_of[cell] = MOST_PIECES;
    for (int i = facts->house_count; i < fact_count(facts) && d->piece_count < MOST_PIECES; i++) {
        const fact *f = fact_at(facts, i);
        if (f->constraint < 0 || !is_plain_sum(facts, f))
            continue;
        piece p = {set_of_cells(fact_cells(facts, f), f->count), f->value, f->count, OUTSIDE};
        if (!sets_meet(&p.cells, &covered, d->words) && is_new(d, &p.cells, &none)) {
            add_cells(&covered, &p.cells, d->words);
            for (int j = 0; j < f->count; j++)
                d->piece_of[fact_cells(facts, f)[j]] = (uint16_t)d->piece_count;
            d->pieces[d->piece_count++] = p;
        }
    }
}

/* Whether a piece joins them, and they do not overlap. */
static bool is_joined(const deriver *d, const house_area *a, int house)
{
    bool joined = false, overlaps = false;

    for (int i = 0; i < d->e->size; i++) {
        int cell = d->e->house_cells[house][i];
        joined |= d->piece_of[cell] != MOST_PIECES && a->inside[d->piece_of[cell]];
        overlaps |= has(&a->cells, cell);
    }
    return joined && !overlaps;
}

static void derive_from_regions(deriver *d)
{
    int end = d->e->house_count < 3 * d->e->size ? d->e->house_count : 3 * d->e->size;
    house_area a;

    for (int first = 2 * d->e->size; first < end; first++)
        for (int second = first + 1; second < end; second++) {
            start_area(d, &a, first);
            if (!is_joined(d, &a, second))
                continue;
            add_to_area(d, &a, second);
            derive_from_area(d, &a);
        }
}

void nonet_derive_sums(engine *e, bool thorough)
{
    deriver d;
    house_area a;
    int size = e->size;

    d.e = e;
    d.words = e->set_words;
    d.longest = thorough ? 8 : 3;
    d.piece_count = d.known_count = 0;
    find_pieces(&d);
    if (d.piece_count == 0)
        return;
    for (int house = 0; house < e->house_count; house++) {
        start_area(&d, &a, house);
        derive_from_area(&d, &a);
    }
    if (!is_square(&e->facts.puzzle->board))
        return;
    for (int first = 0; first < 2 * size; first += thorough ? 1 : size) {
        start_area(&d, &a, first);
        for (int last = first + 1; last % size != 0; last++) {
            add_to_area(&d, &a, last);
            derive_from_area(&d, &a);
        }
    }
    if (thorough)
        derive_from_regions(&d);
}
