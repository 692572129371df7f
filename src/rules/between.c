/* The line's inner cells lie strictly between its two ends, either of which may be the larger. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int start = digits[cells[0]], end = digits[cells[c->count - 1]];

    (void)where;
    for (int i = 1; i < c->count - 1 && start && end; i++)
        if (digits[cells[i]] && (digits[cells[i]] - start) * (end - digits[cells[i]]) <= 0)
            return true;
    return false;
}

/* Adds to `kept` what fits with the end `low` below the end `high`. */
static void keep_rising(const digit_mask *masks, int count, int low, int high, digit_mask *kept)
{
    digit_mask inside = mask_between(mask_lowest(masks[low]) + 1, mask_highest(masks[high]) - 1);
    digit_mask lows = masks[low], highs = masks[high];

    for (int i = 1; i < count - 1; i++) {
        if (!(masks[i] & inside))
            return;
        lows &= mask_up_to(mask_highest(masks[i] & inside) - 1);
        highs &= ~mask_up_to(mask_lowest(masks[i] & inside));
    }
    kept[0] |= low == 0 ? lows : highs;
    kept[1] |= inside;
    kept[2] |= low == 0 ? highs : lows;
}

static bool prune(const nonet_puzzle *p, const constraint *c, digit_mask *masks)
{
    digit_mask kept[3] = {0}; /* at the start, inside, and at the end */
    int last = c->count - 1;

    (void)p;
    if (c->count < 3)
        return true;
    keep_rising(masks, c->count, 0, last, kept);
    keep_rising(masks, c->count, last, 0, kept);
    for (int i = 0; i <= last; i++)
        masks[i] &= kept[(i > 0) + (i == last)];
    return true;
}

static bool is_below(int first, int second, int unused)
{
    (void)unused;
    return first < second;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    size_t any = nonet_open_node(f, NODE_ANY, NULL, 0);
    int ends[2] = {cells[0], cells[c->count - 1]};

    for (int low = 0; low < 2; low++) {
        size_t all = nonet_open_node(f, NODE_ALL, NULL, 0);
        for (int i = 1; i < c->count - 1; i++) {
            nonet_put_pair(f, ends[low], cells[i], is_below, 0);
            nonet_put_pair(f, cells[i], ends[!low], is_below, 0);
        }
        nonet_close_node(f, all);
    }
    nonet_close_node(f, any);
}

static void draw(sketch *s, const constraint *c)
{
    enum { RADIUS = 39 };
    const cell_id *cells = constraint_cells(s->puzzle, c);
    nonet_shape pen = round_pen(s, INK_SHAFT, 5);

    nonet_sketch_line(s, cells, c->count, pen, RADIUS, RADIUS);
    draw_circle(s->canvas, centre_of(s, cells[0]), of_cell(s, RADIUS), pen);
    draw_circle(s->canvas, centre_of(s, cells[c->count - 1]), of_cell(s, RADIUS), pen);
}

const rule_entry nonet_rule_between = {
    .name = N_("between line"),
    .key = "betweenline",
    .shape = SHAPE_LINE,
    .prune = prune,
    .formulate = formulate,
    .is_broken = is_broken,
    .state = nonet_state_own,
    .draw = draw,
    .layer = LAYER_STROKES,
    .reminder = N_("The digits on a between line lie strictly between those at its ends."),
    .genre = N_("Between"),
    .gist = N_("On a line that joins two circles, each digit lies strictly between the digits in "
               "the circles."),
};
