/* The digits on a diagonal, which may repeat, sum to the value. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"
#include "puzzle/symmetry.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)where;
    return nonet_misses_total(p, c, digits);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_sum(facts, constraint_cells(p, c), NULL, c->count, c->value);
}

/* A corner cell is a diagonal by itself, which runs across the corner. */
static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);
    int size = s->puzzle->size, row = cells[0] / size, column = cells[0] % size;
    int down = c->count > 1 ? cells[1] / size - row : row ? -1 : 1;
    int right = c->count > 1 ? cells[1] % size - column : column ? 1 : -1;
    point place = nonet_sketch_outside(s, c, down, right);
    point from = moved(place, right * of_cell(s, 27), down * of_cell(s, 25));
    point tip = moved(place, right * of_cell(s, 46), down * of_cell(s, 44));
    nonet_shape pen = round_pen(s, INK_TEXT, 3);

    draw_line(s->canvas, from, tip, pen);
    nonet_sketch_head(s, from, tip, 11, pen);
}

/* The diagonal of this length that cuts off the top left corner, after some quarter turns. */
static int add_diagonal(invention *v, int length, int turns)
{
    constraint clue = {RULE_LITTLE_KILLER, .count = length};
    cell_id cells[LARGEST_SIZE] = {0};

    for (int i = 0; i < length; i++) {
        int cell = i * v->puzzle->size + length - 1 - i;
        for (int turn = 0; turn < turns; turn++)
            cell = nonet_image_of(&v->puzzle->board, cell, NONET_ROTATE90);
        cells[i] = (cell_id)cell;
        clue.value += v->solution[cell];
    }
    return v->add(v->puzzle, clue, cells, NULL, NULL);
}

/* A pinwheel, so that no two clues share a place. Sandwich sums keep the top and the left. */
static int invent(invention *v)
{
    enum { SHORTEST = 2, LONGEST = 7 };
    int size = v->puzzle->size, choices = (size <= LONGEST ? size - 1 : LONGEST) - SHORTEST + 1;
    int shares = nonet_has_rule(v->puzzle, RULE_SANDWICH), status = NONET_OK;
    cell_id lengths[LONGEST];

    nonet_shuffle_cells(v->random, lengths, choices);
    for (int i = 0; i < choices && i < size / 3; i++)
        for (int turns = shares; turns < 4 - shares && status == NONET_OK; turns++)
            status = add_diagonal(v, SHORTEST + lengths[i], turns);
    return status;
}

const rule_entry nonet_rule_little_killer = {
    .name = N_("little killer sum"),
    .key = "littlekillersum",
    .shape = SHAPE_DIAGONAL,
    .value = VALUE_NEEDED,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits along a little killer's diagonal add up to its clue."),
    .genre = N_("Little Killer"),
    .gist = N_("A number with a small arrow outside the grid is the sum of the diagonal that it "
               "points along, where digits may repeat."),
};
