/* A minimum is less than the cells at its sides, but for other minimums; a maximum is the reverse.
 */
#include "rules/checks.h"
#include "rules/sketch.h"

static const int sides[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

/* The cell at a side that the constraint speaks of, or ABSENT. */
static int rival_at(const nonet_puzzle *p, const constraint *c, int side)
{
    int cell = neighbour_of(&p->board, constraint_cells(p, c)[0], sides[side][0], sides[side][1]);

    for (int i = 0; i < constraint_count(p); i++)
        if (constraint_at(p, i)->rule == c->rule &&
            constraint_cells(p, constraint_at(p, i))[0] == cell)
            return ABSENT;
    return cell;
}

static bool fits(int own, int rival, int rule)
{
    return rule == RULE_MINIMUM ? own < rival : own > rival;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    for (int side = 0, rival; side < 4; side++)
        if ((rival = rival_at(p, c, side)) != ABSENT &&
            nonet_misfits(p, constraint_cells(p, c)[0], rival, fits, c->rule, digits, where))
            return true;
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    for (int side = 0, rival; side < 4; side++)
        if ((rival = rival_at(p, c, side)) != ABSENT)
            nonet_state_pair(facts, constraint_cells(p, c)[0], rival, fits, c->rule);
}

static void draw(sketch *s, const constraint *c)
{
    point centre = centre_of(s, constraint_cells(s->puzzle, c)[0]);
    bool is_least = c->rule == RULE_MINIMUM;

    for (int side = 0; side < 4; side++) {
        point beyond = moved(centre, sides[side][1] * s->cell_side, sides[side][0] * s->cell_side);
        if (rival_at(s->puzzle, c, side) != ABSENT)
            nonet_sketch_head(s, is_least ? beyond : centre,
                              nonet_towards(centre, beyond, of_cell(s, is_least ? 33 : 45)), 11,
                              round_pen(s, INK_TEXT, 2));
    }
}

#define EXTREMUM                                                               \
    .shape = SHAPE_CELL, .is_broken = is_broken, .state = state, .draw = draw, \
    .layer = LAYER_STROKES, .genre = N_("Fortress"),                           \
    .gist =                                                                    \
        N_("An arrowhead at the side of a cell points at the smaller of the two digits there.")

const rule_entry nonet_rule_minimum = {
    .name = N_("minimum"),
    .key = "minimum",
    .reminder = N_("A minimum is less than the digits beside it, but for other minimums."),
    EXTREMUM};

const rule_entry nonet_rule_maximum = {
    .name = N_("maximum"),
    .key = "maximum",
    .reminder = N_("A maximum is greater than the digits beside it, but for other maximums."),
    EXTREMUM};
