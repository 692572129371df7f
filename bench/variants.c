/* The benchmark's own variant puzzles: a random solution, constraints that it obeys, and then clues
 * taken away for as long as it stays the only one. */
#include <stdlib.h>
#include <string.h>

#include "bench.h"

typedef struct {
    nonet_puzzle *puzzle;
    int size;
    uint8_t solution[NONET_MOST_CELLS];
    int order[NONET_MOST_CELLS]; /* the cells, shuffled */
    unsigned short random[3];
} draft;

static int below(draft *d, int bound)
{
    return (int)(nrand48(d->random) % bound);
}

static void add(draft *d, const char *rule, const int *cells, int count, int value)
{
    checked(nonet_puzzle_add(NULL, d->puzzle, rule, cells, count, &value, value > 0));
}

/* A side neighbour, or at an edge perhaps the cell itself. */
static int neighbour(draft *d, int cell)
{
    int step = below(d, 2) ? 1 : -1, down = below(d, 2);
    int place = (down ? cell / d->size : cell % d->size) + step;

    return place < 0 || place >= d->size ? cell : cell + step * (down ? d->size : 1);
}

static void fill_with_cages(draft *d, int largest)
{
    bool caged[NONET_MOST_CELLS] = {false};

    for (int i = 0; i < d->size * d->size; i++) {
        int cells[NONET_MOST_CELLS] = {d->order[i]}, count = 0, sum = 0;
        unsigned digits = 0;
        if (caged[cells[0]])
            continue;
        for (int tries = 0, cell = cells[0]; tries < largest * largest && count < largest;
             tries++) {
            if (!caged[cell] && !(digits >> d->solution[cell] & 1)) {
                caged[cell] = true;
                digits |= 1u << d->solution[cell];
                sum += d->solution[cell];
                cells[count++] = cell;
            }
            cell = neighbour(d, cells[below(d, count + !count)]);
        }
        add(d, "killercage", cells, count, sum);
    }
}

static void add_cages(draft *d)
{
    fill_with_cages(d, 4);
}

static void add_big_cages(draft *d)
{
    fill_with_cages(d, 7);
}

/* The long diagonals that start on the top row. */
static void add_little_killers(draft *d)
{
    for (int i = 0; i < 2 * d->size; i++) {
        int cells[NONET_MOST_CELLS], column = i / 2, step = i % 2 ? 1 : -1, count = 0, sum = 0;
        for (; column >= 0 && column < d->size; column += step, count++) {
            cells[count] = count * d->size + column;
            sum += d->solution[cells[count]];
        }
        if (count > 3)
            add(d, "littlekillersum", cells, count, sum);
    }
}

/* Cells with the same digit can swap regions. These regions are not connected. */
static void scramble_regions(draft *d)
{
    int8_t regions[NONET_MOST_CELLS];
    int count = d->size * d->size;

    memcpy(regions, nonet_puzzle_regions(d->puzzle), (size_t)count);
    for (int i = 1; i < count; i++) {
        int a = d->order[i - 1], b = d->order[i];
        int8_t region = regions[a];
        if (d->solution[a] == d->solution[b]) {
            regions[a] = regions[b];
            regions[b] = region;
        }
    }
    checked(nonet_puzzle_fill(NULL, d->puzzle, NULL, NULL, regions));
}

/* Marks short walks with the first rule that they happen to obey. */
static void add_lines(draft *d)
{
    for (int i = 0; i < 4 * d->size; i++) {
        int cells[3] = {d->order[i], neighbour(d, d->order[i])};
        cells[2] = neighbour(d, cells[1]);
        int a = d->solution[cells[0]], b = d->solution[cells[1]], c = d->solution[cells[2]];
        if (a == b + c)
            add(d, "arrow", cells, 3, 0);
        else if (a < b && b < c)
            add(d, "thermometer", cells, 3, 0);
        else if (abs(a - b) == 1)
            add(d, "difference", cells, 2, 0);
        else if (abs(a - b) >= 5)
            add(d, "whispers", cells, 2, 0);
    }
}

static void add_sandwiches(draft *d)
{
    for (int line = 0; line < 2 * d->size; line++) {
        int cells[NONET_LONGEST_SIDE], crusts = 0, sum = 0;
        for (int i = 0; i < d->size; i++) {
            cells[i] = line % 2 ? i * d->size + line / 2 : line / 2 * d->size + i;
            bool is_crust = d->solution[cells[i]] == 1 || d->solution[cells[i]] == d->size;
            crusts += is_crust;
            sum += !is_crust && crusts == 1 ? d->solution[cells[i]] : 0;
        }
        checked(nonet_puzzle_add(NULL, d->puzzle, "sandwichsum", cells, d->size, &sum, 1));
    }
}

