/* A digit in one of the circles says how many of them hold it. */
#include "puzzle/cellset.h"
#include "puzzle/houses.h"
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/sums.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    int times[LARGEST_SIZE + 1] = {0};

    (void)where;
    for (int i = 0; i < c->count; i++)
        times[digits[constraint_cells(p, c)[i]]]++;
    for (int digit = 1; digit <= p->size; digit++)
        if (times[digit] &&
            (times[digit] > value_of(p, digit) || times[digit] + times[0] < value_of(p, digit)))
            return true;
    return false;
}

/* The cells, row by row or column by column, since each of those has a digit once. `later` says for
 * each how many houses start after it. */
typedef struct {
    int cells[MOST_CELLS], later[MOST_CELLS], count;
} tour;

static void tour_houses(const nonet_puzzle *p, const int *cells, int count, house_kind kind,
                        tour *t)
{
    cellset left = {{0}};
    house_list house;
    int groups = 0;

    for (int i = 0; i < count; i++)
        include(&left, cells[i]);
    t->count = 0;
    for (int i = 0; i < house_count(p); i++) {
        int before = t->count;
        nonet_list_house(p, i, &house);
        for (int j = 0; j < house.count && house.kind == kind; j++)
            if (has(&left, house.cells[j])) {
                left.words[house.cells[j] >> 6] ^= (uint64_t)1 << (house.cells[j] & 63);
                t->later[t->count] = groups;
                t->cells[t->count++] = house.cells[j];
            }
        groups += t->count > before;
    }
    for (int i = 0; i < count; i++)
        if (has(&left, cells[i])) {
            t->later[t->count] = groups++;
            t->cells[t->count++] = cells[i];
        }
    for (int i = 0; i < t->count; i++)
        t->later[i] = groups - 1 - t->later[i];
}

/* The state is twice how many hold `a`, plus 1 if one in the house at hand does. With `b`, none
 * need. */
static int64_t step(const machine *m, int64_t state, int place, int value)
{
    bool ends_house = place == m->last || m->list[place + 1] != m->list[place];

    if (value == m->a && state % 2)
        return REJECT;
    state += value == m->a ? 3 : 0;
    if (state / 2 > m->a || (ends_house && state / 2 + m->list[place] < m->a && (state || !m->b)))
        return REJECT;
    return ends_house ? state & ~1 : state;
}

enum { MOST_SETS = 32 };

/* The values in the circles sum to how many circles there are. Lists the sets of digits that do,
 * and returns how many, or 0 if there are too many. */
static int list_sets(const nonet_puzzle *p, int circles, digit_mask *sets)
{
    int count = 0;

    for (int size = 1; size <= p->board.highest && count <= MOST_SETS; size++)
        count += nonet_list_sets(mask_up_to(p->board.highest), size, circles, sets + count,
                                 MOST_SETS - count);
    for (int i = 0; i < count && count <= MOST_SETS; i++)
        sets[i] <<= digit_for(p, 0);
    return count <= MOST_SETS ? count : 0;
}

static void put_counts(formula f, const tour *tours, digit_mask digits, bool may_lack)
{
    FOR_EACH_BIT (bit, digits)
        for (const tour *t = tours; t < tours + 2; t++)
            nonet_put_machine(
                f, t->cells, t->count,
                (machine){step, .a = value_of(f.puzzle, bit + 1), .b = may_lack, .list = t->later});
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    digit_mask sets[MOST_SETS], all = mask_up_to(f.puzzle->size);
    int count = list_sets(f.puzzle, c->count, sets);
    digit_mask in_all = count ? all : 0;
    tour tours[2];

    for (int i = 0; i < count; i++)
        in_all &= sets[i];
    tour_houses(f.puzzle, cells, c->count, HOUSE_ROW, &tours[0]);
    tour_houses(f.puzzle, cells, c->count, HOUSE_COLUMN, &tours[1]);
    put_counts(f, tours, in_all, false);
    if (!count) {
        put_counts(f, tours, all, true);
        return;
    }
    size_t any = nonet_open_node(f, NODE_ANY, NULL, 0);
    for (int i = 0; i < count; i++) {
        size_t way = nonet_open_node(f, NODE_ALL, NULL, 0);
        nonet_put_node(f, NODE_DIGITS, cells, c->count, &(int){(int)sets[i]}, 1);
        put_counts(f, tours, sets[i] & ~in_all, false);
        nonet_close_node(f, way);
    }
    nonet_close_node(f, any);
}

static const tint colour = TINT("counting-circle", 0x707070, 0x70);

static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    for (int i = 0; i < c->count; i++)
        draw_circle(s->canvas, centre_of(s, cells[i]), of_cell(s, 36),
                    pen_of(s, ink_of(s, &colour), 2));
    nonet_sketch_tags(s, cells, c->count, NULL);
}

const rule_entry nonet_rule_counting_circles = {
    .name = N_("set of counting circles"),
    .key = "countingcircles",
    .shape = SHAPE_CELLS,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_STROKES,
    .reminder = N_("A digit in a counting circle says how many of those circles hold it."),
    .genre = N_("Counting Circles"),
    .gist = N_("A digit in a thin circle says how many circles with its letter hold that digit."),
    .in_app = {"Counting Circles", NULL,
               "A digit in a lone circle says how many circles of its colour hold that digit.",
               MARK_EACH, "◯"},
};
