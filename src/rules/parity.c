/* A cell holds an odd digit, or an even one. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    int digit = digits[constraint_cells(p, c)[0]];

    (void)where;
    return digit && value_of(p, digit) % 2 != (c->rule == RULE_ODD);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    digit_mask odd = p->board.lowest ? 0x55555555 : 0xaaaaaaaa;

    nonet_state_digits(facts, constraint_cells(p, c)[0], c->rule == RULE_ODD ? odd : ~odd);
}

static void draw(sketch *s, const constraint *c)
{
    point centre = centre_of(s, constraint_cells(s->puzzle, c)[0]);
    int half = of_cell(s, 35);

    if (c->rule == RULE_ODD)
        draw_circle(s->canvas, centre, of_cell(s, 38), brush(s, INK_BULB));
    else
        fill_rectangle(s->canvas, moved(centre, -half, -half), 2 * half, 2 * half,
                       &s->inks[INK_BULB]);
}

const rule_entry nonet_rule_odd = {
    .name = N_("odd cell"),
    .key = "odd",
    .shape = SHAPE_CELL,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BULBS,
    .reminder = N_("An odd cell holds an odd digit."),
    .genre = N_("Odd-Even"),
    .gist = N_("A cell with a grey disc holds an odd digit."),
};

const rule_entry nonet_rule_even = {
    .name = N_("even cell"),
    .key = "even",
    .shape = SHAPE_CELL,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BULBS,
    .reminder = N_("An even cell holds an even digit."),
    .genre = N_("Odd-Even"),
    .gist = N_("A cell with a grey square holds an even digit."),
};