/* Rules as data: two neighbours have one of two sums, or fit a random table. */
static void add_own_rules(draft *d)
{
    enum { ANY = 2, PAIRS = 5, SUM = 6, HEAD = 5 };

    for (int i = 0; i < d->size * d->size; i++) {
        int a = d->order[i], b = neighbour(d, a), sum = d->solution[a] + d->solution[b];
        int decoy = 3 + below(d, 2 * d->size - 3);
        int choice[] = {ANY, 0, 16, SUM, 2, 3, a, b, sum, 1, 1, SUM, 2, 3, a, b, decoy, 1, 1};
        int table[HEAD + NONET_LONGEST_SIDE] = {PAIRS, 2, d->size, a, b};
        for (int digit = 0; digit < d->size; digit++)
            table[HEAD + digit] = below(d, 1 << d->size);
        table[HEAD + d->solution[a] - 1] |= 1 << (d->solution[b] - 1);
        if (a != b)
            checked(
                nonet_puzzle_add(NULL, d->puzzle, "nonet_rules", NULL, 0, i % 2 ? choice : table,
                                 i % 2 ? (int)(sizeof choice / sizeof *choice) : HEAD + d->size));
    }
}

typedef struct {
    const char *name;
    int size, puzzles;
    int percent_tried;          /* of the clues; large grids with fewer take too long to make */
    const char *rule;           /* of the whole grid, or NULL */
    void (*decorate)(draft *d); /* or NULL */
} recipe;

static const recipe recipes[] = {
    {"killer", 9, 30, 100, NULL, add_cages},
    {"jigsaw", 9, 50, 100, NULL, scramble_regions},
    {"diagonal", 9, 30, 100, "diagonal", NULL},
    {"windoku", 9, 30, 100, "windoku", NULL},
    {"mixed", 9, 30, 100, NULL, add_lines},
    {"sandwich", 9, 10, 100, NULL, add_sandwiches},
    {"own-rules", 9, 10, 100, NULL, add_own_rules},
    {"12x12", 12, 30, 100, NULL, NULL},
    {"big-cages", 9, 10, 100, NULL, add_big_cages},
    {"little-killer", 9, 10, 82, NULL, add_little_killers},
    {"16x16", 16, 10, 90, NULL, NULL},
    {"25x25", 25, 3, 58, NULL, NULL},
};

static int keep_solution(void *user, const uint8_t *solution)
{
    draft *d = user;

    memcpy(d->solution, solution, (size_t)d->size * (size_t)d->size);
    return 0;
}

static int64_t count_with(draft *d, const uint8_t *clues, int limit)
{
    checked(nonet_puzzle_fill(NULL, d->puzzle, clues, NULL, NULL));
    return checked(nonet_puzzle_solutions(shared_context(), d->puzzle, limit,
                                          limit == 1 ? keep_solution : NULL, d));
}

static void make_puzzle(draft *d, const recipe *r)
{
    uint8_t clues[NONET_MOST_CELLS];
    int count = r->size * r->size;

    d->size = r->size;
    checked(nonet_puzzle_new(r->size, &d->puzzle));
    if (r->rule)
        add(d, r->rule, NULL, 0, 0);
    do {
        for (int i = 0; i < count; i++) {
            int other = below(d, i + 1);
            d->order[i] = d->order[other];
            d->order[other] = i;
        }
        memset(clues, 0, sizeof clues);
        for (int i = 0; i < r->size; i++)
            clues[d->order[i]] = (uint8_t)(i + 1);
    } while (count_with(d, clues, 1) == 0);
    if (r->decorate)
        r->decorate(d);
    memcpy(clues, d->solution, sizeof clues);
    for (int i = 0; i < count * r->percent_tried / 100; i++) {
        clues[d->order[i]] = 0;
        if (count_with(d, clues, 2) > 1)
            clues[d->order[i]] = d->solution[d->order[i]];
    }
    checked(nonet_puzzle_fill(NULL, d->puzzle, clues, NULL, NULL));
}

puzzle_set make_variant_set(const char *name, uint64_t seed)
{
    draft d = {.random = {(unsigned short)seed, (unsigned short)(seed >> 16),
                          (unsigned short)(seed >> 32)}};
    const recipe *r = recipes;

    while (strcmp(r->name, name) != 0)
        r++;
    puzzle_set set = {name, (size_t)r->puzzles, NULL,
                      resize(NULL, (size_t)r->puzzles, sizeof(nonet_puzzle *))};
    for (int i = 0; i < r->puzzles; i++) {
        make_puzzle(&d, r);
        set.puzzles[i] = d.puzzle;
    }
    return set;
}
