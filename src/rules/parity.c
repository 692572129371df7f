/* A cell holds an odd digit, or an even one. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"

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

static int lay_parity(invention *v, const cell_id *cell)
{
    v->is_on_line[*cell] = true;
    return v->add(v->puzzle,
                  (constraint){v->solution[*cell] % 2 ? RULE_ODD : RULE_EVEN, NO_VALUE, .count = 1},
                  cell, NULL, NULL);
}

/* Both kinds. */
static int invent(invention *v)
{
    return nonet_invent_blocks(v, 1, v->puzzle->cell_count * 3 / 10, lay_parity);
}

const rule_entry nonet_rule_odd = {
    .name = N_("odd cell"),
    .key = "odd",
    .shape = SHAPE_CELL,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .invent = invent,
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
