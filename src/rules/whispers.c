/* Neighbours on the line differ by at least the value, which is usually half the size. */
#include "rules/pairs.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool fits(int first, int second, int gap)
{
    return abs(first - second) >= gap;
}

static int half_the_size(const nonet_puzzle *p)
{
    return (p->size + 1) / 2;
}

static const pair_rule steps = {fits, .usual_value_in = half_the_size};

static const tint colour = TINT("whispers", 0x6fd47f, 0xac);

static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    nonet_sketch_band(s, c, (band){.ink = &colour, .width = 15});
    if (c->value == NO_VALUE || c->value == half_the_size(s->puzzle) || c->count < 2)
        return;
    point first = centre_of(s, cells[0]), second = centre_of(s, cells[1]);
    point between = {(first.x + second.x) / 2, (first.y + second.y) / 2};
    point place = nonet_towards(between, first, of_cell(s, 17)); /* off the grid's line */
    nonet_text style = nonet_lettering(s, 24, 36);
    style.bold = true;
    note_unusual(s, c);
    draw_circle(s->canvas, place, style.size * 6 / 10, brush(s, INK_PAPER));
    nonet_sketch_number(s, place, style, c->value);
}

static line_state judge(const uint8_t *digits, int count)
{
    (void)digits, (void)count;
    return LINE_HOLDS;
}

static int invent(invention *v)
{
    return nonet_invent_lines(v, &(line_style){RULE_WHISPERS, v->puzzle->size < 6 ? 2 : 3,
                                               LONGEST_INVENTED_LINE, judge,
                                               .least_gap = half_the_size(v->puzzle)});
}

const rule_entry nonet_rule_whispers = {
    .name = N_("whispers line"),
    .key = "whispers",
    .shape = SHAPE_LINE,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .pairs = &steps,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_BANDS,
    .reminder = N_("Neighbours on a whispers line differ by at least {clue.number}."),
    .genre = N_("Whispers"),
    .gist = N_("Neighbours on a thick plain line differ by at least {half}."),
    .unusual_gist = N_("Neighbours on a thick plain line differ by at least the small number on "
                       "it, or by at least {half} if it has none."),
    .in_app = {"Whispers", "#67F067",
               "Neighbours on a green line differ by at least {half}, or by at least the number on "
               "the line if it has one.",
               .marked = MARK_NONE},
};
